import { typeNameOf } from '../values/classes';
import { type Fields, has } from '../values/objects';
import { unwrap } from '../values/tags';
import { isSettled, newShadow, type Role, type Shadow } from './shadow';
import type { Pass, Tracker } from './state';

/** From here V8 keeps an object as a hash table, on which `Object.values` is slow. */
const WIDE_KEYS = 128;

/** The very strings that `for…in` gives. Without a JIT the scan compares those a fifth faster than equal copies. */
export function ownKeys(view: object): string[] {
  const keys: string[] = [];
  for (const key in view) keys.push(key);
  // Inherited keys come last.
  return !keys.length || has(view, keys[keys.length - 1] as string) ? keys : Object.keys(view);
}

/** Records in a list mostly have the same keys, and one copy of those serves them all. */
function keysLike(view: object, neighbour: Shadow | undefined): string[] {
  const known = neighbour?.keys;
  if (!known) return ownKeys(view);
  let count = 0;
  for (const key in view) if (key !== known[count++]) return ownKeys(view);
  return count === known.length ? known : ownKeys(view);
}

/** A guess that only affects speed: see `scanTable`. Records often hold one type of value too, but share their keys. */
function looksLikeTable({ keys, values }: Shadow, neighbour: Shadow | undefined): boolean {
  const hasNeighboursKeys = keys === neighbour?.keys;
  if (hasNeighboursKeys && !neighbour.isTable) return false;
  if (values.length >= WIDE_KEYS || /^\d/.test(keys?.[0] ?? '')) return true;
  const type = typeof values[0];
  return !hasNeighboursKeys && values.every((value) => typeof value === type);
}

function addShadow(parent: Shadow, index: number, source: object, view: object): Shadow {
  const shadow = newShadow(parent, index, source, view);
  parent.children ??= new Array(parent.values.length);
  if (Array.isArray(view)) shadow.values = view.slice();
  else {
    const neighbour = index ? parent.children[index - 1] : undefined;
    const keys = keysLike(view, neighbour);
    shadow.keys = keys;
    shadow.values = keys.length < WIDE_KEYS ? Object.values(view) : keys.map((key) => (view as Fields)[key]);
    shadow.isTable = looksLikeTable(shadow, neighbour);
  }
  parent.values[index] = view;
  parent.children[index] = shadow;
  return shadow;
}

/**
 * Pictures parsed JSON. The first picture is never made from the game's classes, because edits apply
 * to what is stored, and a later build may encode the same class in another way.
 */
export function pictureTree(scanned: Shadow[], parent: Shadow, index: number, tree: object): void {
  const shadow = addShadow(parent, index, tree, tree);
  shadow.isScanned = true;
  scanned.push(shadow);
  const { values } = shadow;
  for (let at = 0, count = values.length, value: unknown; at < count; at++) {
    value = values[at];
    if (typeof value === 'object' && value !== null) pictureTree(scanned, shadow, at, value);
  }
}

export function roleOfChildren({ types }: Tracker, { source, view, role }: Shadow): Role {
  if (role === 'encoded') return role;
  const typeName = source === view ? undefined : typeNameOf(source, types);
  if (typeName === undefined) return 'game';
  return typeof types?.[typeName] === 'function' ? 'fields' : 'encoded';
}

export function isTrustedChild({ top, trusted }: Tracker, parent: Shadow, index: number): boolean {
  if (trusted === true || parent.isTrusted) return true;
  return parent.parent === top && trusted.includes(parent.keys?.[index] as string);
}

/** Pictures a value of the game's, which `flatten` has found to be within the limits. */
export function pictureValue(pass: Pass, parent: Shadow, index: number, value: unknown): void {
  const { tracker } = pass;
  const view = unwrap(value, tracker.types, pass.countLossy);
  if (typeof view !== 'object' || view === null) {
    parent.values[index] = view;
    return;
  }
  const shadow = addShadow(parent, index, value as object, view);
  shadow.childRole = roleOfChildren(tracker, shadow);
  shadow.boundAt = tracker.comparisons;
  shadow.isTrusted = isTrustedChild(tracker, parent, index);
  if (shadow.role === 'game') pass.bound.push(shadow);
  // It takes its place before its children do. Whether it keeps the place depends on them.
  if (!shadow.isTrusted) tracker.scanned.push(shadow);
  const { values } = shadow;
  for (let at = 0; at < values.length; at++) {
    const type = typeof values[at];
    if (type === 'object' || type === 'function' || type === 'symbol')
      pictureValue(pass, shadow, at, values[at]);
  }
  shadow.isScanned = !shadow.isTrusted;
  if (shadow.isScanned && isSettled(shadow)) {
    shadow.isScanned = false;
    tracker.mustRelist = true;
  }
}

import { flattener, isNaNText } from '../values/codec';
import { LIMITS } from '../values/limits';
import { type Fields, isObject, kindOf, spliceItems } from '../values/objects';
import { encodeLeaf, PAST_LIMITS, unwrap } from '../values/tags';
import { ownKeys, pictureValue, roleOfChildren } from './build';
import { DELETE, SET, SPLICE } from './edits';
import { logEdit } from './log';
import { depthOf, discard, isSettled, type Shadow } from './shadow';
import { findShift } from './shift';
import type { Pass } from './state';

// Brings shadows up to date with the game's objects, and logs the edit for each difference.

const SHIFTS_A_LIST = 4;

const isIndex = (key: string): boolean => String(+key >>> 0) === key && +key < 2 ** 32 - 1;

/** A constant is never changed, however deep, so the objects above a changed one count as changed too. */
function noteChangedInPlace({ tracker, findings }: Pass, changed: Shadow): void {
  for (let shadow = changed; shadow.parent; shadow = shadow.parent) {
    if (shadow.role !== 'game') continue;
    if (shadow.isSeenChanged || shadow.boundAt === tracker.comparisons) return;
    shadow.isSeenChanged = true;
    findings.changedObjects.push(shadow.source);
  }
}

function noteLeaf(pass: Pass, shadow: Shadow, index: number): void {
  if (!shadow.isSeenChanged) noteChangedInPlace(pass, shadow);
  // A Map is a list of keys and values in turn, after its tag.
  if (index % 2 && shadow.source !== shadow.view && kindOf(shadow.source) === 'Map') {
    pass.findings.rekeyed = pass.findings.moved = true;
  }
  if (pass.leavesLeft-- <= 0) return;
  pass.leafShadows.push(shadow);
  pass.leafIndexes.push(index);
}

function noteEdit(pass: Pass, kind: string, shadow: Shadow, details: unknown[]): void {
  const { findings } = pass;
  findings.changed = findings.moved = true;
  // A Map is a list here, and its entries can be defaults.
  findings.rekeyed ||= kind !== SPLICE || shadow.source !== shadow.view;
  noteChangedInPlace(pass, shadow);
  logEdit(pass.log, kind, shadow, details);
}

function grow(pass: Pass, chars: number): void {
  pass.grownChars += chars;
  if (pass.grownChars > LIMITS.encodedChars) throw PAST_LIMITS;
}

function flat(pass: Pass, parent: Shadow, value: unknown): unknown {
  const { tracker } = pass;
  pass.flatten ??= flattener(tracker.types, pass.oddities);
  const tree = pass.flatten(value, depthOf(parent) - tracker.extraLevels);
  if (tree !== value) tracker.isTagged = true;
  return tree;
}

/** An empty object is not looked for in two places, so one that is being filled is looked for now. */
function noteFilled(pass: Pass, shadow: Shadow): void {
  const isView = shadow.source !== shadow.view;
  if (shadow.role === 'game' && shadow.values.length <= (isView ? 1 : 0)) pass.bound.push(shadow);
}

function set(pass: Pass, parent: Shadow, index: number, value: unknown): void {
  const key = parent.keys?.[index];
  grow(pass, key?.length ?? 0);
  noteEdit(pass, SET, parent, [key ?? index, flat(pass, parent, value)]);
  pictureValue(pass, parent, index, value);
}

/** Gives a shadow another object of its kind, to be compared with what the shadow holds. */
function rebind(pass: Pass, shadow: Shadow, source: object, view: object): void {
  const { tracker } = pass;
  const parent = shadow.parent as Shadow;
  const isAnother = source !== shadow.source;
  shadow.source = source;
  shadow.view = view;
  if (isAnother) {
    shadow.role = parent.childRole;
    shadow.childRole = roleOfChildren(tracker, shadow);
    shadow.boundAt = tracker.comparisons;
    shadow.isSeenChanged = false;
    if (shadow.role === 'game') {
      pass.findings.moved = true;
      pass.bound.push(shadow);
      noteChangedInPlace(pass, parent);
    }
  }
  // A scanned shadow comes later in the loop than its parent.
  if (shadow.isScanned) return;
  if (!pass.isThorough) scan(pass, [shadow]);
  if (!shadow.isTrusted && (pass.isThorough || !isSettled(shadow)))
    shadow.isScanned = tracker.mustRelist = true;
}

function updateLeaf(pass: Pass, shadow: Shadow, index: number, leaf: unknown): void {
  const { tracker, findings, log } = pass;
  const old = shadow.values[index];
  if (Object.is(leaf, old)) return;
  shadow.values[index] = leaf;
  if (Number.isNaN(leaf) || (shadow.childRole === 'encoded' && isNaNText(leaf))) findings.newNaN = true;
  if (encodeLeaf(leaf) !== leaf) tracker.isTagged = true;
  const chars = typeof leaf === 'string' ? leaf.length : 0;
  grow(pass, chars);
  if (typeof old === 'string') log.deadChars += old.length - chars;
  noteLeaf(pass, shadow, index);
}

/** The slow path, for one child that is not identical to what the shadow holds. */
export function update(pass: Pass, shadow: Shadow, index: number, value: unknown): void {
  const { values, children } = shadow;
  const old = values[index];
  // By far the commonest change: one number for another that needs no tag.
  if (typeof value === 'number' && typeof old === 'number' && value && value - value === 0 && value !== old) {
    values[index] = value;
    noteLeaf(pass, shadow, index);
    return;
  }
  const child = children?.[index];
  if (child?.isTrusted && child.source === value && !pass.isThorough) return;
  const view = unwrap(value, pass.tracker.types, pass.countLossy);
  if (view !== value) pass.tracker.isTagged = true;
  if (child && isObject(view) && !child.keys === Array.isArray(view)) {
    if (view === old && value === child.source) return;
    values[index] = view;
    rebind(pass, child, value as object, view);
  } else if (child || isObject(view)) {
    pass.log.deadChars += discard(old, child);
    if (children) children[index] = undefined;
    delete pass.log.leafLines.get(shadow)?.[index];
    set(pass, shadow, index, value);
  } else updateLeaf(pass, shadow, index, view);
}

function splice(pass: Pass, shadow: Shadow, start: number, removed: number, added: number): void {
  grow(pass, added);
  const { values, children } = shadow;
  const items = Array.from({ length: added }, (_, at) => (shadow.view as unknown[])[start + at]);
  noteFilled(pass, shadow);
  noteEdit(pass, SPLICE, shadow, [start, removed, items.map((item) => flat(pass, shadow, item))]);
  for (let index = start; index < start + removed; index++) {
    pass.log.deadChars += discard(values[index], children?.[index]);
  }
  if (start < values.length) pass.log.leafLines.delete(shadow);
  spliceItems(values, start, removed, items);
  if (children) spliceItems(children, start, removed, new Array(added));
  items.forEach((item, at) => {
    pictureValue(pass, shadow, start + at, item);
  });
}

/** Follows a list that differs from `start` on. */
function followList(pass: Pass, shadow: Shadow, start: number): void {
  const items = shadow.view as unknown[];
  const { values } = shadow;
  const { is } = Object;
  let shiftsLeft = SHIFTS_A_LIST;
  let index = start;
  while (index < items.length && index < values.length) {
    const value = items[index];
    if (!is(value, values[index])) {
      // Once a new base is certain, a shift is not worth looking for.
      const shift = pass.leavesLeft > 0 && shiftsLeft-- > 0 && findShift(shadow, index);
      if (shift) {
        splice(pass, shadow, index, Math.max(shift, 0), Math.max(-shift, 0));
        index += Math.max(-shift, 0);
        continue;
      }
      update(pass, shadow, index, value);
    }
    index++;
  }
  if (items.length !== values.length)
    splice(pass, shadow, index, values.length - index, items.length - index);
}

/** Follows an object whose keys differ from `start` on. A key that moved is deleted and set again. */
function followKeys(pass: Pass, shadow: Shadow, start: number): void {
  const fields = shadow.view as Fields;
  const { values, children } = shadow;
  noteFilled(pass, shadow);
  const oldKeys = shadow.keys as string[];
  const oldValues = values.splice(start);
  const oldChildren = children?.splice(start);
  const gone = new Map(oldValues.map((_, at) => [oldKeys[start + at] as string, at]));
  const keys = ownKeys(fields);
  shadow.keys = keys;

  let lastStaying = -1;
  const staying = keys.slice(start).map((key) => {
    const was = gone.get(key) ?? -1;
    // Whole-number keys sort themselves; any other key can only be added at the end.
    const sortsItself = isIndex(key);
    const stays = was > (sortsItself ? -1 : lastStaying);
    if (!sortsItself) lastStaying = stays ? was : Number.POSITIVE_INFINITY;
    if (stays) gone.delete(key);
    values.push(stays ? oldValues[was] : null);
    children?.push(stays ? oldChildren?.[was] : undefined);
    return stays;
  });
  if (oldValues.length) pass.log.leafLines.delete(shadow);
  gone.forEach((was, key) => {
    noteEdit(pass, DELETE, shadow, [key]);
    pass.log.deadChars += discard(oldValues[was], oldChildren?.[was]);
  });
  staying.forEach((stays, at) => {
    (stays ? update : set)(pass, shadow, start + at, fields[keys[start + at] as string]);
  });
}

/**
 * The same comparison as in `scan`, in a loop of its own. Once a `for…in` has met an object with numbered,
 * deleted or very many keys, V8 runs that loop at half the speed for every object.
 */
function scanTable(pass: Pass, shadow: Shadow, keys: string[]): void {
  const { is } = Object;
  const { values } = shadow;
  const view = shadow.view as Fields;
  let index = 0;
  for (var key in view) {
    if (key !== keys[index]) {
      followKeys(pass, shadow, index);
      return;
    }
    const value = view[key];
    if (!is(value, values[index])) update(pass, shadow, index, value);
    index++;
  }
  if (index !== values.length) followKeys(pass, shadow, index);
}

/**
 * The hot loop: it runs over the whole save on every flush, often without a JIT.
 * Its variables are declared once, because an interpreter pays for each declaration in a loop.
 */
export function scan(pass: Pass, shadows: Shadow[]): void {
  const { is } = Object;
  // Shadows added on the way are up to date already.
  const count = shadows.length;
  let shadow: Shadow;
  let keys: Shadow['keys'];
  let values: unknown[];
  let view: Fields & unknown[];
  let value: unknown;
  let index: number;
  let length: number;
  for (let at = 0; at < count; at++) {
    shadow = shadows[at] as Shadow;
    keys = shadow.keys;
    values = shadow.values;
    view = shadow.view as Fields & unknown[];
    length = values.length;
    index = 0;
    if (keys && shadow.isTable) scanTable(pass, shadow, keys);
    else if (keys) {
      // A `const` here makes the loop 5% slower without a JIT.
      for (var key in view) {
        if (key !== keys[index]) {
          length = -1;
          break;
        }
        // Read once: a second read for `update` makes V8 throw away its compiled loop on every change.
        value = view[key];
        if (!is(value, values[index])) update(pass, shadow, index, value);
        index++;
      }
      if (index !== length) followKeys(pass, shadow, index);
    } else {
      while (index < length && is(view[index], values[index])) index++;
      if (index < length || length !== view.length) followList(pass, shadow, Math.min(index, view.length));
    }
  }
}

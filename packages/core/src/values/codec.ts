import { describeThrown } from '../failure';
import type { ValueTypes } from './classes';
import { LIMITS } from './limits';
import { type Fields, isObject, kindOf, pick, put } from './objects';
import { buildTagged, decodeLeaves, encodeLeaf, PAST_LIMITS, unwrap } from './tags';

/** What `encodeValue` throws. */
export interface ValueError extends Error {
  reason: 'bad_value' | 'too_large';
  path?: string;
  /** What a getter or an `encode` threw. */
  cause?: unknown;
}

/** A value that is stored, but that the game should hear of. */
export interface Oddity {
  reason: 'nan' | 'lossy_value';
  path: string;
}

/** Gives a tree that `JSON.stringify` writes faithfully. Parts that need no tag are shared, not copied. */
export type Flatten = (value: unknown, levelsAbove: number) => unknown;

/** Notes, codes and cloud copies wrap a save that may itself be at the limits. */
export const ENVELOPE = { levels: 8, chars: 100_000 };

export const MOST_ODDITIES = 100;

/** Big-number classes encode their NaN as this text. */
export const isNaNText = (value: unknown): boolean => typeof value === 'string' && /^-?NaN/.test(value);

/** A list lists its indexes first, so a key with a name, which JSON drops, is the last. */
export function hasNamedKey(list: unknown[]): boolean {
  // Listing values is much faster than listing keys. A hole could hide a named key from it.
  if (Object.values(list).length === list.length && !list.includes(undefined)) return false;
  const last = Object.keys(list).pop();
  return last !== undefined && String(+last >>> 0) !== last;
}

/** One container on the way from the root to the value being walked. */
interface Level {
  source: unknown;
  view: object;
  key: string | number;
}

function describePath(levels: Level[]): string {
  const names: unknown[] = [];
  for (const { source, view, key } of levels) {
    const items = view as unknown[];
    const kind = kindOf(source);
    if (typeof key === 'string' || typeof items[0] !== 'symbol') names.push(key);
    else if (kind === 'Map') {
      const isUnderPlainKey = key % 2 === 0 && !isObject(items[key - 1]);
      names.push(isUnderPlainKey ? String(items[key - 1]) : (key - 1) >> 1);
    }
    // The tagged list of a Date or a registered class is no step of its own.
    else if (kind !== 'Date' && kind !== 'Object') names.push(key - 1);
  }
  return names.join('.');
}

function valueError(cause: unknown, levels: Level[], isTooDeep: boolean): ValueError {
  // A cycle shows as a limit being passed, so it is looked for only now.
  const loop = levels.findIndex(
    ({ source }, at) => levels.findIndex((other) => other.source === source) < at,
  );
  const path = describePath(loop > 0 ? levels.slice(0, loop) : levels);
  const fail = (problem: string, details: object): ValueError =>
    Object.assign(new Error(path ? `${problem} at "${path}"` : problem), { path }, details) as ValueError;
  if (loop > 0) return fail('a cycle', { reason: 'bad_value' });
  if (cause !== PAST_LIMITS) return fail(describeThrown(cause), { reason: 'bad_value', cause });
  const limit = isTooDeep ? `${LIMITS.depth} levels` : `${LIMITS.encodedChars} characters`;
  return fail(`over ${limit}`, { reason: 'too_large' });
}

/**
 * All calls of one flattener share the size limit, so a value repeated many times is refused early.
 * Given `oddities`, it adds those that it meets, which makes it slower.
 */
export function flattener(types: ValueTypes | undefined, oddities?: Oddity[]): Flatten {
  const levels: Level[] = [];
  let depth = 0;
  let deepest = 0;
  let charsLeft = LIMITS.encodedChars + ENVELOPE.chars;

  function notice(reason: Oddity['reason']): void {
    if (oddities && oddities.length < MOST_ODDITIES) {
      oddities.push({ reason, path: describePath(levels.slice(0, depth)) });
    }
  }
  const onLossy = (): void => notice('lossy_value');

  function spend(leastChars: number): void {
    charsLeft -= leastChars;
    if (charsLeft < 0) throw PAST_LIMITS;
  }

  function isEncodedByClass(): boolean {
    const parent = levels[depth - 1];
    return !!parent && Array.isArray(parent.view) && kindOf(parent.source) === 'Object';
  }

  function walk(source: unknown): unknown {
    const view = unwrap(source, types, onLossy);
    if (!isObject(view)) {
      if (typeof view === 'string') spend(view.length);
      if (oddities && (Number.isNaN(view) || (isNaNText(view) && isEncodedByClass()))) notice('nan');
      return encodeLeaf(view);
    }
    if (depth >= deepest) throw PAST_LIMITS;
    const names = Array.isArray(view) ? null : Object.keys(view);
    const count = (names ?? (view as unknown[])).length;
    spend(2 * count);
    if (oddities && !names && hasNamedKey(view as unknown[])) onLossy();
    const level: Level = { source, view, key: 0 };
    levels[depth++] = level;
    let flat = view;
    for (let index = 0; index < count; index++) {
      const key = names ? (names[index] as string) : index;
      if (names) charsLeft -= (key as string).length;
      level.key = key;
      const child = (view as Fields)[key];
      // Most of a save is ordinary numbers and flags, which are not worth a call each.
      const needsNoTag =
        typeof child === 'number' ? child - child === 0 && (child !== 0 || 1 / child > 0) : child === !!child;
      if (needsNoTag) continue;
      const flatChild = walk(child);
      if (flatChild === child) continue;
      if (flat === view) flat = names ? pick(view) : [].slice.call(view);
      put(flat, key, flatChild);
    }
    depth--;
    spend(0);
    return flat;
  }

  return (value, levelsAbove) => {
    deepest = LIMITS.depth - levelsAbove;
    try {
      return walk(value);
    } catch (cause) {
      throw valueError(cause, levels.slice(0, depth), depth >= deepest);
    }
  };
}

/**
 * JSON text that keeps every value a save can hold. Throws a `ValueError` on one it cannot.
 * @addon
 */
export const encodeValue = (value: unknown, types?: ValueTypes): string =>
  JSON.stringify(flattener(types)(value, -ENVELOPE.levels));

/** Whether this JSON text can have a tag in it. The first search is much the faster. */
export const hasTags = (text: string): boolean => text.includes('~') && text.includes('"~');

/**
 * Undoes `encodeValue`.
 * @addon
 */
export function decodeValue(text: string, types?: ValueTypes): unknown {
  const tree = JSON.parse(text);
  return hasTags(text) ? buildTagged(decodeLeaves(tree), types) : tree;
}

/**
 * A deep copy, exactly as the value would come back from a save.
 * @addon
 */
export const copyValue = <Value>(value: Value, types?: ValueTypes): Value =>
  decodeValue(encodeValue(value, types), types) as Value;

import { typeNameOf, type ValueTypes } from './classes';
import { ABSENT, type ContainerKind, childOf, containerKind, type Key, keysOf, valuesOf } from './containers';
import { recordIds } from './ids';
import { type Fields, has, isObject, kindOf } from './objects';
import type { Layout, Path } from './paths';
import { unwrap } from './tags';

const ignore = (): void => undefined;

/**
 * Whether two values would be stored alike, apart from the order of objects' keys.
 * @addon
 */
export function sameValue(a: unknown, b: unknown, types?: ValueTypes): boolean {
  if (Object.is(a, b)) return true;
  // Most of a save is plain objects and lists, and without a JIT unwrapping costs more than comparing them.
  if (a && b && !(types && isRegistered(a, b, types))) {
    const prototype = Object.getPrototypeOf(a);
    if (prototype === Object.getPrototypeOf(b)) {
      if (prototype === Object.prototype) return sameFields(a as Fields, b as Fields, types);
      if (prototype === Array.prototype) return sameItems(a as unknown[], b as unknown[], types);
    }
  }
  const left = unwrap(a, types, ignore);
  const right = unwrap(b, types, ignore);
  if (!isObject(left) || !isObject(right)) return Object.is(left, right);
  if (!Array.isArray(left))
    return !Array.isArray(right) && sameFields(left as Fields, right as Fields, types);
  return Array.isArray(right) && sameItems(left, right, types);
}

function isRegistered(a: unknown, b: unknown, types: ValueTypes): boolean {
  return isObject(a) && isObject(b) && (typeNameOf(a, types) ?? typeNameOf(b, types)) !== undefined;
}

// In both loops `===` spares most values a call. It cannot tell 0 from -0.

function sameItems(a: unknown[], b: unknown[], types: ValueTypes | undefined): boolean {
  const { length } = a;
  if (length !== b.length) return false;
  for (let index = 0; index < length; index++) {
    const value = a[index];
    if ((value !== b[index] || value === 0) && !sameValue(value, b[index], types)) return false;
  }
  return true;
}

function sameFields(a: Fields, b: Fields, types: ValueTypes | undefined): boolean {
  const otherKeys = Object.keys(b);
  let count = 0;
  for (const key in a) {
    if (key !== otherKeys[count]) {
      if (!has(a, key)) continue;
      if (!has(b, key)) return false;
    }
    count++;
    const value = a[key];
    if ((value !== b[key] || value === 0) && !sameValue(value, b[key], types)) return false;
  }
  return count === otherKeys.length;
}

/**
 * The kind of container that both values are, if one can take the other's children.
 * @addon
 */
export function commonKind(a: unknown, b: unknown, types: ValueTypes | undefined): ContainerKind | undefined {
  const kind = containerKind(a, types);
  if (!kind || kind !== containerKind(b, types)) return undefined;
  if (kind !== 'fields') return kindOf(a) === kindOf(b) ? kind : undefined;
  const classOf = (value: unknown): unknown => {
    const prototype = Object.getPrototypeOf(value);
    return prototype && Object.getPrototypeOf(prototype) && prototype;
  };
  return !types || classOf(a) === classOf(b) ? kind : undefined;
}

/**
 * One change to a save's data. With no `before` it added a value, and with no `after` it removed one.
 * @addon
 */
export interface Difference {
  path: Path;
  before?: unknown;
  after?: unknown;
  /** Items added at the end of a list that has no ids. */
  appended?: unknown[];
}

/**
 * What turns one state of the data into another. The values in it are the arguments' own, not copies.
 * @addon
 */
export function differences(before: unknown, after: unknown, { types, ids }: Layout): Difference[] {
  const found: Difference[] = [];

  function replaced(old: unknown, next: unknown, path: Path): void {
    if (old === ABSENT) found.push({ path, after: next });
    else if (next === ABSENT) found.push({ path, before: old });
    else if (!sameValue(old, next, types)) found.push({ path, before: old, after: next });
  }

  function compareNamed(old: object, next: object, kind: ContainerKind, path: Path): void {
    for (const key of keysOf(old, kind) as Key[]) {
      const oldChild = childOf(old, kind, key);
      const nextChild = childOf(next, kind, key);
      if (!Object.is(oldChild, nextChild)) compare(oldChild, nextChild, path.concat(key));
    }
    for (const key of keysOf(next, kind) as Key[]) {
      if (childOf(old, kind, key) === ABSENT) replaced(ABSENT, childOf(next, kind, key), path.concat(key));
    }
  }

  /** False when the lists are not records that can be told apart by id. Their order is no difference. */
  function compareRecords(old: unknown[], next: unknown[], path: Path): boolean {
    const [oldIds, nextIds] = recordIds([old, next], path, ids) ?? [];
    if (!oldIds || !nextIds || oldIds.concat(nextIds).includes(undefined)) return false;
    const left = new Map(oldIds.map((id, index) => [id as Key, old[index]]));
    nextIds.forEach((id, index) => {
      compare(left.get(id as Key) ?? ABSENT, next[index], path.concat({ id: id as Key }));
      left.delete(id as Key);
    });
    left.forEach((record, id) => {
      replaced(record, ABSENT, path.concat({ id }));
    });
    return true;
  }

  function compareLists(oldList: object, nextList: object, path: Path): void {
    const old = valuesOf(oldList, 'list');
    const next = valuesOf(nextList, 'list');
    if (kindOf(oldList) === 'Map') replaced(oldList, nextList, path);
    else if (compareRecords(old, next, path)) return;
    else if (next.length > old.length && sameValue(old, next.slice(0, old.length), types)) {
      found.push({ path, appended: next.slice(old.length) });
    } else if (old === oldList && old.length === next.length) {
      // Whole cells, because nothing says that a cell still holds the same record.
      for (let index = 0; index < old.length; index++) replaced(old[index], next[index], path.concat(index));
    } else replaced(oldList, nextList, path);
  }

  function compare(old: unknown, next: unknown, path: Path): void {
    // Most parts are equal, and that is found out much faster without paths.
    if (path.length && old !== ABSENT && sameValue(old, next, types)) return;
    const kind = commonKind(old, next, types);
    if (!kind) replaced(old, next, path);
    else if (kind === 'list') compareLists(old as object, next as object, path);
    else compareNamed(old as object, next as object, kind, path);
  }

  compare(before, after, []);
  return found;
}

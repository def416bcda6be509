import { type Fields, has, isObject, isPlain, put } from './objects';
import { otherRecordTest } from './other-record';
import type { Layout } from './paths';

/**
 * Puts the objects of `present` into `next` wherever the two hold equal plain data in the same place, and gives
 * those objects. A record that differs may be another record, so nothing inside it is taken if it is in a list or
 * has another id. Neither may hold an object twice.
 */
export function reuseUnchanged(present: Fields, next: Fields, layout: Layout): Set<object> {
  const isOtherRecord = otherRecordTest([present, next], layout);
  const reused = new Set<object>();

  function reuseInside(old: Fields, fresh: Fields): void {
    const isList = Array.isArray(fresh);
    for (const key of Object.keys(fresh)) {
      const [oldChild, child] = [old[key], fresh[key]];
      if (!isObject(child) || !isObject(oldChild) || !has(old, key)) continue;
      if (isEqual(oldChild as Fields, child as Fields)) {
        put(fresh, key, oldChild);
        reused.add(oldChild);
      } else if (!isList && isSameKind(oldChild, child) && !isOtherRecord(oldChild, child)) {
        reuseInside(oldChild as Fields, child as Fields);
      }
    }
  }

  reuseInside(present, next);
  return reused;
}

function isSameKind(a: object, b: object): boolean {
  return Array.isArray(a) ? Array.isArray(b) : isPlain(a) && isPlain(b);
}

/** Stricter than `sameValue`, since the order of keys counts, and much faster without a JIT. */
function isEqual(a: Fields, b: Fields): boolean {
  const prototype = Object.getPrototypeOf(a);
  if (prototype !== Object.getPrototypeOf(b)) return false;
  const keys = prototype === Object.prototype ? Object.keys(b) : null;
  let count = 0;
  if (keys) {
    for (const key in a) {
      if (key !== keys[count++]) return false;
      const value = a[key];
      const other = b[key];
      if ((value !== other || value === 0) && !isEqualChild(value, other)) return false;
    }
    return count === keys.length;
  }
  if (prototype !== Array.prototype || a.length !== b.length) return false;
  for (const length = a.length as number; count < length; count++) {
    const value = a[count];
    const other = b[count];
    if ((value !== other || value === 0) && !isEqualChild(value, other)) return false;
  }
  return true;
}

function isEqualChild(a: unknown, b: unknown): boolean {
  return typeof a === 'object' && typeof b === 'object' && a && b
    ? isEqual(a as Fields, b as Fields)
    : Object.is(a, b);
}

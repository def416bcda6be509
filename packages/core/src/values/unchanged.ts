import { type Fields, has, isPlain } from './objects';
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
    const keys = Array.isArray(fresh) ? null : Object.keys(fresh);
    const count = keys ? keys.length : (fresh.length as number);
    for (let index = 0; index < count; index++) {
      const key = keys ? (keys[index] as string) : index;
      const child = fresh[key] as Fields | null;
      if (typeof child !== 'object' || child === null) continue;
      const oldChild = old[key] as Fields | null;
      if (typeof oldChild !== 'object' || oldChild === null || (keys && !has(old, key))) continue;
      if (isEqual(oldChild, child)) {
        // The key is `fresh`'s own, so even `__proto__` is safe to assign.
        fresh[key] = oldChild;
        reused.add(oldChild);
      } else if (keys && isSameKind(oldChild, child) && !isOtherRecord(oldChild, child)) {
        reuseInside(oldChild, child);
      }
    }
  }

  reuseInside(present, next);
  return reused;
}

function isSameKind(a: object, b: object): boolean {
  return Array.isArray(a) ? Array.isArray(b) : isPlain(a) && isPlain(b);
}

/** Stricter than `sameValue`, since the order of keys counts, and only plain data is equal. */
function isEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  const prototype = Object.getPrototypeOf(a);
  if (prototype !== Object.getPrototypeOf(b)) return false;
  let count = 0;
  if (prototype === Object.prototype) {
    const keys = Object.keys(b);
    for (const key in a) {
      if (key !== keys[count++]) return false;
      const value = (a as Fields)[key];
      const other = (b as Fields)[key];
      if ((value !== other || value === 0) && !isEqual(value, other)) return false;
    }
    return count === keys.length;
  }
  const { length } = a as unknown[];
  if (prototype !== Array.prototype || length !== (b as unknown[]).length) return false;
  for (; count < length; count++) {
    const value = (a as unknown[])[count];
    const other = (b as unknown[])[count];
    if ((value !== other || value === 0) && !isEqual(value, other)) return false;
  }
  return true;
}

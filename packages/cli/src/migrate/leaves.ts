import { encodeValue, isRecord, type ValueTypes } from '@savekit/core';
import { type Child, childrenOf } from '../values';

/** One value that has no parts. */
export interface Leaf {
  path: string[];
  value: unknown;
  /** The same for "150" and 150: tightening numeric text loses nothing. */
  identity: string;
}

/** By a key that, unlike a dotted path, no other leaf shares. */
export type Leaves = Map<string, Leaf>;

/** The leaves of `data` that `other` lacks at the same path. Null, undefined and empty containers hold none. */
export function leavesNotIn(data: unknown, other: unknown, types?: ValueTypes): Leaves {
  const leaves: Leaves = new Map();
  function visit(children: Child[], counterpart: unknown, parent: string[], parentId: string): void {
    const counterparts = new Map(childrenOf(counterpart, types));
    for (const [key, value] of children) {
      const twin = counterparts.get(key);
      if (value === null || value === undefined || value === twin) continue;
      const path = [...parent, key];
      const id = `${parentId}${key.length}:${key}`;
      const inner = childrenOf(value, types);
      if (inner) {
        visit(inner, twin, path, id);
        continue;
      }
      const identity = identityOf(value, types);
      if (twin === undefined || identityOf(twin, types) !== identity)
        leaves.set(id, { path, value, identity });
    }
  }
  visit(childrenOf(data, types) ?? [], other, [], '');
  return leaves;
}

/** Does nothing inside a Map or a Set. */
export function setLeaf(data: unknown, path: string[], value: unknown, types?: ValueTypes): void {
  let container = data;
  for (const [depth, key] of path.entries()) {
    if (!isRecord(container, types) && !Array.isArray(container)) return;
    if (depth === path.length - 1) Reflect.set(container, key, value);
    container = Reflect.get(container, key);
  }
}

function identityOf(value: unknown, types?: ValueTypes): string {
  if (isNumericText(value) || ['number', 'bigint', 'boolean'].includes(typeof value)) return String(value);
  return typeof value === 'string' ? `"${value}` : encodeValue(value, types);
}

function isNumericText(value: unknown): value is string {
  return typeof value === 'string' && String(Number(value)) === value;
}

/** A slightly different value of the same kind, to see what depends on it. */
export function nudged(value: unknown, amount: number): unknown {
  if (isNumericText(value)) return String(Number(value) + amount);
  if (typeof value === 'number') return value + amount;
  if (typeof value === 'string') return `${value}${amount}`;
  // Odd ones flip on the way up and even ones on the way down, which tells neighbours apart.
  const isOdd = amount % 2 !== 0;
  return typeof value === 'boolean' && (amount > 0 ? isOdd : !isOdd) ? !value : value;
}

/** A migration that reads a misspelt field leaves undefined, NaN, a blank fallback or the default. */
export function isUntouched(value: unknown, defaultValue: unknown, types?: ValueTypes): boolean {
  return !value || leavesNotIn([value], [defaultValue], types).size === 0;
}

export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return 'empty';
  return Array.isArray(value) ? 'list' : typeof value;
}

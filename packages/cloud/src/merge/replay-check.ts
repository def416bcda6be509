/** A `once` change may hold values from the save that it first ran on, as in `data.gold = total`. */
import type { Difference } from '@savekit/core';
import { placeKey } from './place';
import { type Scope, scopeAt } from './rules';
import { isAmountValue } from './sum';

/** Adding 0.99 to two totals does not raise them by exactly the same. */
const ROUNDING = 4 * Number.EPSILON;

interface Move {
  before: number;
  after: number;
  step: number;
}

/** Undefined unless an amount changed. A missing entry counts as 0, as it does for `sum`. */
function moveOf({ before, after }: Partial<Difference> = {}): Move | undefined {
  const amounts = [before, after].filter((value) => value !== undefined);
  if (amounts.length === 0 || !amounts.every(isAmountValue)) return undefined;
  const [from, to] = [Number(before ?? 0), Number(after ?? 0)];
  // A large BigInt would round a small step away.
  const step = typeof before === 'bigint' && typeof after === 'bigint' ? Number(after - before) : to - from;
  return { before: from, after: to, step };
}

/**
 * Whether a call that ran again on other data moved each amount as it did at first. It must add to a summed amount,
 * and not set it. With `mustRepeat`, it must add as much as before.
 */
export function isFaithful(
  first: Difference[],
  again: Difference[],
  rules: Scope,
  mustRepeat: boolean,
): boolean {
  // The function works on a manager, and not on the data that it is given.
  if (again.length === 0) return first.length === 0;
  const firstByPath = new Map(first.map((change) => [placeKey(change.path), change]));
  return again.every((change) => {
    const firstChange = firstByPath.get(placeKey(change.path));
    if (Number.isNaN(change.after)) return Number.isNaN(firstChange?.after);
    const [earlier, move] = [moveOf(firstChange), moveOf(change)];
    if (!earlier || !move) return true;
    const isOverdrawn = move.after < 0 && move.before >= 0 && earlier.after >= 0;
    if (isOverdrawn || move.step > 0 !== earlier.step > 0) return false;
    const noise = ROUNDING * Math.max(Math.abs(move.after), Math.abs(earlier.after), Math.abs(earlier.step));
    if (Math.abs(move.step - earlier.step) <= noise || scopeAt(rules, change.path).rule !== 'sum')
      return true;
    return !mustRepeat && move.after !== earlier.after;
  });
}

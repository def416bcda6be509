/** A `once` change may hold values from the save that it first ran on, as in `data.gold = total`. */
import type { Difference } from '@savekit/core';
import { placeKey } from './place';
import { type Scope, scopeAt } from './rules';

/** Adding 0.99 to two totals does not raise them by exactly the same. */
const ROUNDING = 4 * Number.EPSILON;

interface Move {
  before: number;
  after: number;
}

const isMove = (change: Difference | undefined): change is Difference & Move =>
  typeof change?.before === 'number' && typeof change.after === 'number';

/**
 * Whether a call that ran again on other data did what it did at first. It must add to a summed number, and not set it.
 * With `mustRepeat`, it must add as much as before.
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
    const earlier = firstByPath.get(placeKey(change.path));
    if (!isMove(change) || !isMove(earlier)) return true;
    const [firstStep, step] = [earlier.after - earlier.before, change.after - change.before];
    const isOverdrawn = change.after < 0 && change.before >= 0 && earlier.after >= 0;
    if (isOverdrawn || step > 0 !== firstStep > 0) return false;
    const noise = ROUNDING * Math.max(Math.abs(change.after), Math.abs(earlier.after), Math.abs(firstStep));
    if (Math.abs(step - firstStep) <= noise || scopeAt(rules, change.path).rule !== 'sum') return true;
    return !mustRepeat && change.after !== earlier.after;
  });
}

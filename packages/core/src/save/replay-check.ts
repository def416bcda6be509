import type { Difference } from '../values/compare';
import { type Path, pathKey } from '../values/paths';
import type { Replacement } from './types';

// A `once` change may hold values from the save that it first ran on, as in `data.gold = total`.

export type Amounts = NonNullable<Replacement['amounts']>;

/** Adding 0.99 to two totals does not raise them by exactly the same. */
const ROUNDING = 4 * Number.EPSILON;

interface Move {
  before: number;
  after: number;
}

const isMove = (change: Difference | undefined): change is Difference & Move =>
  typeof change?.before === 'number' && typeof change.after === 'number';

/** The path of a number that a call changed in another way when it ran again on other data, if there is one. */
export function findUnfaithful(
  first: Difference[],
  again: Difference[],
  amounts?: Amounts,
): Path | undefined {
  const firstByPath = new Map(first.map((change) => [pathKey(change.path), change]));
  const amountPaths = new Set(amounts?.paths.map(pathKey));
  return again.find((change) => {
    const earlier = firstByPath.get(pathKey(change.path));
    if (!isMove(change) || !isMove(earlier)) return false;
    const [firstStep, step] = [earlier.after - earlier.before, change.after - change.before];
    const isOverdrawn = change.after < 0 && change.before >= 0 && earlier.after >= 0;
    if (isOverdrawn || step > 0 !== firstStep > 0) return true;
    const noise = ROUNDING * Math.max(Math.abs(change.after), Math.abs(earlier.after), Math.abs(firstStep));
    if (Math.abs(step - firstStep) <= noise || !amountPaths.has(pathKey(change.path))) return false;
    return !!amounts?.mustRepeat || change.after === earlier.after;
  })?.path;
}

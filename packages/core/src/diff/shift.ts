import type { Shadow } from './shadow';

const SHIFT_SAMPLE = 16;
const SHIFT_REACH = 256;

/**
 * How many items were taken out of a list at `start` (or put in, if negative), judged by what follows.
 * A wrong guess costs only a longer edit, since every item is compared afterwards.
 */
export function findShift({ values, view }: Shadow, start: number): number {
  const list = view as unknown[];
  const same = (oldAt: number, newAt: number): boolean =>
    oldAt < values.length && newAt < list.length && values[oldAt] === list[newAt];
  const matches = (shift: number): number => {
    let count = 0;
    for (let at = start; at < start + SHIFT_SAMPLE; at++) {
      if (same(at + Math.max(shift, 0), at + Math.max(-shift, 0))) count++;
    }
    return count;
  };
  const lost = values.length - list.length;
  if (!lost && (list.length - start < 4 || same(start + 1, start + 1))) return 0;

  const guesses = [lost, 1, -1];
  for (let far = 2; far < SHIFT_REACH && start + far < values.length && guesses.length < 6; far++) {
    if (same(start + far, start)) guesses.push(far);
    if (same(start, start + far)) guesses.push(-far);
  }
  let best = 0;
  let bestCount = matches(0);
  for (const shift of guesses) {
    const count = matches(shift);
    if (count > bestCount) [best, bestCount] = [shift, count];
  }
  return best;
}

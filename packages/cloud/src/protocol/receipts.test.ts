import { expect, it } from 'vitest';
import { blankReceipt, combine, NO_HISTORY, nextReceipt, receiptOf, relate, withWrite } from './receipts';

let tags = 0;
const after = (start, installs) =>
  installs.reduce((history, install) => {
    const last = receiptOf(history, install) ?? blankReceipt(install);
    return withWrite(history, nextReceipt(last, String(100_000 + tags++), history));
  }, start);
const many = (count) => Array.from({ length: count }, (_, at) => `install${at}`);
const shared = after(NO_HISTORY, ['a', 'b', 'a']);

it.each([
  ['same', [], []],
  ['ahead', [], ['c', 'a']],
  ['behind', ['a'], []],
  ['diverged', ['a'], ['b']],
  ['diverged', ['a'], ['a']],
  ['diverged', ['a'], ['a', 'a', 'a']],
  ['ahead', [], many(300)],
])('finds the cloud %s after %j here and its own writes there', (relation, here, there) => {
  expect(relate(after(shared, here), after(shared, there))).toBe(relation);
});

it('keeps the 20 latest writers', () => {
  const { receipts, pruned } = after(shared, many(300));
  expect([receipts.length, receipts[0].install, pruned]).toEqual([20, 'install280', 283]);
});

it('never takes a new write in an emptied cloud for one that it has pruned', () => {
  expect(relate(after(shared, many(50)), after(NO_HISTORY, ['new']))).toBe('diverged');
});

it('combines two histories into one that is ahead of both, and of an install that one has pruned', () => {
  const [here, withLaterB] = [after(shared, ['a']), after(shared, ['b'])];
  const there = after(withLaterB, many(30));
  const next = after(combine(here, there), ['c']);
  expect([here, there, withLaterB].map((seen) => relate(seen, next))).toEqual(['ahead', 'ahead', 'ahead']);
});

import { expect, it } from 'vitest';
import { blankHead } from './head';
import { descendsFrom } from './next-head';
import { stillInUse } from './sweep';

function headOf(writer, rev, ancestors = {}, changes = {}) {
  const blank = blankHead(0);
  const contents = {
    ...blank.contents,
    ancestors: Object.entries(ancestors).map(([id, at]) => ({ writer: id, rev: at })),
  };
  return { ...blank, writer, rev, ...changes, contents: { ...contents, ...changes.contents } };
}
const since = (cause, rev) => ({ contents: { lineage: { cause, rev } } });

it.each([
  ['the same writer, later', headOf('a', 6), true],
  ['the same writer, earlier', headOf('a', 4), false],
  ['a writer that saw it', headOf('b', 6, { a: 5 }), true],
  ['a writer that saw only the state before it', headOf('b', 7, { a: 4 }), false],
  ['a writer that never saw its writer', headOf('b', 9, { c: 8 }), false],
  ['a head that has forgotten that far back', headOf('b', 20, { c: 9, d: 8, e: 7, f: 6 }), true],
  ['a head that remembers that far back', headOf('b', 20, { c: 9, d: 8, e: 7, f: 5 }), false],
  ['a head of format 1', headOf('b', 5, {}, { format: 1 }), true],
  ['a new game begun after it', headOf('b', 8, {}, since('new', 6)), true],
  ['a new game begun beside it', headOf('b', 8, {}, since('new', 5)), false],
  ['a reset that did not see it', headOf('b', 8, {}, since('reset', 6)), false],
])('says whether rev 5 of writer a is an ancestor of %s', (_, later, descends) => {
  expect(descendsFrom(later, headOf('a', 5))).toBe(descends);
});

it('takes an untouched new game as an ancestor of everything', () => {
  expect(descendsFrom(headOf('b', 1), headOf('', 0))).toBe(true);
});

it.each([
  ['for thirty seconds', [70_000, 70_001], ['1']],
  ['after the clock was set back a little, and not after it was set back far', [130_000, 100_500], ['1']],
  ['if it is the oldest or one of the five newest', Array(9).fill(99_000), ['0', '4', '5', '6', '7', '8']],
])('a replaced blob is kept for other tabs %s', (_, times, kept) => {
  expect(stillInUse(new Map(times.map((time, id) => [String(id), time])), 100_000)).toEqual(kept);
});

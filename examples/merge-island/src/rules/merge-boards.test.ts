import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CELLS, TOP_TIER, worthOf } from './board';
import { mergeBoards } from './merge-boards';

const boardOf = (...tiers: number[]) => Array.from({ length: CELLS }, (_, cell) => tiers[cell] ?? 0);
const worth = (board: number[]) => board.reduce((sum, tier) => sum + worthOf(tier), 0);
const pieces = (board: number[]) => board.filter(Boolean).sort();
const anyBoard = (top: number) =>
  fc.array(fc.integer({ min: 0, max: top }), { minLength: CELLS, maxLength: CELLS });

function mergedOrAsked(base: number[], local: number[], cloud: number[]) {
  try {
    return mergeBoards(base, local, cloud);
  } catch (error) {
    expect(String(error)).toMatch(/sold the same|do not fit/);
    return undefined;
  }
}

it('keeps what each side did in its own cells', () => {
  expect(mergeBoards(boardOf(1, 1, 3), boardOf(0, 2, 3), boardOf(1, 1, 0, 3, 1))).toEqual(
    boardOf(0, 2, 0, 3, 1),
  );
});

it('keeps both seeds when both sides planted in one cell', () => {
  expect(pieces(mergeBoards(boardOf(), boardOf(1), boardOf(1)))).toEqual([1, 1]);
});

it('does not double a pair that both sides merged', () => {
  expect(pieces(mergeBoards(boardOf(1, 1), boardOf(2, 0), boardOf(0, 2)))).toEqual([2]);
});

it('takes back one merge of a piece that both sides merged', () => {
  expect(pieces(mergeBoards(boardOf(1, 5), boardOf(2, 5), boardOf(2, 5)))).toEqual([1, 2, 5]);
});

it('gives up on a piece that both sides sold, and takes no other for it', () => {
  expect(() => mergeBoards(boardOf(5, 4), boardOf(5), boardOf(5))).toThrow('sold the same');
  expect(() => mergeBoards(boardOf(4), boardOf(), boardOf())).toThrow('sold the same');
});

it('gives up when the pieces do not fit, and fuses none', () => {
  const seeds = (count: number) => boardOf().fill(1, 0, count);
  expect(mergeBoards(boardOf(), seeds(12), seeds(13))).toEqual(seeds(CELLS));
  expect(() => mergeBoards(boardOf(), seeds(13), seeds(13))).toThrow('do not fit');
});

it('gives exactly the side that changed', () => {
  const property = fc.property(anyBoard(TOP_TIER), anyBoard(TOP_TIER), (base, changed) => {
    expect(mergeBoards(base, changed, base)).toEqual(changed);
    expect(mergeBoards(base, base, changed)).toEqual(changed);
  });
  fc.assert(property, { seed: 1 });
});

it('neither loses nor doubles a seed', () => {
  const property = fc.property(anyBoard(6), anyBoard(6), anyBoard(6), (base, local, cloud) => {
    const expected = worth(local) + worth(cloud) - worth(base);
    const merged = mergedOrAsked(base, local, cloud);
    fc.pre(merged !== undefined);
    expect([Object.keys(merged).length, worth(merged)]).toEqual([CELLS, expected]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

import { describe, expect, it } from 'vitest';
import { editBudget, fitsInHead, mustReadHeads, planWrite } from './plan';

const idle = {
  trigger: 'timer',
  isStored: true,
  hasChange: false,
  hasReadingChange: false,
  isMigrated: false,
  isUnsure: false,
};
const few = { isOverflowed: false, documentChars: 1000, deadChars: 0, baseChars: 900 };
const MOST_CHARS = 5000;

describe('what a flush writes', () => {
  it.each([
    ['nothing', false, {}],
    ['nothing', true, { trigger: 'hide' }],
    ['nothing', true, { trigger: 'game' }],
    ['edits', true, { hasChange: true }],
    ['edits', true, { isMigrated: true }],
    ['edits', true, { isUnsure: true }],
    ['nothing', false, { hasReadingChange: true }],
    ['nothing', true, { hasReadingChange: true, trigger: 'hide' }],
    ['edits', true, { hasReadingChange: true, trigger: 'game' }],
    ['nothing', false, { isStored: false }],
    ['base', true, { isStored: false, trigger: 'hide' }],
    ['base', true, { isStored: false, trigger: 'game' }],
    ['base', true, { isStored: false, hasChange: true }],
  ])('is %s, and reading the heads is %s, given %o', (plan, readsHeads, changes) => {
    const situation = { ...idle, ...changes };
    expect([planWrite(situation, 'ours', few, MOST_CHARS), mustReadHeads(situation)]).toEqual([
      plan,
      readsHeads,
    ]);
  });

  it.each([
    ['edits', {}],
    ['base', undefined],
    ['base', { isOverflowed: true }],
    ['edits', { documentChars: MOST_CHARS }],
    ['base', { documentChars: MOST_CHARS + 1 }],
    ['edits', { deadChars: 449 }],
    ['base', { deadChars: 450 }],
  ])('is %s for a change whose edits are %o', (plan, edits) => {
    expect(planWrite({ ...idle, hasChange: true }, 'ours', edits && { ...few, ...edits }, MOST_CHARS)).toBe(
      plan,
    );
  });

  it.each([
    ['yield', 'other_writer', false],
    ['yield', 'other_writer', true],
    ['base', 'damaged', false],
    ['base', 'damaged', true],
  ])('is %s when the heads are %s, with a change: %s', (plan, heads, hasChange) => {
    expect(planWrite({ ...idle, hasChange }, heads, few, MOST_CHARS)).toBe(plan);
  });
});

it.each([
  [1000, 300_000, true],
  [1001, 300_000, false],
  [200, 800, true],
  [201, 800, false],
])('%i characters fit in a head where a key takes %i: %s', (chars, chunkChars, fits) => {
  expect(fitsInHead(chars, chunkChars)).toBe(fits);
});

it.each([
  [100, 300_000, 100],
  [250_000, 300_000, 4000],
  [250_000, 800, 200],
])('a base of %i characters, where a key takes %i, allows %i of edits', (baseChars, chunkChars, budget) => {
  expect(editBudget(baseChars, chunkChars)).toBe(budget);
});

import { expect, it } from 'vitest';
import { sameValue } from './compare';

it.each([
  ['keys in another order', { a: 1, b: [2] }, { b: [2], a: 1 }, true],
  ['NaN', [Number.NaN, { a: Number.NaN }], [Number.NaN, { a: Number.NaN }], true],
  ['an object with no prototype', { a: 1 }, Object.assign(Object.create(null), { a: 1 }), true],
  ['equal Dates', [new Date(1)], [new Date(1)], true],
  ['other Dates', [new Date(1)], [new Date(2)], false],
  ['-0 in a list', [0], [-0], false],
  ['-0 in a field', { a: 0 }, { a: -0 }, false],
  ['one more field', { a: 1 }, { a: 1, b: undefined }, false],
  ['another field', { a: undefined }, { b: undefined }, false],
  ['a list and an object', [], {}, false],
  ['a primitive and an object', 'a', { 0: 'a' }, false],
])('compares %s', (_, a, b, isSame) => {
  expect([sameValue(a, b), sameValue(b, a)]).toEqual([isSame, isSame]);
});

it('compares plain objects of a registered type by what is stored of them', () => {
  const types = {
    Cell: { is: (value) => 'cache' in value, encode: ({ at }) => at, decode: (at) => ({ at }) },
  };
  expect(sameValue([{ at: 1, cache: 1 }], [{ at: 1, cache: 2 }], types)).toBe(true);
  expect(sameValue([{ at: 1, cache: 1 }], [{ at: 2, cache: 1 }], types)).toBe(false);
});

import { decodeValue, encodeValue } from '@savekit/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { changesBetween, firstOf, leavesOf, summary, valueAt } from './values';

class Hero {
  constructor(
    public id: number,
    public level: number,
  ) {}
}
const types = {
  Hero: { is: (value) => value instanceof Hero, encode: (hero) => ({ ...hero }), decode: (fields) => fields },
};
/** As the console gets it: with no definition at hand. */
const stored = (data: object) => decodeValue(encodeValue(data, types));

it.each([
  ['a number', { gold: 1 }, { gold: 2 }, [{ path: ['gold'], before: 1, after: 2 }]],
  ['a number that became text', { gold: 1 }, { gold: '1' }, [{ path: ['gold'], before: 1, after: '1' }]],
  [
    'a field that went, and one that came',
    { a: undefined },
    { b: null },
    [
      { path: ['a'], before: undefined },
      { path: ['b'], after: null },
    ],
  ],
  [
    'a record taken from the front',
    { list: [{ id: 1 }, { id: 2 }] },
    { list: [{ id: 2 }] },
    [{ path: ['list', 'id=1'], before: { id: 1 } }],
  ],
  [
    'a new order',
    { list: [{ id: 1 }, { id: 2 }] },
    { list: [{ id: 2 }, { id: 1 }] },
    [{ path: ['list'], before: 'id=1 id=2', after: 'id=2 id=1' }],
  ],
  [
    'a Map',
    { bag: new Map([['axe', 1]]) },
    { bag: new Map([['axe', 3]]) },
    [{ path: ['bag', 'axe'], before: 1, after: 3 }],
  ],
  [
    "a game's class",
    { team: [new Hero(7, 1)] },
    { team: [new Hero(7, 2)] },
    [{ path: ['team', 'id=7', 'level'], before: 1, after: 2 }],
  ],
  ['equal dates and NaN', { at: new Date(5), n: Number.NaN }, { at: new Date(5), n: Number.NaN }, []],
  ['a list that became an object', { bag: [] }, { bag: {} }, [{ path: ['bag'], before: [], after: {} }]],
])('compares %s', (_, before, after, changes) => {
  expect([...changesBetween(stored(before), stored(after))]).toStrictEqual(changes);
});

it('finds a change exactly when two values differ, and a path to every leaf', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
      expect([...changesBetween(a, structuredClone(a))]).toEqual([]);
      if (JSON.stringify(a)?.length !== JSON.stringify(b)?.length)
        expect([...changesBetween(a, b)]).not.toEqual([]);
      for (const { path, value } of leavesOf(a)) expect(valueAt(a, path)).toBe(value);
    }),
    { seed: 1 },
  );
});

it('follows a record by its id, wherever it has moved', () => {
  expect(valueAt(stored({ team: [new Hero(1, 1), new Hero(7, 9)] }), ['team', 'id=7', 'level'])).toBe(9);
});

it('keeps what it shows of a huge value short', () => {
  const data = { text: 'x'.repeat(1e6), list: Array.from({ length: 1e4 }, (_, index) => index) };
  for (const value of [data, data.text, data.list]) expect(summary(value).length).toBeLessThan(210);
  expect(firstOf(leavesOf(data), 3)).toMatchObject({ items: { length: 3 }, hasMore: true });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keepDeviceValues } from './device';
import { mergeValue } from './merge';
import { attempt, rootOf } from './place';
import { compileRules } from './rules';
import { UNKNOWN } from './values';

class Money {
  constructor(readonly cents) {}
}
const types = {
  Money: {
    is: (value) => value instanceof Money,
    encode: ({ cents }) => cents,
    decode: (cents) => new Money(cents),
  },
};

const mergeAll = (rules, base, local, cloud) =>
  attempt(() => mergeValue({ base, local, cloud }, { ...rootOf(compileRules(rules), { types }), facts: {} }));

/** Merges one field: its value, or the cause of the conflict. */
function mergeField(rule, base, local, cloud) {
  const result = mergeAll({ x: rule }, base === UNKNOWN ? base : { x: base }, { x: local }, { x: cloud });
  return result.ok ? result.value.x : `conflict: ${result.cause}`;
}

const map = (fields) => new Map(Object.entries(fields));

describe('named rules', () => {
  it.each([
    ['sum', 100, 130, 150, 180],
    ['sum', 100, 110, 110, 120],
    ['sum', 100, 60, 40, 0],
    ['sum', 100, 20, 20, 'conflict: below_zero'],
    ['sum', 0, -5, 0, -5],
    ['sum', 10n ** 30n, 10n ** 30n + 1n, 10n ** 30n + 2n, 10n ** 30n + 3n],
    ['sum', 1, Infinity, 2, Infinity],
    ['sum', 1, Number.NaN, 2, 'conflict: rule_failed'],
    ['sum', 1, '2', 3, 'conflict: rule_failed'],
    ['sum', 1, 2n, 3, 'conflict: rule_failed'],
    ['sum', { axe: 1 }, { axe: 2, bow: 1 }, { axe: 3, bow: 1 }, { axe: 4, bow: 2 }],
    ['sum', { axe: 1, bow: 1 }, { bow: 1 }, { axe: 1, bow: 2 }, { bow: 2 }],
    ['sum', { axe: 1 }, {}, { axe: 3 }, { axe: 2 }],
    ['sum', { axe: 2 }, {}, { axe: 2, bow: 1 }, { bow: 1 }],
    ['sum', { axe: 1 }, {}, {}, 'conflict: below_zero'],
    ['sum', map({ axe: 1n }), map({ axe: 2n, bow: 1n }), map({ bow: 1n }), map({ axe: 1n, bow: 2n })],
    ['sum', [1, 1], [2, 1, 5], [3, 1], [4, 1, 5]],
    ['sum', [], [{ n: 1 }], [{ n: 2 }], 'conflict: rule_failed'],
    ['sum', 0.8, 0.8 - 0.1, 0.8 - 0.7, 0],
    ['sum', 0.1, 0.1 + 0.2, 0.1 + 0.7, 1],
    ['sum', 0.8, 0.6, 0.1, 'conflict: below_zero'],
    ['sum', 8e30, 8e30 - 1e30, 8e30 - 7e30, 0],
    ['sum', 0, 1 / 3, 1 / 3, 2 / 3],
    ['sum', 2 ** 52, 2 ** 52 + 1, 2 ** 52 + 2, 2 ** 52 + 3],
    ['sum', 1e12, 1e12 + 0.25, 1e12 + 0.5, 1e12 + 0.75],
    ['sum', '100', '150', '130', '180'],
    ['sum', '100', '10', '10', 'conflict: below_zero'],
    ['sum', {}, { gold: '5' }, { gold: '7' }, { gold: '12' }],
    ['sum', '1', '2', 'x', 'conflict: rule_failed'],
    ['sum', '1', '2', '90071992547409931', 'conflict: rule_failed'],
    ['sum', new Money(1), new Money(2), new Money(3), 'conflict: rule_failed'],
    ['sum', new Money(1), new Money(1), new Money(3), new Money(3)],
    [
      'sum',
      [Symbol.for('~@Gem'), 1],
      [Symbol.for('~@Gem'), 2],
      [Symbol.for('~@Gem'), 3],
      'conflict: rule_failed',
    ],
    ['max', 1, 9, 4, 9],
    ['max', 1, 4, 9, 9],
    // A prestige on one device is not undone by the other, which left the field alone.
    ['max', 50, 1, 50, 1],
    ['max', new Date(1), new Date(9), new Date(4), new Date(9)],
    ['max', '2026-01-01', '2026-01-02', '2026-02-01', '2026-02-01'],
    ['max', [1], [3, 1], [2, 2, 2], [3, 2, 2]],
    ['max', 1, Number.NaN, 2, 'conflict: rule_failed'],
    ['max', 50, 1, 51, 'conflict: rule_failed'],
    ['max', 50, 51, 1, 'conflict: rule_failed'],
    ['max', 50, 2, 3, 3],
    ['max', { cave: 5 }, {}, { cave: 6 }, 'conflict: rule_failed'],
    ['max', {}, { cave: 1 }, { lake: 2 }, { cave: 1, lake: 2 }],
    ['max', '1', '9e+30', '1e+120', '1e+120'],
    ['max', '1', '9.9e400', '1.1e1000', '1.1e1000'],
    ['max', '1', '9', '10', '10'],
    ['max', '0', '90071992547409931', '90071992547409932', '90071992547409932'],
    ['max', '-20', '-9', '-10', '-9'],
    ['max', '0', '0.09', '.1', '.1'],
    ['max', 0, 900, '1e3', '1e3'],
    ['max', '1', '900', '1.5K', 'conflict: rule_failed'],
    ['max', '', '5', '10', '10'],
    ['min', 60, 55, 41, 41],
    ['min', 60, 55, 999, 'conflict: rule_failed'],
    ['min', 0, 55, 41, 41],
    ['min', null, 55, 41, 41],
    ['count', [], ['potion'], ['potion'], ['potion', 'potion']],
    ['count', ['a', 'a', 'b'], ['a', 'b'], ['a', 'b', 'c'], ['b', 'c']],
    ['count', ['a'], [], ['b'], 'conflict: below_zero'],
    ['count', [{ id: 1 }], [{ id: 1 }, { id: 1 }], [{ id: 1 }, { id: 1 }], [{ id: 1 }, { id: 1 }, { id: 1 }]],
    ['count', {}, { box: [7] }, { box: [7] }, { box: [7, 7] }],
    ['count', 1, 2, 3, 'conflict: rule_failed'],
    ['union', [1], [1, 3], [1, 2], [1, 2, 3]],
    ['union', [1], [1, 2, 3], [1, 2], [1, 2, 3]],
    ['union', [1, 2], [1], [1, 2, 3], [1, 3]],
    ['union', ['a'], ['a', 'a'], ['a', 'b'], ['a', 'b', 'a']],
    ['union', [], [1], ['1'], ['1', 1]],
    ['union', [], [{ a: 1, b: 2 }, { a: 2 }], [{ b: 2, a: 1 }], [{ a: 1, b: 2 }, { a: 2 }]],
    [
      'union',
      [],
      [new Date(1), new Money(1)],
      [new Date(1), new Money(2)],
      [new Date(1), new Money(2), new Money(1)],
    ],
    ['union', new Set([1, 2]), new Set([2, 3]), new Set([1, 2, 4]), new Set([2, 4, 3])],
    ['union', { a: false }, { a: true }, { a: false, b: true }, { a: true, b: true }],
    [
      'union',
      new Map(),
      new Map([[1, 'a']]),
      new Map([['1', 'b']]),
      new Map<unknown, string>([
        [1, 'a'],
        ['1', 'b'],
      ]),
    ],
    ['union', {}, { a: 1 }, { a: 2 }, 'conflict: rule_failed'],
    ['union', new Map(), new Map([[{}, 1]]), new Map([[{}, 2]]), 'conflict: rule_failed'],
    ['device', 1, 1, 2, 1],
    ['either', 'a', 'a', 'b', 'b'],
    ['either', 'a', 'b', 'b', 'b'],
    ['either', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 2 }, 'conflict: rule_failed'],
    [undefined, 1, 1, 1, 1],
    [undefined, 1, 2, 1, 'conflict: no_rule'],
    [undefined, 1, 1, 2, 'conflict: no_rule'],
    [undefined, 1, 2, 2, 'conflict: no_rule'],
    [undefined, new Uint8Array([1]), new Uint8Array([1]), new Uint8Array([2]), 'conflict: no_rule'],
  ])('%s of %o, %o and %o', (rule, base, local, cloud, expected) => {
    expect(mergeField(rule, base, local, cloud)).toEqual(expected);
  });

  it.each([
    ['sum', 5, 7, 'conflict: no_base'],
    ['sum', 5, 5, 5],
    ['sum', { axe: 1 }, { bow: 1 }, 'conflict: no_base'],
    ['count', ['a'], ['b'], 'conflict: no_base'],
    ['max', 5, 7, 7],
    ['union', [1], [2], [2, 1]],
    ['either', 1, 2, 'conflict: rule_failed'],
    [(base, local, cloud) => local + cloud - (base ?? 0), 5, 7, 'conflict: no_base'],
  ])('%s with no base, of %o and %o', (rule, local, cloud, expected) => {
    expect(mergeField(rule, UNKNOWN, local, cloud)).toEqual(expected);
  });

  it('sum and union give the same whichever side is local', () => {
    const gains = fc.dictionary(
      fc.constantFrom('a', 'b', '__proto__', 'constructor'),
      fc.integer({ min: 1, max: 99 }),
    );
    const plus = (...bags) => {
      const total = new Map();
      for (const [key, count] of bags.flatMap(Object.entries)) total.set(key, (total.get(key) ?? 0) + count);
      return Object.fromEntries(total);
    };
    fc.assert(
      fc.property(gains, gains, gains, (base, ours, theirs) => {
        for (const [a, b] of [
          [ours, theirs],
          [theirs, ours],
        ]) {
          const merged = mergeField('sum', plus(base), plus(base, a), plus(base, b));
          expect(Object.entries(merged).sort()).toEqual(Object.entries(plus(base, a, b)).sort());
          const keys = (...bags) => Object.keys(plus(...bags));
          expect(mergeField('union', keys(base), keys(base, a), keys(base, b)).sort()).toEqual(
            keys(base, a, b).sort(),
          );
        }
      }),
      { seed: 1 },
    );
  });
});

describe('functions', () => {
  it('get private copies, with classes intact', () => {
    const local = { purse: new Money(3), seen: [1] };
    const rule = (base, ours, theirs) => {
      ours.seen.push(2);
      return { ...ours, purse: new Money(ours.purse.cents + theirs.purse.cents - base.purse.cents) };
    };
    const merged = mergeField(rule, { purse: new Money(1), seen: [] }, local, {
      purse: new Money(5),
      seen: [],
    });
    expect(merged).toStrictEqual({ purse: new Money(7), seen: [1, 2] });
    expect(local.seen).toEqual([1]);
  });

  it.each([
    ['throws', () => JSON.parse('')],
    ['returns nothing', () => {}],
    ['is async', async () => 1],
    ['makes NaN', () => 0 / 0],
  ])('lead to a question when one %s', (_, rule) => {
    expect(mergeField(rule, 1, 2, 3)).toBe('conflict: rule_failed');
  });
});

describe('paths', () => {
  const hero = (xp, level) => ({ xp, level });
  const base = { stats: { kills: 1, best: 1 }, heroes: { ann: hero(1, 1), old: hero(1, 1) } };
  const local = { stats: { kills: 2, best: 5 }, heroes: { ann: hero(2, 2), bob: hero(0, 1) } };
  const cloud = { stats: { kills: 3, best: 4 }, heroes: { ann: hero(3, 3), old: hero(1, 1) } };
  const value = { stats: { kills: 4, best: 5 }, heroes: { ann: hero(4, 3), bob: hero(0, 1) } };

  it.each([
    [{ stats: { kills: 'sum', best: 'max' }, heroes: { '*': { xp: 'sum', level: 'max' } } }],
    [{ 'stats.kills': 'sum', 'stats.best': 'max', 'heroes.*.xp': 'sum', 'heroes.*.level': 'max' }],
    [{ '*': 'max', 'stats.kills': 'sum', 'heroes.*.xp': 'sum' }],
    [{ stats: { '*': 'sum', best: 'max' }, 'heroes.*.*': 'sum', 'heroes.ann.level': 'max' }],
  ])('reach nested values: %j', (rules) => {
    expect(mergeAll(rules, base, local, cloud)).toEqual({ ok: true, value });
  });

  it('name the changed field that has no rule', () => {
    expect(mergeAll({ 'stats.kills': 'sum' }, base, local, cloud)).toEqual({
      ok: false,
      cause: 'no_rule',
      path: 'stats.best',
    });
    expect(mergeAll({ '*.xp': 'sum' }, { name: 'a' }, { name: 'b' }, { name: 'a' })).toMatchObject({
      path: 'name',
    });
  });

  it('reach into Maps and lists, and a key with a dot in it', () => {
    const save = (n) => ({ pets: new Map([[7, { fed: n }]]), slots: [{ id: 1, gold: n }], 'a.b': n });
    const rules = { pets: { 7: { fed: 'sum' } }, 'slots.*.gold': 'sum', 'a.b': 'sum' };
    expect(mergeAll(rules, save(1), save(2), save(3))).toEqual({ ok: true, value: save(4) });
  });

  it('keep nested device values through a download', () => {
    const rules = compileRules({ 'ui.zoom': 'device', 'heroes.*.skin': 'device' });
    const incoming = { ui: { zoom: 1, tab: 1 }, heroes: { ann: { skin: 1 }, bob: { skin: 1 } } };
    const ours = { ui: { zoom: 2, tab: 2 }, heroes: { ann: { skin: 2 }, old: { skin: 2 } } };
    expect(keepDeviceValues(incoming, ours, rootOf(rules, {}))).toEqual({
      ui: { zoom: 2, tab: 1 },
      heroes: { ann: { skin: 2 }, bob: { skin: 1 } },
    });
  });

  it('refuse a rule that does not exist, naming its path', () => {
    expect(() => compileRules({ stats: { kills: 'add' } })).toThrow(/merge\.stats\.kills is "add"/);
  });
});

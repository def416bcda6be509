import { exportCode, importCode } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { afterSaving, browser, play, succeeded } from '../players/launch';
import { ARRIVALS, carried, gameOf, onCopy, reasonsOf, rows, store } from './device';

const heroes = () => [
  { id: 'mei', xp: 1, gear: { ring: 1 } },
  { id: 'bo', xp: 2, gear: { ring: 2 } },
  { id: 'lan', xp: 3, gear: { ring: 3 } },
];

class Pet {
  constructor(
    public name = 'cat',
    public level = 1,
  ) {}
}

const petAsText = {
  is: (value) => value instanceof Pet,
  encode: (pet) => `${pet.name} ${pet.level}`,
  decode: (text) => new Pet(text.split(' ')[0], Number(text.split(' ')[1])),
};

/** A launch whose stored save has `progress`, so that savekit made every object in it. */
function loaded(progress: object, definition = gameOf()) {
  const launch = afterSaving(browser(), definition, progress);
  return { launch, definition, ...play(launch, definition) };
}

describe.each(ARRIVALS)('after %s', (_, arrival) => {
  const arrive = ({ save, launch }, change) => succeeded(arrival(save, change, launch));

  describe("the game's constants", () => {
    const axe = () => ({ id: 'axe', power: 3, stats: { weight: 9 }, tags: ['heavy'] });
    const sword = () => ({ id: 'sword', power: 5, stats: { weight: 2 }, tags: ['sharp', 'light'] });

    describe.each([false, true])('are not written into (flushed first: %s)', (isFlushed) => {
      it.each([
        ['an item in a field', axe, (item) => item, sword],
        ['an item of the same id', axe, (item) => item, () => ({ ...axe(), power: 4 })],
        ['an item in a list', axe, (item) => [item], () => [{ ...sword(), id: 'axe' }]],
        ['an item in a Map', axe, (item) => new Map([['hand', item]]), () => new Map([['hand', sword()]])],
        ['the parts of a shallow copy', axe, (item) => ({ ...item }), () => ({ ...sword(), id: 'axe' })],
        ['a starter deck', () => [1, 2, 3], (deck) => deck, () => [4]],
        ['an empty list', () => [], (none) => none, () => ['quest']],
        [
          'a level layout',
          () => [
            [0, 1],
            [1, 0],
          ],
          (grid) => grid.slice(),
          () => [[7, 7], [7]],
        ],
        ['a price table', () => new Map([['egg', 1]]), (prices) => prices, () => new Map([['ham', 2]])],
        ['a Set', () => new Set(['a']), (set) => set, () => new Set(['b'])],
        ['a Date', () => new Date(0), (date) => date, () => new Date(5)],
        ['a typed array', () => Uint8Array.of(1, 2), (bytes) => bytes, () => Uint8Array.of(3, 4)],
      ])('%s', (_name, makeConstant, place, makeArriving) => {
        const game = loaded({ thing: makeArriving() });
        const constant = makeConstant();
        game.save.data.thing = place(constant);
        if (isFlushed) store(game.save);
        arrive(game, (data) => Object.assign(data, { thing: makeArriving() }));
        expect(constant).toEqual(makeConstant());
        expect(game.save.data.thing).toEqual(makeArriving());
        expect(onCopy(game.launch, game.definition).save.data.thing).toEqual(makeArriving());
      });
    });

    it('are not taken for changed objects when one takes the place of another', () => {
      const game = loaded({});
      const tiers = [1, 2, 3].map((power) => ({ power, stats: { weight: power } }));
      for (const tier of tiers) store(game.save, { weapon: tier, bag: [tier] });
      arrive(game, (data) => Object.assign(data, { weapon: { power: 9, stats: {} }, bag: [{ power: 8 }] }));
      expect(tiers).toEqual([1, 2, 3].map((power) => ({ power, stats: { weight: power } })));
    });

    it('are not taken for changed objects when their list is sorted or shifted', () => {
      const cards = () => ['a', 'b', 'c', 'd'].map((face) => ({ face }));
      const game = loaded({ hand: [] });
      const table = cards();
      for (const move of [(hand) => hand.push(...table), (hand) => hand.reverse(), (hand) => hand.shift()]) {
        move(game.save.data.hand);
        store(game.save);
      }
      arrive(game, (data) => Object.assign(data, { hand: [{ face: 'x' }, { face: 'y' }, { face: 'z' }] }));
      expect(table).toEqual(cards());
    });

    it('are safe inside an object that the game changes', () => {
      const game = loaded({});
      const item = axe();
      const stack = { item, count: 1 };
      store(game.save, { stack });
      stack.count++;
      store(game.save);
      arrive(game, (data) => Object.assign(data.stack, { item: { ...axe(), power: 0 }, count: 7 }));
      expect([item, stack.count, stack.item.power]).toEqual([axe(), 7, 0]);
      expect(game.save.data.stack).toBe(stack);
    });

    it('are safe as the whole data', () => {
      const game = loaded({ gold: 5 });
      const template = { gold: 0, bag: { sword: 1 } };
      game.save.data = template;
      arrive(game, (data) => Object.assign(data, { gold: 9, bag: {} }));
      expect([template, game.save.data]).toEqual([
        { gold: 0, bag: { sword: 1 } },
        { gold: 9, bag: {} },
      ]);
    });

    it('are safe as instances of a registered class', () => {
      const game = loaded({}, gameOf({}, { types: { Pet } }));
      const starter = new Pet();
      store(game.save, { pet: starter });
      arrive(game, (data) => Object.assign(data, { pet: new Pet('dog', 4) }));
      expect([starter, game.save.data.pet]).toStrictEqual([new Pet(), new Pet('dog', 4)]);
    });

    it('are safe when parse looks them up', () => {
      const table = { light: { kind: 'light', power: 1 }, heavy: { kind: 'heavy', power: 9 } };
      const parse = (data) => ({ ...data, weapon: table[data.weapon.kind] });
      const game = loaded({ gold: 1 }, gameOf({ weapon: table.light }, { parse }));
      arrive(game, (data) => Object.assign(data, { weapon: { kind: 'heavy', power: 9 } }));
      expect(table).toEqual({ light: { kind: 'light', power: 1 }, heavy: { kind: 'heavy', power: 9 } });
      expect(game.save.data.weapon).toEqual({ kind: 'heavy', power: 9 });
    });

    it('stay in the data while they are equal, and stay safe', () => {
      const game = loaded({});
      const item = axe();
      store(game.save, { weapon: item });
      arrive(game, (data) => data.gold++);
      expect(game.save.data.weapon).toBe(item);
      arrive(game, (data) => data.weapon.stats.weight++);
      expect([item, game.save.data.weapon.stats.weight]).toEqual([axe(), 10]);
    });
  });

  describe('a held object', () => {
    it('is still the data, at any depth, if savekit made it', () => {
      const game = loaded({ bag: { pouch: [1] }, seen: new Set([1]), best: new Map([['a', { s: 1 }]]) });
      const { data } = game.save;
      const held = () => [data.bag, data.bag.pouch, data.seen, data.best, data.best.get('a')];
      const before = held();
      arrive(game, (other) => [other.bag.pouch.push(2), other.seen.add(2), other.best.get('a').s++]);
      expect(game.save.data).toBe(data);
      expect(held().map((object, index) => object === before[index])).toEqual(Array(5).fill(true));
      expect(data).toMatchObject({ bag: { pouch: [1, 2] }, seen: new Set([1, 2]) });
    });

    it.each([
      ['an object', () => ({ step: 0 }), (quest) => quest.step++],
      ['a list', () => [], (list) => list.push(list.length)],
      ['a Map', () => new Map(), (map) => map.set(map.size, 1)],
    ])('is still the data if the game made it and then changed it: %s', (_name, make, advance) => {
      const game = loaded({});
      const held = make();
      store(game.save, { quest: held });
      advance(held);
      store(game.save);
      arrive(game, (data) => advance(data.quest));
      expect(game.save.data.quest).toBe(held);
      const expected = make();
      advance(expected);
      advance(expected);
      expect(held).toEqual(expected);
    });

    it('is reported as stale when it was swapped out and the game changes it', () => {
      const game = loaded({});
      const quest = { step: 0, notes: { found: 0 } };
      store(game.save, { quest });
      arrive(game, (data) => data.quest.step++);
      store(game.save, { gold: 1 });
      expect(game.problems).toEqual([]);
      quest.step = 7;
      store(game.save);
      expect(game.problems).toMatchObject([{ reason: 'stale_reference', message: expect.any(String) }]);
    });

    it.each([
      ["a Set's member", () => new Set([{ n: 1 }]), (set) => [...set][0], (held) => held.n++],
      ["a Map's key", () => new Map([[{ n: 1 }, 1]]), (map) => [...map.keys()][0], (held) => held.n++],
      ['a sealed object', () => ({ n: 1 }), (object) => Object.seal(object), (held) => held.n++],
      ['a closed object', () => ({ n: 1 }), (object) => Object.preventExtensions(object), (held) => held.n++],
      [
        'a part of a frozen object',
        () => ({ a: { n: 1 } }),
        (object) => Object.freeze(object).a,
        (held) => held.n++,
      ],
      ['an instance with its own encoding', () => new Pet(), (pet) => pet, (held) => held.level++],
      ['a typed array', () => Uint8Array.of(1), (bytes) => bytes, (held) => held[0]++],
    ])('has its next change saved or reported: %s', (_name, make, hold, change) => {
      const grow = (data) => {
        if (data.thing instanceof Set) data.thing.add(5);
        else if (data.thing instanceof Map) data.thing.set(5, 5);
        else if (data.thing instanceof Uint8Array) data.thing = Uint8Array.of(1, 5);
        else data.thing.name = 'changed';
      };
      for (const elsewhere of [(data) => data.gold++, grow]) {
        const game = loaded({ thing: make() }, gameOf({}, { types: { Pet: petAsText } }));
        const held = hold(game.save.data.thing);
        arrive(game, elsewhere);
        const stored = () => onCopy(game.launch, game.definition).save.data;
        const before = stored();
        change(held);
        store(game.save);
        if (!reasonsOf(game.problems).includes('stale_reference')) expect(stored()).not.toEqual(before);
      }
    });
  });

  describe('a held record', () => {
    it.each([
      ['reversed', (list) => list.reverse()],
      ['given a new first record', (list) => list.unshift({ id: 'new', xp: 0, gear: {} })],
      ['without its second record', (list) => list.splice(1, 1)],
      ['rotated and changed', (list) => Object.assign(list[list.push(list.shift()) - 2], { xp: 30 })],
    ])('is the same record when its list is %s', (_name, reorder) => {
      const game = loaded({ heroes: heroes() });
      const mei = game.save.data.heroes[0];
      const { gear } = mei;
      arrive(game, (data) => reorder(data.heroes));
      mei.xp += 10;
      gear.ring += 10;
      store(game.save);
      const expected = heroes();
      Object.assign(expected[0], { xp: 11, gear: { ring: 11 } });
      reorder(expected);
      expect(onCopy(game.launch, game.definition).save.data.heroes).toEqual(expected);
      expect(game.problems).toEqual([]);
    });

    it.each([
      ['numbers as ids', {}, { id: 0 }, { id: 1 }],
      ['a number and the same text as ids', {}, { id: 1 }, { id: '1' }],
      ['ids that objects inherit', {}, { id: '__proto__' }, { id: 'constructor' }],
      ['a field named in ids', { 'farms.*.plots': 'uid' }, { uid: 7, id: 'corn' }, { uid: 8, id: 'corn' }],
      ['a function in ids', { 'farms.*.plots': ({ x, y }) => `${x},${y}` }, { x: 1, y: 2 }, { x: 2, y: 1 }],
    ])('is followed by %s', (_name, ids, first, second) => {
      for (const wrap of [
        (farm) => ({ north: farm }),
        (farm) => [farm],
        (farm) => new Map([['north', farm]]),
      ]) {
        const plotsOf = ({ farms }) => (farms.north ?? farms[0] ?? farms.get('north')).plots;
        const game = loaded({ farms: wrap({ plots: [first, second] }) }, gameOf({}, { ids }));
        const [held] = plotsOf(game.save.data);
        arrive(game, (data) => plotsOf(data).reverse());
        expect(plotsOf(game.save.data)).toEqual([second, first]);
        expect(plotsOf(game.save.data)[1]).toBe(held);
      }
    });

    it('is followed past empty cells when ids names its field', () => {
      const game = loaded({ party: [{ uid: 1 }, null, { uid: 2 }] }, gameOf({}, { ids: { party: 'uid' } }));
      const [held] = game.save.data.party;
      arrive(game, (data) => data.party.unshift(data.party.pop()));
      expect(game.save.data.party).toEqual([{ uid: 2 }, { uid: 1 }, null]);
      expect(game.save.data.party[1]).toBe(held);
    });

    it.each([
      ['they have no id', {}, [{ crop: 'a' }, { crop: 'b' }]],
      ['ids gives the index', { plots: (_plot, index) => index }, [{ id: 'a' }, { id: 'b' }]],
      [
        'their ids repeat',
        {},
        [
          { id: 'a', n: 1 },
          { id: 'a', n: 2 },
        ],
      ],
    ])('goes by position when %s', (_name, ids, plots) => {
      const game = loaded({ plots }, gameOf({}, { ids }));
      const [held] = game.save.data.plots;
      arrive(game, (data) => data.plots.reverse());
      expect(game.save.data.plots[0]).toBe(held);
      expect(held).toEqual(plots[1]);
    });

    it.each([
      ['in a list', heroes, (list) => list[0], () => [{ id: 'zed', xp: 0, gear: {} }, ...heroes().slice(1)]],
      ['in a field', () => heroes()[0], (hero) => hero, () => heroes()[1]],
      ['in a Map', () => new Map([[1, heroes()[0]]]), (map) => map.get(1), () => new Map([[1, heroes()[1]]])],
    ])('never turns into the record that took its place %s', (_name, make, find, makeArriving) => {
      const game = loaded({ team: make() });
      const mei = find(game.save.data.team);
      arrive(game, (data) => Object.assign(data, { team: makeArriving() }));
      expect(mei).toEqual(heroes()[0]);
      mei.xp++;
      store(game.save);
      expect([game.save.data.team, reasonsOf(game.problems)]).toEqual([makeArriving(), ['stale_reference']]);
    });
  });

  describe.each([
    ['a proxy', watchWithProxy],
    ['setters', watchWithSetters],
  ])('a watcher that flushes from %s', (_name, watch) => {
    it.each([0, 200])('stores the whole new state or nothing, beside %i rows', (count) => {
      const game = loaded({ gold: 99, swords: 0, bag: { gems: 5 }, rows: rows(count) });
      const seen = new Set();
      const summary = ({ gold, swords, bag }) => `${gold} ${swords} ${bag.gems}`;
      let isWatching = false;
      let calls = 0;
      watch(game.save, () => {
        if (!isWatching) return;
        calls++;
        game.save.flush();
        seen.add(summary(onCopy(game.launch, game.definition).save.data));
        seen.add(summary(game.save.addon.snapshot().data));
      });
      store(game.save);
      game.save.data.bag.gems++;
      store(game.save, { gold: 100 });
      isWatching = true;
      arrive(game, (data) => Object.assign(data, { gold: 0, swords: 1, bag: { gems: 0 } }));
      expect(calls).toBeGreaterThan(0);
      expect(['100 0 6', '0 1 0']).toEqual(expect.arrayContaining([...seen]));
      expect(summary(onCopy(game.launch, game.definition).save.data)).toBe('0 1 0');
    });
  });
});

/** As Vue 3's `reactive` does, with a synchronous watcher. */
function watchWithProxy(save, onChange) {
  const proxies = new WeakMap();
  const wrap = (value) => {
    if (typeof value !== 'object' || value === null) return value;
    if (!proxies.has(value)) {
      const proxy = new Proxy(value, {
        get: (target, key) => wrap(target[key]),
        set(target, key, next) {
          target[key] = next;
          onChange();
          return true;
        },
      });
      proxies.set(value, proxy).set(proxy, proxy);
    }
    return proxies.get(value);
  };
  save.data = wrap(save.data);
}

/** As Vue 2 does. */
function watchWithSetters(save, onChange) {
  for (const object of [save.data, save.data.bag]) {
    for (let [key, value] of Object.entries(object)) {
      Object.defineProperty(object, key, {
        get: () => value,
        set(next) {
          value = next;
          onChange();
        },
      });
    }
  }
}

describe('a reset', () => {
  it('leaves the item table alone, so that later axes are axes', () => {
    const items = { axe: { name: 'axe', power: 3 }, sword: { name: 'sword', power: 5 } };
    const { save } = play(
      browser(),
      gameOf({}, { defaults: () => ({ weapon: items.sword, bag: [items.sword] }) }),
    );
    for (let round = 0; round < 2; round++) {
      save.data.weapon.power++;
      save.data.bag[0] = items.axe;
      store(save, { weapon: items.axe });
      succeeded(save.reset());
    }
    expect(items).toEqual({ axe: { name: 'axe', power: 3 }, sword: { name: 'sword', power: 5 } });
    expect(save.data).toEqual({ weapon: items.sword, bag: [items.sword] });
  });

  it('reports a change to any of the last 1,000 objects that it swapped out', () => {
    for (const index of [0, 450, 899]) {
      const { save, problems } = play(browser(), gameOf({ rows: rows(900) }));
      const held = rows(900, 1);
      save.data.rows.splice(0, 900, ...held);
      succeeded(save.reset());
      held[index].hp = -1;
      store(save);
      expect(reasonsOf(problems)).toEqual(['stale_reference']);
    }
  });
});

it('finishes a replacement whole although a watcher throws in the middle', () => {
  const game = loaded({ gold: 100, swords: 0, bag: {} });
  const other = carried(game.save);
  Object.assign(other.data, { gold: 0, swords: 1 });
  let throwsLeft = 1;
  watchWithSetters(game.save, () => {
    if (throwsLeft-- > 0) throw new Error('the view is gone');
  });
  expect(importCode(game.save, exportCode(other)).ok).toBe(true);
  store(game.save);
  expect(onCopy(game.launch, game.definition).save.data).toEqual({ gold: 0, swords: 1, bag: {} });
});

it.each([
  ['a list', () => [1, 2]],
  ['a list of records', () => rows(200)],
  ['a Map', () => new Map()],
])('saves or reports a named key on %s', (_, make) => {
  const game = loaded({ slots: make() });
  game.save.data.slots.selected = 1;
  store(game.save);
  if (!game.problems.length) expect(onCopy(game.launch, game.definition).save.data.slots.selected).toBe(1);
  else
    expect(game.problems).toMatchObject([{ reason: 'lossy_value', path: expect.stringContaining('slots') }]);
});

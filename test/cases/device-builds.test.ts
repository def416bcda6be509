import { memoryBackend } from '@savekit/cloud';
import { exportCode, importCode } from '@savekit/core';
import Decimal from 'break_infinity.js';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { phone } from '../cloud/devices';
import { afterSaving, failed, play, succeeded, wechat } from '../players/launch';
import { carried, gameOf, JOURNEYS, onCopy, pointData, reasonsOf, rows, store } from './device';

const newer = gameOf();

/** `build` opens what a build with no parse stored. */
function opening(progress: object, build) {
  const launch = afterSaving(wechat(), newer, progress);
  return { launch, ...play(launch, build) };
}

const REFUNDS = [
  ['a field', { relic: 1 }, ({ relic, ...data }) => ({ ...data, gold: data.gold + (relic ? 100 : 0) })],
  [
    'a nested field, in place',
    { bag: { relic: { level: 2 }, egg: 1 } },
    (data) => {
      if (data.bag.relic) data.gold += 100;
      delete data.bag.relic;
      return data;
    },
  ],
  [
    'an entry of a Map',
    {
      bag: new Map([
        ['relic', 1],
        ['egg', 1],
      ]),
    },
    (data) => ({ ...data, gold: data.gold + (data.bag.delete('relic') ? 100 : 0) }),
  ],
  [
    'a field of each record',
    {
      bag: [
        { id: 1, relic: 60 },
        { id: 2, relic: 40 },
      ],
    },
    (data) => ({
      ...data,
      gold: data.bag.reduce((gold, { relic = 0 }) => gold + relic, data.gold),
      bag: data.bag.map(({ id }) => ({ id })),
    }),
  ],
  [
    'a record of a list',
    { bag: [{ id: 'egg' }, { id: 'relic' }] },
    (data) => {
      const bag = data.bag.filter(({ id }) => id !== 'relic');
      return { ...data, bag, gold: data.gold + 100 * (data.bag.length - bag.length) };
    },
  ],
  [
    'a name in a list',
    { bag: ['relic', 'egg'] },
    (data) => ({
      ...data,
      bag: data.bag.filter((name) => name !== 'relic'),
      gold: data.gold + (data.bag.includes('relic') ? 100 : 0),
    }),
  ],
];

describe.each(REFUNDS)('a parse that refunds %s', (_, progress, parse) => {
  const build = gameOf({ steps: 0, bag: progress.bag && new progress.bag.constructor() }, { parse });

  it.each([
    ['is killed', () => {}],
    ['only closes', (save) => save.close()],
    ['plays', (save) => store(save, { steps: save.data.steps + 1 })],
  ])('pays once over launches in which the game %s', (_name, act) => {
    let launch = afterSaving(wechat(), newer, progress);
    for (let launches = 0; launches < 3; launches++) {
      const { save } = play(launch, build);
      expect(save.data.gold).toBe(100);
      act(save);
      launch = launch.relaunch();
    }
  });

  describe.each(JOURNEYS)('pays once through %s', (_name, travel) => {
    it.each([
      ['nothing', () => {}, 100],
      ['another field', (data) => data.steps++, 100],
      ['the gold', (data) => data.gold++, 101],
      ['the gold back to what it was', (data) => Object.assign(data, { gold: 0 }), 0],
      ['the bag', (data) => Array.isArray(data.bag) && data.bag.push({ id: 'new' }), 100],
    ])('after the player changed %s', (_what, change, gold) => {
      const { save, launch } = opening(progress, build);
      change(save.data);
      const arrived = travel(save, launch);
      expect(arrived.data.gold).toBe(gold);
      expect(carried(arrived).data).toEqual(save.data);
    });
  });
});

describe.each(JOURNEYS)('through %s', (_, travel) => {
  it('a second relic, found after the first was refunded, is refunded too', () => {
    const [, progress, parse] = REFUNDS[0];
    const { save, launch } = opening(progress, gameOf({}, { parse }));
    save.data.relic = 1;
    expect(carried(travel(save, launch)).data).toEqual({ gold: 200 });
  });

  it.each([
    ['a function', ({ coins, ...data }) => ({ ...data, gold: coins ?? data.gold })],
    [
      'a schema',
      z
        .object({ coins: z.number().optional(), gold: z.number() })
        .transform((data) => ({ gold: data.coins ?? data.gold })),
    ],
  ])('a rename by %s keeps what was earned since', (_name, parse) => {
    const { save, launch } = opening({ coins: 7 }, gameOf({}, { parse }));
    save.data.gold += 1000;
    const arrived = travel(save, launch);
    expect([arrived.data, carried(arrived).data]).toEqual([{ gold: 1007 }, { gold: 1007 }]);
  });

  describe.each([
    [
      'zod',
      (() => {
        const hero = z.object({
          id: z.string(),
          xp: z.number(),
          gear: z.array(z.object({ name: z.string() })),
        });
        return z.object({ gold: z.number(), heroes: z.array(hero), byName: z.map(z.string(), hero) });
      })(),
    ],
    [
      'valibot',
      (() => {
        const hero = v.object({
          id: v.string(),
          xp: v.number(),
          gear: v.array(v.object({ name: v.string() })),
        });
        return v.object({ gold: v.number(), heroes: v.array(hero), byName: v.map(v.string(), hero) });
      })(),
    ],
  ])("a newer build's fields survive an older build's %s schema", (_name, parse) => {
    const hero = (id, stars) => ({ id, xp: 0, stars, gear: [{ name: 'ring', runes: [stars] }] });
    const progress = () => ({
      gold: 0,
      season: { pass: true },
      heroes: [hero('mei', 5), hero('bo', 2), hero('lan', 3)],
      byName: new Map([['kai', hero('kai', 4)]]),
    });

    it.each([
      ['earns a coin', (data) => data.gold++],
      ['trains a hero', (data) => [data.heroes[1].xp++, data.byName.get('kai').xp++]],
      ['sorts the heroes', (data) => data.heroes.reverse()],
      ['dismisses a hero', (data) => data.heroes.shift()],
      ['hires a hero', (data) => data.heroes.unshift({ id: 'new', xp: 0, gear: [] })],
      ['renames a ring in place', (data) => Object.assign(data.heroes[0].gear[0], { name: 'band' })],
      ['finds another ring', (data) => data.heroes[0].gear.unshift({ name: 'band' })],
      ['moves a hero into the Map', (data) => data.byName.set('mei', data.heroes.shift())],
      [
        'copies the heroes, as a reducer does',
        (data) => Object.assign(data, { heroes: data.heroes.map((each) => ({ ...each, xp: 9 })).reverse() }),
      ],
      ['makes a hero the leader too', (data) => data.byName.set('leader', data.heroes[0])],
      [
        'keeps a hero as the leader, and copies the heroes',
        (data) => {
          data.byName.set('leader', data.heroes[0]);
          data.heroes = data.heroes.map((each) => ({ ...each }));
        },
      ],
      ['clones everything', (data) => Object.assign(data, structuredClone(data))],
    ])('that %s', (_what, change) => {
      const { save, launch } = opening(progress(), gameOf({ heroes: [], byName: new Map() }, { parse }));
      expect(JSON.stringify([save.data, [...save.data.byName]])).not.toMatch(/stars|runes|season/);
      change(save.data);
      const expected = progress();
      change(expected);
      expect(travel(save, launch, newer).data).toEqual(expected);
    });
  });

  describe('a hidden field', () => {
    const item = z.object({ name: z.string(), wear: z.number() });
    const parse = z.object({ gold: z.number(), hand: item.nullable(), bag: z.array(item) });
    const empty = { hand: null, bag: [] };
    const older = gameOf(empty, { parse });
    const sword = () => ({ name: 'sword', wear: 0, enchant: 'fire' });
    const stick = () => ({ name: 'stick', wear: 0 });

    it.each([
      ['is not given to a stick in the hand', (d) => Object.assign(d, { hand: stick() }), { hand: stick() }],
      ['is not given to a stick in the bag', (d) => d.bag.splice(0, 1, stick()), { bag: [stick()] }],
      [
        'is not given to a second sword',
        (d) => d.bag.push({ name: 'sword', wear: 0 }),
        { bag: [sword(), { name: 'sword', wear: 0 }] },
      ],
      [
        'follows a copy whose text is unchanged',
        (d) => Object.assign(d, { hand: { ...d.hand, wear: 3 } }),
        { hand: { ...sword(), wear: 3 } },
      ],
      [
        'follows a copy down a list',
        (d) => Object.assign(d, { bag: [stick(), { ...d.bag[0], wear: 1 }] }),
        { bag: [stick(), { ...sword(), wear: 1 }] },
      ],
      [
        'follows the object into the bag',
        (d) => Object.assign(d, { bag: [d.hand], hand: stick() }),
        { bag: [sword()], hand: stick() },
      ],
    ])('%s', (_name, change, expected) => {
      const { save, launch } = opening({ hand: sword(), bag: [sword()] }, older);
      change(save.data);
      expect(travel(save, launch, newer).data).toEqual({
        gold: 0,
        hand: sword(),
        bag: [sword()],
        ...expected,
      });
    });

    it('does not come back to a new sword after the old one was sold', () => {
      const { save, launch } = opening({ hand: sword(), bag: [] }, older);
      store(save, { hand: null });
      save.data.hand = { name: 'sword', wear: 0 };
      expect(travel(save, launch, newer).data.hand).toEqual({ name: 'sword', wear: 0 });
    });

    it('follows an item that the game held outside the data over a flush', () => {
      const { save, launch } = opening({ hand: null, bag: [sword()] }, older);
      const dragged = save.data.bag.pop();
      store(save);
      store(save, { gold: 1 });
      save.data.hand = dragged;
      expect(travel(save, launch, newer).data).toEqual({ gold: 1, hand: sword(), bag: [] });
    });

    it('outlasts a delivery that removed its item and then threw', () => {
      const { save, launch } = opening({ hand: null, bag: [sword()] }, older);
      save.once('order:1', (data) => {
        data.bag.pop();
        exportCode(save);
        throw new Error('unknown product');
      });
      expect(travel(save, launch, newer).data.bag).toEqual([sword()]);
    });

    it('gets its default when it was lost with its item, and brings no deleted default back', () => {
      const later = gameOf({ hand: { ...sword(), enchant: 'none' }, bag: [], chests: { first: 1 } });
      const launch = afterSaving(wechat(), later, { hand: sword(), bag: [sword()] });
      const { save } = play(launch, gameOf(empty, { parse: parse.loose() }));
      delete save.data.chests.first;
      Object.assign(save.data, { hand: stick(), bag: [] });
      const { hand, chests } = travel(save, launch, later).data;
      expect([hand, chests]).toEqual([{ ...stick(), enchant: 'none' }, {}]);
    });

    it('follows the id that the definition names', () => {
      const ids = { bag: 'wear' };
      const bag = [1, 2].map((wear) => ({ name: 'sword', wear, enchant: wear }));
      const { save, launch } = opening({ hand: null, bag }, gameOf(empty, { parse, ids }));
      save.data.bag = [2, 1].map((wear) => ({ name: 'renamed', wear }));
      expect(travel(save, launch, gameOf({}, { ids })).data.bag).toEqual(
        [2, 1].map((wear) => ({ name: 'renamed', wear, enchant: wear })),
      );
    });

    it('is seen by a migration', () => {
      const { save, launch } = opening({ hand: sword(), bag: [sword()] }, older);
      save.data.gold++;
      const step = (old) => ({ gold: old.gold, enchants: [old.hand.enchant, old.bag[0].enchant] });
      const arrived = travel(save, launch, gameOf({}, { version: 2, migrations: { 2: step } }));
      expect(arrived.data).toEqual({ gold: 1, enchants: ['fire', 'fire'] });
    });

    it('is given back to a build whose parse keeps it, and stays gone once that build deletes it', () => {
      const { save, launch } = opening({ hand: sword(), bag: [] }, older);
      save.data.gold++;
      const knowing = gameOf(empty, {
        parse: parse.extend({ hand: item.extend({ enchant: z.string().optional() }).nullable() }),
      });
      const arrived = travel(save, launch, knowing);
      expect(arrived.data.hand).toEqual(sword());
      delete arrived.data.hand.enchant;
      expect(carried(arrived, newer).data.hand).toEqual({ name: 'sword', wear: 0 });
    });
  });

  describe("an older build's clamp", () => {
    const clamping = gameOf(
      { level: 1, theme: 'plain', pets: [] },
      {
        parse: (data) => ({
          ...data,
          level: Math.min(data.level, 50),
          theme: data.theme === 'neon' ? 'plain' : data.theme,
          pets: data.pets.map((pet) => ({ ...pet, level: Math.min(pet.level, 10) })),
        }),
      },
    );
    const progress = () => ({
      gold: 0,
      level: 60,
      theme: 'neon',
      pets: [
        { id: 1, level: 20 },
        { id: 2, level: 5 },
      ],
    });

    it.each([
      ['nothing else', (data) => data.gold++],
      ['the order of the pets', (data) => data.pets.reverse()],
      ['the level', (data) => Object.assign(data, { level: 1 })],
      ["a pet's level", (data) => Object.assign(data.pets[0], { level: 2 })],
    ])('reaches a newer build only where the player changed %s', (_name, change) => {
      const { save, launch } = opening(progress(), clamping);
      expect(save.data).toMatchObject({ level: 50, theme: 'plain', pets: [{ level: 10 }, { level: 5 }] });
      change(save.data);
      const expected = progress();
      change(expected);
      expect(travel(save, launch, newer).data).toEqual(expected);
    });

    it('does not lift a level that the player lost and earned again', () => {
      const { save, launch } = opening(progress(), clamping);
      store(save, { level: 1 });
      save.data.level = 50;
      expect(travel(save, launch, newer).data.level).toBe(50);
    });
  });

  describe.each([
    ['a key', { bag: {} }, { bag: { chest: 1 } }, (data) => delete data.bag.chest],
    ['a top-level field', {}, { gift: { gems: 5 } }, (data) => delete data.gift],
    ['a key of a new object', {}, { mail: { welcome: 1 } }, (data) => delete data.mail.welcome],
    ['an entry of a Map', { bag: new Map() }, { bag: new Map([[7, 1]]) }, (data) => data.bag.delete(7)],
  ])('%s that a later build adds to the defaults', (_name, firstDefaults, laterDefaults, useUp) => {
    const [first, later] = [gameOf(firstDefaults), gameOf(laterDefaults)];

    it('is filled in', () => {
      const launch = wechat();
      const { save } = play(launch, first);
      store(save, { gold: 1 });
      expect(travel(save, launch, later).data).toEqual({ gold: 1, ...laterDefaults });
    });

    it.each([
      ['that build', later],
      ['the earlier build', first],
    ])('is given once when %s uses it up', (_who, build) => {
      const launch = afterSaving(afterSaving(wechat(), first, { gold: 1 }), later, { gold: 2 });
      const { save } = play(launch, build);
      expect(save.data).toEqual({ gold: 2, ...laterDefaults });
      useUp(save.data);
      const arrived = travel(save, launch, later);
      expect(arrived.data).toEqual(save.data);
      expect(carried(carried(arrived, first), later).data).toEqual(save.data);
    });
  });
});

describe('two phones on different builds, in sync', () => {
  async function pairOf(first, second, progress) {
    const cloud = memoryBackend();
    const one = phone(cloud, { definition: first, merge: {} });
    await one.play(progress);
    const two = phone(cloud, { definition: second, merge: {} });
    expect(await two.play()).toBe('downloaded');
    return [one, two];
  }

  it("keep the newer build's stars and level while the older one earns a coin", async () => {
    const parse = z.object({
      gold: z.number(),
      level: z
        .number()
        .default(1)
        .transform((level) => Math.min(level, 50)),
      heroes: z.array(z.object({ id: z.string() })).default([]),
    });
    const progress = () => ({ level: 60, heroes: [{ id: 'mei', stars: 5 }] });
    const [current, outdated] = await pairOf(newer, gameOf({}, { parse }), progress());
    expect([await outdated.play({ gold: 1 }), await current.play()]).toEqual(['uploaded', 'downloaded']);
    expect(current.save.data).toEqual({ gold: 1, ...progress() });
  });

  it('give one chest', async () => {
    const [current, outdated] = await pairOf(gameOf({ bag: { chest: 1 } }), gameOf({ bag: {} }), { gold: 1 });
    for (let round = 0; round < 3; round++) {
      if (outdated.save.data.bag.chest) outdated.save.data.gold += 100;
      delete outdated.save.data.bag.chest;
      await outdated.play();
      await current.play();
      await current.play({ gold: current.save.data.gold + 1 });
      await outdated.play();
    }
    expect([current.save.data, outdated.save.data]).toEqual(Array(2).fill({ gold: 104, bag: {} }));
  });
});

it('fills in a new field of an object inside a default Map', () => {
  const launch = afterSaving(wechat(), gameOf({ pets: new Map([['cat', { level: 1 }]]) }), { gold: 1 });
  const { data } = play(launch, gameOf({ pets: new Map([['cat', { level: 1, mood: 5 }]]) })).save;
  expect(data.pets).toEqual(new Map([['cat', { level: 1, mood: 5 }]]));
});

it.each([
  [
    'a list',
    (value) => [value.mantissa, value.exponent],
    ([m, e]) => Decimal.fromMantissaExponent_noNormalize(m, e),
  ],
  ['text', (value) => value.toString(), (text) => new Decimal(text)],
  [
    'an object',
    ({ mantissa, exponent }) => ({ mantissa, exponent }),
    (parts) => Object.assign(new Decimal(0), parts),
  ],
])('keeps a point and reports NaN in a Decimal that is stored as %s', (_, encode, decode) => {
  const types = { Decimal: { is: (value) => value instanceof Decimal, encode, decode } };
  const { save, problems } = play(wechat(), gameOf({}, { types }));
  for (const gold of ['1e400', '2e400']) store(save, { gold: new Decimal(gold) });
  store(save, { gold: new Decimal(Number.NaN) });
  expect(problems[0]).toMatchObject({ reason: 'nan', path: expect.stringContaining('gold') });
  expect(pointData(save, 'nan').map(({ gold }) => gold.toString())).toEqual(['2e+400']);
});

describe('adopt', () => {
  const entries = { 'save-default': '{"gold":1}', 'save-2': '{"gold":2}' };
  const read = (old, slot) => {
    const text = old.get(`save-${slot}`);
    return text === null ? null : { version: 1, data: JSON.parse(text) };
  };

  it.each([
    ['a default value for its slot', (old, slot = 'default') => read(old, slot)],
    ['rest parameters', (...parameters) => read(parameters[0], parameters[1])],
  ])('takes over every slot when it has %s', (_, adopt) => {
    const launch = wechat({ entries });
    const opened = ['2', '3', 'default'].map((slot) => play(launch, gameOf({}, { adopt }), { slot }));
    expect(opened.map(({ origin, save }) => [origin, save.data.gold])).toEqual([
      ['adopted', 2],
      ['new', 0],
      ['adopted', 1],
    ]);
  });

  it('does not copy the one old save into every slot', () => {
    const build = gameOf({}, { adopt: (old) => read(old, 'default') });
    const launch = wechat({ entries });
    expect(['2', 'default'].map((slot) => play(launch, build, { slot }).save.data.gold)).toEqual([0, 1]);
  });

  it.each([
    ['adopt', { adopt: async (old) => read(old, 'default') }],
    ['adopt that finds nothing', { adopt: async () => null }],
    [
      'migration',
      { adopt: (old) => read(old, 'default'), version: 2, migrations: { 2: async (old) => old } },
    ],
    ['parse', { adopt: (old) => read(old, 'default'), parse: async (data) => data }],
  ])('names the cause when given an async %s, and writes nothing', (_, definition) => {
    const launch = wechat({ entries });
    expect(failed(launch.tryOpen(gameOf({}, definition))).message).toMatch(/async|promise|synchronous/i);
    expect(launch.stored()).toEqual(entries);
  });
});

describe("the game's classes", () => {
  class Hero {
    gold = 0;
    earn() {
      this.gold++;
    }
  }

  class Vault {
    #coins = 0;
    add(coins) {
      this.#coins += coins;
      return this.#coins;
    }
  }

  /** The save, or the words with which the game was refused. */
  function openOrRefusal(launch, definition) {
    try {
      const opened = launch.tryOpen(gameOf({}, definition));
      return opened.ok ? opened.save : opened.message;
    } catch (error) {
      return error.message;
    }
  }

  it('are instances as the root, through a relaunch, an import and a reset', () => {
    const build = gameOf({}, { defaults: () => new Hero(), types: { Hero } });
    const launch = wechat();
    const { save } = play(launch, build);
    const root = save.data;
    root.earn();
    store(save);
    for (const { data } of [onCopy(launch, build).save, carried(save)]) {
      expect(data).toStrictEqual(Object.assign(new Hero(), { gold: 1 }));
    }
    const code = exportCode(save);
    succeeded(save.reset());
    root.earn();
    root.earn();
    expect(save.data.gold).toBe(2);
    succeeded(importCode(save, code));
    expect([save.data === root, root.gold]).toEqual([true, 1]);
  });

  it.each([
    ['as the root', () => new Hero(), (data) => data],
    ['in a field', () => ({ hero: new Hero() }), (data) => data.hero],
    ['in a list', () => ({ heroes: [new Hero()] }), (data) => data.heroes[0]],
  ])(
    'are instances, or refused by name, when the defaults hold an unregistered one %s',
    (_, defaults, find) => {
      const save = openOrRefusal(wechat(), { defaults });
      if (typeof save === 'string') expect(save).toMatch(/Hero/);
      else expect(find(save.data)).toBeInstanceOf(Hero);
    },
  );

  it.each([
    ['alone', Hero],
    [
      'with its own encoding',
      {
        is: (value) => value instanceof Hero,
        encode: ({ gold }) => ({ gold }),
        decode: (fields) => Object.assign(new Hero(), fields),
      },
    ],
  ])('are instances, or refused, after adopt when registered %s', (_, type) => {
    const launch = wechat({ entries: { old: '{"hero":{"gold":7}}' } });
    const definition = {
      defaults: () => ({ hero: new Hero() }),
      types: { Hero: type },
      adopt: (old) => ({ version: 1, data: JSON.parse(old.get('old')) }),
    };
    const save = openOrRefusal(launch, definition);
    if (typeof save === 'string' && type !== Hero) {
      expect([save, Object.keys(launch.stored())]).toEqual([expect.stringMatching(/hero/i), ['old']]);
      return;
    }
    save.data.hero.earn();
    store(save);
    expect(onCopy(launch, gameOf({}, definition)).save.data.hero).toStrictEqual(
      Object.assign(new Hero(), { gold: 8 }),
    );
  });

  it.each([
    ['unregistered', {}],
    ['registered alone', { Vault }],
  ])('are never stored as empty in silence when all their fields are private, %s', (_, types) => {
    const launch = wechat();
    const save = openOrRefusal(launch, { types });
    if (typeof save === 'string') return void expect(save).toMatch(/Vault/);
    const problems = [];
    save.on('problem', (problem) => problems.push(problem));
    store(save, { rows: rows(3) });
    save.data.vault = new Vault();
    save.data.vault.add(500);
    expect(save.flush()).toMatchObject({
      ok: false,
      reason: 'bad_value',
      path: expect.stringContaining('vault'),
    });
    expect(reasonsOf(problems)).toContain('bad_value');
  });
});

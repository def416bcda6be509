import { exportCode, importCode } from '@savekit/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { afterSaving, play, succeeded, wechat } from '../players/launch';
import { carried, gameOf, JOURNEYS, onCopy, store } from './device';

afterEach(() => vi.useRealTimers());

/** What the game holds at each of three launches, a day apart, in which the player earns gold. */
function overLaunches(build, field: string) {
  vi.useFakeTimers({ now: Date.UTC(2027, 0, 2) });
  let launch = wechat();
  return [1, 2, 3].map((gold) => {
    const { save } = play(launch, build);
    store(save, { gold });
    vi.advanceTimersByTime(86_400_000);
    launch = launch.relaunch();
    return save.data[field];
  });
}

describe.each(JOURNEYS)('what parse cleared stays away, through %s', (_, travel) => {
  it.each([
    ['an object', (names) => Object.fromEntries(names.map((name) => [name, true]))],
    ['a Map', (names) => new Map(names.map((name) => [name, true]))],
  ])("yesterday's tasks in %s", (_name, tasks) => {
    const parse = (data) => (data.day === 2 ? data : { ...data, day: 2, done: tasks([]) });
    const launch = afterSaving(wechat(), gameOf(), { day: 1, done: tasks(['login', 'boss']) });
    const { save } = play(launch, gameOf({ day: 0, done: tasks([]) }, { parse }));
    if (save.data.done instanceof Map) save.data.done.set('fish', true);
    else save.data.done.fish = true;
    expect(travel(save, launch).data).toEqual({ gold: 0, day: 2, done: tasks(['fish']) });
  });

  it("a dead run's relics", () => {
    const parse = (data) => (data.hp > 0 ? data : { ...data, hp: 5, relics: {} });
    const launch = afterSaving(wechat(), gameOf(), { hp: -1, relics: { crown: 1 } });
    const { save } = play(launch, gameOf({ hp: 5, relics: {} }, { parse }));
    save.data.hp = 4;
    expect(travel(save, launch).data).toEqual({ gold: 0, hp: 4, relics: {} });
  });
});

describe('what parse fills in is stored', () => {
  it.each([
    ['a zero', 0, (value) => value || Date.now()],
    ['empty text', '', (value) => value || String(Date.now())],
    ['a placeholder', 'auto', (value) => (value === 'auto' ? String(Date.now()) : value)],
  ])('in place of %s', (_, began, fill) => {
    const build = gameOf({ began }, { parse: (data) => ({ ...data, began: fill(data.began) }) });
    expect(overLaunches(build, 'began').map(Number)).toEqual(Array(3).fill(Date.UTC(2027, 0, 2)));
  });

  it('as a count of launches', () => {
    const build = gameOf({ launches: 0 }, { parse: (data) => ({ ...data, launches: data.launches + 1 }) });
    expect(overLaunches(build, 'launches')).toEqual([1, 2, 3]);
  });
});

it.each([
  ['a function', (stick) => (data) => ({ ...data, hand: data.hand ?? stick })],
  [
    "zod's catch",
    (stick) => z.object({ hand: z.object({ stats: z.object({ power: z.number() }) }).catch(stick) }),
  ],
  [
    "zod's default",
    (stick) => z.object({ hand: z.object({ stats: z.object({ power: z.number() }) }).default(stick) }),
  ],
])('a constant that parse falls back on through %s is never written into', (_, parseWith) => {
  const stick = { stats: { power: 1 } };
  const { save } = play(wechat(), gameOf({}, { parse: parseWith(stick) }));
  const other = carried(save);
  other.data.hand = { stats: { power: 9 } };
  succeeded(importCode(save, exportCode(other)));
  expect([stick.stats.power, save.data.hand.stats.power]).toEqual([1, 9]);
  succeeded(save.reset());
  expect(save.data.hand.stats.power).toBe(1);
});

it.each([
  ['a random id', () => Math.random()],
  ['the time', () => performance.now()],
])("an older parse that adds %s keeps a newer build's field and value", (_, session) => {
  const parse = ({ gold, level }) => ({ gold, level: Math.min(level, 50), session: session() });
  let launch = afterSaving(wechat(), gameOf(), { stars: 5, level: 60 });
  for (const gold of [1, 2]) launch = afterSaving(launch, gameOf({ level: 1 }, { parse }), { gold });
  const next = gameOf({ stars: 0 }, { version: 2, migrations: { 2: (data) => data } });
  expect(play(launch, next).save.data).toMatchObject({ gold: 2, stars: 5, level: 60 });
});

describe('a hidden field follows a copy with the same id', () => {
  const ids = { bench: 'uid' };
  const hero = z.object({ uid: z.string(), xp: z.number() });
  const parse = z.object({
    bench: z.array(hero),
    leader: hero.nullable(),
    camps: z.record(z.string(), hero),
  });
  const starred = (uid, stars) => ({ uid, xp: 0, stars });
  const progress = () => ({
    bench: [starred('a', 1), starred('b', 2)],
    leader: starred('c', 3),
    camps: { north: starred('d', 4) },
  });

  it.each([
    [
      'between a field and a list',
      (data) => {
        [data.leader, data.bench[0]] = [{ ...data.bench[0] }, { ...data.leader }];
      },
    ],
    ['to another key', (data) => Object.assign(data, { camps: { south: { ...data.camps.north } } })],
  ])('%s', (_, change) => {
    const launch = afterSaving(wechat(), gameOf({}, { ids }), progress());
    const { save } = play(launch, gameOf({ bench: [], leader: null, camps: {} }, { ids, parse }));
    const expected = progress();
    change(save.data);
    change(expected);
    store(save);
    expect(onCopy(launch, gameOf({}, { ids })).save.data).toEqual({ gold: 0, ...expected });
  });
});

describe('a plain value where the defaults have an instance comes back as it was stored', () => {
  class Hero {
    hp = 0;
    xp = 0;
  }
  class Big {
    constructor(public digits) {}
  }
  const types = {
    Hero,
    Big: {
      is: (value) => value instanceof Big,
      encode: (big) => big.digits,
      decode: (digits) => new Big(digits),
    },
  };
  const buildWith = (later) =>
    gameOf({}, { types, defaults: () => ({ party: [new Hero()], best: new Big('0'), ...later }) });

  it.each(JOURNEYS)('through %s', (_, travel) => {
    const launch = wechat();
    const { save } = play(launch, buildWith({}));
    const pet = { kind: 'pet', hp: 1 };
    Object.assign(save.data, { party: [pet], target: pet, best: 'none' });
    const { data } = travel(save, launch);
    expect([data.party, data.best]).toStrictEqual([[{ kind: 'pet', hp: 1 }], 'none']);
    expect(data.target).toBe(data.party[0]);
  });

  it("but a copy of an instance's fields is an instance again", () => {
    const launch = afterSaving(wechat(), buildWith({}), { party: [new Hero(), { ...new Hero() }] });
    expect(play(launch, buildWith({})).save.data.party).toStrictEqual([new Hero(), new Hero()]);
  });

  it('beside instances, in a later build', () => {
    const party = () => [new Hero(), { kind: 'pet', hp: 1 }];
    const launch = afterSaving(wechat(), buildWith({}), { party: party() });
    expect(play(launch, buildWith({ gems: 0 })).save.data.party).toStrictEqual(party());
  });
});

it.each([
  ['copies both places', (units, { active }) => ({ units, active: { ...active, mana: 1 } })],
  ['links them itself', (units) => ({ units, active: units[1] })],
])('a shared record is one again after a migration that renames its list and %s', (_, finish) => {
  const heroes = [{ id: 1 }, { id: 2 }];
  const launch = afterSaving(wechat(), gameOf(), { heroes, active: heroes[1] });
  const step = (old) =>
    finish(
      old.heroes.map((hero) => ({ ...hero, mana: 1 })),
      old,
    );
  const { data } = play(launch, gameOf({}, { version: 2, migrations: { 2: step } })).save;
  expect(data.active).toBe(data.units[1]);
});

describe.each(JOURNEYS)("a newer build's values survive an older parse, through %s", (_, travel) => {
  const cat = () => ({ kind: 'cat', level: 1, skills: {} });
  const dragon = () => ({ kind: 'dragon', level: 30, skills: { fire: 9 } });
  const pet = z.object({
    kind: z.enum(['cat']),
    level: z.number(),
    skills: z.record(z.string(), z.number()),
  });
  const older = gameOf(
    { pet: null, lives: 3 },
    { parse: z.object({ gold: z.number(), pet: pet.catch(cat), lives: z.number().min(1).catch(1) }) },
  );

  it.each([
    ['whole, while the player leaves them alone', () => {}, dragon()],
    ['until the player trains the fallback', (data) => data.pet.level++, { ...cat(), level: 2 }],
  ])('%s', (_name, change, expected) => {
    let launch = afterSaving(wechat(), gameOf(), { pet: dragon(), lives: 0 });
    launch = afterSaving(launch, older, { gold: 1 });
    const { save } = play(launch, older);
    expect(save.data).toEqual({ gold: 1, pet: cat(), lives: 1 });
    change(save.data);
    expect(travel(save, launch, gameOf()).data).toEqual({ gold: 1, pet: expected, lives: 0 });
  });
});

it('a refund beside a bonus at each launch is not paid again by a later migration', () => {
  const refund = ({ tickets = 0, ...data }) => ({ ...data, gold: data.gold + tickets * 100 });
  const withBonus = (data) => ({ ...refund(data), gold: refund(data).gold + 1 });
  let launch = afterSaving(wechat(), gameOf(), { tickets: 5 });
  launch = afterSaving(launch, gameOf({}, { parse: withBonus }), { steps: 1 });
  expect(play(launch, gameOf({}, { version: 2, migrations: { 2: refund } })).save.data.gold).toBe(501);
});

it('a refund beside earnings by the clock is not paid again by a later migration', () => {
  vi.useFakeTimers({ now: Date.UTC(2027, 0, 2) });
  const refund = ({ tickets = 0, ...data }) => ({ ...data, gold: data.gold + tickets * 100 });
  function parse(data) {
    vi.advanceTimersByTime(1);
    return { ...refund(data), gold: refund(data).gold + (Date.now() - data.last) / 1000, last: Date.now() };
  }
  let launch = afterSaving(wechat(), gameOf(), { tickets: 5, last: Date.now() });
  launch = afterSaving(launch, gameOf({}, { parse }), { steps: 1 });
  expect(play(launch, gameOf({}, { version: 2, migrations: { 2: refund } })).save.data.gold).toBeCloseTo(
    500,
    1,
  );
});

it('a field beside a random value in parse still reaches a later migration', () => {
  const parse = ({ gold }) => ({ gold, seed: Math.random() });
  const random = [0.1, 0.9, 0.3, 0.6, 0.2, 0.8, 0.4];
  let draws = 0;
  const spy = vi.spyOn(Math, 'random').mockImplementation(() => random[draws++ % random.length]);
  let launch = afterSaving(wechat(), gameOf(), { stars: 5 });
  launch = afterSaving(launch, gameOf({}, { parse }), { gold: 1 });
  spy.mockRestore();
  const later = gameOf({}, { version: 2, migrations: { 2: ({ stars }) => ({ rank: stars }) } });
  expect(play(launch, later).save.data.rank).toBe(5);
});

describe.each(JOURNEYS)('through %s', (_, travel) => {
  it.each([1, 50])("a schema's fallback for %i records keeps a newer build's numbers in them", (count) => {
    const pet = z
      .object({ kind: z.enum(['cat']), level: z.number() })
      .catch(() => ({ kind: 'cat', level: 1 }));
    const older = gameOf(
      { pets: {} },
      { parse: z.object({ gold: z.number(), pets: z.record(z.string(), pet) }) },
    );
    const pets = Object.fromEntries(
      Array.from({ length: count }, (_, at) => [`pet${at}`, { kind: 'dragon', level: 30 + at }]),
    );
    const launch = afterSaving(wechat(), gameOf(), { pets });
    const { save } = play(launch, older);
    save.data.gold = 1;
    expect(travel(save, launch, gameOf()).data).toEqual({ gold: 1, pets });
  });

  it.each([
    ['a record', () => ({ id: 0, kind: 'cat', level: 1 })],
    ['null', () => null],
    ['undefined', () => undefined],
  ])('a fallback to %s keeps a record that has a field of its own', (_name, fallback) => {
    const pet = z
      .object({ id: z.number(), kind: z.enum(['cat']), level: z.number() })
      .nullish()
      .catch(fallback);
    const older = gameOf({ pets: [] }, { parse: z.object({ gold: z.number(), pet, pets: z.array(pet) }) });
    const dragon = () => ({ id: 7, kind: 'dragon', level: 9, wings: 2 });
    let launch = afterSaving(wechat(), gameOf(), { pet: dragon(), pets: [dragon()] });
    launch = afterSaving(launch, older, { gold: 1 });
    const { save } = play(launch, older);
    save.data.gold = 2;
    expect(travel(save, launch, gameOf()).data).toEqual({ gold: 2, pet: dragon(), pets: [dragon()] });
  });

  it('a table entry that parse dropped because of other data does not return when that data changes', () => {
    const parse = (data) => ({
      ...data,
      equipped: Object.fromEntries(Object.entries(data.equipped).filter(([pet]) => data.pets[pet])),
    });
    const launch = afterSaving(wechat(), gameOf(), { pets: {}, equipped: { cat: true } });
    const { save } = play(launch, gameOf({ pets: {}, equipped: {} }, { parse }));
    save.data.pets.cat = 1;
    expect(travel(save, launch).data).toEqual({ gold: 0, pets: { cat: 1 }, equipped: {} });
  });

  it('an instance keeps its class through a schema', () => {
    class Hero {
      xp = 0;
    }
    const hero = z.object({ xp: z.number() });
    const parse = z.object({ gold: z.number(), leader: hero, party: z.array(hero) });
    const launch = wechat();
    const { save } = play(
      launch,
      gameOf({}, { defaults: () => ({ gold: 0, leader: new Hero(), party: [] }), types: { Hero }, parse }),
    );
    save.data.party.push(new Hero());
    expect(travel(save, launch).data).toStrictEqual({ gold: 0, leader: new Hero(), party: [new Hero()] });
  });
});

it('a field that parse dropped because of other data does not return after a hide', () => {
  const parse = ({ skin, ...data }) => (data.vip && skin ? { ...data, skin } : data);
  const build = gameOf({ vip: false }, { parse });
  const launch = afterSaving(wechat(), gameOf(), { vip: false, skin: 'gold' });
  const { save } = play(launch, build);
  store(save, { vip: true });
  launch.mock.hide();
  expect(onCopy(launch, build).save.data).toEqual({ gold: 0, vip: true });
});

it('a deleted default stays deleted when a migration copies its object under a new name', () => {
  const launch = wechat();
  store(play(launch, gameOf({ bag: { sword: 1, potion: 2 } })).save, { bag: { potion: 2 } });
  const step = ({ bag, ...old }) => ({ ...old, inventory: { ...bag } });
  const later = gameOf({ inventory: { sword: 1, potion: 2 } }, { version: 2, migrations: { 2: step } });
  expect(onCopy(launch, later).save.data.inventory).toEqual({ potion: 2 });
});

const asSchema = (parse) => z.any().transform(parse);

describe.each([
  ['a function', (parse) => parse],
  ["a schema's transform", asSchema],
])('in %s', (_, wrap) => {
  it.each([
    ['an expired boost', { boost: null }],
    ["yesterday's tasks", { tasks: {} }],
    ['an unknown mood', { mood: 'calm' }],
  ])('capped earnings beside %s add up over launches', (_name, tidied) => {
    const parse = ({ farm, ...data }) => ({
      ...data,
      farm: { ...farm, ...tidied, at: Date.now(), grain: farm.grain + Math.min(80, Date.now() - farm.at) },
    });
    const farm = { at: 0, grain: 0, boost: { until: 1 }, tasks: { water: true }, mood: 'odd' };
    const farms = overLaunches(gameOf({ farm }, { parse: wrap(parse) }), 'farm');
    expect(farms.map(({ grain }) => grain)).toEqual([80, 160, 240]);
  });
});

it("a day's fresh start is what a merge counts from", () => {
  const parse = (data) => (data.daily.day === 2 ? data : { ...data, daily: { day: 2, kills: 0, done: {} } });
  const launch = afterSaving(wechat(), gameOf(), { daily: { day: 1, kills: 5, done: { boss: true } } });
  const { save } = play(launch, gameOf({}, { parse }));
  expect(save.addon.snapshot().data.daily).toMatchObject({ kills: 0, done: {} });
});

it.each([
  ['a function', (data) => ({ ...data, ticket: null })],
  [
    "a schema's transform",
    z.object({
      gold: z.number(),
      ticket: z
        .object({ until: z.number() })
        .nullable()
        .transform(() => null),
    }),
  ],
])('a ticket that %s emptied does not reach a later migration', (_, parse) => {
  let launch = afterSaving(wechat(), gameOf(), { ticket: { until: 1 } });
  launch = afterSaving(launch, gameOf({}, { parse }), { gold: 1 });
  const later = gameOf({}, { version: 2, migrations: { 2: ({ ticket }) => ({ tickets: ticket ? 1 : 0 }) } });
  expect(play(launch, later).save.data.tickets).toBe(0);
});

it.each([
  ['cat', 'dragon'],
  ['pet_01', 'pet_12'],
  [1, 7],
])("a function's fallback to the kind %s keeps a record of the kind %s", (known, kind) => {
  function parse(data) {
    if (data.pet.level > 10) throw new Error('no such level');
    return { ...data, pet: data.pet.kind === known ? data.pet : { kind: known, level: 1, skills: {} } };
  }
  const pet = { kind, level: 9, skills: { fire: 3 } };
  const launch = afterSaving(afterSaving(wechat(), gameOf(), { pet }), gameOf({}, { parse }), { gold: 1 });
  expect(play(launch, gameOf()).save.data.pet).toEqual(pet);
});

describe('a migration sees the day that parse last set', () => {
  const update = { version: 2, migrations: { 2: ({ day, ...data }) => ({ ...data, lastDay: day }) } };

  it('so a daily player gets no gift for a week away', () => {
    let [today, launch] = [10, wechat()];
    const parseWith = (field) => (data) => ({
      ...data,
      [field]: today,
      gems: data.gems + (data[field] && today - data[field] >= 7 ? 500 : 0),
    });
    const first = gameOf({ day: 0, gems: 0 }, { parse: parseWith('day') });
    for (; today < 17; today++) launch = afterSaving(launch, first, { gold: today });
    const later = gameOf({ lastDay: 0, gems: 0 }, { ...update, parse: parseWith('lastDay') });
    expect(play(launch, later).save.data).toEqual({ gold: 16, gems: 0, lastDay: 17 });
  });

  it('so a streak goes on', () => {
    let [today, launch] = [0, wechat()];
    const parseWith = (field) => (data) =>
      data[field] === today
        ? data
        : { ...data, [field]: today, streak: data[field] === today - 1 ? data.streak + 1 : 1 };
    const first = gameOf({ day: 0, streak: 0 }, { parse: parseWith('day') });
    for (today of [10, 15]) launch = afterSaving(launch, first, { gold: today });
    today = 16;
    const later = gameOf({ lastDay: 0, streak: 0 }, { ...update, parse: parseWith('lastDay') });
    expect(play(launch, later).save.data.streak).toBe(2);
  });
});

// An older build's `parse` puts a fallback in the place of what a newer build stored.

import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { afterSaving, play, wechat } from '../players/launch';
import { gameOf, onCopy } from './device';

/** What the newer build finds after two launches of the older build, in which the player earned gold. */
function afterOlderBuild(progress, parse) {
  let launch = afterSaving(wechat(), gameOf(), structuredClone(progress));
  for (const gold of [1, 2]) launch = afterSaving(launch, gameOf({}, { parse }), { gold });
  return play(launch, gameOf()).save.data;
}

const table = z.record(z.string(), z.number());
const hero = (fields, fallback) =>
  z
    .object({ level: z.number().max(40), gear: table, ...fields })
    .catch(() => ({ level: 1, gear: {}, ...fallback }));
const veteran = (fields) => ({ level: 30, gear: { axe: 2 }, ...fields });
const kinds = (known, kind) => [hero({ kind: z.literal(known) }, { kind: known }), veteran({ kind })];

const CASES = [
  ['an id with four digits', ...kinds('hero_2001', 'hero_1007')],
  ['a stage', ...kinds('1-1', '5-3')],
  ['a higher numeric id', ...kinds(1001, 1007)],
  [
    'a new item in a list',
    hero({ moves: z.array(z.enum(['bite', 'slash'])) }, { moves: ['slash'] }),
    veteran({ moves: ['bite', 'fire'] }),
  ],
  ['a number that became text', hero({ power: z.number() }, { power: 0 }), veteran({ power: '1e400' })],
  [
    'a value that the fallback empties',
    hero({ pet: z.enum(['cat']).nullable() }, { pet: null }),
    veteran({ pet: 'dragon' }),
  ],
  [
    'an entry of a table',
    hero({ pets: z.record(z.string(), z.enum(['cat'])) }, { pets: {} }),
    veteran({ pets: { first: 'cat', second: 'dragon' } }),
  ],
  [
    'a field that a strict schema refuses',
    z.strictObject({ level: z.number(), gear: table }).catch({ level: 1, gear: {} }),
    veteran({ wings: 2 }),
  ],
  [
    'two records with different faults',
    z.array(hero({ kind: z.enum(['cat', 'dog']) }, { kind: 'cat' })),
    [veteran({ kind: 'dog', level: 41 }), veteran({ kind: 'dragon' })],
  ],
  [
    'a record that becomes null',
    z
      .object({ kind: z.enum(['cat']) })
      .nullable()
      .catch(null),
    { kind: 'dragon' },
  ],
];

describe.each([
  ['a schema', (schema) => schema],
  ['a function that calls a schema', (schema) => (data) => schema.parse(data)],
])('%s keeps the record whole', (_, asParse) => {
  it.each(CASES)('for %s', (_name, schema, record) => {
    const parse = asParse(z.object({ gold: z.number(), record: schema }));
    expect(afterOlderBuild({ record }, parse)).toEqual({ gold: 2, record });
  });
});

it.each([
  ['hero_2001', 'hero_1007'],
  ['1-1', '5-3'],
])("a function's fallback to the kind %s keeps a record of the kind %s", (known, kind) => {
  const parse = (data) =>
    data.pet.kind === known ? data : { ...data, pet: { kind: known, level: 1, gear: {} } };
  expect(afterOlderBuild({ pet: veteran({ kind }) }, parse).pet).toEqual(veteran({ kind }));
});

it.each([
  ['2027-01-01', '2027-01-02'],
  ['20261231', '20270101'],
  ['2026-W53', '2027-W01'],
  ['12/31/2026', '1/1/2027'],
  ['Thu Dec 31 2026', 'Fri Jan 01 2027'],
  [new Date(0), new Date(86_400_000)],
])('a fresh start from the day %s to %s is no fallback', (yesterday, day) => {
  const parse = (data) =>
    `${data.daily.day}` === `${day}` ? data : { ...data, daily: { day, kills: 0, done: {} } };
  const daily = { day: yesterday, kills: 5, done: { boss: true } };
  expect(afterOlderBuild({ daily }, parse).daily).toMatchObject({ kills: 0, done: {} });
});

it("a fresh start after a schema's catch is no fallback", () => {
  const daily = z
    .object({ day: z.number(), kills: z.number() })
    .catch({ day: 0, kills: 0 })
    .transform((last) => (last.day === 2 ? last : { day: 2, kills: 0 }));
  const parse = z.object({ gold: z.number(), daily });
  expect(afterOlderBuild({ daily: { day: 1, kills: 5 } }, parse).daily.kills).toBe(0);
});

it("a fresh start outside a schema's catch does not bring yesterday's tasks back", () => {
  const daily = z.object({ kills: z.number() }).catch(() => ({ kills: 0 }));
  const parse = z
    .object({ gold: z.number(), day: z.number(), daily })
    .transform((data) => (data.day === 2 ? data : { ...data, day: 2, daily: { kills: 0 } }));
  expect(afterOlderBuild({ day: 1, daily: { kills: 5 } }, parse).daily).toEqual({ kills: 0 });
});

describe('a streak that parse keeps goes on after a gap', () => {
  const byHand = (visit) => (data) => ({ ...data, login: visit(data.login) });
  const login = z
    .object({ day: z.union([z.string(), z.number()]), streak: z.number() })
    .catch({ day: '', streak: 0 });
  const DAYS = [
    ['2027-01-10', (count) => `2027-01-${String(count).padStart(2, '0')}`],
    ['2027110', (count) => `20271${count}`],
    ['1-10', (count) => `1-${count}`],
    ['Day 10', (count) => `Day ${count}`],
    ['a number', (count) => 20_820 + count],
    ['the day of the month', (count) => (count < 5 ? 27 + count : count - 7)],
  ];

  describe.each([
    ['a function', byHand],
    ['a transform after a catch', (visit) => z.looseObject({ login: login.transform(visit) })],
  ])('in %s', (_, parseWith) => {
    it.each(DAYS)("with days such as %s, beside a newer build's level", (_name, nameOf) => {
      let [today, launch] = [0, afterSaving(wechat(), gameOf(), { level: 60 })];
      function visit(last) {
        if (last.day === nameOf(today)) return last;
        return { day: nameOf(today), streak: last.day === nameOf(today - 1) ? last.streak + 1 : 1 };
      }
      const check = parseWith(visit);
      const parse = (data) => ({ ...(check.parse?.(data) ?? check(data)), level: Math.min(data.level, 50) });
      const build = gameOf({ login: { day: nameOf(-5), streak: 0 } }, { parse });
      const streaks = [];
      for (today of [1, 2, 10, 11, 12, 13]) {
        streaks.push(onCopy(launch, build).save.data.login.streak);
        launch = afterSaving(launch, build, { gold: today });
      }
      expect([streaks, play(launch, gameOf()).save.data.level]).toEqual([[1, 2, 1, 2, 3, 4], 60]);
    });
  });
});

it('a boost that parse ended does not come back when the clock goes back', () => {
  let now = 200;
  const ended = { until: null, times: 1 };
  const parse = (data) =>
    data.boost.until && data.boost.until < now ? { ...data, boost: { ...ended } } : data;
  const build = gameOf({}, { parse });
  const launch = afterSaving(afterSaving(wechat(), gameOf(), { boost: { until: 100, times: 3 } }), build, {
    gold: 1,
  });
  now = 60;
  expect(play(launch, build).save.data.boost).toEqual(ended);
});

// Whatever savekit keeps beside the data for other builds, a game's own `parse` must work as it does over plain storage.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { gameOf } from '../cases/device';
import { play, succeeded, wechat } from '../players/launch';

const DAY_NAMES = [
  (day) => new Date(Date.UTC(2027, 0, 20 + day)).toISOString().slice(0, 10),
  (day) => new Date(Date.UTC(2027, 0, 20 + day)).getUTCDate(),
  (day) => `Day ${day}`,
  (day) => 20_820 + day,
];

/** Each has the fields that it starts with, what `parse` does to them, and a move of the player's. */
const HABITS = {
  streak: {
    start: { day: '', streak: 0 },
    parse: (it, { day, name }) =>
      it.day === name(day)
        ? it
        : { ...it, day: name(day), streak: it.day === name(day - 1) ? it.streak + 1 : 1 },
    move: () => {},
  },
  tasks: {
    start: { tasksDay: '', kills: 0, done: {} },
    parse: (it, { day, name }) =>
      it.tasksDay === name(day) ? it : { ...it, tasksDay: name(day), kills: 0, done: {} },
    move: (it) => Object.assign(it.done, { [`task${it.kills++}`]: true }),
  },
  energy: {
    start: { at: 0, energy: 5 },
    parse: (it, { day }) => ({ ...it, at: day, energy: Math.min(5, it.energy + day - it.at) }),
    move: (it) => Object.assign(it, { energy: Math.max(0, it.energy - 2) }),
  },
  boost: {
    start: { until: null, times: 1 },
    parse: (it, { day }) => (it.until !== null && it.until < day ? { ...it, until: null, times: 1 } : it),
    move: (it, { day }) => Object.assign(it, { until: day + 1, times: it.times + 1 }),
  },
  cap: {
    start: { wood: 0, shed: 10 },
    parse: (it) => ({ ...it, wood: Math.min(it.wood, it.shed) }),
    move: (it, { day }) => Object.assign(it, day % 2 ? { wood: it.wood + 30 } : { shed: it.shed + 10 }),
  },
  mail: {
    start: { mail: [] },
    parse: (it, { day }) => ({ ...it, mail: it.mail.filter(({ until }) => until >= day) }),
    move: (it, { day }) => it.mail.push({ id: `${day}.${it.mail.length}`, until: day + 2 }),
  },
  run: {
    start: { hp: 3, relics: {}, floor: 1 },
    parse: (it) => (it.hp > 0 ? it : { ...it, hp: 3, relics: {}, floor: 1 }),
    move: (it) =>
      Object.assign(it, { hp: it.hp - 2, floor: it.floor + 1, relics: { ...it.relics, crown: 1 } }),
  },
};

const habit = fc.constantFrom(...Object.keys(HABITS));
const games = fc.record({
  parts: fc.uniqueArray(fc.tuple(habit, fc.constantFrom('', 'first', 'second')), {
    minLength: 1,
    selector: ([name]) => name,
  }),
  name: fc.constantFrom(...DAY_NAMES),
  hasCatch: fc.boolean(),
  launches: fc.array(
    fc.record({
      daysLater: fc.constantFrom(0, 1, 1, 3, 9),
      moves: fc.array(fc.nat(), { maxLength: 3 }),
      isUpdate: fc.nat(5).map((n) => n === 0),
    }),
    { minLength: 3, maxLength: 10 },
  ),
});

it('shows the game the same data at each launch as plain storage would', () => {
  function check({ parts, name, hasCatch, launches }) {
    const clock = { day: 1, name };
    function defaults() {
      const data = { gold: 0, first: {}, second: {} };
      for (const [each, holder] of parts)
        Object.assign(data[holder] ?? data, structuredClone(HABITS[each].start));
      return data;
    }
    const caught = (holder) => z.looseObject({}).catch(() => defaults()[holder]);
    const schema = z.looseObject({ first: caught('first'), second: caught('second') });
    function parse(stored) {
      let data = hasCatch ? schema.parse(stored) : stored;
      for (const [each, holder] of parts) {
        const parsed = HABITS[each].parse(data[holder] ?? data, clock);
        data = holder ? { ...data, [holder]: parsed } : parsed;
      }
      return data;
    }

    let [launch, plain, version] = [wechat(), defaults(), 1];
    const migrations = {};
    for (const { daysLater, moves, isUpdate } of launches) {
      clock.day += daysLater;
      if (isUpdate) migrations[++version] = (data) => data;
      const { save } = play(launch, gameOf({}, { defaults, parse, version, migrations: { ...migrations } }));
      plain = structuredClone(parse(plain));
      expect(save.data).toEqual(plain);
      for (const data of [save.data, plain]) {
        data.gold++;
        for (const move of moves) {
          const [each, holder] = parts[move % parts.length];
          HABITS[each].move(data[holder] ?? data, clock);
        }
      }
      succeeded(save.flush());
      launch = launch.relaunch();
    }
  }
  fc.assert(fc.property(games, check), { seed: 1, numRuns: 400 });
});

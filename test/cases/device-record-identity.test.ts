import { exportCode, importCode } from '@savekit/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { afterSaving, browser, play, succeeded, wechat } from '../players/launch';
import { withoutStars } from '../save/older-build';
import { ARRIVALS, carried, gameOf, JOURNEYS, store } from './device';

const BY_UID = { ids: { heroes: 'uid', stages: 'level' } };

describe('a field that holds one record after another, with ids that the game names', () => {
  const newer = gameOf({}, BY_UID);
  const older = gameOf(
    { heroes: [], leader: {}, player: {} },
    {
      ...BY_UID,
      parse: (data) => ({
        ...data,
        heroes: data.heroes.map(withoutStars),
        leader: withoutStars(data.leader),
        player: withoutStars(data.player),
      }),
    },
  );
  const progress = () => ({
    heroes: [
      { uid: 1, name: 'guard', stars: 3 },
      { uid: 2, name: 'guard' },
    ],
    leader: { uid: 1, name: 'guard', stars: 3 },
    stages: [{ level: 1, score: 5 }],
    player: { level: 1, name: 'Mei', stars: 4 },
  });

  it.each(JOURNEYS)("does not give one hero another's hidden field, through %s", (_, travel) => {
    const launch = afterSaving(wechat(), newer, progress());
    const { save } = play(launch, older);
    store(save, { leader: { ...save.data.heroes[1] }, player: { ...save.data.player, level: 2 } });
    const { data } = travel(save, launch, newer);
    expect(data.leader).toEqual({ uid: 2, name: 'guard' });
    expect(data.player).toEqual({ level: 2, name: 'Mei', stars: 4 });
  });

  it.each(ARRIVALS)('does not turn a held hero into another, after %s', (_, arrive) => {
    const launch = afterSaving(browser(), newer, progress());
    const { save } = play(launch, newer);
    const { leader, player } = save.data;
    const change = (data) => {
      data.leader = { uid: 2, name: 'guard' };
      data.player.level = 2;
    };
    succeeded(arrive(save, change, launch));
    expect([leader.uid, save.data.leader.uid]).toEqual([1, 2]);
    expect(save.data.player).toBe(player);
    expect(player.level).toBe(2);
  });
});

it.each([
  ['the list is empty', 'uid', [], {}],
  ['the hero has one more field', 'uid', [{ uid: 3, xp: 0 }], { isLeading: true }],
  ['the hero has one field less', 'uid', [{ uid: 3, xp: 0, seat: 1 }], {}],
  ['a function gives the ids', (hero) => hero.uid, [{ uid: 3, xp: 0 }], {}],
])('a held leader never turns into another hero when %s', (_, rule, bench, more) => {
  const build = gameOf({}, { ids: { bench: rule } });
  const launch = afterSaving(wechat(), build, { bench, leader: { uid: 1, xp: 0, ...more } });
  const { save } = play(launch, build);
  const { leader } = save.data;
  const other = carried(save);
  other.data.leader = { uid: 2, xp: 0, ...more };
  succeeded(importCode(save, exportCode(other)));
  expect([leader.uid, save.data.leader.uid]).toEqual([1, 2]);
});

it('a held object whose empty id is filled in stays the same object', () => {
  const { save } = play(wechat(), gameOf({ user: { id: '', gold: 0 } }));
  const { user } = save.data;
  const other = carried(save);
  other.data.user.id = 'mei';
  succeeded(importCode(save, exportCode(other)));
  expect(save.data.user).toBe(user);
  expect(user.id).toBe('mei');
});

describe('defaults that make up a key', () => {
  afterEach(() => vi.useRealTimers());
  let count = 0;

  const NEW_KEYS = Object.entries({
    'at random': () => Math.random().toString(36).slice(2),
    'from a counter': () => `hero${++count}`,
    'from a choice of two': () => ['cat', 'dog'][++count % 2],
    'from the clock': () => `hero_${Date.now()}`,
    'from the clock in seconds': () => Math.floor(Date.now() / 1000),
    'from the clock in base 36': () => Date.now().toString(36).toUpperCase(),
    'from the clock in hexadecimal': () => Date.now().toString(16),
    'from the clock as ISO text': () => new Date().toISOString(),
  });

  it('from the last digits of a running clock give one starter', () => {
    const defaults = () => ({ heroes: { [String(Date.now()).slice(-6)]: { xp: 0 } } });
    let launch = afterSaving(wechat(), gameOf({}, { defaults }), { gold: 1 });
    for (let gold = 2; gold < 20; gold++) launch = afterSaving(launch, gameOf({}, { defaults }), { gold });
    expect(Object.keys(play(launch, gameOf()).save.data.heroes)).toHaveLength(1);
  });

  it.each(NEW_KEYS)('%s give one starter, and later defaults still arrive', (_, newKey) => {
    vi.useFakeTimers({ now: Date.UTC(2027, 0, 2) });
    const build = (later = () => ({})) =>
      gameOf(
        {},
        {
          defaults: () => ({
            gold: 0,
            heroes: { [newKey()]: { xp: 0 } },
            pets: new Map([[newKey(), 1]]),
            ...later(),
          }),
        },
      );
    let launch = wechat();
    const { save: first } = play(launch, build());
    store(first, { gold: 1 });
    const { heroes, pets } = structuredClone(first.data);
    const updated = build(() => ({ gems: 5, farms: { [newKey()]: 'wheat' } }));
    const notesOfLaunches = [];
    for (let launches = 0; launches < 12; launches++) {
      vi.advanceTimersByTime(60_000);
      count++;
      launch = wechat({ entries: launch.stored() });
      const { save } = play(launch, updated);
      store(save, { [`flag${launches}`]: true });
      for (const { data } of [save, carried(save)]) {
        expect([data.heroes, data.pets, data.gems]).toEqual([heroes, pets, 5]);
        expect(Object.values(data.farms)).toEqual(['wheat']);
      }
      notesOfLaunches.push(save.addon.snapshot().deleted);
    }
    expect(notesOfLaunches.at(-1)).toEqual([]);
  });
});

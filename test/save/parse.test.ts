import { exportCode, importCode } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { expect, it } from 'vitest';
import { game, open, store } from './game';

const build = (defaults, parse) => game({ defaults: () => defaults, parse });

/** Stores `stored`, plays on a build with `parse`, and gives what each way of carrying the save brings to `next`. */
function carried(stored, parse, play, next = parse) {
  const wx = mockWx();
  store(open(wx, build({})).save, stored);
  const { save } = open(wx.mock.relaunch(), build(stored, parse));
  expect(store(save, play).ok).toBe(true);
  const other = open(mockWx(), build(stored, next)).save;
  expect(importCode(other, exportCode(save)).ok).toBe(true);
  return [open(wx.mock.relaunch(), build(stored, next)).save.data, other.data];
}

const newDay = (today) => (data) => (data.day === today ? data : { ...data, day: today, done: 0 });
const refund = (data) =>
  data.items.includes('relic') ? { items: ['axe'], gold: Math.min(data.gold + 100, 1000) } : data;
const belowMax = (data) => ({ ...data, hp: Math.min(data.hp, data.max) });
const owned = (data) => ({ ...data, worn: data.hats.includes(data.worn) ? data.worn : '' });

it.each([
  ["a new day's tasks", { day: 1, done: 5 }, newDay(2), { done: 1 }, { day: 2, done: 1 }],
  [
    'a refund at the cap',
    { items: ['axe', 'relic'], gold: 1000 },
    refund,
    { gold: 500 },
    { items: ['axe'], gold: 500 },
  ],
  ['a limit that the game raises', { hp: 80, max: 50 }, belowMax, { max: 100 }, { hp: 50, max: 100 }],
  [
    'a hat that is bought later',
    { worn: 'cap', hats: [] },
    owned,
    { hats: ['cap'] },
    { worn: '', hats: ['cap'] },
  ],
])('the same build reopens what it stored, after parse changed %s', (_, stored, parse, play, expected) => {
  expect(carried(stored, parse, play)).toEqual([expected, expected]);
});

it('a later day counts from the day that was played', () => {
  const streak = (today) => (data) =>
    data.day === today ? data : { ...data, day: today, streak: data.day === today - 1 ? data.streak + 1 : 1 };
  const expected = { day: 6, streak: 2, gold: 1 };
  expect(carried({ day: 1, streak: 1 }, streak(5), { gold: 1 }, streak(6))).toEqual([expected, expected]);
});

it.each([
  [99, 60],
  [55, 55],
  [50, 50],
])('a build whose cap is %i gets level %i from one that clamped 60 to 50', (cap, level) => {
  const capped = (most) => (data) => ({ ...data, level: Math.min(data.level, most) });
  const expected = { level, gold: 1 };
  expect(carried({ level: 60 }, capped(50), { gold: 1 }, capped(cap))).toEqual([expected, expected]);
});

it('refunds once, though a build with no parse has the save in between', () => {
  const refunding = build({}, ({ relic, ...rest }) => ({
    ...rest,
    gold: (rest.gold ?? 0) + (relic ? 100 : 0),
  }));
  let wx = mockWx();
  store(open(wx, build({})).save, { gold: 10, relic: true });
  const golds = [refunding, build({}), refunding, build({}), refunding].map((definition) => {
    wx = wx.mock.relaunch();
    const { save } = open(wx, definition);
    store(save, { gold: save.data.gold + 1 });
    return save.data.gold;
  });
  expect(golds).toEqual([111, 112, 113, 114, 115]);
});

it.each([
  ['a rename', ({ coins, ...rest }) => ({ ...rest, gold: coins ?? rest.gold })],
  ['a refund', ({ coins, ...rest }) => ({ ...rest, gold: (rest.gold ?? 0) + (coins ?? 0) })],
])('%s that moves from parse into a migration happens once', (_, convert) => {
  const wx = mockWx();
  store(open(wx, build({})).save, { coins: 10, pets: ['cat'] });
  const stripsPets = (data) => ({ gold: convert(data).gold });
  store(open(wx, build({}, stripsPets)).save, { gold: 900 });
  const next = game({ version: 2, defaults: () => ({}), migrations: { 2: convert } });
  expect(open(wx.mock.relaunch(), next).save.data).toEqual({ gold: 900, pets: ['cat'] });
});

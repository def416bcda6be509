import { defineSave } from '@savekit/core';
import { expect, it } from 'vitest';
import { upgradeAndPlay } from '../input/checked-upgrade';
import { lostPaths } from './lost-paths';

it.each([
  ['a renamed field', { coins: 5 }, ({ coins }) => ({ gold: coins }), []],
  ['a field moved deeper', { coins: 5, on: true }, (old) => ({ wallet: old }), []],
  ['a renamed field at the edge of its clamp', { lv: 99 }, ({ lv }) => ({ level: Math.min(lv, 99) }), []],
  ['numeric text made a number', { n: '150' }, ({ n }) => ({ n: Number(n) }), []],
  ['a sorted list', { ids: [3, 1, 2] }, ({ ids }) => ({ ids: ids.sort() }), []],
  ['a list made a Set', { ids: [3, 1] }, ({ ids }) => ({ seen: new Set(ids) }), []],
  ['an object made a Map', { bag: { a: 1 } }, ({ bag }) => ({ bag: new Map(Object.entries(bag)) }), []],
  ['a renamed Date', { at: new Date(5) }, ({ at }) => ({ when: at }), []],
  ['fields that held nothing', { a: null, b: [] }, () => ({}), []],
  ['a dropped field', { coins: 5, bag: { gem: 2 } }, ({ coins }) => ({ coins }), ['bag.gem']],
  ['a dropped field that equals a kept one', { a: 1, b: 1 }, ({ a }) => ({ a }), ['b']],
  ['a dropped field that equals a new one', { coins: 100 }, () => ({ energy: 100 }), ['coins']],
  ['one of two equal fields moved', { gems: 0, coins: 0 }, ({ coins }) => ({ gold: coins }), ['gems']],
  ['one of two equal flags moved', { hard: false, mute: false }, ({ mute }) => ({ silent: mute }), ['hard']],
  ['a field moved beside a new equal one', { coins: 100 }, ({ coins }) => ({ gold: coins, energy: 100 }), []],
  ['a Set made a list', { seen: new Set([3, 1]) }, ({ seen }) => ({ ids: [...seen] }), []],
  ['a misspelt rename', { coins: 5 }, ({ coin }) => ({ gold: coin }), ['coins']],
  ['a clamped value', { energy: 140 }, () => ({ energy: 100 }), ['energy']],
  ['a long id rounded', { id: '9007199254740993' }, ({ id }) => ({ id: Number(id) }), ['id']],
  ['a shortened list', { board: [1, 1, 1] }, ({ board }) => ({ board: board.slice(0, 2) }), ['board.2']],
  ['a key with a dot beside a nested one', { 'a.b': 1, a: { b: 1 } }, ({ a }) => ({ a }), ['a.b']],
])('lostPaths with %s', (_, data, step, lost) => {
  const definition = defineSave({ name: 'g', version: 2, defaults: () => ({}), migrations: { 2: step } });
  const before = { version: 1, data, deleted: [] };
  expect(lostPaths(definition, before, upgradeAndPlay(definition, before).played)).toEqual(lost);
});

it('counts what parse tightens as lost, and what it only hides as kept', () => {
  const parse = ({ level }) => ({ level: Math.min(level, 99) });
  const definition = defineSave({ name: 'g', version: 1, defaults: () => ({ level: 1 }), parse });
  const before = { version: 1, data: { level: 500, pets: ['cat'] }, deleted: [] };
  expect(lostPaths(definition, before, upgradeAndPlay(definition, before).played)).toEqual(['level']);
});

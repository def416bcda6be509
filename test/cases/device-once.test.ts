import { bind, exportCode, importCode } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { afterSaving, browser, play, succeeded, wechat } from '../players/launch';
import { anotherTab, carried, gameOf, JOURNEYS, onCopy, reasonsOf, rows, store } from './device';

const game = gameOf({ bag: { sword: 1 } });

const deliver = (save, id = 'order:1') =>
  save.once(id, (data) => {
    data.gold += 600;
  });

it('runs a change once, and stores it with its id', () => {
  const launch = wechat();
  const { save } = play(launch, game);
  expect(deliver(save)).toEqual({ ok: true, rev: save.rev, applied: true });
  expect(deliver(save)).toEqual({ ok: true, rev: save.rev, applied: false });
  const next = onCopy(launch, game).save;
  expect([deliver(next).applied, next.data]).toEqual([false, { gold: 600, bag: { sword: 1 } }]);
});

it('tells apart ids that are alike, or that objects inherit', () => {
  const ids = [
    'a',
    'A',
    'a ',
    '1',
    '01',
    '__proto__',
    'constructor',
    '~NaN',
    '订单\n"1"',
    '\ud800',
    'x'.repeat(2000),
  ];
  const launch = wechat();
  const { save } = play(launch, game);
  for (const id of ids) expect(deliver(save, id).applied).toBe(true);
  for (const other of [onCopy(launch, game).save, carried(save)]) {
    expect(ids.filter((id) => deliver(other, id).applied)).toEqual([]);
  }
});

it('remembers an id whose change changed nothing', () => {
  const launch = wechat();
  succeeded(play(launch, game).save.once('order:1', () => {}));
  expect(deliver(play(launch.relaunch(), game).save).applied).toBe(false);
});

it('never forgets an id', () => {
  const launch = wechat();
  const { save } = play(launch, game);
  for (let order = 0; order < 1500; order++) succeeded(deliver(save, `order:${order}`));
  const next = play(launch.relaunch(), game).save;
  expect([deliver(next, 'order:0').applied, next.data.gold]).toEqual([false, 1500 * 600]);
});

describe.each(JOURNEYS)('ids travel through %s', (_, travel) => {
  it.each([
    ['the same build', game],
    [
      'a migration that builds new data',
      gameOf({}, { version: 2, migrations: { 2: ({ gold }) => ({ gold }) } }),
    ],
    ['a parse that strips', gameOf({}, { parse: ({ gold }) => ({ gold }) })],
  ])('to %s', (_name, build) => {
    const launch = wechat();
    const { save } = play(launch, game);
    deliver(save);
    save.data = { ...save.data };
    const arrived = travel(save, launch, build);
    expect([deliver(arrived).applied, arrived.data.gold]).toEqual([false, 600]);
  });
});

it.each([
  ['an import', (save, code) => importCode(save, code)],
  ['a restore', (save) => save.restore(save.restorePoints().find(({ cause }) => cause === 'daily').id)],
])("takes that side's ids in %s", (_, goBack) => {
  const { save } = play(wechat(), game);
  deliver(save, 'early');
  const code = exportCode(save);
  deliver(save, 'late');
  succeeded(goBack(save, code));
  expect([deliver(save, 'early').applied, deliver(save, 'late').applied, save.data.gold]).toEqual([
    false,
    true,
    1200,
  ]);
});

it('leaves the data as it was when the change throws, unsaved play and held objects included', () => {
  const progress = () => ({
    heroes: [
      { id: 1, xp: 0 },
      { id: 2, xp: 0 },
    ],
    seen: new Set([1]),
    best: new Map([[1, 2]]),
  });
  const launch = afterSaving(wechat(), game, progress());
  const { save } = play(launch, game);
  const quest = { step: 1 };
  Object.assign(save.data, { gold: 5, quest, leader: save.data.heroes[0] });
  const { bag, leader } = save.data;
  const error = new Error('unknown product');
  const result = save.once('order:1', (data) => {
    data.gold += 600;
    data.quest.step++;
    data.heroes.shift().xp++;
    data.seen.clear();
    data.best.set(1, 3);
    delete data.bag;
    throw error;
  });
  expect(result).toMatchObject({
    ok: false,
    message: expect.stringContaining('unknown product'),
    cause: error,
  });
  expect(save.data).toEqual({
    ...progress(),
    gold: 5,
    bag: { sword: 1 },
    quest: { step: 1 },
    leader: { id: 1, xp: 0 },
  });
  expect([
    save.data.bag === bag,
    save.data.heroes[0] === leader,
    save.data.leader === leader,
    save.data.quest === quest,
  ]).toEqual([true, true, true, true]);
  expect([deliver(save).applied, onCopy(launch, game).save.data]).toEqual([true, save.data]);
});

it.each([
  ['flushes', (save) => save.flush()],
  ['hides', (_save, launch) => launch.mock.hide()],
  ['delivers the same order', (save) => deliver(save)],
])('stores no half of a change that %s and then throws', (_, midway) => {
  const launch = afterSaving(wechat(), game, { gold: 1 });
  const { save } = play(launch, game);
  save.once('order:1', (data) => {
    data.gold += 600;
    midway(save, launch);
    throw new Error('unknown product');
  });
  const next = onCopy(launch, game).save;
  expect([save.data.gold, next.data.gold, deliver(next).applied]).toEqual([1, 1, true]);
});

it('does not confirm an async change before it has run', async () => {
  const { save } = play(wechat(), game);
  let result: object;
  try {
    result = save.once('order:1', async (data) => {
      data.gold += 600;
    });
  } catch (error) {
    result = { ok: false, message: error.message };
  }
  expect(result).toMatchObject({ ok: false, message: expect.stringMatching(/async|promise|synchronous/i) });
  expect([deliver(save).applied, save.data.gold]).toEqual([true, 600]);
});

it('refuses a change that returns new data, as a reducer does, and does not count the order as paid', () => {
  const { save } = play(wechat(), game);
  const result = save.once('order:1', (data) => ({ ...data, gold: data.gold + 600 }));
  expect(result).toMatchObject({
    ok: false,
    reason: 'change_failed',
    message: expect.stringMatching(/returned/),
  });
  expect([deliver(save).applied, save.data.gold]).toEqual([true, 600]);
});

describe.each([0, 200])('with %i rows', (count) => {
  const entries = () => afterSaving(wechat(), game, { rows: rows(count) }).stored();

  it('pays once, whichever host call the game is killed at', () => {
    const stored = entries();
    for (let call = 1, wasKilled = true; wasKilled; call++) {
      const launch = wechat({ entries: stored });
      const { save } = play(launch, game);
      launch.mock.killAt(call);
      const result = deliver(save);
      wasKilled = launch.mock.dead;
      const next = play(launch.relaunch(), game).save;
      if (result.ok) expect(next.data.gold).toBe(600);
      succeeded(deliver(next));
      expect(next.data.gold).toBe(600);
    }
  });

  it('is not ok until it is stored, and pays once however often it is tried', () => {
    const launch = wechat({ entries: entries() });
    const { save } = play(launch, game);
    launch.mock.failWrites();
    expect([deliver(save).reason, deliver(save).reason]).toEqual(['write_failed', 'write_failed']);
    launch.mock.heal();
    succeeded(deliver(save));
    const next = onCopy(launch, game).save;
    expect([deliver(next).applied, next.data.gold]).toEqual([false, 600]);
  });

  it('pays once when two tabs deliver one order', () => {
    const launch = browser({ entries: entries() });
    const [first, second] = [launch, anotherTab(launch)].map((tab) => play(tab, game).save);
    succeeded(deliver(first));
    if (!deliver(second).ok) succeeded(second.reload());
    expect([deliver(second).applied, second.data.gold, onCopy(launch, game).save.data.gold]).toEqual([
      false,
      600,
      600,
    ]);
  });
});

it('does not run the change on a closed save', () => {
  const { save } = play(wechat(), game);
  save.close();
  expect([deliver(save).reason, save.data.gold]).toEqual(['closed', 0]);
});

it('does not confirm an order whose goods were left out for want of room', () => {
  const definition = gameOf({ replays: [] }, { expendable: ['replays'] });
  const launch = wechat({ limits: { totalBytes: 10_000 } });
  const { save } = play(launch, definition);
  store(save, { gold: 1 });
  const result = save.once('order:1', (data) => data.replays.push('r'.repeat(20_000)));
  expect(!result.ok || result.leftOut?.includes('replays')).toBe(true);
});

describe('with a bound field', () => {
  function withWallet() {
    const launch = wechat();
    const definition = gameOf({ wallet: { gems: 0 }, bag: [] });
    const { save } = play(launch, definition);
    const manager = { gems: 0, sets: 0 };
    bind(save, {
      field: 'wallet',
      get: () => ({ gems: manager.gems }),
      set: ({ gems }) => Object.assign(manager, { gems: Math.min(gems, 999), sets: manager.sets + 1 }),
    });
    manager.gems = 5;
    manager.sets = 0;
    return { save, manager, stored: () => onCopy(launch, definition).save.data };
  }

  it.each([
    [600, 605],
    [2000, 999],
  ])('adds %i to what the manager holds, and stores what the manager then has', (gems, expected) => {
    const { save, manager, stored } = withWallet();
    succeeded(save.once('order:1', (data) => Object.assign(data.wallet, { gems: data.wallet.gems + gems })));
    expect([manager.gems, stored().wallet.gems]).toEqual([expected, expected]);
  });

  it('calls set only for a field that changed', () => {
    const { save, manager, stored } = withWallet();
    succeeded(deliver(save));
    expect([manager, stored().wallet]).toEqual([{ gems: 5, sets: 0 }, { gems: 5 }]);
  });

  it('stores a change that went through the manager itself', () => {
    const { save, manager, stored } = withWallet();
    succeeded(save.once('order:1', () => Object.assign(manager, { gems: manager.gems + 600 })));
    expect([manager.gems, stored().wallet.gems]).toEqual([605, 605]);
  });

  it.each([
    ['the data', (data) => data.wallet],
    ['the manager', (_data, manager) => manager],
  ])('leaves the manager as it was when a change to %s throws', (_, find) => {
    const { save, manager, stored } = withWallet();
    save.once('order:1', (data) => {
      find(data, manager).gems += 600;
      throw new Error('unknown product');
    });
    store(save);
    expect([manager.gems, stored().wallet.gems]).toEqual([5, 5]);
  });
});

describe('a change that throws after writing into a value', () => {
  const throwAfter = (save, change) =>
    save.once('order', (data) => {
      change(data);
      throw new Error('unknown product');
    });

  it('leaves a held typed array and Date as they were, and in the data', () => {
    const map = gameOf({ tiles: new Uint8Array(3), days: [{ at: new Date(0) }] });
    const launch = wechat();
    const { save } = play(launch, map);
    const [tiles, at] = [save.data.tiles, save.data.days[0].at];
    throwAfter(save, () => [tiles.fill(1), at.setTime(5)]);
    tiles[2] = 9;
    at.setTime(+at + 7);
    store(save);
    expect(onCopy(launch, map).save.data).toEqual({
      gold: 0,
      tiles: Uint8Array.of(0, 0, 9),
      days: [{ at: new Date(7) }],
    });
  });

  it('reports a later change to a held instance that encodes itself', () => {
    class Purse {
      coins = 7;
    }
    const types = {
      Purse: {
        is: (value) => value instanceof Purse,
        encode: ({ coins }) => coins,
        decode: (coins) => Object.assign(new Purse(), { coins }),
      },
    };
    const { save, problems } = play(wechat(), gameOf({}, { types }));
    const purse = new Purse();
    store(save, { purse });
    throwAfter(save, () => purse.coins++);
    store(save);
    expect([save.data.purse.coins, problems]).toEqual([7, []]);
    purse.coins++;
    store(save);
    expect(reasonsOf(problems)).toEqual(['stale_reference']);
  });
});

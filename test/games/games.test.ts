// Each game is played in its old build, and then in the build that has moved, on the same device.
import { readFileSync } from 'node:fs';
import { mockCocos, mockDialogs, mockWindow, mockWx } from '@savekit/testing';
import { createPinia, setActivePinia } from 'pinia';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { damageHeads } from '../ui/damaged';

/** Each starts a fresh copy of its game's modules over `host`, and gives what a player can do and see. */
const GAMES = {
  managers: {
    device: () => mockCocos(),
    oldKey: 'ann_player',
    screens: ['100 gold | 小梅 1', '50 gold | 小梅 1, 阿波 1', '0 gold | 小梅 2, 阿波 2, 阿波 1'],
    async start(host, hasMoved, user = 'ann') {
      vi.doMock('cc', () => ({ sys: host.sys, game: host.game }));
      const { PartyManager, labels } = await import('./managers/game');
      const { saveAll } = await import('./managers/before');
      if (hasMoved) await (await import('./managers/move')).startSaving(user);
      return {
        play() {
          PartyManager.instance.hire('阿波');
          PartyManager.instance.trainAll();
          if (!hasMoved) saveAll(user);
        },
        screen: () => `${labels.gold} | ${labels.party}`,
      };
    },
  },
  pinia: {
    device: () => mockWindow(),
    oldKey: 'farm',
    screens: ['20 coins, 0 ripe, 0 stored', '15 coins, 0 ripe, 1 stored', '10 coins, 1 ripe, 2 stored'],
    async start(host, hasMoved) {
      vi.stubGlobal('window', host);
      setActivePinia(createPinia());
      const { useBarn, useFarm } = await import('./pinia/game');
      const { saveAll } = await import('./pinia/before');
      const [farm, barn] = [useFarm(), useBarn()];
      if (hasMoved) await (await import('./pinia/move')).startSaving();
      return {
        play() {
          farm.plant('rice');
          farm.water();
          barn.store('rice');
          if (!hasMoved) saveAll();
        },
        screen: () => `${farm.coins} coins, ${farm.ripe} ripe, ${barn.total} stored`,
      };
    },
  },
  canvas: {
    device: () => mockWx(),
    screens: [
      'level 1, 0 stars, 0 coins, 0 hints',
      'level 2, 3 stars, 5 coins, 1 hints',
      'level 3, 6 stars, 10 coins, 2 hints',
    ],
    async start(host, hasMoved) {
      vi.stubGlobal('wx', host);
      const { createGame } = await import('./canvas/game');
      const storage = hasMoved
        ? await (await import('./canvas/move')).startSaving()
        : (await import('./canvas/before')).storage;
      const fillText = vi.fn();
      const game = createGame(storage, { fillText });
      return {
        play() {
          game.win(3);
          game.buyHint();
        },
        screen() {
          game.draw();
          return fillText.mock.lastCall[0];
        },
      };
    },
  },
};

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A device that kills the game at each launch. Dialogs appear through `tt`, whatever the storage is. */
function deviceFor(game) {
  let host = game.device();
  const dialogs = {};
  const player = mockDialogs(dialogs);
  vi.stubGlobal('tt', dialogs);
  return {
    player,
    mock: () => host.mock,
    launch(...how) {
      host = host.mock.relaunch();
      vi.resetModules();
      return game.start(host, ...how);
    },
  };
}

describe.each(Object.entries(GAMES))('the %s game', (name, game) => {
  const [fresh, afterOne, afterTwo] = game.screens;

  async function oldPlayer() {
    const device = deviceFor(game);
    (await device.launch(false)).play();
    return device;
  }

  it('moves in at most 15 lines, imports and rescue screen included', () => {
    const move = readFileSync(new URL(`./${name}/move.ts`, import.meta.url), 'utf8');
    expect(move.split('\n').filter((line) => line.trim()).length).toBeLessThanOrEqual(15);
  });

  it('starts a new player, and autosaves', async () => {
    const device = deviceFor(game);
    const running = await device.launch(true);
    expect(running.screen()).toBe(fresh);
    running.play();
    vi.advanceTimersByTime(5000);
    expect((await device.launch(true)).screen()).toBe(afterOne);
  });

  it("takes over an old player's data once, and leaves the old keys as they were", async () => {
    const device = await oldPlayer();
    const oldEntries = [...device.mock().entries];
    const running = await device.launch(true);
    expect(running.screen()).toBe(afterOne);
    running.play();
    device.mock().hide();
    expect((await device.launch(true)).screen()).toBe(afterTwo);
    expect([...device.mock().entries]).toEqual(expect.arrayContaining(oldEntries));
    expect(device.player.shown).toEqual([]);
  });

  it('keeps a whole move or none of it, wherever it is killed', async () => {
    const screens = new Set();
    for (const call of [1, 2, 3, 4, 6, 9, 100]) {
      const device = await oldPlayer();
      (await device.launch(true)).play();
      device.mock().killAt(call);
      device.mock().hide();
      screens.add((await device.launch(true)).screen());
    }
    expect([...screens]).toEqual([afterOne, afterTwo]);
  });

  it('shows the rescue screen for a damaged save, and goes on from a restore point', async () => {
    const device = await oldPlayer();
    await device.launch(true);
    vi.setSystemTime(Date.now() + 86_400_000);
    (await device.launch(true)).play();
    device.mock().hide();
    damageHeads(device.mock().entries);
    const starting = device.launch(true);
    for (const label of ['下一步', '恢复较早的存档', '使用']) await device.player.tap(label);
    expect((await starting).screen()).toBe(afterOne);
  });

  if (game.oldKey) {
    it('shows the rescue screen, not a new game, for old data that is cut short', async () => {
      const device = await oldPlayer();
      const { entries } = device.mock();
      entries.set(game.oldKey, entries.get(game.oldKey).slice(0, 12));
      device.launch(true);
      expect((await device.player.see()).text).toContain('adopt_failed');
    });
  }
});

it("keeps the managers game's users apart, and its saves scrambled", async () => {
  const device = deviceFor(GAMES.managers);
  const [fresh, afterOne] = GAMES.managers.screens;
  (await device.launch(false, 'ann')).play();
  expect((await device.launch(true, 'bob')).screen()).toBe(fresh);
  expect((await device.launch(true, 'ann')).screen()).toBe(afterOne);
  expect([...device.mock().entries.values()].join()).not.toMatch(/gold|阿波/);
});

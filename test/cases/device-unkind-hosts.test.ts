import { mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { describe, expect, it } from 'vitest';
import { launchOf, play, succeeded, wechat } from '../players/launch';
import { diskUnder } from '../simulation/save/disk';
import { gameOf, onCopy, rows, store } from './device';

const game = gameOf();

describe("reads that give '' for stored keys", () => {
  /** A save of 60 rows at 2 gold, with a restore point of other rows. */
  const entries = (() => {
    const launch = wechat();
    const { save } = play(launch, game);
    store(save, { gold: 50, rows: rows(60, 9) });
    succeeded(save.reset());
    store(save, { gold: 1, rows: rows(60) });
    store(save, { gold: 2 });
    return launch.stored();
  })();

  /** Runs `trial` with 1 to 10 blank reads in a row, from each read of the call under test. */
  function atEveryRead(trial) {
    for (const times of [1, 2, 3, 4, 6, 10]) {
      for (let skip = 0, struck = true; struck; skip++) {
        const wx = mockWx({ entries });
        const watched = {
          ...wx,
          getStorageSync(key) {
            const value = wx.getStorageSync(key);
            struck ||= value === '' && !!wx.mock.entries.get(key);
            return value;
          },
        };
        struck = false;
        const during = (call) => {
          const cancel = wx.mock.blankReads({ skip, times });
          const result = call();
          cancel();
          return result;
        };
        trial(launchOf(watched, wechatHost), during, `${times} blank reads after ${skip}`);
        if (!skip) expect(struck).toBe(true);
      }
    }
  }

  function expectOldGameKept(launch, label) {
    const { save } = onCopy(launch, game);
    const oldest = save.restorePoints().findLast(({ cause }) => cause === 'reset');
    expect(save.restore(oldest?.id ?? '').ok, label).toBe(true);
    expect(save.data, label).toEqual({ gold: 50, rows: rows(60, 9) });
  }

  it.each([
    ['a small flush', (save) => Object.assign(save.data, { gold: 3 }) && save.flush()],
    ['a flush of a new base', (save) => Object.assign(save.data, { rows: rows(150, 1) }) && save.flush()],
    ['a reset', (save) => save.reset()],
    ['a reload', (save) => save.reload()],
    ['an attachment', (save) => save.addon.commit({ attachments: { note: 'n'.repeat(2000) } })],
  ])('remove nothing during %s', (_, call) => {
    atEveryRead((launch, during, label) => {
      const { save } = play(launch, game);
      const result = during(() => call(save));
      const stored = onCopy(launch, game).save.data;
      if (result.ok) expect(stored, label).toEqual(save.data);
      else expect([save.data, { gold: 2, rows: rows(60) }, { gold: 0 }], label).toContainEqual(stored);
      expect(save.data.gold, label).not.toBe(1);
      for (const gold of [4, 5]) store(save, { gold });
      expect(onCopy(launch, game).save.data, label).toEqual(save.data);
      expectOldGameKept(launch, label);
    });
  });

  it('give the whole save or a failed open at launch, and roll nothing back', () => {
    atEveryRead((launch, during, label) => {
      const opened = during(() => launch.tryOpen(game));
      if (opened.ok) expect(opened.save.data, label).toEqual({ gold: 2, rows: rows(60) });
      else expect(opened.reason, label).toBe('unavailable');
      expect(onCopy(launch, game).save.data, label).toEqual({ gold: 2, rows: rows(60) });
      expectOldGameKept(launch, label);
    });
  });
});

describe('a crash after which only some of the last 8 writes reached the disk', () => {
  const WINDOW = 8;
  const edit = (save) => store(save, { gold: save.data.gold + 1 });
  const rewrite = (save) => store(save, { gold: save.data.gold + 1, rows: rows(120, save.data.gold + 1) });
  const reset = (save) => succeeded(save.reset());
  const attach = (save) =>
    succeeded(save.addon.commit({ attachments: { note: `${save.rev}`.repeat(1500) } }));

  it.each([
    [
      'edits and a new base now and then',
      [rewrite, edit, edit, edit, rewrite, edit, edit, edit, edit, rewrite, edit],
    ],
    ['a new base with every flush', Array(7).fill(rewrite)],
    ['resets', [rewrite, edit, reset, rewrite, reset, edit, rewrite]],
    ['attachments', [rewrite, attach, edit, attach, rewrite, attach, attach]],
    ['relaunches', [rewrite, edit, rewrite, 'relaunch', rewrite, 'relaunch', edit, rewrite]],
  ])('opens at a recent confirmed state, in a game of %s', (_, moves) => {
    const wx = mockWx();
    const disk = diskUnder(wx.mock.entries);
    const open = () => play(launchOf(disk.watch(wx), wechatHost), game).save;
    let save = open();
    // A crash that undoes the very first save leaves no earlier state to open.
    rewrite(save);
    disk.settle();
    const first = disk.writes.length;
    const states = [{ text: JSON.stringify(save.data), from: 0, confirmedAt: 0 }];
    for (const move of moves) {
      const from = disk.writes.length;
      if (move === 'relaunch') save = open();
      else move(save);
      states.push({ text: JSON.stringify(save.data), from, confirmedAt: disk.writes.length });
    }

    const outcomes = new Map();
    for (let end = first + 1; end <= disk.writes.length; end++) {
      const onDisk = states.findLastIndex(({ confirmedAt }) => confirmedAt <= Math.max(0, end - WINDOW));
      const allowed = states
        .filter(({ from }, index) => index >= onDisk && from < end)
        .map(({ text }) => text);
      for (let subset = 0; subset < 2 ** Math.min(end - first, WINDOW); subset++) {
        const entries = disk.afterCrash(end, WINDOW, (index) => !!(subset & (1 << index)));
        const name = Object.entries(entries)
          .map(([key, value]) => key + value.slice(0, 9))
          .sort()
          .join();
        if (!outcomes.has(name)) {
          const opened = wechat({ entries }).tryOpen(game);
          outcomes.set(name, opened.ok ? JSON.stringify(opened.save.data) : opened.reason);
        }
        const outcome = outcomes.get(name);
        if (!allowed.includes(outcome))
          expect.fail(`Write ${end}, subset ${subset.toString(2)}: ${outcome.slice(0, 40)}`);
      }
    }
    expect(new Set(outcomes.values()).size).toBeGreaterThan(3);
  });
});

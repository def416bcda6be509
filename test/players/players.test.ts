import { browserHost } from '@savekit/browser';
import { defineSave, exportCode, importCode, previewCode, readCode, supportCode } from '@savekit/core';
import { mockWindow } from '@savekit/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import island from './island';
import {
  afterSaving,
  browser,
  cutKeys,
  DEVICES,
  douyin,
  failed,
  launchOf,
  play,
  succeeded,
  wechat,
} from './launch';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const AUTOSAVE = { autosaveMs: 1000 };

beforeEach(() => void vi.useFakeTimers({ now: Date.UTC(2026, 2, 1, 12) }));
afterEach(() => void vi.useRealTimers());

function codeFor(progress, definition = island) {
  const { save } = play(wechat(), definition);
  Object.assign(save.data, progress);
  return exportCode(save);
}

describe.each(DEVICES)('a player on %s', (_, device) => {
  it('keeps gold 500 when the first read throws and the autosave timer fires', () => {
    const launch = afterSaving(device(), island, { gold: 500 });
    launch.mock.failReads({ times: 1 });
    expect(launch.tryOpen(island, AUTOSAVE)).toMatchObject({ ok: false, reason: 'unavailable' });
    vi.advanceTimersByTime(60_000);
    launch.mock.hide();
    expect(launch.mock.calls).toMatchObject({ set: 0, remove: 0 });
    expect(play(launch, island).save.data.gold).toBe(500);
  });

  const throwing = defineSave({
    ...island,
    version: 3,
    migrations: {
      ...island.migrations,
      3: () => {
        throw new Error('no such island');
      },
    },
  });
  it.each([
    ['every stored copy is cut short', 'damaged', island, cutKeys],
    ['a migration throws', 'migration_failed', throwing, () => {}],
  ])('gets a new game only on startOver() when %s', (_, reason, build, harm) => {
    let launch = afterSaving(device(), island, { gold: 500 });
    harm(launch);
    const before = launch.stored();
    for (let attempt = 0; attempt < 2; attempt++) {
      launch = launch.relaunch();
      const opened = failed(launch.tryOpen(build, AUTOSAVE));
      vi.advanceTimersByTime(60_000);
      launch.mock.hide();
      const code = readCode(supportCode(opened));
      expect(opened.reason).toBe(reason);
      expect(Object.fromEntries(code.entries)).toEqual(before);
      expect(launch.stored()).toEqual(before);
    }
    expect(succeeded(launch.tryOpen(build).startOver()).save.data.gold).toBe(0);
    expect(play(launch.relaunch(), build).save.data.gold).toBe(0);
  });

  it('gets Infinity, a Date and a Map back as they were', () => {
    const bare = defineSave({ name: 'bare', version: 1, defaults: () => ({}) });
    const values = () => ({ best: Infinity, when: new Date(0), bag: new Map([[1, 2]]) });
    expect(play(afterSaving(device(), bare, values()), bare).save.data).toStrictEqual(values());
  });

  it('keeps level 9 when gold becomes NaN, and can go back to the last gold that was a number', () => {
    const launch = afterSaving(device(), island, { gold: 500 });
    const { save, problems } = play(launch, island);
    save.data.gold = 640;
    succeeded(save.flush());
    Object.assign(save.data, { gold: NaN, level: 9 });
    succeeded(save.flush());
    for (let step = 0; step < 50; step++) {
      save.data.best++;
      succeeded(save.flush());
    }
    expect(problems).toMatchObject([{ reason: 'nan', path: 'gold' }]);

    const next = play(launch.relaunch(), island).save;
    expect(next.data).toMatchObject({ gold: NaN, level: 9 });
    succeeded(next.restore(next.restorePoints().find((point) => point.cause === 'nan').id));
    expect(next.data.gold).toBe(640);
  });

  it('keeps the name 岛主🏠%20 through storage and an export code', () => {
    const { save } = play(afterSaving(device(), island, { name: '岛主🏠%20' }), island);
    expect(save.data.name).toBe('岛主🏠%20');
    const other = device();
    succeeded(importCode(play(other, island).save, exportCode(save)));
    expect(play(other.relaunch(), island).save.data.name).toBe('岛主🏠%20');
  });

  it.each([false, true])(
    'plays and exports in a storage that another program filled (silently: %s)',
    (silent) => {
      const launch = afterSaving(device(), island, { gold: 500 });
      launch.mock.fill({ silent });
      const foreign = () => Object.entries(launch.stored()).filter(([key]) => !key.startsWith('savekit:'));
      const foreignBefore = foreign();
      const { save, problems } = play(launch, island, AUTOSAVE);
      expect(save.data.gold).toBe(500);

      save.data.log.push('航'.repeat(20_000));
      // A host that drops a write in silence does not say that it is full.
      const reason = silent ? expect.stringMatching(/^(full|write_failed)$/) : 'full';
      expect(save.flush()).toMatchObject({ ok: false, reason });
      vi.advanceTimersByTime(5000);
      expect(problems).toContainEqual(expect.objectContaining({ reason }));
      expect(previewCode(save, exportCode(save)).data).toEqual(save.data);
      expect(foreign()).toEqual(foreignBefore);

      launch.mock.heal();
      vi.advanceTimersByTime(60_000);
      expect(play(launch.relaunch(), island).save.data).toEqual(save.data);
    },
  );

  it('loses not a byte of a v3 save while a v2 build runs for a minute', () => {
    const v3 = defineSave({ ...island, version: 3, migrations: { ...island.migrations, 3: (old) => old } });
    const launch = afterSaving(device(), v3, { gold: 500 });
    const before = launch.stored();
    expect(launch.tryOpen(island, AUTOSAVE)).toMatchObject({ ok: false, reason: 'future_version' });
    vi.advanceTimersByTime(60_000);
    launch.mock.hide();
    expect(launch.mock.calls).toMatchObject({ set: 0, remove: 0 });
    expect(launch.stored()).toEqual(before);
  });

  it("gets daily.taskIds from a new build's defaults", () => {
    const old = defineSave({ name: 'tasks', version: 1, defaults: () => ({ daily: { date: '' } }) });
    const next = defineSave({ ...old, defaults: () => ({ daily: { date: '', taskIds: [1, 2] } }) });
    const launch = afterSaving(device(), old, { daily: { date: '03-01' } });
    expect(play(launch, next).save.data).toEqual({ daily: { date: '03-01', taskIds: [1, 2] } });
  });

  it('does not get a sold sword back, by a relaunch or by a code', () => {
    const { save } = play(afterSaving(device(), island, { bag: {} }), island);
    expect(save.data.bag).toEqual({});
    const other = device();
    succeeded(importCode(play(other, island).save, exportCode(save)));
    expect(play(other.relaunch(), island).save.data.bag).toEqual({});
  });

  it('is at level 50 after an import with an autosave due, and can undo it', () => {
    const launch = afterSaving(device(), island, { level: 3 });
    const { save } = play(launch, island, AUTOSAVE);
    save.data.level = 4;
    vi.advanceTimersByTime(999);
    succeeded(importCode(save, codeFor({ level: 50 })));
    vi.advanceTimersByTime(5000);

    const next = play(launch.relaunch(), island).save;
    expect(next.data.level).toBe(50);
    expect(next.restorePoints()[0].cause).toBe('import');
    succeeded(next.restore(next.restorePoints()[0].id));
    expect(next.data.level).toBe(4);
  });

  it('can import a code from a chat app, and loses nothing to one that is cut or from another game', () => {
    const launch = afterSaving(device(), island, { level: 3 });
    const { save } = play(launch, island);
    const code = codeFor({ level: 50 });
    const before = launch.stored();
    expect(importCode(save, code.slice(0, -20))).toMatchObject({ ok: false, reason: 'cut' });
    const foreign = codeFor({ level: 50 }, defineSave({ ...island, name: 'farm' }));
    expect(importCode(save, foreign)).toMatchObject({ ok: false, reason: 'other_game' });
    expect(save.data.level).toBe(3);
    expect(launch.stored()).toEqual(before);

    succeeded(importCode(save, `“ ${code.replace(/.{20}/g, '$&\r\n ')}”`));
    expect(save.data.level).toBe(50);
  });

  it('comes back from a save that crashes the game, by a restore point from an earlier day', () => {
    let launch = afterSaving(device(), island, { level: 7 });
    vi.advanceTimersByTime(DAY);
    launch = afterSaving(launch, island, { level: 8 });
    vi.advanceTimersByTime(DAY);
    const crashDay = Date.now();
    for (let relaunches = 0; relaunches < 20; relaunches++) {
      const { save } = play(launch, island, AUTOSAVE);
      save.data.level = -1;
      save.data.best++;
      vi.advanceTimersByTime(60_000);
      save.close();
      launch = launch.relaunch();
    }

    const { save } = play(launch, island);
    expect(save.data.level).toBe(-1);
    succeeded(save.restore(save.restorePoints().find((point) => point.savedAt < crashDay).id));
    expect(play(launch.relaunch(), island).save.data.level).toBe(8);
  });

  it('has no time away and keeps the later save when the clock goes back 8 hours', () => {
    const launch = afterSaving(device(), island, { gold: 1 });
    vi.setSystemTime(Date.now() - 8 * HOUR);
    const { save } = play(launch, island);
    expect(save.timeAway(DAY)).toBe(0);
    const rev = save.rev;
    save.data.gold = 2;
    expect(succeeded(save.flush()).rev).toBeGreaterThan(rev);

    vi.setSystemTime(Date.now() + 3 * HOUR);
    const next = play(launch.relaunch(), island).save;
    expect(next.data.gold).toBe(2);
    expect(next.timeAway(HOUR)).toBeLessThanOrEqual(HOUR);
  });

  it('is paid for the time away, up to the cap', () => {
    const launch = afterSaving(device(), island, { gold: 1 });
    vi.advanceTimersByTime(3 * HOUR);
    const { save } = play(launch, island);
    expect([save.timeAway(DAY), save.timeAway(HOUR)]).toEqual([3 * HOUR, HOUR]);
  });

  it('still has the pets after a rollback to a build whose zod schema strips them', () => {
    const without = defineSave({
      name: 'zoo',
      version: 1,
      defaults: () => ({ gold: 0 }),
      parse: z.object({ gold: z.number() }),
    });
    const withPets = defineSave({
      ...without,
      defaults: () => ({ gold: 0, pets: [] }),
      parse: z.object({ gold: z.number(), pets: z.array(z.string()) }),
    });
    let launch = afterSaving(device(), withPets, { gold: 1, pets: ['cat'] });
    expect(play(launch, without).save.data).toEqual({ gold: 1 });
    launch = afterSaving(launch.relaunch(), without, { gold: 2 });
    const code = exportCode(play(launch, without).save);

    const { save } = play(launch.relaunch(), withPets);
    expect(save.data).toEqual({ gold: 2, pets: ['cat'] });
    expect(previewCode(save, code).data).toEqual({ gold: 2, pets: ['cat'] });
  });
});

describe.each(Object.entries({ wechat, douyin }))('a player on a phone with %s', (_, device) => {
  it.each([
    ['utf16', 'a'.repeat(2_100_000)],
    ['utf8', '岛🏠'.repeat(300_000)],
  ])('keeps a save of 2 MB under the 1 MB key limit, counted in %s', (unit, name) => {
    const launch = afterSaving(device({ unit }), island, { name });
    expect(play(launch, island).save.data.name === name).toBe(true);
  });

  it('has what older code stored through setStorageSync shown to adopt', () => {
    const entries = { zero: 0, no: false, empty: '', object: { gold: 5 } };
    const game = defineSave({
      name: 'typed',
      version: 1,
      defaults: () => ({}),
      adopt: (old) => ({
        version: 1,
        data: Object.fromEntries([...Object.keys(entries), 'missing'].map((key) => [key, old.get(key)])),
      }),
    });
    expect(play(device({ entries }), game).save.data).toEqual({
      zero: '0',
      no: 'false',
      empty: '',
      object: '{"gold":5}',
      missing: null,
    });
  });
});

describe('a player with two tabs open at gold 10', () => {
  function twoTabs() {
    const first = mockWindow({ entries: afterSaving(browser(), island, { gold: 10 }).stored() });
    const [a, b] = [first, first.mock.openTab()].map((tab) => {
      const launch = launchOf(tab, browserHost);
      return { launch, ...play(launch, island, AUTOSAVE) };
    });
    return { a, b, storedGold: () => play(browser({ entries: a.launch.stored() }), island).save.data.gold };
  }

  it('keeps the 99 that A saved when B autosaves; B hears why, can export and can reload', () => {
    const { a, b, storedGold } = twoTabs();
    a.save.data.gold = 99;
    succeeded(a.save.flush());
    b.save.data.gold = 11;
    vi.advanceTimersByTime(5000);
    b.launch.mock.hide();
    expect(storedGold()).toBe(99);
    expect(b.problems).toContainEqual(expect.objectContaining({ reason: 'other_writer' }));
    expect(previewCode(b.save, exportCode(b.save)).data.gold).toBe(11);
    expect(importCode(b.save, exportCode(b.save))).toMatchObject({ ok: false, reason: 'other_writer' });
    expect(storedGold()).toBe(99);

    b.launch.mock.show();
    succeeded(b.save.reload());
    expect(b.save.data.gold).toBe(99);
    b.save.data.gold = 100;
    succeeded(b.save.flush());
    expect(storedGold()).toBe(100);
  });

  it.each(['a', 'b'])('is never locked out of tab %s by the idle one', (name) => {
    const tabs = twoTabs();
    const [played, idle] = name === 'a' ? [tabs.a, tabs.b] : [tabs.b, tabs.a];
    for (let gold = 11; gold <= 20; gold++) {
      idle.launch.mock[gold % 2 ? 'hide' : 'show']();
      played.save.data.gold = gold;
      vi.advanceTimersByTime(5000);
      expect(tabs.storedGold()).toBe(gold);
    }
    expect(played.problems).toEqual([]);
  });

  it('is not locked out by a hidden tab whose game keeps ticking', () => {
    const win = mockWindow({ entries: afterSaving(browser(), island, { gold: 10 }).stored() });
    const hidden = play(launchOf(win, browserHost), island, AUTOSAVE);
    win.mock.hide();
    const launch = launchOf(win.mock.openTab(), browserHost);
    const played = play(launch, island, AUTOSAVE);
    hidden.save.data.gold++;
    vi.advanceTimersByTime(5000);
    played.save.data.gold = 99;
    succeeded(played.save.flush());
    expect(play(launch.relaunch(), island).save.data.gold).toBe(99);
  });
});

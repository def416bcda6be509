import { browserHost } from '@savekit/browser';
import { deleteSlot, exportCode, importCode, openSave } from '@savekit/core';
import { douyinHost } from '@savekit/douyin';
import { mockTt, mockWindow, mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { afterSaving, browser, cutKeys, failed, launchOf, play, succeeded, wechat } from '../players/launch';
import { browserWithLateWrites } from '../simulation/save/tabs';
import { anotherTab, gameOf, onCopy, pointData, rows, store } from './device';

const game = gameOf({ level: 1 });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe.each([0, 200])('a save with %i rows', (count) => {
  const progress = () => ({ gold: 1, rows: rows(count) });

  function twoTabs(autosaveMs = 0) {
    // Today's restore point holds an earlier base, so nothing but the heads keeps the present one.
    const earlier = afterSaving(wechat(), game, { rows: rows(50, 99) });
    const profile = browserWithLateWrites({ entries: afterSaving(earlier, game, progress()).stored() });
    const open = () => {
      const tab = profile.openTab();
      const { save } = succeeded(openSave(browserHost(tab.window), game, { autosaveMs }));
      const heard = [];
      save.on('problem', ({ reason }) => heard.push(reason));
      save.on('status', ({ state }) => heard.push(state));
      save.on('replaced', ({ cause }) => heard.push(cause));
      return { ...tab, save, heard };
    };
    const [first, second] = [open(), open()];
    /** Delivers every write, and lets both tabs act on what they find. */
    function settle() {
      for (let round = 0; round < 4; round++) {
        for (const tab of [first, second]) tab.receive();
        vi.advanceTimersByTime(autosaveMs);
      }
    }
    settle();
    return {
      first,
      second,
      settle,
      reopen: () => play(wechat({ entries: profile.stored() }), game).save,
      profile,
    };
  }

  describe.each([
    ['WeChat', mockWx, wechatHost],
    ['Douyin', mockTt, douyinHost],
    ['a browser', mockWindow, browserHost],
  ])('opened again with no close(), on %s', (_, mock, adapt) => {
    function openTwice(beforeSecond) {
      const api = mock({ entries: afterSaving(wechat(), game, progress()).stored() });
      // Each scene makes its own adapter.
      const [launch, again] = [launchOf(api, adapt), launchOf(api, adapt)];
      const first = play(launch, game, { autosaveMs: 1000 }).save;
      beforeSecond(first.data);
      return { launch, first, second: play(again, game, { autosaveMs: 1000 }).save };
    }

    it("keeps the first handle's unsaved gold, and the second handle saves", () => {
      const { launch, second } = openTwice((data) => Object.assign(data, { gold: 6 }));
      expect(second.data.gold).toBe(6);
      for (const level of [2, 3, 4]) {
        second.data.level = level;
        vi.advanceTimersByTime(1000);
        launch.mock.hide();
        launch.mock.show();
        expect(onCopy(launch, game).save.data).toMatchObject({ gold: 6, level });
      }
      expect(second.status.state).toBe('saved');
    });

    it('goes on saving through the first handle when a menu only looks', () => {
      const { launch, first, second } = openTwice((data) => data.gold++);
      store(first, { gold: 3 });
      vi.advanceTimersByTime(1000);
      expect(second.data.gold).toBe(3);
      succeeded(second.close());
      first.data.gold = 4;
      launch.mock.hide();
      expect([onCopy(launch, game).save.data.gold, first.status.state]).toEqual([4, 'saved']);
    });

    it.each([
      ['only looks', () => {}],
      ['changes a setting', (data) => Object.assign(data, { volume: 3 })],
    ])('goes on saving at once through the first handle when a menu %s and closes', (_name, use) => {
      const launch = launchOf(mock({ entries: afterSaving(wechat(), game, progress()).stored() }), adapt);
      const later = gameOf({ level: 1, volume: 5 });
      const [first, menu] = [play(launch, later).save, play(launch, later).save];
      use(menu.data);
      succeeded(menu.close());
      store(first, { gold: 2 });
      expect(onCopy(launch, later).save.data).toMatchObject({ gold: 2, volume: menu.data.volume });
    });

    it('is not written by the idle first handle after the second has mended a copy', () => {
      const launch = launchOf(mock(), adapt);
      const first = play(launch, game).save;
      store(first, { gold: 1, rows: rows(200) });
      store(first, { gold: 2 });
      cutKeys(launch, /:b\.[^.]+\.1\./);
      const second = play(launch, game).save;
      second.data.gold = 3;
      launch.mock.hide();
      expect([second.status.state, onCopy(launch, game).save.data.gold]).toEqual(['saved', 3]);
    });

    it.each([1, 9])(
      'keeps a game that was cleared from storage, when a new one has flushed %i times',
      (flushes) => {
        const launch = launchOf(mock({ entries: afterSaving(wechat(), game, { gold: 50 }).stored() }), adapt);
        const first = play(launch, game).save;
        launch.mock.entries.clear();
        const second = play(launch, game).save;
        for (let gold = 1; gold <= flushes; gold++) store(second, { gold });
        launch.mock.show();
        expect([first.status.state, first.data.gold]).toEqual(['stale', 50]);
        expect(pointData(second, 'tab')).toEqual([{ gold: 50, level: 1 }]);
      },
    );

    it('lets the handles take turns', () => {
      const { launch, first, second } = openTwice(() => {});
      for (const handle of [first, second, second, first, second]) {
        handle.data.gold++;
        succeeded(handle.flush());
        vi.advanceTimersByTime(1000);
      }
      expect(onCopy(launch, game).save.data.gold).toBe(6);
    });
  });

  describe('a tab with no unsaved play', () => {
    it('follows on show, and saves again', () => {
      const launch = afterSaving(browser(), game, progress());
      const { save, problems } = play(launch, game);
      const { data } = save;
      for (const gold of [10, 20]) {
        launch.mock.hide();
        const other = play(anotherTab(launch), game).save;
        other.data.gold = gold;
        succeeded(other.close());
        launch.mock.show();
        expect(data.gold).toBe(gold);
        store(save, { level: gold });
      }
      expect(onCopy(launch, game).save.data).toMatchObject({ gold: 20, level: 20 });
      expect(problems).toEqual([]);
    });

    it('follows on a storage event, and writes nothing for it', () => {
      const { first, second, profile } = twoTabs();
      store(second.save, { gold: 10, rows: rows(count, 1) });
      const stored = profile.stored();
      first.receive();
      expect([first.save.data, first.heard]).toEqual([second.save.data, ['reload']]);
      expect(profile.stored()).toEqual(stored);
    });

    it('follows writes that arrive one at a time, and harms nothing meanwhile', () => {
      const { first, second, settle, reopen } = twoTabs(1000);
      for (const salt of [1, 2, 3]) store(second.save, { gold: 10 * salt, rows: rows(count, salt) });
      while (first.behind()) first.receive(1);
      settle();
      expect([first.save.data, reopen().data]).toEqual([second.save.data, second.save.data]);
      expect([first.save.data.gold, first.save.status.state, second.heard]).toEqual([30, 'saved', []]);
    });

    it('follows on a tick', () => {
      const launch = afterSaving(browser(), game, progress());
      const { save } = play(
        {
          ...launch,
          tryOpen: (definition, options) =>
            openSave({ ...launch.host, onStorage: undefined }, definition, options),
        },
        game,
        { autosaveMs: 1000 },
      );
      store(play(anotherTab(launch), game).save, { gold: 10 });
      vi.advanceTimersByTime(1000);
      expect([save.data.gold, save.status.state]).toEqual([10, 'saved']);
    });

    it('follows although it earned while hidden, and keeps that as a point', () => {
      const { first, second, settle } = twoTabs(1000);
      first.mock.hide();
      second.mock.show();
      settle();
      first.save.data.gold = 777;
      store(second.save, { level: 9 });
      settle();
      second.mock.hide();
      first.mock.show();
      expect([first.save.data.level, first.save.status.state]).toEqual([9, 'saved']);
      expect(pointData(first.save)).toContainEqual(expect.objectContaining({ gold: 777, level: 1 }));
      store(first.save, { level: 10 });
    });

    it("does not overwrite a newer build's save, or bring back a deleted one", () => {
      const later = gameOf({}, { version: 2, migrations: { 2: (old) => old } });
      for (const elsewhere of [
        (tab) => store(play(tab, later).save, { gold: 50 }),
        (tab) => succeeded(deleteSlot(tab.host, game, 'default')),
      ]) {
        const launch = afterSaving(browser(), game, progress());
        const { save } = play(launch, game, { autosaveMs: 1000 });
        elsewhere(anotherTab(launch));
        const expected = onCopy(launch, later).save.data.gold;
        vi.advanceTimersByTime(2000);
        save.data.level++;
        save.flush();
        expect(onCopy(launch, later).save.data.gold).toBe(expected);
      }
    });
  });

  it('a tab with unsaved play becomes stale, keeps the play as a point, and resumes on reload()', () => {
    const { first, second, settle, reopen } = twoTabs();
    first.save.data.gold = 777;
    store(second.save, { level: 9 });
    settle();
    expect(first.save.status).toMatchObject({
      state: 'stale',
      reason: 'other_writer',
      message: expect.any(String),
    });
    expect(first.save.flush()).toMatchObject({ ok: false, reason: 'other_writer' });
    expect([first.save.data.gold, reopen().data.level]).toEqual([777, 9]);
    expect(pointData(reopen())).toContainEqual(expect.objectContaining({ gold: 777 }));

    first.save.data.gold = 888;
    succeeded(first.save.reload());
    expect([first.save.data.level, first.save.status.state]).toEqual([9, 'saved']);
    store(first.save, { level: 10 });
    expect(reopen().data).toMatchObject({ gold: 1, level: 10 });
  });

  describe("two tabs that flush before either sees the other's writes", () => {
    const MOVES = {
      edit: (save, mark) => store(save, { gold: mark }),
      base: (save, mark) => store(save, { gold: mark, rows: rows(count + 100, mark) }),
      attach(save, mark) {
        save.data.gold = mark;
        succeeded(save.addon.commit({ attachments: { note: `${mark}`.repeat(900) } }));
      },
    };
    const RACES = [
      'A.base B.edit B.edit',
      'B.edit A.base B.edit',
      'B.edit B.edit A.base',
      'A.base B.attach',
      'A.base B.base',
      'A.edit B.edit',
      'A.edit A.edit B.edit',
      'A.base A.base A.base B.edit B.edit',
      'A.base B.base A.edit B.edit A.base',
    ];

    function race(moves: string, tabs) {
      const last = {};
      moves.split(' ').forEach((move, index) => {
        const [name, kind] = move.split('.');
        const { save } = name === 'A' ? tabs.first : tabs.second;
        MOVES[kind](save, 100 + index);
        last[name] = structuredClone(save.data);
      });
      return last;
    }

    it.each(RACES)('leave a save that opens, if both are closed at once: %s', (moves) => {
      const tabs = twoTabs();
      race(moves, tabs);
      expect(tabs.reopen().data.gold).toBeGreaterThanOrEqual(100);
    });

    it('give different ids to the points that they take at once', () => {
      const tabs = twoTabs();
      store(tabs.first.save, { gold: 100 });
      store(tabs.second.save, { gold: 200 });
      for (const { save } of [tabs.first, tabs.second]) succeeded(save.reset());
      expect(
        pointData(tabs.reopen(), 'reset')
          .map(({ gold }) => gold)
          .sort(),
      ).toEqual([100, 200]);
    });

    it('never use a rev twice in one tab, after it lost to a state of a lower rev', () => {
      const { first, second, settle } = twoTabs();
      for (const gold of [100, 101, 102]) store(first.save, { gold });
      const { rev } = first.save;
      for (const gold of [200, 201]) store(second.save, { gold });
      settle();
      succeeded(first.save.reload());
      expect(store(first.save, { level: 2 }).rev).toBeGreaterThan(rev);
    });

    it.each(RACES)('tell the loser, and keep its play: %s', (moves) => {
      const tabs = twoTabs(1000);
      const last = race(moves, tabs);
      tabs.settle();
      const reopened = tabs.reopen();
      const wonFirst = reopened.data.gold === last.A.gold;
      const [winner, loser] = wonFirst ? [tabs.first, tabs.second] : [tabs.second, tabs.first];
      expect(reopened.data).toEqual(wonFirst ? last.A : last.B);
      expect([winner.save.status.state, loser.save.status.state]).toEqual(['saved', 'stale']);
      expect(loser.heard).toContain('stale');
      expect(pointData(reopened)).toContainEqual(wonFirst ? last.B : last.A);
      succeeded(loser.save.reload());
      store(loser.save, { level: 2 });
      expect(tabs.reopen().data).toEqual({ ...reopened.data, level: 2 });
    });
  });

  describe.each([
    ['startOver()', (screen) => screen.startOver()],
    ['startOver({ discard })', (screen) => screen.startOver({ discard: true })],
    ['restore()', (screen) => screen.restore(screen.restorePoints().at(-1).id)],
    ['importCode()', (screen) => importCode(screen, exportCode(play(wechat(), game).save))],
  ])('%s on a rescue screen', (_, wayOut) => {
    it('is refused once another tab has rescued the save and played', () => {
      const launch = afterSaving(afterSaving(browser(), game, progress()), game, { gold: 2 });
      cutKeys(launch, /:h\d$/);
      const screen = failed(launch.tryOpen(game));
      store(succeeded(failed(anotherTab(launch).tryOpen(game)).startOver()).save, { level: 50 });
      expect(wayOut(screen)).toMatchObject({ ok: false, reason: 'other_writer' });
      expect(onCopy(launch, game).save.data.level).toBe(50);
    });

    it('is refused when the save could not be read at first, and is whole', () => {
      const launch = afterSaving(afterSaving(browser(), game, progress()), game, { level: 50 });
      launch.mock.deny();
      const screen = failed(launch.tryOpen(game));
      launch.mock.heal();
      store(play(anotherTab(launch), game).save, { level: 51 });
      expect(wayOut(screen).ok).toBe(false);
      expect(onCopy(launch, game).save.data.level).toBe(51);
    });
  });
});

describe('what a game writes while it is hidden, and as its page is left', () => {
  const promisesSettled = () => vi.advanceTimersByTimeAsync(0);

  async function hiddenGame(beforeHide, afterHide) {
    const win = mockWindow();
    const launch = launchOf(win, browserHost);
    win.addEventListener('pagehide', () => Object.assign(save.data, { gold: save.data.gold + 900 }));
    const { save } = play(launch, game, { autosaveMs: 1000 });
    store(save, { gold: 1 });
    beforeHide?.(launch);
    launch.mock.hide();
    await promisesSettled();
    const other = afterHide?.(anotherTab(launch));
    await promisesSettled();
    launch.mock.deliverStorageEvents();
    save.data.gold += 10;
    vi.advanceTimersByTime(1000);
    const whileHidden = onCopy(launch, game).save.data.gold;
    win.mock.pageHide();
    await promisesSettled();
    return { whileHidden, next: onCopy(launch, game).save, other };
  }

  it.each([
    ['a menu that closed its open', (launch) => play(launch, game).save.close(), undefined],
    ['a menu that left its open', (launch) => store(play(launch, game).save, { level: 2 }), undefined],
    ['a tab that closed its save', undefined, (tab) => play(tab, game).save.close()],
    ['a tab that only looked', undefined, (tab) => play(tab, game) && tab.mock.hide()],
    [
      'a tab that was played and closed',
      undefined,
      (tab) => {
        store(play(tab, game).save, { level: 2 });
        tab.mock.hide();
        tab.mock.pageHide();
      },
    ],
  ])('is stored after %s', async (_, beforeHide, afterHide) => {
    const { whileHidden, next } = await hiddenGame(beforeHide, afterHide);
    expect([whileHidden, next.data.gold]).toEqual([11, 911]);
  });

  it('is kept as a point while another tab is in front, and that tab plays on', async () => {
    const { next, other } = await hiddenGame(undefined, (tab) => play(tab, game).save);
    expect([next.data.gold, pointData(next, 'tab')]).toEqual([1, [{ gold: 911, level: 1 }]]);
    store(other, { level: 2 });
  });

  it('leaves only the tab that stored last at work, when both are hidden', () => {
    const launch = browser();
    const { save } = play(launch, game, { autosaveMs: 1000 });
    store(save, { level: 2 });
    launch.mock.hide();
    const visitor = anotherTab(launch);
    const looking = play(visitor, game, { autosaveMs: 1000 }).save;
    visitor.mock.hide();
    vi.advanceTimersByTime(1000);
    expect([save.addon.isDormant(), looking.addon.isDormant()]).toEqual([false, true]);
  });

  it('does not disturb the tab in front after a menu there has closed its open', async () => {
    const { next } = await hiddenGame(undefined, (tab) => {
      play(tab, game);
      play(tab, game).save.close();
    });
    expect(next.data.gold).toBe(1);
  });
});

describe.each([
  ['storage is full', ({ mock }) => mock.fill({ leave: 50 })],
  ['writes fail', ({ mock }) => mock.failWrites()],
])("a tab's changes that cannot be kept as a point, because %s,", (_, trouble) => {
  it.each(['played', 'hidden'])('are reported when the %s tab gives them up', (kind) => {
    const launch = browser();
    const { save, problems } = play(launch, game);
    store(save, { gold: 1 });
    const other = play(anotherTab(launch), game).save;
    if (kind === 'hidden') launch.mock.hide();
    Object.assign(save.data, { gold: 5000, rows: rows(500) });
    store(other, { gold: 2 });
    trouble(launch);
    launch.mock.deliverStorageEvents();
    if (kind === 'played') {
      expect([save.status.state, save.health().problems]).toEqual(['stale', {}]);
      succeeded(save.reload());
    }
    expect([save.data.gold, problems.at(-1).reason]).toEqual([2, 'point_lost']);
  });
});

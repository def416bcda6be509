import { browserHost } from '@savekit/browser';
import { douyinHost } from '@savekit/douyin';
import { mockTt, mockWindow, mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { afterSaving, browser, DEVICES, launchOf, play, succeeded, wechat } from '../players/launch';
import { anotherTab, gameOf, onCopy, rows, store } from './device';

const game = gameOf();
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe.each([
  ['wx.onHide', mockWx, wechatHost, (wx, handler) => wx.onHide(handler), ({ mock }) => mock.hide()],
  ['tt.onHide', mockTt, douyinHost, (tt, handler) => tt.onHide(handler), ({ mock }) => mock.hide()],
  [
    'visibilitychange',
    mockWindow,
    browserHost,
    (win, handler) =>
      win.document.addEventListener('visibilitychange', () => win.document.hidden && handler()),
    ({ mock }) => mock.hide(),
  ],
  [
    'pagehide',
    mockWindow,
    browserHost,
    (win, handler) => win.addEventListener('pagehide', handler),
    ({ mock }) => mock.pageHide(),
  ],
])("what the game's own %s handler writes", (_, mock, adapt, listen, hide) => {
  it.each(['before openSave', 'after openSave', 'minutes later'])(
    'is stored with no timer, when registered %s',
    async (when) => {
      const api = mock();
      const launch = launchOf(api, adapt);
      const handler = () => Object.assign(save.data, { parts: (save.data.parts ?? 0) + 900 });
      if (when === 'before openSave') listen(api, handler);
      const { save } = play(launch, game, { autosaveMs: 1000 });
      if (when === 'minutes later') vi.advanceTimersByTime(5 * MINUTE);
      if (when !== 'before openSave') listen(api, handler);
      for (const parts of [900, 1800]) {
        hide(api);
        await Promise.resolve();
        expect(onCopy(launch, game).save.data.parts).toBe(parts);
        api.mock.show();
      }
    },
  );
});

it.each(DEVICES)(
  'stores what an async hide handler writes after awaiting settled promises, on %s',
  async (_, device) => {
    const launch = device();
    const { save } = play(launch, game);
    await vi.advanceTimersByTimeAsync(0);
    launch.host.onHide(async () => {
      for (let step = 0; step < 3; step++) save.data.gold += await (async () => Promise.resolve(300))();
    });
    launch.mock.hide();
    await vi.advanceTimersByTimeAsync(0);
    expect(onCopy(launch, game).save.data.gold).toBe(900);
  },
);

describe('time away, credited at launch and on each show', () => {
  function comeBack(mock, adapt, beforeOpen = (_api, _credit) => {}) {
    const api = mock({ entries: afterSaving(wechat(), game, { gold: 1 }).stored() });
    vi.advanceTimersByTime(8 * HOUR);
    const credits = [];
    const credit = () => credits.push(save.timeAway(24 * HOUR));
    beforeOpen(api, credit);
    const { save } = play(launchOf(api, adapt), game, { autosaveMs: 1000 });
    credit();
    return { api, save, credit, total: () => credits.reduce((sum, ms) => sum + ms) };
  }
  const onShow = (win, credit) =>
    win.document.addEventListener('visibilitychange', () => win.document.hidden || credit());

  it.each(['before', 'after'])(
    "counts once after a hidden launch, with the game's handler %s the save's",
    (order) => {
      const { api, save, credit, total } = comeBack(mockWindow, browserHost, (win, early) => {
        win.mock.hide();
        if (order === 'before') onShow(win, early);
      });
      if (order === 'after') onShow(api, credit);
      save.data.gold++;
      vi.advanceTimersByTime(MINUTE);
      api.mock.show();
      expect(total()).toBe(8 * HOUR + MINUTE);

      vi.advanceTimersByTime(HOUR);
      api.mock.hide();
      vi.advanceTimersByTime(2 * MINUTE);
      api.mock.show();
      expect(total()).toBe(8 * HOUR + 3 * MINUTE);
    },
  );

  it.each(['before', 'after'])(
    "leaves out what another tab credited, with the game's handler %s the save's",
    (order) => {
      const launch = browser();
      const credit = ({ data, timeAway }) =>
        Object.assign(data, { gold: data.gold + timeAway(99 * HOUR) / HOUR });
      if (order === 'before') launch.host.onShow(() => credit(save));
      const { save } = play(launch, game);
      if (order === 'after') launch.host.onShow(() => credit(save));
      store(save, { gold: 100 });
      launch.mock.hide();
      vi.advanceTimersByTime(8 * HOUR);
      const other = play(anotherTab(launch), game).save;
      credit(other);
      succeeded(other.close());
      launch.mock.deliverStorageEvents();
      store(save, { volume: 1 });
      vi.advanceTimersByTime(HOUR);
      launch.mock.show();
      expect(save.data.gold).toBe(109);
    },
  );

  it('counts once when one return fires two shows', () => {
    const { api, credit, total } = comeBack(mockWx, wechatHost);
    api.onShow(credit);
    api.mock.hide();
    vi.advanceTimersByTime(HOUR);
    api.mock.show();
    api.mock.show();
    expect(total()).toBe(9 * HOUR);
  });

  it('counts once on a host that fires show at launch, with no hide before it', () => {
    const { api, credit, total } = comeBack(mockWx, wechatHost);
    api.onShow(credit);
    api.mock.show();
    expect(total()).toBe(8 * HOUR);
  });
});

describe.each(DEVICES)('storage that other code has cleared, on %s', (_, device) => {
  describe.each([0, 200])('under a save with %i rows', (count) => {
    it.each([
      ['a flush with no change', (save) => succeeded(save.flush())],
      ['a flush with a change', (save) => store(save, { gold: 9 })],
      ['close()', (save) => succeeded(save.close())],
      ['hiding', (_save, launch) => launch.mock.hide()],
      ['an order that was already delivered', (save) => succeeded(save.once('order', () => {}))],
    ])('is filled again by %s', (name, act) => {
      const launch = device();
      const { save } = play(launch, game);
      store(save, { gold: 1, rows: rows(count) });
      if (name.includes('order')) save.once('order', (data) => data.gold++);
      store(save, { gold: 5 });
      launch.mock.entries.clear();
      act(save, launch);
      expect(save.data.gold).toBeGreaterThanOrEqual(5);
      expect(onCopy(launch, game).save.data).toEqual(save.data);
    });
  });

  it('does not make an open save follow the empty slot', () => {
    const launch = device();
    const { save } = play(launch, game, { autosaveMs: 1000 });
    store(save, { gold: 5, rows: rows(200) });
    launch.mock.entries.clear();
    vi.advanceTimersByTime(3000);
    launch.mock.show();
    store(save);
    expect([save.data.gold, onCopy(launch, game).save.data.gold]).toEqual([5, 5]);
  });
});

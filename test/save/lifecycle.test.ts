import { browserHost } from '@savekit/browser';
import { openSave } from '@savekit/core';
import { mockWindow, mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { causesOf, game, keysOf, open, openOn, records, store } from './game';

const HOUR = 3_600_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('autosave', () => {
  it('runs each second, calls no host when idle, and ends on close', () => {
    const wx = mockWx();
    const { save } = openSave(wechatHost(wx), game());
    wx.mock.resetCalls();
    vi.advanceTimersByTime(5000);
    expect(wx.mock.calls.total).toBe(0);
    save.data.gold = 1;
    vi.advanceTimersByTime(1000);
    expect(save.rev).toBe(1);
    save.data.gold = 2;
    expect(save.close()).toEqual({ ok: true, rev: 2 });
    expect([vi.getTimerCount(), wx.mock.listeners()]).toEqual([0, 0]);
    for (const call of ['flush', 'close', 'reset', 'reload']) expect(save[call]().reason).toBe('closed');
  });

  it('rests longer when a save is slow', () => {
    const { save } = open(mockWx(), game(), { autosaveMs: 1000 });
    let busyMs = 0;
    Object.defineProperty(save.data, 'slow', {
      enumerable: true,
      get() {
        vi.setSystemTime(Date.now() + 40);
        busyMs += 40;
        return 1;
      },
    });
    vi.advanceTimersByTime(600_000);
    expect(busyMs).toBeGreaterThan(1000);
    expect(busyMs / 600_000).toBeLessThan(0.01);
  });

  it('retries a failed save, and warns once when nobody listens', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const wx = mockWx();
    const { save } = openSave(wechatHost(wx), game());
    wx.mock.failWrites();
    save.data.gold = 1;
    vi.advanceTimersByTime(5000);
    expect(warn.mock.calls).toEqual([
      [expect.stringMatching(/^savekit "game": write_failed: .*set DB data fail$/)],
    ]);
    wx.mock.heal();
    vi.advanceTimersByTime(1000);
    expect(open(wx).save.data.gold).toBe(1);
  });

  it('saves on hide with the timer off', () => {
    const wx = mockWx();
    open(wx).save.data.gold = 3;
    wx.mock.hide();
    expect(open(wx.mock.relaunch()).save.data.gold).toBe(3);
  });

  it('writes the base again on hide when other code has removed it', () => {
    const wx = mockWx();
    const { save } = open(wx);
    store(save, { items: records(200) });
    for (const key of keysOf(wx, /:b\./)) wx.mock.entries.delete(key);
    wx.mock.hide();
    expect(open(wx.mock.relaunch()).save.data).toEqual(save.data);
  });

  it('writes everything again when storage was wiped under it', () => {
    const wx = mockWx();
    const { save } = open(wx);
    store(save, { items: records(200) });
    wx.mock.entries.clear();
    expect(store(save, { gold: 1 }).ok).toBe(true);
    expect(open(wx).save.data).toEqual(save.data);
    wx.mock.entries.clear();
    wx.mock.hide();
    expect(open(wx).save.data).toEqual(save.data);
  });
});

describe('two tabs', () => {
  const tab = (win) => openOn(browserHost(win), game(), { autosaveMs: 1000 });

  it('a hidden tab that keeps earning leaves the save to the one being played', () => {
    const first = mockWindow();
    const idle = tab(first);
    store(idle.save, { gold: 10 });
    first.mock.hide();
    const played = tab(first.mock.openTab());
    idle.save.data.gold++;
    vi.advanceTimersByTime(5000);
    first.mock.hide();
    expect(store(played.save, { gold: 99 }).ok).toBe(true);
    first.mock.show();
    expect([idle.problems, idle.save.data.gold]).toEqual([[], 99]);
    expect(store(idle.save, { gold: idle.save.data.gold + 1 }).ok).toBe(true);
    expect(tab(first).save.data.gold).toBe(100);
  });

  it('a tab opened in the background does not take over', () => {
    const first = mockWindow();
    const played = tab(first);
    const second = first.mock.openTab();
    second.mock.hide();
    tab(second).save.data.gold = 1;
    vi.advanceTimersByTime(5000);
    expect(store(played.save, { gold: 99 }).ok).toBe(true);
  });

  it('a tab that only stored an untouched game or repaired a head locks nobody out', () => {
    const first = mockWindow();
    const played = tab(first);
    tab(first.mock.openTab()).save.close();
    expect(store(played.save, { gold: 1 }).ok).toBe(true);
    store(played.save, { gold: 2 });
    first.mock.entries.delete('savekit:game:default:h0');
    expect(tab(first.mock.openTab()).origin).toBe('recovered');
    expect(store(played.save, { gold: 3 }).ok).toBe(true);
  });

  it('a tab does not store what only its own reading changed', () => {
    const sorted = game({ parse: (data) => ({ ...data, list: data.list?.toSorted() }) });
    const first = mockWindow();
    const played = openOn(browserHost(first), sorted);
    store(played.save, { list: [5, 2] });
    const second = first.mock.openTab();
    openOn(browserHost(second), sorted, { autosaveMs: 1000 });
    vi.advanceTimersByTime(5000);
    second.mock.hide();
    expect(store(played.save, { gold: 99 }).ok).toBe(true);
  });

  it('a second save on a host with no tabs is refused too', () => {
    const wx = mockWx();
    store(open(wx).save, { gold: 10 });
    const [stale, newer] = [open(wx).save, open(wx).save];
    store(newer, { gold: 99 });
    expect([stale.reset().reason, causesOf(newer)]).toEqual(['other_writer', ['daily']]);
    for (const result of [store(stale, { gold: 11 }), stale.reset()])
      expect(result.reason).toBe('other_writer');
    expect(open(wx).save.data.gold).toBe(99);
  });
});

describe('time away', () => {
  function awayFor(ms, prepare = () => {}) {
    const wx = mockWx();
    const { save } = open(wx);
    prepare(save);
    store(save, { gold: 1 });
    vi.setSystemTime(Date.now() + ms);
    return { wx, save: open(wx).save };
  }

  it('is 0 for a new player, capped, and never negative', () => {
    expect(open(mockWx()).save.timeAway(HOUR)).toBe(0);
    expect([2, 9, -8].map((hours) => awayFor(hours * HOUR).save.timeAway(8 * HOUR) / HOUR)).toEqual([
      2, 8, 0,
    ]);
  });

  it('holds still during play, and measures each hide', () => {
    const { wx, save } = awayFor(HOUR);
    vi.advanceTimersByTime(5000);
    store(save, { gold: 2 });
    expect(save.timeAway(Infinity)).toBe(HOUR);
    wx.mock.hide();
    vi.advanceTimersByTime(60_000);
    expect(save.timeAway(Infinity)).toBe(60_000);
    wx.mock.show();
    vi.advanceTimersByTime(5000);
    expect(save.timeAway(Infinity)).toBe(60_000);
  });

  it("follows the server's clock, across launches", () => {
    const start = Date.now();
    const { save } = awayFor(9 * HOUR, (first) => first.addon.setTime(start - 5 * HOUR));
    expect(save.timeAway(Infinity)).toBe(9 * HOUR);
    save.addon.setTime(start - 4 * HOUR);
    expect(save.timeAway(Infinity)).toBe(HOUR);
  });
});

import { openSave, withQuota } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { describe, expect, it } from 'vitest';
import { succeeded } from '../players/launch';
import { game, open, openOn, records, store } from '../save/game';

const storedGold = (wx) =>
  succeeded(
    openSave(wechatHost(mockWx({ entries: Object.fromEntries(wx.mock.entries) })), game(), { autosaveMs: 0 }),
  ).save.data.gold;

describe.each([0, 200])('a save of %i records', (count) => {
  it.each(['flush', 'hide'])(
    'stores the old value again by a %s, after a write that landed but was reported failed',
    (trigger) => {
      const wx = mockWx();
      const breaksAfterWrite = { ...wx };
      const { save } = open(breaksAfterWrite);
      store(save, { gold: 1, items: records(count) });
      store(save, { gold: 2 });
      breaksAfterWrite.setStorageSync = (key, value) => {
        wx.setStorageSync(key, value);
        wx.mock.deny();
      };
      expect(store(save, { gold: 3 }).ok).toBe(false);
      expect(storedGold(wx)).toBe(3);

      breaksAfterWrite.setStorageSync = wx.setStorageSync;
      wx.mock.heal();
      save.data.gold = 2;
      if (trigger === 'flush') expect(save.flush().ok).toBe(true);
      else wx.mock.hide();
      expect(storedGold(wx)).toBe(2);
    },
  );

  it.each([1, 2, 3])(
    'is not overwritten on an unshared host once a second writer has flushed %i times',
    (flushes) => {
      const wx = mockWx();
      const first = open(wx).save;
      store(first, { gold: 1, items: records(count) });
      store(first, { gold: 2 });
      // Another object, as in another process: nothing but storage tells the two of each other.
      const second = open({ ...wx }).save;
      for (let flush = 1; flush <= flushes; flush++) succeeded(store(second, { gold: 100 + flush }));
      expect(store(first, { gold: 3 })).toMatchObject({ ok: false, reason: 'other_writer' });
      expect(storedGold(wx)).toBe(100 + flushes);
      expect(store(second, { gold: 200 }).ok).toBe(true);
    },
  );
});

it.each([false, true])(
  'tries eviction again after a long time of being full (host is silent: %s)',
  (silent) => {
    const wx = mockWx({ limits: { totalBytes: 100_000 } });
    wx.mock.fill({ leave: 25_000, silent });
    wx.mock.entries.set('cache', 'c'.repeat(20_000));
    const { save } = openOn(
      withQuota(wechatHost(wx), { priorityOf: (key) => (key === 'cache' ? 1 : undefined) }),
    );
    store(save, { gold: 1 });
    save.data.diary = 'd'.repeat(30_000);
    for (let gold = 2; gold < 200; gold++) expect(store(save, { gold }).reason).toBe('full');
    expect(wx.mock.entries.has('cache')).toBe(true);

    // As many keys as before, and room for the save only if the cache goes.
    wx.mock.fill({ leave: 15_000, silent });
    const results = Array.from({ length: 70 }, () => store(save, { gold: 200 }).ok);
    expect([results.at(-1), storedGold(wx), wx.mock.entries.has('cache')]).toEqual([true, 200, false]);
  },
);

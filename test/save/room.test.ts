import { exportCode, previewCode, withQuota } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { describe, expect, it } from 'vitest';
import { game, keysOf, open, openOn, records, store } from './game';

const withReplays = game({ defaults: () => ({ gold: 0, replays: [] }), expendable: ['replays'] });

describe.each([false, true])('out of room (host is silent: %s)', (silent) => {
  function device(room) {
    const wx = mockWx({ limits: { totalBytes: 200_000 } });
    wx.mock.fill({ leave: room, silent });
    return wx;
  }

  it('gives up caches, restore points, the spare copy, then expendable fields', () => {
    const wx = device(60_000);
    const host = withQuota(wechatHost(wx), { priorityOf: (key) => (key === 'cache' ? 1 : undefined) });
    host.kv.set('cache', 'c'.repeat(8000));
    const { save } = openOn(host, withReplays);
    store(save, { text: 'p'.repeat(8000) });
    delete save.data.text;

    const gone = new Set();
    for (let step = 1; step <= 140; step++) {
      save.data.replays.push(`${step}`.padEnd(500, 'r'));
      const result = store(save, { gold: step });
      expect(result.ok).toBe(true);
      if (!wx.mock.entries.has('cache')) gone.add('cache');
      if (!keysOf(wx, /\.daily\./).length) gone.add('restore point');
      if (step > 5 && !keysOf(wx, /:b\.[^.]+\.1\./).length) gone.add('spare');
      if (result.leftOut) gone.add(...result.leftOut);
      expect(open(mockWx({ entries: Object.fromEntries(wx.mock.entries) }), withReplays).save.data).toEqual({
        gold: step,
        replays: result.leftOut ? [] : save.data.replays,
      });
    }
    expect([...gone]).toEqual(['cache', 'restore point', 'spare', 'replays']);
  });

  it('keeps saving a game that fits only once, and doubles it again when there is room', () => {
    const wx = device(100_000);
    const { save } = open(wx);
    store(save, { items: records(2000) });
    wx.mock.resetCalls();
    for (let step = 0; step < 400; step++) {
      save.data.items[step * 5].hp = -step;
      expect(save.flush().ok).toBe(true);
    }
    expect(wx.mock.calls.charsWritten / 400).toBeLessThan(JSON.stringify(save.data).length / 3);
    expect(open(wx)).toMatchObject({ origin: 'loaded', save: { data: save.data } });
    wx.mock.heal();
    store(save, { gold: 1 });
    for (const key of keysOf(wx, /:b\.[^.]+\.0\./)) wx.mock.entries.delete(key);
    expect(open(wx).save.data).toEqual(save.data);
  });

  it('gives up nothing for a write that cannot fit, and saves once the excess is gone', () => {
    const wx = device(30_000);
    const { save } = open(wx);
    store(save, { items: records(200) });
    store(save, { gold: 1 });
    const before = new Map(wx.mock.entries);
    expect(store(save, { huge: 'x'.repeat(50_000) })).toMatchObject({ ok: false, reason: 'full' });
    expect(new Map(wx.mock.entries)).toEqual(before);
    expect(store(save, { huge: 0, gold: 2 }).ok).toBe(true);
    expect(open(wx).save.data).toEqual(save.data);
  });

  it('says full when it has nothing to give up', () => {
    const wx = device(10_000);
    const { save } = open(wx);
    store(save, { gold: 1 });
    for (const key of keysOf(wx, /:p\./)) wx.mock.entries.delete(key);
    wx.mock.fill({ silent });
    expect(store(save, { gold: 123_456 }).reason).toBe('full');
    expect(open(wx)).toMatchObject({ origin: 'loaded', save: { data: { gold: 1 } } });
  });

  it('does not resend a hopeless write for each small cache', () => {
    const wx = device(100_000);
    for (let cache = 0; cache < 300; cache++) wx.mock.entries.set(`cache${cache}`, 'c'.repeat(50));
    const priorityOf = (key) => (key.startsWith('cache') ? 1 : undefined);
    const { save } = openOn(withQuota(wechatHost(wx), { priorityOf }));
    store(save, { items: records(200) });
    wx.mock.resetCalls();
    for (let gold = 0; gold < 50; gold++)
      expect(store(save, { gold, huge: 'x'.repeat(150_000) }).reason).toBe('full');
    expect(wx.mock.calls.charsWritten / 50).toBeLessThan(10 * 150_000);
    expect(keysOf(wx, /^cache/)).toHaveLength(300);
  });

  it('never evicts the old keys for a takeover that is not stored yet', () => {
    const wx = device(9000);
    wx.mock.entries.set('old', 'x'.repeat(5000));
    const adopting = game({ adopt: (old) => ({ version: 1, data: { text: old.get('old') } }) });
    const { save } = openOn(
      withQuota(wechatHost(wx), { priorityOf: (key) => (key === 'old' ? 1 : undefined) }),
      adopting,
    );
    expect([save.flush().ok, wx.mock.entries.has('old')]).toEqual([false, true]);
  });

  it('gives up the older restore point first, so the latest replacement can be undone', () => {
    const wx = device(14_500);
    const { save } = open(wx, game({ defaults: () => ({ text: 'c'.repeat(4000) }) }));
    for (const char of 'ab') store(save, { text: char.repeat(4000) });
    save.reset();
    expect(save.restorePoints().map(({ cause }) => cause)).toEqual(['reset']);
    expect([save.restore(save.restorePoints()[0].id).ok, save.data.text[0]]).toEqual([true, 'b']);
  });

  it("takes another slot's restore points, never its save", () => {
    const wx = device(40_000);
    const other = open(wx, game(), { slot: 'other' }).save;
    store(other, { text: 'o'.repeat(15_000) });
    other.reset();
    store(other, { gold: 7 });
    expect(store(open(wx).save, { text: 'x'.repeat(30_000) }).ok).toBe(true);
    expect(open(wx, game(), { slot: 'other' }).save.data.gold).toBe(7);
  });
});

describe('the minimal save', () => {
  it('is also what is stored and exported of a save past the size limit', () => {
    const { save } = open(mockWx(), withReplays);
    expect(store(save, { gold: 1, replays: ['x'.repeat(4_500_000)] }).leftOut).toEqual(['replays']);
    expect(previewCode(save, exportCode(save)).data).toEqual({ gold: 1, replays: [] });
  });

  it('stores no new rev while nothing else changes, and the whole again once it fits', () => {
    const wx = mockWx();
    wx.mock.fill({ leave: 3000 });
    const { save, problems } = open(wx, withReplays);
    const minimal = { ok: true, rev: 1, leftOut: ['replays'] };
    expect([store(save, { gold: 1, replays: records(500) }), save.flush()]).toEqual([minimal, minimal]);
    expect(problems).toMatchObject([{ reason: 'left_out', path: 'replays' }]);
    expect(open(wx, withReplays).save.addon.leftOut()).toEqual(['replays']);
    wx.mock.heal();
    expect(save.flush()).toEqual({ ok: true, rev: 2 });
    const reopened = open(wx, withReplays).save;
    expect([reopened.data.replays.length, reopened.addon.leftOut()]).toEqual([500, []]);
  });
});

it.each(['dropWrites', 'failWrites'])('writes the spare with the first flush after %s ends', (fault) => {
  const wx = mockWx();
  const { save } = open(wx);
  wx.mock[fault]({ key: /:b\.[^.]+\.1\./ });
  for (const gold of [1, 2, 3]) store(save, { gold, items: records(200) });
  wx.mock.heal();
  store(save, { gold: 4 });
  expect(keysOf(wx, /:b\.[^.]+\.1\./)).toHaveLength(1);
});

it('never gives up the only good copy for a spare', () => {
  const wx = mockWx();
  const { save } = open(wx);
  store(save, { items: records(200) });
  wx.mock.entries.set(keysOf(wx, /:b\.[^.]+\.0\./)[0], 'x'.repeat(7000));
  wx.mock.fill();
  expect(store(save, { text: 'x'.repeat(900) }).ok).toBe(true);
  expect(open(wx).save.data).toEqual(save.data);
});

it('puts everything back, with its type, when other keys are past the capacity', () => {
  const wx = mockWx({ entries: { cache: { a: 1 }, cacheCount: 0 } });
  const priorityOf = (key) => (key.startsWith('cache') ? 1 : undefined);
  const { save } = openOn(withQuota(wechatHost(wx), { priorityOf, capacityBytes: 30_000 }));
  store(save, { items: records(200) });
  store(save, { gold: 1 });
  wx.mock.entries.set('foreign', 'f'.repeat(40_000));
  const before = new Map(wx.mock.entries);
  expect(store(save, { items: records(600) }).reason).toBe('full');
  expect(new Map(wx.mock.entries)).toEqual(before);
});

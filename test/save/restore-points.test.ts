import { slotEntries, wholeNumber } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { causesOf, game, keysOf, open, records, store } from './game';

const DAY = 86_400_000;
const idOf = (holder, wanted) => holder.restorePoints().find(({ cause }) => cause === wanted).id;
const strict = game({ parse: (data) => ({ ...data, gold: wholeNumber(data.gold) }) });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('restore points', () => {
  it('are bounded, and a run of resets does not push out the daily ones', () => {
    const wx = mockWx();
    const { save } = open(wx);
    for (let day = 0; day < 30; day++) {
      vi.advanceTimersByTime(DAY);
      store(save, { gold: day, items: records(100 + day * 50) });
    }
    for (let reset = 0; reset < 30; reset++) {
      save.reset();
      store(save, { gold: 1 });
    }
    expect(causesOf(save)).toEqual([...Array(3).fill('reset'), ...Array(5).fill('daily')]);
    expect(keysOf(wx, /:b\./).length).toBeLessThanOrEqual(6);
    save.restore(idOf(save, 'daily'));
    expect(save.data.gold).toBe(28);
  });

  it('hold the save from before a migration, which the older build can go back to', () => {
    const wx = mockWx();
    store(open(wx).save, { gold: 5 });
    open(wx, game({ version: 2, migrations: { 2: () => ({ gold: 0 }) } }));
    const failed = open(wx);
    expect(failed.reason).toBe('future_version');
    expect(failed.restore(idOf(failed, 'migration')).save.data.gold).toBe(5);
  });

  it('keep the last number while NaN spreads', () => {
    const wx = mockWx();
    store(open(wx).save, { gold: 7 });
    for (let field = 0; field < 20; field++)
      store(open(wx).save, { gold: Number.NaN, [`f${field}`]: Number.NaN });
    const { save } = open(wx);
    save.restore(save.restorePoints().findLast(({ cause }) => cause === 'nan').id);
    expect(save.data.gold).toBe(7);
  });

  it('keep the last number though another value is NaN already', () => {
    const { save } = open(mockWx());
    for (const changes of [{ gold: 1 }, { ratio: Number.NaN }, { gold: 5000 }, { gold: Number.NaN }])
      store(save, changes);
    save.restore(idOf(save, 'nan'));
    expect(save.data.gold).toBe(5000);
  });

  it('are not used up by a restore that fails', () => {
    const wx = mockWx();
    const { save } = open(wx);
    for (let gold = 1; gold <= 12; gold++) {
      vi.advanceTimersByTime(DAY);
      store(save, { gold });
    }
    const { id } = save.restorePoints().at(-1);
    wx.mock.failWrites({ key: /:h\d/ });
    for (let tries = 0; tries < 5; tries++) expect(save.restore(id).reason).toBe('write_failed');
    expect(save.restorePoints()).toHaveLength(9);
    wx.mock.heal();
    expect([save.restore(id).ok, save.data.gold, save.restorePoints().length]).toEqual([true, 4, 8]);
  });

  it('are none when the very first flush did not pass parse, since starting over loses nothing', () => {
    const wx = mockWx();
    wx.mock.failWrites({ times: 1 });
    store(open(wx, strict).save, { gold: 'lots' });
    const failed = open(wx, strict);
    expect(failed.reason).toBe('invalid');
    expect([failed.restorePoints(), failed.startOver().save.data.gold]).toEqual([[], 0]);
  });

  it('keep that one recent, and tell the game when what it stores would not open', () => {
    const wx = mockWx();
    const { save, problems } = open(wx, strict);
    for (let tick = 1; tick <= 400; tick++) {
      vi.advanceTimersByTime(tick <= 200 ? 1000 : DAY);
      store(save, { gold: tick < 200 ? tick : 'lots', tick });
    }
    expect(problems).toMatchObject([{ reason: 'invalid' }]);
    const failed = open(wx, strict);
    expect(failed.restore(idOf(failed, 'checked')).save.data.gold).toBeGreaterThan(200 - 62);
  });

  it('keep a state that was restored from history, when another is restored over it', () => {
    const { save } = open(mockWx());
    for (const gold of [1, 2]) store(save, { gold });
    save.restore(idOf(save, 'daily'));
    save.restore(idOf(save, 'restore'));
    expect([save.data.gold, causesOf(save)]).toEqual([2, ['restore', 'restore', 'daily']]);
  });

  it('refuse an unknown id and change nothing', () => {
    const { save } = open(mockWx());
    store(save, { gold: 1 });
    expect(save.restore('nope')).toMatchObject({ ok: false, reason: 'damaged' });
    expect(save.data.gold).toBe(1);
  });
});

describe('replacing the data', () => {
  it('keeps the objects that the game holds, and can be undone with unsaved changes', () => {
    const wx = mockWx();
    const { save } = open(
      wx,
      game({ defaults: () => ({ bag: { sword: 1 }, seen: new Set(), list: [{ n: 0 }] }) }),
    );
    const replaced = vi.fn();
    save.on('replaced', replaced);
    const { bag, seen, list } = save.data;
    bag.bow = 1;
    seen.add('reef');
    list[0].n = 5;
    save.reset();
    expect([bag, seen, list]).toEqual([{ sword: 1 }, new Set(), [{ n: 0 }]]);
    save.restore(idOf(save, 'reset'));
    expect([bag, seen, list]).toEqual([{ sword: 1, bow: 1 }, new Set(['reef']), [{ n: 5 }]]);
    bag.bow = 2;
    save.flush();
    expect(open(wx).save.data.bag.bow).toBe(2);
    expect(replaced.mock.calls).toEqual([[{ cause: 'reset' }], [{ cause: 'restore' }]]);
  });

  it('copes with frozen data, and with one object in two places', () => {
    const { save } = open(mockWx(), game({ defaults: () => ({ a: { n: 1 }, b: { n: 2 }, c: { n: 3 } }) }));
    const twice = { n: 0 };
    save.data = { a: twice, b: twice, c: Object.freeze({ n: 0 }) };
    save.reset();
    expect(save.data).toEqual({ a: { n: 1 }, b: { n: 2 }, c: { n: 3 } });
  });

  it('keeps typed arrays, dates and unchanged instances, and never plays with a constant', () => {
    class Purse {
      constructor(public coins) {}
    }
    const types = {
      Purse: { is: (v) => v instanceof Purse, encode: (p) => p.coins, decode: (n) => new Purse(n) },
    };
    const start = () => ({
      grid: new Uint8Array(2),
      at: new Date(0),
      same: new Purse(1),
      other: new Purse(1),
    });
    const constant = start();
    const { save } = open(mockWx(), game({ types, defaults: () => constant }));
    const held = { ...save.data };
    held.grid[0] = 5;
    held.at.setTime(5);
    held.other.coins = 5;
    Object.defineProperty(save.data, 'total', { enumerable: true, configurable: true, get: () => 1 });
    save.reset();
    expect([save.data, constant]).toStrictEqual([start(), start()]);
    expect(Object.keys(held).filter((key) => held[key] === save.data[key])).toEqual(['grid', 'at', 'same']);
  });

  it('replaces an object with a read-only field', () => {
    const { save } = open(mockWx());
    Object.defineProperty(save.data, 'gold', { enumerable: true, get: () => 1 });
    expect([save.reset().ok, save.data.gold]).toEqual([true, 0]);
  });

  it('changes nothing when it cannot be stored', () => {
    const wx = mockWx();
    const { save } = open(wx);
    store(save, { gold: 5 });
    wx.mock.failWrites();
    expect(save.reset()).toMatchObject({ ok: false, reason: 'write_failed' });
    expect(save.data.gold).toBe(5);
  });
});

describe('a failed open', () => {
  function damaged() {
    const wx = mockWx();
    store(open(wx).save, { gold: 5, items: records(100) });
    for (const [key, text] of wx.mock.entries) wx.mock.entries.set(key, text.slice(0, -3));
    return wx;
  }

  it('keeps all of the old text after startOver, as play goes on', () => {
    const wx = damaged();
    const before = keysOf(wx, /:(h|b\.)/).map((key) => wx.mock.entries.get(key));
    const { origin, save } = open(wx).startOver();
    expect([origin, save.data.gold, save.addon.lineage().cause]).toEqual(['new', 0, 'new']);
    for (const count of [300, 600]) store(save, { items: records(count) });
    expect(Object.values(slotEntries(wechatHost(wx).kv, 'game', 'default'))).toEqual(
      expect.arrayContaining(before),
    );
  });

  it('does not start over when the old text cannot be set aside', () => {
    const wx = damaged();
    wx.mock.fill();
    const before = new Map(wx.mock.entries);
    expect(open(wx).startOver()).toMatchObject({
      reason: 'full',
      message: expect.stringMatching(/full/),
    });
    expect(new Map(wx.mock.entries)).toEqual(before);
  });

  it('lets a mended build bring back what was set aside', () => {
    const wx = mockWx();
    store(open(wx).save, { gold: 5 });
    open(wx, game({ version: 2, migrations: { 2: (old) => old.missing.field } })).startOver();
    const { save } = open(wx, game({ version: 2, migrations: { 2: (old) => old } }));
    save.restore(idOf(save, 'set_aside'));
    expect(save.data.gold).toBe(5);
  });

  it('is not a new player when both heads are gone', () => {
    const wx = mockWx();
    store(open(wx).save, { items: records(100) });
    for (const key of keysOf(wx, /:h\d/)) wx.mock.entries.delete(key);
    expect(open(wx).reason).toBe('damaged');
  });
});

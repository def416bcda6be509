import { LIMITS, memoryHost } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { describe, expect, it } from 'vitest';
import { open, openOn, store } from './game';

const nest = (levels) => (levels > 1 ? { a: nest(levels - 1) } : {});

describe.each(['utf8', 'utf16'])('with a 1 MB key limit counted in %s', (unit) => {
  it.each([
    ['ASCII', 'abcdefghij'.repeat(210_000)],
    ['Chinese', '珊瑚礁'.repeat(240_000)],
    ['two million Chinese characters', '珊瑚'.repeat(1_000_000)],
    ['emoji', '🏠'.repeat(530_001)],
  ])('a 2 MB save of %s is saved, edited and read back', (_, text) => {
    const wx = mockWx({ unit });
    const { save } = open(wx);
    expect(store(save, { text }).ok).toBe(true);
    expect(store(save, { gold: 5 }).ok).toBe(true);
    const { data } = open(wx).save;
    expect([data.gold, data.text === text]).toEqual([5, true]);
    for (const value of wx.mock.entries.values()) expect(value.isWellFormed()).toBe(true);
  });
});

describe('the stated limits', () => {
  it('take 200 levels and refuse 201, as a first save and as an edit', () => {
    const host = memoryHost();
    const { save } = openOn(host);
    for (const gold of [1, 2]) {
      expect(store(save, { gold, deep: nest(LIMITS.depth) }).reason).toBe('too_large');
      expect(store(save, { deep: nest(LIMITS.depth - 1) }).ok).toBe(true);
      expect(openOn(host).save.data).toEqual(save.data);
    }
    expect(save.addon.snapshot().data).toEqual(save.data);
  });

  it('refuse a save that grows past 4,000,000 characters, and keep the last good one', () => {
    const host = memoryHost();
    const { save } = openOn(host);
    expect(store(save, { text: 'x'.repeat(LIMITS.encodedChars - 100) }).ok).toBe(true);
    expect(store(save, { more: 'y'.repeat(200) })).toMatchObject({ ok: false, reason: 'too_large' });
    expect(openOn(host).save.data.more).toBeUndefined();
    expect(store(save, { more: 1 }).ok).toBe(true);
  });
});

describe('bad values', () => {
  it('fail the flush with a path, once, and saving goes on when they are gone', () => {
    const wx = mockWx();
    const { save, problems } = open(wx);
    store(save, { gold: 1 });
    save.data.gold = 2;
    save.data.bag.owner = save.data;
    const failure = { reason: 'bad_value', path: 'bag.owner' };
    expect([save.flush(), save.flush()]).toMatchObject(Array(2).fill({ ok: false, ...failure }));
    expect(problems).toMatchObject([failure]);
    expect(open(wx).save.data.gold).toBe(1);
    delete save.data.bag.owner;
    save.flush();
    expect(open(wx).save.data.gold).toBe(2);
  });

  it.each([null, undefined, 5, [[]], new Map()])('include %o in place of the data', (data) => {
    const wx = mockWx();
    const { save } = open(wx);
    store(save, { gold: 1 });
    save.data = data;
    expect(save.flush()).toMatchObject({ ok: false, reason: 'bad_value' });
    expect(open(wx).save.data.gold).toBe(1);
  });

  it('do not include NaN or an unregistered class, which are stored and reported once', () => {
    class Point {
      x = 1;
    }
    const { save, problems } = open(mockWx());
    store(save, { at: { x: 1 } });
    for (const level of [1, 2])
      expect(store(save, { level, gold: Number.NaN, at: new Point() }).ok).toBe(true);
    expect(problems).toMatchObject([
      { reason: 'nan', path: 'gold' },
      { reason: 'lossy_value', path: 'at' },
    ]);
  });
});

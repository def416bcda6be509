import { mockWx } from '@savekit/testing';
import { describe, expect, it } from 'vitest';
import { game, keysOf, open, records, store } from './game';

describe('a flush writes what changed', () => {
  function large() {
    const wx = mockWx();
    const { save } = open(wx);
    const items = records(3000);
    const numbers = items.map(({ id }) => id * 3);
    const byId = Object.fromEntries(items.map(({ id, hp }) => [id * 2, hp]));
    store(save, { items, numbers, byId, owners: new Map(items.map(({ id, name }) => [id, name])) });
    store(save, { gold: 1 });
    wx.mock.resetCalls();
    return { wx, save };
  }

  it.each(
    Object.entries({
      'a number': ({ data }) => data.items[1500].hp++,
      'a new key': ({ data }) => Object.assign(data.bag, { shield: 1 }),
      'a whole-number key among others': ({ data }) => Object.assign(data.byId, { 7: 1 }),
      'a deleted key': ({ data }) => delete data.byId[8],
      'an append': ({ data }) => data.items.push({ id: -1 }),
      'a shift': ({ data }) => data.items.shift(),
      'an unshift': ({ data }) => data.numbers.unshift(-1),
      'a queue of objects': ({ data }) => data.items.push(data.items.shift()),
      'a window of numbers': ({ data }) => data.numbers.push(...data.numbers.splice(0, 20)),
      'a filtered list': ({ data }) =>
        Object.assign(data, { items: data.items.filter(({ id }) => id % 1000 !== 5) }),
      'an entry taken from a Map': ({ data }) => data.owners.delete(3),
      'an immutable update': (save) => {
        save.data = { ...save.data, items: save.data.items.with(9, { ...save.data.items[9], hp: -1 }) };
      },
      'a deep copy': (save) => {
        save.data = { ...structuredClone(save.data), gold: 2 };
      },
    }),
  )('%s is one small write', (_, change) => {
    const { wx, save } = large();
    change(save);
    expect(save.flush().ok).toBe(true);
    expect(wx.mock.calls).toMatchObject({ set: 1, total: 3 });
    expect(wx.mock.calls.charsWritten).toBeLessThan(350);
    expect(open(wx).save.data).toStrictEqual(save.data);
  });

  it('only reads one head when nothing changed, after a relaunch too', () => {
    const { wx, save } = large();
    const reopened = open(wx).save;
    wx.mock.resetCalls();
    expect([save.flush(), reopened.flush()]).toEqual(Array(2).fill({ ok: true, rev: 2 }));
    expect(wx.mock.calls).toMatchObject({ get: 2, total: 2 });
  });

  it('keeps one line for a value that changes again and again', () => {
    const { wx, save } = large();
    for (let gold = 2; gold < 1000; gold++) store(save, { gold });
    expect(wx.mock.calls.charsWritten / wx.mock.calls.set).toBeLessThan(150);
  });

  it('gives back the room soon after the save shrinks', () => {
    const wx = mockWx();
    const { save } = open(wx);
    store(save, { gold: 1 });
    store(save, { items: records(3000) });
    for (let gold = 2; gold < 10; gold++) store(save, { gold, items: [] });
    expect(keysOf(wx, /:b\./)).toEqual([]);
  });

  it('keeps a replaced base through a relaunch, until the state after it is surely on disk', () => {
    const wx = mockWx();
    const { save } = open(wx);
    store(save, { gold: 1 });
    store(save, { items: records(3000) });
    const [base] = keysOf(wx, /:b\.[^.]+\.0\./);
    store(save, { items: [] });
    store(open(wx.mock.relaunch()).save, { items: records(200) });
    expect(keysOf(wx, /:b\./)).toContain(base);
  });

  it('edits the right key of a proxy that lists its keys in an order of its own', () => {
    const wx = mockWx();
    const { save } = open(wx);
    const scores = new Proxy({ best: 1, 7: 2 }, { ownKeys: () => ['best', '7'] });
    store(save, { items: records(200), scores });
    scores.best = 9;
    save.flush();
    expect(open(wx).save.data.scores).toEqual({ best: 9, 7: 2 });
  });

  it('notices 0 becoming -0 and back', () => {
    const wx = mockWx();
    const { save } = open(wx);
    for (const zero of [0, -0, 0]) {
      store(save, { gold: zero, list: [zero] });
      expect(open(wx).save.data).toMatchObject({ gold: zero, list: [zero] });
    }
  });

  it('follows a class whose encoding changed between builds', () => {
    class Big {
      constructor(public digits) {}
    }
    const withEncoding = (encode) =>
      game({
        types: { Big: { is: (v) => v instanceof Big, encode, decode: (e) => new Big(e.digits ?? e) } },
      });
    const [asText, asObject] = [
      withEncoding((big) => big.digits),
      withEncoding(({ digits }) => ({ digits })),
    ];
    const wx = mockWx();
    store(open(wx, asText).save, { items: records(200), big: new Big('1') });
    const { save } = open(wx, asObject);
    save.data.big.digits = '2';
    save.flush();
    expect(open(wx, asObject).save.data.big).toStrictEqual(new Big('2'));
  });
});

import { checksum, listSlots } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { expect, it } from 'vitest';
import entries from './fixtures/format-1.json';
import twoLayers from './fixtures/format-1-two-layers.json';
import { game, open, records, store } from './game';

// The fixtures are frozen. If one stops opening, so do players' saves: change the code, not the fixture.

class Purse {
  constructor(public coins) {}
}
const definition = game({
  types: {
    Purse: {
      is: (value) => value instanceof Purse,
      encode: ({ coins }) => coins,
      decode: (n) => new Purse(n),
    },
  },
  adopt: (_old, slot) => (slot === 'gone' ? { version: 1, data: { gold: -1 } } : null),
});

it('opens format 1 whole, and saves on', () => {
  const wx = mockWx({ entries });
  const { save, origin } = open(wx, definition);
  expect(origin).toBe('loaded');
  expect(save.data).toStrictEqual({
    gold: 2,
    bag: {},
    pets: ['cat'],
    items: records(80).slice(1),
    odd: [
      ...[undefined, Number.NaN, Infinity, -Infinity, -0, 123n, '~x', '岛主🏠%20'],
      ...[new Date(5), new Map([[1, 2]]), new Set(['a']), Uint8Array.of(7), new Purse(9)],
    ],
  });
  expect(save.addon.attachment('note').text).toBe('attached');
  const daily = save.restorePoints().find(({ cause }) => cause === 'daily');
  expect([save.restore(daily.id).ok, open(wx, definition).save.data.gold]).toEqual([true, 1]);
});

it('opens its small slot and its deleted one', () => {
  const wx = mockWx({ entries });
  expect(listSlots(wechatHost(wx), definition)).toEqual(['default', '小:档']);
  expect(['小:档', 'gone'].map((slot) => open(wx, definition, { slot }).save.data.gold)).toEqual([3, 0]);
});

it('opens a base with a layer of edits', () => {
  const expected = records(150).map((item) => (item.id < 90 ? { ...item, hp: -1 } : item));
  expect(open(mockWx({ entries: twoLayers })).save.data.items).toEqual(expected);
});

it('leaves a later format alone, as docs/format.md frames it', () => {
  const lines = ['[3,1,9,"whatever comes later"]', 'not JSON'];
  const sum = lines.reduce((total, line, at) => total + Math.imul(checksum(line), 2 * at + 1), 0) >>> 0;
  const wx = mockWx();
  store(open(wx).save, { gold: 1 });
  wx.mock.entries.set('savekit:game:default:h1', [sum.toString(16).padStart(8, '0'), ...lines].join('\n'));
  const before = new Map(wx.mock.entries);
  expect(open(wx)).toMatchObject({ reason: 'future_version', message: expect.stringMatching(/format 3/) });
  expect(new Map(wx.mock.entries)).toEqual(before);
});

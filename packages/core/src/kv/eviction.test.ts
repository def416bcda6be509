import { mockWx } from '@savekit/testing';
import { expect, test } from 'vitest';
import { degradeKV } from './degrade';
import { eviction, protect, write, writeDirect } from './eviction';
import type { KV } from './kv';
import { minigameHost } from './minigame';
import { quotaKV } from './quota';

const x = (count: number) => 'x'.repeat(count);

/** A game's own wrapper, which knows only the five calls. */
const wrap = (kv: KV): KV => ({
  get: (key) => kv.get(key),
  set: (key, value) => kv.set(key, value),
  remove: (key) => kv.remove(key),
  keys: () => kv.keys(),
  usedBytes: () => kv.usedBytes(),
});

function fullQuota() {
  const quota = quotaKV({ capacityBytes: 10, priorityOf: () => 1 });
  quota.set('a', x(9));
  return quota;
}

test("an essential key is kept through a game's own wrapper", () => {
  const kv = degradeKV(wrap(fullQuota()), ['a']);
  expect([kv.set('b', x(9)), kv.get('a')]).toEqual([false, x(9)]);
});

test('a direct write passes the capacity and evicts nothing, and the next write is ordinary', () => {
  const quota = fullQuota();
  expect([writeDirect(wrap(quota), 'b', x(9)), quota.keys()]).toEqual([null, ['a', 'b']]);
  expect([quota.set('c', x(9)), quota.keys()]).toEqual([true, ['c']]);
});

test.each([(kv: KV) => kv, wrap])('a protected key stays until the protection is cancelled', (dress) => {
  const kv = dress(fullQuota());
  const cancel = protect(kv, (key) => key === 'a');
  expect([write(kv, 'b', x(9)) === null, fullQuota().set('b', x(9))]).toEqual([false, true]);
  cancel();
  expect([write(kv, 'b', x(9)), kv.keys()]).toEqual([null, ['b']]);
});

test('a victim that reads blank is left alone, since it could not be put back', () => {
  const wx = mockWx({ entries: { a: x(9), b: x(9) }, limits: { totalBytes: 20 } });
  const room = eviction(minigameHost(wx).kv, () => [['a'], ['b']]);
  wx.mock.blankReads({ key: 'b' });
  expect(room.set('c', x(30))).toBe('full');
  room.undo();
  expect(Object.fromEntries(wx.mock.entries)).toEqual({ a: x(9), b: x(9) });
});

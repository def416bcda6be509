import { inspectSlot, storedSlots } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { expect, it } from 'vitest';
import { keysOf, open, records, store } from './game';

function inspectAfterCutting(pattern) {
  const wx = mockWx();
  store(open(wx).save, { gold: 5, items: records(100) });
  for (const key of keysOf(wx, pattern)) wx.mock.entries.set(key, wx.mock.entries.get(key).slice(0, -1));
  const { kv } = wechatHost(wx);
  expect(storedSlots(kv)).toEqual([{ name: 'game', slot: 'default' }]);
  const { keys, states } = inspectSlot(kv, 'game', 'default');
  return [
    keys.map(({ role, state }) => `${role} ${state}`),
    states.map(({ snapshot }) => snapshot.data.gold),
  ];
}

it('tells which copies are damaged and what can still be read', () => {
  expect(inspectAfterCutting(/h0$|\.1\.0$/)).toEqual([
    ['head damaged', 'head good', 'base good', 'base damaged', 'restore_point good'],
    [5],
  ]);
});

it('judges a base that no whole head names', () => {
  expect(inspectAfterCutting(/h\d$|\.1\.0$/)).toEqual([
    ['head damaged', 'head damaged', 'restore_point good', 'base good', 'base damaged'],
    [],
  ]);
});

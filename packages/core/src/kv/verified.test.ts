import { mockWx } from '@savekit/testing';
import { describe, expect, test } from 'vitest';
import { minigameHost } from './minigame';

function open(entries: Record<string, unknown> = {}) {
  const wx = mockWx({ entries });
  return { mock: wx.mock, kv: minigameHost(wx).kv };
}

test("reading a save's key and then writing it takes three host calls", () => {
  const { kv, mock } = open({ 'savekit:a': 'old' });
  expect([kv.get('savekit:a'), kv.set('savekit:a', 'new'), mock.calls.total]).toEqual(['old', true, 3]);
});

test('such a write is still undone if the host damages it', () => {
  const { kv, mock } = open({ 'savekit:a': 'old' });
  kv.get('savekit:a');
  mock.cutWrites({ times: 1 });
  expect([kv.set('savekit:a', 'newer'), kv.get('savekit:a')]).toEqual([false, 'old']);
});

test("after a refusal, that read never replaces another writer's value", () => {
  const { kv, mock } = open({ 'savekit:a': 'old' });
  kv.get('savekit:a');
  mock.entries.set('savekit:a', 'theirs');
  mock.failWrites({ times: 1 });
  expect([kv.set('savekit:a', 'new'), kv.get('savekit:a')]).toEqual([false, 'theirs']);
});

test('lastError is what the host threw for the latest write', () => {
  const { kv, mock } = open();
  const error = new Error('EACCES');
  mock.failWrites({ error, times: 1 });
  expect([kv.set('a', '1'), kv.lastError?.()]).toEqual([false, error]);
  mock.failReads({ error, times: 1 });
  expect([kv.set('a', '1'), kv.lastError?.()]).toEqual([false, error]);
  expect([kv.set('a', '1'), kv.lastError?.()]).toEqual([true, undefined]);
});

describe.each([1, 2, 3, 10])('with %i blank reads in a row', (times) => {
  test.each([undefined, 'failWrites', 'dropWrites'] as const)(
    'a write under %s leaves a whole value',
    (fault) => {
      for (const skip of [0, 1]) {
        const { kv, mock } = open();
        kv.set('a', '旧的');
        mock.blankReads({ times, skip });
        if (fault) mock[fault]({ times: 1 });
        const isStored = kv.set('a', '新的');
        expect(isStored ? ['新的'] : ['旧的', '新的']).toContain(mock.entries.get('a'));
        if (fault) expect(mock.entries.get('a')).toBe('旧的');
      }
    },
  );

  test('a stored key reads as blank, never as absent', () => {
    const { kv, mock } = open({ a: 'old' });
    mock.blankReads({ times });
    expect([kv.get('missing'), kv.get('a')]).toEqual([null, '']);
  });
});

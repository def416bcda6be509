import { defineSave, listSlots, openSave, withQuota } from '@savekit/core';
import {
  mockKs,
  mockMy,
  mockPhone,
  mockQuickGame,
  mockSwan,
  mockTikTok,
  mockVivo,
  phoneNames,
} from '@savekit/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as hosts from './index';

const { alipayHost, autoHost, baiduHost, kuaishouHost, tiktokHost, vivoHost } = hosts;
const diary = defineSave({ name: 'diary', version: 1, defaults: () => ({ text: '' }) });

afterEach(() => void vi.unstubAllGlobals());

function open(host, slot?: string) {
  const opened = openSave(host, diary, { autosaveMs: 0, slot });
  if (!opened.ok) throw new Error(opened.message);
  return opened.save;
}

function hostOn(phone) {
  for (const [name, value] of Object.entries(phone.globals)) vi.stubGlobal(name, value);
  return autoHost();
}

test.each(Object.entries(hosts).filter(([name]) => name !== 'detectHost'))(
  '%s with no host object is unavailable',
  (_, create) => {
    const host = (create as typeof autoHost)();
    expect(openSave(host, diary)).toMatchObject({ ok: false, reason: 'unavailable' });
    host.onHide?.(() => {})();
  },
);

describe.each(phoneNames())('on %s', (name) => {
  test('a save of several times the limit for one key is kept', () => {
    const phone = mockPhone(name, { unit: 'utf8' });
    const text = '珊瑚礁🏠'.repeat(100_000);
    const save = open(hostOn(phone));
    save.data.text = text;
    expect(save.flush().ok).toBe(true);
    expect(open(hostOn(phone.mock.relaunch())).data.text === text).toBe(true);
  });

  test('a cache gives way to the save, whatever words the host has for "full"', () => {
    const phone = mockPhone(name, { entries: { cache: 'x'.repeat(50_000) } });
    phone.mock.fill();
    const host = withQuota(hostOn(phone), { priorityOf: (key) => (key === 'cache' ? 1 : undefined) });
    const save = open(host);
    save.data.text = 'kept';
    expect([save.flush().ok, host.kv.evicted()]).toEqual([true, ['cache']]);
  });
});

test("names Alipay's two limits, with the host's words", () => {
  const my = mockMy();
  const { kv } = alipayHost(my);
  expect([kv.set('a', 'x'.repeat(204_800)), kv.lastFailure?.()]).toEqual([false, 'entry_too_large']);
  my.mock.fill();
  expect([kv.set('a', 'x'), kv.lastFailure?.()]).toEqual([false, 'full']);
  expect(kv.lastError?.()).toMatchObject({ error: 12, message: '存储总大小达到上限' });
});

test("Baidu's returned errors are failures, and its 'max length' means full", () => {
  const swan = mockSwan({ entries: { a: 'old' } });
  const { kv } = baiduHost(swan);
  swan.mock.fill();
  expect([kv.set('a', 'longer'), kv.lastFailure?.()]).toEqual([false, 'full']);
  swan.mock.failReads();
  expect(() => kv.get('a')).toThrow('execution failed');
});

test('an error that a host does not explain costs no cache, if the host then takes nothing', () => {
  const ks = mockKs({ entries: { cache: 'kept' } });
  ks.mock.failWrites();
  const { kv } = withQuota(kuaishouHost(ks), { priorityOf: () => 1 });
  expect([kv.set('a', '1'), kv.get('cache')]).toEqual([false, 'kept']);
});

test.each(['', '\x7f', '\x7f\x7f', '\x7fa'])("on vivo, where writing '' deletes, %j reads back", (value) => {
  const qg = mockVivo();
  expect([vivoHost(qg).kv.set('a', value), vivoHost(qg.mock.relaunch()).kv.get('a')]).toEqual([true, value]);
});

test.each([
  ['is always empty', { length: { value: 0 } }],
  ['has no length', { length: { value: undefined } }],
  ['names no keys', { key: { value: () => null } }],
  ['throws', { key: { value: () => JSON.parse('not implemented') } }],
])('a quick game whose key list %s still lists, empties and removes its keys', (_, broken) => {
  const kvOn = (qg) => hosts.quickGameHost(qg, Object.defineProperties(qg.localStorage, broken)).kv;
  const qg = mockQuickGame({ entries: { theirs: '1' }, missingKey: 'empty' });
  const kv = kvOn(qg);
  expect([kv.get('a'), kv.set('a', '1'), kv.set('b', ''), kv.set('c', '3'), kv.remove('c')]).toEqual([
    null,
    true,
    true,
    true,
    true,
  ]);
  const later = kvOn(qg.mock.relaunch());
  expect([later.keys(), later.get('b'), later.get('theirs')]).toEqual([['a', 'b'], '', '1']);
});

test("where the host's key list works, savekit keeps none, and a blank read is not a missing key", () => {
  const api = mockTikTok();
  tiktokHost(api).kv.set('a', '1');
  api.mock.blankReads();
  expect([[...api.mock.entries.keys()], tiktokHost(api).kv.get('a')]).toEqual([['a'], '']);
});

describe('with no key list', () => {
  const start = () => mockTikTok({ keyList: false });

  test('slots are listed in a later launch, and old keys do not pile up', () => {
    const api = start();
    for (const slot of ['one', 'two']) {
      const save = open(tiktokHost(api), slot);
      for (let round = 0; round < 40; round++) {
        save.data.text = String(round % 10).repeat(20_000);
        expect(save.flush().ok).toBe(true);
      }
    }
    const host = tiktokHost(api.mock.relaunch());
    expect(JSON.stringify(listSlots(host, diary))).toMatch(/one.*two|two.*one/);
    expect(host.kv.keys().sort()).toEqual(
      [...api.mock.entries.keys()].filter((key) => key !== 'savekit-keys').sort(),
    );
    expect(api.mock.used()).toBeLessThan(20 * 20_000);
    expect(String(api.mock.entries.get('savekit-keys')).split('\n').length).toBeLessThan(40);
  });

  test('a kill at any call leaves the list and the keys in step', () => {
    for (let call = 1; call < 40; call++) {
      const api = start();
      const { kv } = tiktokHost(api);
      api.mock.killAt(call);
      for (const key of ['a', 'b\n"']) kv.set(key, '1');
      kv.remove('a');
      const stored = [...api.mock.entries.keys()].filter((key) => key !== 'savekit-keys');
      expect(tiktokHost(api.mock.relaunch()).kv.keys()).toEqual(stored);
    }
  });

  test('the list is written again after other code has cleared the storage', () => {
    const api = start();
    const { kv } = tiktokHost(api);
    kv.set('a', '1');
    api.clearStorageSync();
    kv.set('a', '2');
    expect(tiktokHost(api).kv.keys()).toEqual(['a']);
  });

  test("two adapters keep each other's keys, and a cut write of the list loses none", () => {
    const api = start();
    const [first, second] = [tiktokHost(api).kv, tiktokHost(api).kv];
    first.set('a', '1');
    second.set('b', '1');
    api.mock.cutWrites({ times: 1 });
    expect([first.set('c', '1'), tiktokHost(api).kv.keys()]).toEqual([false, ['a', 'b']]);
  });

  test('rewriting a key costs no more calls than on a host with a list', () => {
    const api = start();
    const { kv } = tiktokHost(api);
    kv.set('a', '1');
    api.mock.resetCalls();
    expect([kv.set('a', '2'), api.mock.calls.total]).toEqual([true, 3]);
  });
});

describe('an adopt that lists the old keys', () => {
  const listing = defineSave({
    name: 'diary',
    version: 1,
    defaults: () => ({ text: '' }),
    adopt: (old) => (old.keys().includes('note') ? { version: 1, data: { text: old.get('note') } } : null),
  });
  const emptyList = (options?: object) =>
    Object.assign(mockTikTok(options), { getStorageInfoSync: () => ({ keys: [] }) });

  test.each([
    ['is missing', () => mockTikTok({ keyList: false })],
    ['is always empty', emptyList],
  ])('is refused where the key list %s, and nothing is written', (_, start) => {
    const api = start();
    api.setStorageSync('note', 'old');
    const opened = openSave(withQuota(tiktokHost(api), { priorityOf: () => undefined }), listing);
    expect(opened).toMatchObject({ reason: 'adopt_failed', message: expect.stringContaining('by name') });
    expect([...api.mock.entries.keys()]).toEqual(['note']);
  });

  test('may catch the refusal, and read by name', () => {
    const api = mockTikTok({ keyList: false });
    api.setStorageSync('note', 'old');
    function adopt(old) {
      expect(old.keys).toThrow('by name');
      return { version: 1, data: { text: old.get('note') } };
    }
    expect(openSave(tiktokHost(api), { ...listing, adopt }, { autosaveMs: 0 })).toMatchObject({
      origin: 'adopted',
    });
  });

  test('works where the list does, for an old player and for a new one', () => {
    const [old, fresh] = [mockTikTok(), mockTikTok()];
    old.setStorageSync('note', 'old');
    const origins = [old, fresh].map((api) => openSave(tiktokHost(api), listing, { autosaveMs: 0 }));
    expect(origins).toMatchObject([{ origin: 'adopted' }, { origin: 'new' }]);
    expect(fresh.mock.entries.size).toBe(0);
  });
});

import { mockTt, mockWx } from '@savekit/testing';
import { describe, expect, test } from 'vitest';
import { minigameHost } from './minigame';

describe.each([
  ['wx', mockWx],
  ['tt', mockTt],
  ['tt that throws for a missing key', (options: object) => mockTt({ ...options, missingKey: 'error' })],
])('on %s', (_, mockApi) => {
  function open(entries: Record<string, unknown> = {}) {
    const api = mockApi({ entries });
    return { mock: api.mock, kv: minigameHost(api).kv };
  }

  test('values that older code stored read as their JSON text', () => {
    const { kv } = open({ zero: 0, no: false, empty: '', nothing: null, bag: { sword: [1] } });
    const read = ['zero', 'no', 'empty', 'nothing', 'bag', 'missing'].map(kv.get);
    expect(read).toEqual(['0', 'false', '', 'null', '{"sword":[1]}', null]);
  });

  test('a value that a failed write damaged is put back with its type', () => {
    const { kv, mock } = open({ bag: { sword: 1 } });
    mock.cutWrites();
    expect([kv.set('bag', 'new text'), mock.entries.get('bag')]).toEqual([false, { sword: 1 }]);
  });

  test('what is put back is what the key held just before, whoever wrote it', () => {
    const { kv, mock } = open();
    kv.set('a', 'ours');
    mock.entries.set('a', 'theirs');
    mock.cutWrites({ times: 2 });
    expect([kv.set('a', 'new text'), kv.get('a')]).toEqual([false, 'theirs']);
  });

  test.each([[{}], [{ a: '' }], [{ a: 'old' }]])('a write cut to nothing leaves %j as it was', (entries) => {
    const { kv, mock } = open(entries);
    mock.cutWrites({ keep: 0, times: 1 });
    expect([kv.set('a', 'new'), Object.fromEntries(mock.entries)]).toEqual([false, entries]);
  });

  test('a write that cannot be read back is undone', () => {
    const { kv, mock } = open({ a: 'old' });
    mock.failReads({ skip: 1 });
    expect([kv.set('a', 'new'), kv.lastFailure?.(), mock.entries.get('a')]).toEqual([
      false,
      'unavailable',
      'old',
    ]);
  });

  test('a missing key is not believed while the key list fails', () => {
    const { kv, mock } = open();
    mock.failLists();
    expect(() => kv.get('a')).toThrow();
  });

  test('"data not found" for a key that is listed is a failed read', () => {
    const { kv, mock } = open({ a: 'old' });
    mock.failReads({ error: { errMsg: 'getStorageSync:fail data not found' } });
    expect(() => kv.get('a')).toThrow();
  });

  test('reading, writing and removing a key that holds a value never lists the keys', () => {
    const { kv, mock } = open({ a: 'old' });
    expect(kv.set('a', 'new')).toBe(true);
    expect(mock.calls).toMatchObject({ get: 2, set: 1, total: 3 });
    expect([kv.get('a'), kv.remove('a'), mock.calls.list]).toEqual(['new', true, 0]);
  });

  test('any number of new keys list the keys once', () => {
    const { kv, mock } = open();
    for (let index = 0; index < 2000; index++) kv.set(`k${index}`, 'x');
    expect(mock.calls).toMatchObject({ list: 1, total: 6001 });
  });
});

test.each([
  [new Error('setStorageSync:fail:entry size limit reached'), 'entry_too_large'],
  [new Error('setStorageSync:fail:quota reached'), 'full'],
  ['setStorageSync:fail exceed storage max size 10Mb', 'full'],
  [new Error('setStorageSync:fail:internal error set DB data fail'), 'rejected'],
  [{ errMsg: 'setStorageSync:fail write DB data fail' }, 'rejected'],
  [new Error('setStorageSync:fail Error: Failed To Send Sync'), 'rejected'],
  [{ errNo: 21101 }, 'entry_too_large'],
  [{ errNo: 21000, errMsg: 'setStorageSync:fail exceed storage item max length' }, 'entry_too_large'],
  [{ errNo: 21102 }, 'full'],
  [{ errNo: 21000, errMsg: 'setStorageSync:fail exceed storage max size 10Mb' }, 'full'],
  [{ errNo: 21103, errMsg: 'setStorageSync:fail set storage fail' }, 'rejected'],
  [{ errNo: 20000, errMsg: 'setStorageSync:fail key is illegal' }, 'rejected'],
  [new DOMException('', 'QuotaExceededError'), 'full'],
  [{ name: 'NS_ERROR_DOM_QUOTA_REACHED' }, 'full'],
  [{ code: 22 }, 'full'],
  [{ code: 1014 }, 'full'],
  [Symbol('no'), 'rejected'],
])('a write that throws %o fails as %s', (error, cause) => {
  const wx = mockWx();
  const { kv } = minigameHost(wx);
  wx.mock.failWrites({ error });
  expect([kv.set('a', 'x'), kv.lastFailure?.()]).toEqual([false, cause]);
});

test.each([undefined, null, {}])('with %j for an API, storage is unavailable and hooks do nothing', (api) => {
  const host = minigameHost(api as never);
  expect(() => host.kv.get('a')).toThrow();
  expect(() => host.kv.keys()).toThrow();
  expect([host.kv.set('a', 'x'), host.kv.lastFailure?.(), host.kv.remove('a')]).toEqual([
    false,
    'unavailable',
    false,
  ]);
  host.onHide?.(() => {})();
});

test('a hook can be cancelled on a host that has no offHide', () => {
  const wx = mockWx();
  let hides = 0;
  const cancel = minigameHost({ ...wx, offHide: undefined }).onHide?.(() => hides++);
  wx.mock.hide();
  cancel?.();
  wx.mock.hide();
  expect(hides).toBe(1);
});

test('takes the limits of another host', () => {
  const limits = { entryBytes: 200, totalBytes: 1000 };
  expect(minigameHost(mockWx(), { limits }).limits).toEqual(limits);
});

test('a listener that is registered again runs after the handlers of the game', () => {
  const wx = mockWx();
  const host = minigameHost(wx);
  const heard: string[] = [];
  const cancel = host.onHide?.(() => heard.push('save'));
  wx.onHide(() => heard.push('game'));
  cancel?.();
  host.onHide?.(() => heard.push('save'));
  wx.mock.hide();
  expect(heard).toEqual(['game', 'save']);
});

test('with no offHide, registering again leaks nothing, and a hide is still heard last', async () => {
  const wx = mockWx();
  const api = { ...wx, offHide: undefined };
  const heard: string[] = [];
  for (let round = 0; round < 1000; round++) minigameHost(api).onHide?.(() => heard.push('cancelled'))();
  minigameHost(api).onHide?.(() => heard.push('save'));
  expect(wx.mock.listeners()).toBe(1);
  wx.onHide(() => heard.push('game'));
  wx.mock.hide();
  await Promise.resolve();
  expect(heard).toEqual(['save', 'game', 'save']);
});

test.each([
  'quota reached',
  'entry size limit',
  'exceed storage item max length',
  ',21102,',
  'data not found',
])('the class of an error that quotes %j is that of its opening words', (data) => {
  const causeOf = (error: unknown) => {
    const wx = mockWx();
    const { kv } = minigameHost(wx);
    wx.mock.failWrites({ error });
    kv.set('a', data);
    return kv.lastFailure?.();
  };
  const douyin = (words: string) => causeOf({ errNo: 21000, errMsg: `setStorageSync:fail ${words} ${data}` });
  expect(
    ['exceed storage max size 10Mb', 'exceed storage item max length', 'invalid data:'].map(douyin),
  ).toEqual(['full', 'entry_too_large', 'rejected']);
  expect(causeOf(new DOMException(`Setting the value of '${data}' failed`, 'QuotaExceededError'))).toBe(
    'full',
  );
});

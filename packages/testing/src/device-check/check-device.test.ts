import { defineSave, memoryHost, minigameHost, openSave, withQuota } from '@savekit/core';
import { afterEach, expect, test, vi } from 'vitest';
import { mockWx } from '../mocks/minigame';
import { mockPhone, phoneNames } from '../mocks/phone';
import { checkDevice } from './check-device';

afterEach(() => void vi.unstubAllGlobals());

test.each(phoneNames())(
  'on %s, one call passes, finds the true limits and leaves the storage as it was',
  (name) => {
    const limits = { entryBytes: name === 'browser' ? 5_242_880 : 1_100_000, totalBytes: 5_242_880 };
    const { globals, mock } = mockPhone(name, { limits, entries: { 'secret-key': 'secret value' } });
    for (const [global, value] of Object.entries(globals)) vi.stubGlobal(global, value);
    const report = checkDevice();
    expect(report.results.filter(({ ok }) => !ok)).toEqual([]);
    expect((report.limits?.longestAscii ?? 0) / limits.entryBytes).toBeCloseTo(0.995, 2);
    expect((report.limits?.freeAscii ?? 0) / limits.totalBytes).toBeCloseTo(1, 2);
    expect([...mock.entries]).toEqual([['secret-key', 'secret value']]);
    expect(JSON.stringify(report)).not.toContain('secret');
  },
);

test("the text has the phone, the unit of its limits, the host's words and the times", () => {
  const info = { brand: 'OPPO', model: 'R17', SDKVersion: '3.5.0', nickName: 'Mei' };
  vi.stubGlobal('wx', { ...mockWx({ unit: 'utf8' }), getSystemInfoSync: () => info });
  let clock = 0;
  const { text, limits } = checkDevice(undefined, { now: () => (clock += 20) });
  expect((limits?.longestAscii ?? 0) / (limits?.longestChinese ?? 0)).toBeCloseTo(3, 1);
  expect(text).toMatch(
    /^savekit device check: 14 of 14 checks passed\nhost: wechat\nbrand: OPPO\nmodel: R17\nSDKVersion: 3.5.0\n\n/,
  );
  expect(text).toContain('a longer value: entry_too_large (setStorageSync:fail:entry size limit reached)');
  expect(text).toContain('full storage: full (setStorageSync:fail:quota reached)');
  expect(text).toContain('set of 2000 characters: mean 1.00 ms');
});

test('storage that is denied gives a report, not an error', () => {
  const wx = mockWx();
  wx.mock.deny();
  const report = checkDevice(minigameHost(wx));
  expect([report.ok, report.limits]).toEqual([false, null]);
  expect(report.text).toContain('FAIL  the limits can be measured: getStorageInfoSync:fail');
});

test('storage with no limit is not filled without end', () => {
  expect(checkDevice(memoryHost()).limits).toMatchObject({
    reachedCeiling: true,
    freeAscii: 12 * 1024 * 1024,
  });
});

test("it evicts none of the game's caches", () => {
  const host = withQuota(minigameHost(mockWx({ entries: { cache: 'kept' } })), { priorityOf: () => 1 });
  expect([checkDevice(host).ok, host.kv.get('cache')]).toEqual([true, 'kept']);
});

test('a game that is killed while the check has filled the storage can still save', () => {
  const wx = mockWx({ limits: { totalBytes: 2_000_000 } });
  const { setStorageSync } = wx;
  wx.setStorageSync = (key, value) => {
    setStorageSync(key, value);
    if (wx.mock.limits.totalBytes - wx.mock.used() < 2000) wx.mock.kill();
  };
  checkDevice(minigameHost(wx));
  expect(wx.mock.used()).toBeGreaterThan(1_998_000);

  const diary = defineSave({ name: 'diary', version: 1, defaults: () => ({ text: '' }) });
  const opened = openSave(minigameHost(wx.mock.relaunch()), diary, { autosaveMs: 0 });
  if (!opened.ok) throw new Error(opened.message);
  opened.save.data.text = 'x'.repeat(10_000);
  expect(opened.save.flush().ok).toBe(true);
  expect(wx.mock.used()).toBeLessThan(100_000);
});

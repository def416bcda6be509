import { defineSave, openSave } from '@savekit/core';
import { mockPhone, mockQuickGame, mockTt, mockWindow, mockWx, phoneNames } from '@savekit/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { autoHost, detectHost } from './index';

const island = defineSave({ name: 'island', version: 1, defaults: () => ({ gold: 0 }) });

function setGlobals(globals: object) {
  vi.unstubAllGlobals();
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
}

function open(globals: object) {
  setGlobals(globals);
  const opened = openSave(autoHost(), island, { autosaveMs: 0 });
  if (!opened.ok) throw new Error(opened.message);
  return opened.save;
}

function realPage() {
  const win = mockWindow();
  Object.assign(win.document, { [Symbol.toStringTag]: 'HTMLDocument' });
  return win;
}

afterEach(() => void vi.unstubAllGlobals());

describe.each([false, true])("with an engine's stand-ins: %s", (standIns) => {
  test.each(phoneNames())('%s is recognised, and hiding saves to its own storage', (name) => {
    const phone = mockPhone(name, { standIns });
    setGlobals(phone.globals);
    expect(autoHost().name).toBe(['oppo', 'xiaomi', 'huawei'].includes(name) ? 'quickGame' : name);
    expect([autoHost().shared ?? false, phone.mock.calls.total]).toEqual([name === 'browser', 0]);
    open(phone.globals).data.gold = 7;
    phone.mock.hide();
    expect(open(phone.mock.relaunch().globals).data.gold).toBe(7);
  });
});

test.each(['wechat', 'douyin', 'alipay', 'baidu'] as const)(
  'a %s mini program saves in onAppHide',
  (name) => {
    const phone = mockPhone(name, { miniProgram: true });
    expect(phone.api).not.toHaveProperty('onHide');
    open(phone.globals).data.gold = 7;
    phone.mock.hide();
    expect(open(phone.mock.relaunch().globals).data.gold).toBe(7);
  },
);

test.each([
  [
    "a page inside Douyin's or Alipay's app",
    () => ({ window: mockWindow(), tt: { miniProgram: {} }, my: { getStorage() {} } }),
    'browser',
  ],
  [
    'a page with unrelated globals of the same names',
    () => ({ window: mockWindow(), qq: { maps: {} }, my: 1, qg: 'a', tap() {}, TTMinis: null }),
    'browser',
  ],
  ['a page whose framework defines a working wx', () => ({ window: realPage(), wx: mockWx() }), 'browser'],
  [
    "WeChat's simulator, which has a real page",
    () => ({ window: realPage(), wx: mockWx(), GameGlobal: {} }),
    'wechat',
  ],
  [
    'TikTok in a real page, with a tt',
    () => ({ ...mockPhone('tiktok').globals, window: realPage(), tt: mockTt() }),
    'tiktok',
  ],
  [
    'a qg with some storage calls, but not those of vivo',
    () => ({ qg: { ...mockQuickGame(), getStorageSync() {}, setStorageSync() {} } }),
    'quickGame',
  ],
])('%s', (_, globals, name) => {
  setGlobals(globals());
  expect(detectHost()?.name).toBe(name);
});

test('on no known host, opening fails as unavailable', () => {
  expect(detectHost()).toBeNull();
  expect(openSave(autoHost(), island)).toMatchObject({ ok: false, reason: 'unavailable' });
  expect(() => autoHost().kv.get('a')).toThrow('no minigame host');
});

test("a quick game with no storage is unavailable, and never falls back on an engine's wx", () => {
  setGlobals({ qg: { onHide() {} }, wx: mockWx() });
  expect(openSave(autoHost(), island)).toMatchObject({ ok: false, reason: 'unavailable' });
});

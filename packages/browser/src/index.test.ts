import { mockWindow } from '@savekit/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { browserHost } from './index';

afterEach(() => vi.unstubAllGlobals());

function listen() {
  const win = mockWindow();
  const host = browserHost(win);
  const heard: string[] = [];
  const cancels = [host.onHide?.(() => heard.push('hide')), host.onShow?.(() => heard.push('show'))];
  return { mock: win.mock, heard, cancels };
}

test('uses the global window, and says that tabs share it', () => {
  const win = mockWindow();
  vi.stubGlobal('window', win);
  const host = browserHost();
  host.kv.set('a', '1');
  expect([win.mock.openTab().localStorage.getItem('a'), host.shared]).toEqual(['1', true]);
});

test.each([undefined, {}, { localStorage: null }])('with %j for a window, storage is unavailable', (win) => {
  const host = browserHost(win as never);
  expect(() => host.kv.get('a')).toThrow();
  expect([host.kv.set('a', '1'), host.kv.lastFailure?.()]).toEqual([false, 'unavailable']);
  host.onHide?.(() => {})();
});

test('storage that was denied at first works once it is allowed', () => {
  const win = mockWindow();
  win.mock.deny();
  const { kv } = browserHost(win);
  expect(kv.set('a', '1')).toBe(false);
  win.mock.heal();
  expect(kv.set('a', '1')).toBe(true);
});

test('pagehide alone is a hide, and a return from the back-forward cache is a show', () => {
  const { mock, heard } = listen();
  mock.pageShow(false);
  mock.pageHide();
  mock.pageShow(true);
  expect(heard).toEqual(['hide', 'show']);
});

test('cancelling takes every listener off', () => {
  const { mock, cancels } = listen();
  for (const cancel of cancels) cancel?.();
  expect(mock.listeners()).toBe(0);
});

test('says whether the page is hidden, as one opened in the background is', () => {
  const win = mockWindow();
  win.mock.hide();
  const host = browserHost(win);
  expect(host.isHidden?.()).toBe(true);
  win.mock.show();
  expect(host.isHidden?.()).toBe(false);
});

test("hears other tabs' changes later and in order, and never its own", async () => {
  const win = mockWindow();
  const other = win.mock.openTab().localStorage;
  const host = browserHost(win);
  const keys: (string | null)[] = [];
  host.onStorage?.((key) => keys.push(key));
  host.kv.set('own', '1');
  other.setItem('a', '1');
  other.setItem('a', '1');
  other.removeItem('own');
  other.clear();
  expect(keys).toEqual([]);
  await vi.waitFor(() => expect(keys).toEqual(['a', 'own', null]));
  expect(host.storageId).toBe(win);
});

test("a hide is heard after the game's handler on the window", () => {
  const win = mockWindow();
  const heard: string[] = [];
  win.addEventListener('visibilitychange', () => heard.push('game'));
  browserHost(win).onHide?.(() => heard.push('save'));
  win.mock.hide();
  expect(heard).toEqual(['game', 'save']);
});

// Taro's storage for the web is an implementation of wx's calls that owes nothing to savekit's mocks.
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { defineSave, minigameHost, openSave } from '@savekit/core';
import { faultContract, hostContract, type MockWindow, mockWindow } from '@savekit/testing';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const { outputFiles } = buildSync({
  stdin: {
    contents: `
      export { getStorageSync, setStorageSync, removeStorageSync, getStorageInfoSync } from '@tarojs/taro-h5/dist/api/storage/index.js';
      export { onAppHide, offAppHide, onAppShow, offAppShow } from '@tarojs/taro-h5/dist/api/base/weapp/app-event.js';`,
    resolveDir: fileURLToPath(new URL('.', import.meta.url)),
  },
  bundle: true,
  format: 'iife',
  globalName: 'Taro',
  // Taro's own build sets these.
  define: {
    'process.env': '{}',
    ENABLE_INNER_HTML: 'false',
    ENABLE_ADJACENT_HTML: 'false',
    ENABLE_CLONE_NODE: 'false',
    ENABLE_CONTAINS: 'false',
    ENABLE_SIZE_APIS: 'false',
    ENABLE_TEMPLATE_CONTENT: 'false',
    ENABLE_MUTATION_OBSERVER: 'false',
  },
  write: false,
});

function taroIn(win: MockWindow) {
  // Taro lists keys with `Object.keys`, as a real `localStorage` allows.
  const localStorage = new Proxy(
    {},
    {
      get: (_, name) => win.localStorage[name],
      ownKeys: () =>
        Array.from({ length: win.localStorage.length }, (_, index) => win.localStorage.key(index) as string),
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    },
  );
  const window = Object.assign(Object.create(win), { location: { search: '' } });
  const document = Object.assign(win.document, { referrer: '' });
  const globals = { window, document, localStorage, console, setTimeout, location: window.location };
  return runInNewContext(`${outputFiles[0].text}; Taro`, globals);
}

function create() {
  const win = mockWindow();
  return { host: minigameHost(taroIn(win)), faults: win.mock };
}

const island = defineSave({ name: 'island', version: 1, defaults: () => ({ gold: 0 }) });
const open = (win: MockWindow) => openSave(minigameHost(taroIn(win)), island, { autosaveMs: 0 });

/** Taro answers `''` whenever its `localStorage` throws or holds broken JSON, so no adapter above it can keep these. */
const HIDDEN_BY_TARO = [
  'a write that is cut short is reported and undone',
  'a read that fails is not a missing key',
  'denied storage is not empty storage',
];

for (const { name, run } of [...hostContract(() => create().host), ...faultContract(create)]) {
  if (!HIDDEN_BY_TARO.includes(name)) test(name, run);
}

test('a write that is cut short once is undone', () => {
  const { host, faults } = create();
  host.kv.set('a', 'old');
  faults.cutWrites({ times: 1 });
  expect([host.kv.set('a', 'new'), host.kv.get('a')]).toEqual([false, 'old']);
});

test.each(['failReads', 'deny'] as const)('what Taro hides of %s never makes a new player', (fault) => {
  const win = mockWindow();
  const opened = open(win);
  if (opened.ok) opened.save.data.gold = 7;
  win.mock.hide();
  win.mock[fault]();
  expect(open(win.mock.relaunch()).ok).toBe(false);
  win.mock.heal();
  expect(open(win.mock.relaunch())).toMatchObject({ save: { data: { gold: 7 } } });
});

test("a save is stored in Taro's onAppHide", () => {
  const win = mockWindow();
  const opened = open(win);
  if (opened.ok) opened.save.data.gold = 7;
  win.mock.hide();
  expect(open(win.mock.relaunch())).toMatchObject({ origin: 'loaded', save: { data: { gold: 7 } } });
});

import { browserHost } from '@savekit/browser';
import { type Host, type KV, webStorageKV } from '@savekit/core';
import { douyinHost } from '@savekit/douyin';
import { type MockMinigame, mockTt, mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { FILLER_PREFIX } from './key-rows';
import { recall, remember } from './tab-memory';

export interface Faults {
  full: boolean;
  dropping: boolean;
}

/** A host that the visitor can do harm to. */
export interface Rig {
  label: string;
  launch(): Host;
  /** Cuts the running game off from storage, so that it gets no chance to save. */
  kill(): void;
  /** The stored keys, with no fault in the way. */
  storage: KV;
  /** Setting `full` again takes any room that has been freed since. */
  setFaults(faults: Faults): void;
}

/** A mock phone, whose storage the tab keeps under `name`. It is hidden and shown with the page. */
function mockRig(name: string, label: string, first: MockMinigame, adapt: (api: MockMinigame) => Host): Rig {
  let api = first;
  const { entries } = first.mock;
  for (const [key, value] of recall<[string, string][]>(name, [])) entries.set(key, value);
  const page = browserHost();
  page.onShow?.(() => api.mock.show());
  page.onHide?.(() => {
    api.mock.hide();
    remember(
      name,
      [...entries].filter(([key]) => !key.startsWith(FILLER_PREFIX)),
    );
  });
  return {
    label,
    kill: () => api.mock.kill(),
    launch() {
      api = api.mock.relaunch();
      return adapt(api);
    },
    storage: webStorageKV(() => ({
      length: entries.size,
      key: (index) => Array.from(entries.keys())[index] ?? null,
      getItem: (key) => (entries.get(key) as string | undefined) ?? null,
      setItem: (key, value) => entries.set(key, value),
      removeItem: (key) => entries.delete(key),
    })),
    setFaults({ full, dropping }) {
      api.mock.heal();
      if (full) api.mock.fill();
      if (dropping) api.mock.dropWrites();
    },
  };
}

export const wechatRig = (name: string): Rig => mockRig(name, 'mock wx', mockWx(), wechatHost);
export const douyinRig = (name: string): Rig => mockRig(name, 'mock tt', mockTt(), douyinHost);

const SMALLEST_BLOCK = 2 ** 12;

/** Takes what is left of the real quota: blocks that halve, then one key that grows to the last character. */
function fill(storage: KV): void {
  const tail = `${FILLER_PREFIX}tail`;
  if (storage.get(tail) === null) {
    storage.set(tail, '');
    for (let size = 2 ** 22; size >= SMALLEST_BLOCK; size /= 2)
      storage.set(FILLER_PREFIX + size, 'x'.repeat(size));
  }
  for (let size = SMALLEST_BLOCK; size >= 1; size /= 2)
    storage.set(tail, storage.get(tail) + 'x'.repeat(size));
}

export function browserRig(): Rig {
  const { kv: storage, onStorage } = browserHost();
  let launch = 0;
  let dropsWrites = false;

  function windowOf(thisLaunch: number): NonNullable<Parameters<typeof browserHost>[0]> {
    const real = () => {
      if (thisLaunch !== launch) throw new Error('The game was killed');
      return localStorage;
    };
    return {
      document,
      addEventListener: (type, listener) => addEventListener(type, listener),
      removeEventListener: (type, listener) => removeEventListener(type, listener),
      localStorage: {
        get length() {
          return real().length;
        },
        key: (index) => real().key(index),
        getItem: (key) => real().getItem(key),
        setItem: (key, value) => (dropsWrites ? undefined : real().setItem(key, value)),
        removeItem: (key) => real().removeItem(key),
      },
    };
  }

  return {
    label: 'localStorage',
    // Storage events name the real `localStorage`, so they are heard through the real window.
    launch: () => ({ ...browserHost(windowOf(launch)), onStorage }),
    kill() {
      launch += 1;
    },
    storage,
    setFaults({ full, dropping }) {
      dropsWrites = dropping;
      if (full) fill(storage);
      else for (const key of storage.keys()) if (key.startsWith(FILLER_PREFIX)) storage.remove(key);
    },
  };
}

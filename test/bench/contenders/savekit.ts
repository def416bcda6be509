import { browserHost } from '@savekit/browser';
import { defineSave, type Host, openSave } from '@savekit/core';
import { wechatHost } from '@savekit/wechat';
import { type Contender, editInPlace, type Game, KEY } from './contender';

const ignore = () => {};

export function hostOf({ storage, adapter }: Pick<Game, 'storage' | 'adapter'>): Host {
  if (adapter === 'browser') {
    const events = { addEventListener: ignore, removeEventListener: ignore };
    return browserHost({
      ...events,
      localStorage: storage,
      document: { ...events, visibilityState: 'visible' },
    });
  }
  return wechatHost({
    getStorageSync: (key: string) => storage.getItem(key) ?? '',
    setStorageSync: (key: string, value: string) => storage.setItem(key, value),
    removeStorageSync: (key: string) => storage.removeItem(key),
    getStorageInfoSync: () => ({
      keys: Array.from({ length: storage.length }, (_, index) => storage.key(index) as string),
    }),
    onHide: ignore,
    offHide: ignore,
    onShow: ignore,
    offShow: ignore,
  });
}

export function openFor(game: Game) {
  const { version, defaults, migrate, autosaveMs = 0 } = game;
  const migrations = version > 1 && migrate ? { [version]: migrate } : {};
  const opened = openSave(hostOf(game), defineSave({ name: KEY, version, defaults, migrations }), {
    autosaveMs,
  });
  if (!opened.ok) throw new Error(`${opened.reason}: ${opened.message}`);
  if (opened.origin === 'recovered') game.onProblem(opened.origin);
  const { save } = opened;
  save.on('problem', game.onProblem);
  return save;
}

export const savekit: Contender = {
  label: 'savekit',
  open(game) {
    const save = openFor(game);
    return {
      state: () => save.data,
      save(edits) {
        save.data = editInPlace(save.data, edits);
        const flushed = save.flush();
        if (!flushed.ok) game.onProblem(flushed);
      },
      close: () => save.close(),
    };
  },
};

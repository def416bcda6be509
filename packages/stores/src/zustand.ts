import type { Cancel, Save } from '@savekit/core';
import { bindStore } from './bind-store';
import { immutableAccess } from './immutable';
import type { StoreOptions } from './options';

/** What is used of a zustand store, or of the hook that `create` returns. */
export interface ZustandStore {
  getState(): unknown;
  setState(state: never, replace: true): unknown;
}

/** Keeps a zustand store in the save, without its actions. Returns its cancel. */
export function bindZustand<Data extends object>(
  save: Save<Data>,
  store: ZustandStore,
  options: StoreOptions = {},
): Cancel {
  if (typeof store?.getState !== 'function' || typeof store.setState !== 'function') {
    throw new TypeError(
      'bindZustand: the store must have getState and setState. Pass the store, not its state.',
    );
  }
  const access = immutableAccess(
    () => store.getState(),
    (state) => store.setState(state as never, true),
    options,
    save.addon.definition.types,
  );
  return bindStore(save, store, options, access);
}

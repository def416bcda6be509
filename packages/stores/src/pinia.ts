import type { Cancel, Save } from '@savekit/core';
import type { Fields, StoreOptions } from './options';
import { bindReactive } from './reactive/bind-reactive';
import { isProxy, toRaw, vueLibrary, watchingCache } from './reactive/vue-library';

/** What is used of a Pinia store. */
export interface PiniaStore {
  $state: object;
  $patch(mutate: () => void): void;
  $subscribe(onChange: () => void, options: object): () => void;
}

/** Keeps the state of a Pinia store, of either style, in the save. Returns its cancel. */
export function bindPinia<Data extends object>(
  save: Save<Data>,
  store: PiniaStore,
  options: StoreOptions = {},
): Cancel {
  if (typeof store?.$patch !== 'function') {
    throw new TypeError('bindPinia: pass the store that useStore() returns, not useStore itself');
  }
  const root = store.$state as Fields;
  const vue = vueLibrary(root);
  // A setup store's actions close over what it made with reactive(), so those objects must never be swapped.
  const members = Object.keys(root).map((key) => (toRaw(store) as Fields)[key]);
  return bindReactive(
    save,
    {
      store,
      root,
      parts: members.filter(isProxy) as object[],
      library: { ...vue, batch: (write) => store.$patch(() => vue.batch(write)) },
      createCache: (read) =>
        watchingCache(read, (onChange, how) => store.$subscribe(onChange, { ...how, detached: true })),
    },
    options,
  );
}

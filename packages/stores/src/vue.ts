import type { Cancel, Save } from '@savekit/core';
import type { Fields, StoreOptions } from './options';
import { bindReactive } from './reactive/bind-reactive';
import { isProxy, isRef, vueLibrary, watchingCache } from './reactive/vue-library';

/** The options of `bindVue`. */
export interface VueOptions extends StoreOptions {
  /** Vue's own `watch`. With it, an autosave tick skips a store that has not changed. Without it, each tick compares. */
  watch?(source: never, onChange: never, options: never): () => void;
}

/** Keeps a `reactive` object or a `ref` of Vue 3 in the save. Returns its cancel. */
export function bindVue<Data extends object>(
  save: Save<Data>,
  store: object,
  options: VueOptions = {},
): Cancel {
  const isBox = isRef(store);
  if ((!isBox && !isProxy(store)) || (store as Fields).__v_isReadonly) {
    throw new TypeError('bindVue: the store must be what reactive() or ref() returned');
  }
  const holder = isBox ? (store as Fields) : { value: store };
  // A ref's own fields are Vue's, so its value is reached through a box. So is a list, a Map or a Set.
  const needsBox = isBox || Object.prototype.toString.call(store) !== '[object Object]';
  const box = Object.defineProperty({}, 'value', {
    enumerable: true,
    get: () => holder.value,
    set(value) {
      if (!isBox) throw new TypeError('bindVue: the save holds another kind of value than the store');
      holder.value = value;
    },
  });
  const { watch } = options;
  return bindReactive(
    save,
    {
      store,
      root: (needsBox ? box : store) as Fields,
      isBox: needsBox,
      parts: isBox ? [] : [store],
      library: vueLibrary(holder.value),
      createCache:
        watch &&
        ((read) =>
          watchingCache(read, (onChange, how) =>
            watch((() => holder.value) as never, onChange as never, how as never),
          )),
    },
    options,
  );
}

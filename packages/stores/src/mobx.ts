import { type Cancel, isObject, type Save } from '@savekit/core';
import type { Fields, StoreOptions } from './options';
import { bindReactive } from './reactive/bind-reactive';
import { mobxOf } from './reactive/mobx-library';

/** Keeps a MobX store, with its child stores, in the save. Returns its cancel. */
export function bindMobx<Data extends object>(
  save: Save<Data>,
  store: object,
  options: StoreOptions = {},
): Cancel {
  const hasFields = isObject(store) && Object.prototype.toString.call(store) === '[object Object]';
  const root = store as Fields;
  const mobx = hasFields && mobxOf(root);
  if (!mobx)
    throw new TypeError('bindMobx: the store must be an observable object, or hold observable stores');
  return bindReactive(save, { store, root, ...mobx }, options);
}

import type { KV } from './kv';
import { verifiedKV } from './verified';

/** The calls that are used of `localStorage` and of engines' imitations of it. */
export interface WebStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/**
 * `storage` is asked for at each call, and throws while storage is missing or denied.
 * `confirmEmpty` may throw to say that a storage with no keys is not to be believed.
 */
export function webStorageKV(
  storage: () => WebStorage,
  confirmEmpty: (store: WebStorage) => void = () => {},
): KV {
  return verifiedKV({
    get: (key) => storage().getItem(key),
    set: (key, value) => storage().setItem(key, value),
    remove: (key) => storage().removeItem(key),
    keys() {
      const store = storage();
      const keys = Array.from({ length: store.length }, (_, index) => store.key(index) as string);
      if (!keys.length) confirmEmpty(store);
      return keys;
    },
  });
}

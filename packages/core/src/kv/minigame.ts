import { hostEvent } from './host-event';
import type { Host, HostLimits } from './kv';
import { verifiedKV } from './verified';

/** The calls that are used of `wx`, `tt` and hosts of the same shape. */
export interface MinigameApi {
  getStorageSync(key: string): unknown;
  setStorageSync(key: string, value: string): unknown;
  removeStorageSync(key: string): unknown;
  getStorageInfoSync(): { keys: string[] };
  onHide?(listener: () => void): unknown;
  offHide?(listener: () => void): unknown;
  onShow?(listener: () => void): unknown;
  offShow?(listener: () => void): unknown;
}

export interface MinigameOptions {
  /** Default: 1 MB a key and 10 MB in all, as on WeChat and Douyin. */
  limits?: HostLimits;
}

/** A host for anything shaped like `wx`. With no `api`, storage is reported as unavailable. */
export function minigameHost(api: MinigameApi | undefined, options: MinigameOptions = {}): Host {
  // A storage call that is missing throws, and storage then says "unavailable".
  const storage = api as MinigameApi;
  return {
    kv: verifiedKV({
      // Here null may be a stored value, so the key list has to decide.
      get: (key) => storage.getStorageSync(key) ?? undefined,
      set: (key, value) => storage.setStorageSync(key, value),
      remove: (key) => storage.removeStorageSync(key),
      keys: () => storage.getStorageInfoSync().keys,
    }),
    limits: options.limits || { entryBytes: 1_048_576, totalBytes: 10_485_760 },
    storageId: api,
    onHide: hostEvent(api, 'Hide'),
    onShow: hostEvent(api, 'Show'),
  };
}

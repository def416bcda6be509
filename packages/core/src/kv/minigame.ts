import { throwIfReturnedError } from './host-errors';
import { type MinigameEventApi, minigameEvents } from './host-event';
import type { Host, HostLimits } from './kv';
import { type RawStorage, verifiedKV } from './verified';

/** The calls that are used of `wx`, `tt` and hosts of the same shape. */
export interface MinigameApi extends MinigameEventApi {
  getStorageSync(key: string): unknown;
  setStorageSync(key: string, value: string): unknown;
  removeStorageSync(key: string): unknown;
  getStorageInfoSync(): { keys: string[] };
}

/** Options of `minigameHost`. */
export interface MinigameOptions {
  /** Default: 1 MB a key and 10 MB in all, as on WeChat and Douyin. */
  limits?: HostLimits;
}

/**
 * The storage calls of a `wx`-shaped object. Baidu and uni-app return their errors, and here those are thrown.
 * @addon
 */
export function minigameStorage(api: MinigameApi): RawStorage {
  return {
    // Here null may be a stored value, so the key list has to decide.
    get: (key) => throwIfReturnedError(api.getStorageSync(key)) ?? undefined,
    set: (key, value) => throwIfReturnedError(api.setStorageSync(key, value)),
    remove: (key) => api.removeStorageSync(key),
    keys: () => throwIfReturnedError(api.getStorageInfoSync()).keys,
  };
}

/** A host for anything shaped like `wx`. With no `api`, storage is reported as unavailable. */
export function minigameHost(api: MinigameApi | undefined, options: MinigameOptions = {}): Host {
  return {
    // With no `api` every call throws, which is how storage comes to be unavailable.
    kv: verifiedKV(minigameStorage(api as MinigameApi)),
    limits: options.limits || { entryBytes: 1_048_576, totalBytes: 10_485_760 },
    storageId: api,
    ...minigameEvents(api),
  };
}

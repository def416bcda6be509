import {
  causeOfError,
  type MinigameApi,
  minigameStorage,
  type RawStorage,
  type WebStorage,
} from '@savekit/core';
import { hasCall } from './globals';

// The three shapes that storage calls come in: a key as the argument, an object as the argument, and `localStorage`.

/** A host's storage calls. `keys` is absent where the host has no key list. */
export type HostStorage = Omit<RawStorage, 'keys'> & Partial<Pick<RawStorage, 'keys'>>;

/** `wx`'s calls, of which the key list may be missing. */
export type KeyArgumentApi = Omit<MinigameApi, 'getStorageInfoSync'> &
  Partial<Pick<MinigameApi, 'getStorageInfoSync'>>;

/** `localStorage`'s calls, of which `length` and `key` may be missing. */
export type ItemStorage = Omit<WebStorage, 'length' | 'key'> & Partial<Pick<WebStorage, 'length' | 'key'>>;

/** How a host whose calls take an object names things. */
export interface ObjectDialect {
  valueField: string;
  removeCall: string;
  /** The stored value in what `getStorageSync` answered. */
  valueIn(answer: unknown): unknown;
  /** The failure that `setStorageSync` or the key list answered with, or undefined. */
  errorIn(answer: unknown): Error | undefined;
}

export function keyArgumentStorage(api: KeyArgumentApi): HostStorage {
  const storage = minigameStorage(api as MinigameApi);
  return hasCall(api, 'getStorageInfoSync') ? storage : { ...storage, keys: undefined };
}

export function objectArgumentStorage(api: object, dialect: ObjectDialect): HostStorage {
  const call = (name: string, options?: object): unknown => Object(api)[name](options);
  function checked(answer: unknown): unknown {
    const error = dialect.errorIn(answer);
    if (error) throw error;
    return answer;
  }
  const keys = (): string[] => Object(checked(call('getStorageInfoSync'))).keys;
  return {
    // These hosts answer null both for a missing key and for some failed reads, so the key list has to decide.
    get: (key) => dialect.valueIn(call('getStorageSync', { key })) ?? undefined,
    set: (key, value) => checked(call('setStorageSync', { key, [dialect.valueField]: value })),
    remove: (key) => call(dialect.removeCall, { key }),
    keys: hasCall(api, 'getStorageInfoSync') ? keys : undefined,
  };
}

export function itemStorage(storage: ItemStorage): HostStorage {
  const listable = storage as WebStorage;
  function keys(): string[] {
    const list = Array.from({ length: listable.length }, (_, index) => listable.key(index));
    if (list.some((key) => typeof key !== 'string'))
      throw new Error('The key list of localStorage could not be read');
    return list as string[];
  }
  return {
    get: (key) => storage.getItem(key),
    set: (key, value) => storage.setItem(key, value),
    remove: (key) => storage.removeItem(key),
    keys: hasCall(storage, 'key') && 'length' in storage ? keys : undefined,
  };
}

/**
 * For a host whose words for "full" are not known. An error that is not recognised counts as a dropped write, for
 * which room is made only once the host has shown that it takes a smaller one.
 */
export function withUnknownErrors(storage: HostStorage): HostStorage {
  const causeOf = storage.causeOf ?? causeOfError;
  return { ...storage, causeOf: (error) => (causeOf(error) === 'rejected' ? 'dropped' : causeOf(error)) };
}

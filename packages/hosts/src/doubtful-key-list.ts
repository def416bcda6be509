import type { RawStorage } from '@savekit/core';
import { LIST_KEY, withOwnKeyList } from './own-key-list';
import type { HostStorage } from './shapes';

/**
 * For a host whose key list may be missing, or there but not implemented: always empty, or throwing.
 * The host's list is used from the moment it has named a key. Until then savekit keeps its own.
 */
export function withDoubtfulKeyList(storage: HostStorage): RawStorage & { hasKeyList(): boolean } {
  const fallback = withOwnKeyList(storage);
  const hostKeys = (): string[] => (storage as RawStorage).keys();
  let hasNamedAKey = false;

  function hostListWorks(): boolean {
    try {
      hasNamedAKey ||= !!storage.keys && hostKeys().length > 0;
    } catch {
      // The list is tried again at its next use.
    }
    return hasNamedAKey;
  }

  function hasKeyList(): boolean {
    if (!storage.keys || hostListWorks()) return hasNamedAKey;
    // A list that works is empty in an empty storage, so it is given a key to name.
    if (storage.get(LIST_KEY)) return false;
    storage.set(LIST_KEY, ' ');
    hostListWorks();
    storage.remove(LIST_KEY);
    return hasNamedAKey;
  }

  return {
    hasKeyList,
    causeOf: storage.causeOf,
    get(key) {
      if (hasNamedAKey) return storage.get(key);
      const value = fallback.get(key);
      return value === null && hostListWorks() ? storage.get(key) : value;
    },
    set(key, value) {
      if (hasNamedAKey) return storage.set(key, value);
      // Only a new key needs a list, and trying the host's is slow.
      if (fallback.isListed(key)) return fallback.set(key, value);
      if (hostListWorks()) return storage.set(key, value);
      fallback.set(key, value);
      // The host's list may have been empty only because the storage was.
      if (hostListWorks()) storage.remove(LIST_KEY);
    },
    remove: (key) => storage.remove(key),
    keys: () => (hostListWorks() ? hostKeys().filter((key) => key !== LIST_KEY) : fallback.keys()),
  };
}

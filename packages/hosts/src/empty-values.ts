import type { RawStorage } from '@savekit/core';

/** One byte, so that emptying a value never needs more room than the value had. */
const MARK = '\x7f';

const isOnlyMarks = (value: unknown): value is string => typeof value === 'string' && !/[^\x7f]/.test(value);

/**
 * For a host on which writing `''` deletes the key, or may. `''` is stored as a mark, and so that no text is taken
 * for another, a text of nothing but marks is stored with one more.
 */
export function withMarkedEmptyValues(storage: RawStorage): RawStorage {
  return {
    ...storage,
    get(key) {
      const value = storage.get(key);
      return isOnlyMarks(value) ? value.slice(1) : value;
    },
    set: (key, value) => storage.set(key, isOnlyMarks(value) ? value + MARK : value),
  };
}

import { isNotFoundError, type RawStorage } from '@savekit/core';
import type { HostStorage } from './shapes';

/** Outside the saves' prefix, so that nothing takes it for a slot's key. */
export const LIST_KEY = 'savekit-keys';

/** One key a line, so that a list that was cut short still gives the keys before the cut. */
const encode = (keys: string[]): string => keys.map((key) => JSON.stringify(key)).join('\n');

function decode(text: string): string[] {
  const keys: string[] = [];
  for (const line of text.split('\n')) {
    try {
      keys.push(String(JSON.parse(line)));
    } catch {
      // The line is empty or damaged.
    }
  }
  return keys;
}

/**
 * Gives a key list to a host that has none, by keeping the names of the keys written here under one more key.
 * A name is stored before its value, so a kill leaves no value unlisted. A name whose value has gone is skipped.
 * The storage must never hold `''`, since a blank read is here the only sign of a missing key.
 */
export function withOwnKeyList(storage: HostStorage): RawStorage & { isListed(key: string): boolean } {
  /** Keys that were seen to hold a value in this launch. */
  const present = new Set<string>();
  /** Keys that the stored list named when it was last read or written. */
  let listed = new Set<string>();

  function read(key: string): unknown {
    let value: unknown;
    try {
      value = storage.get(key);
    } catch (error) {
      if (!isNotFoundError(error)) throw error;
    }
    return value === '' || value === undefined ? null : value;
  }

  function get(key: string): unknown {
    // No list can confirm that a key is missing, so a second read has to.
    const value = read(key) ?? read(key);
    if (value === null) present.delete(key);
    else present.add(key);
    return value;
  }

  const readList = (): string => String(read(LIST_KEY) ?? read(LIST_KEY) ?? '');

  function liveKeys(listText: string): string[] {
    listed = new Set(decode(listText));
    listed.forEach((key) => {
      if (!present.has(key)) get(key);
    });
    return Array.from(present);
  }

  /** False if the host did not keep the longer list. */
  function addToList(key: string): boolean {
    const before = readList();
    if (decode(before).includes(key)) return true;
    const keys = liveKeys(before)
      .filter((other) => other !== key)
      .concat(key);
    const after = encode(keys);
    storage.set(LIST_KEY, after);
    const stored = readList();
    if (stored === after) listed = new Set(keys);
    else if (stored !== before) storage.set(LIST_KEY, before);
    return stored === after;
  }

  // Other code may have cleared the storage, so a key that is not there is looked up in the list again.
  const isListed = (key: string): boolean => present.has(key) && listed.has(key);

  return {
    isListed,
    causeOf: storage.causeOf,
    get,
    set(key, value) {
      // A value that cannot be listed is not written, and reading it back then reports a dropped write.
      if (!isListed(key) && !addToList(key)) return;
      listed.add(key);
      storage.set(key, value);
    },
    remove: (key) => storage.remove(key),
    keys: () => liveKeys(readList()),
  };
}

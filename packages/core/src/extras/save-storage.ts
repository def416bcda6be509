import type { Save } from '../save/types';
import { has, isPlain, put } from '../values/objects';
import { type OutdatedKeys, watchOutdatedKeys } from './outdated-keys';

/** The methods of `localStorage`. Keys are not properties: `storage.gold` reads nothing. */
export interface SaveStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  /** Like `localStorage`, it turns any value into text. */
  setItem(key: string, value: unknown): void;
  removeItem(key: string): void;
  clear(): void;
}

type Entries = Record<string, unknown>;

/** A loop over `key(0)`, `key(1)` and so on, which lists the keys once and not at every step. */
interface Walk {
  entries: Entries;
  rev: number;
  keys: string[];
  nextIndex: number;
}

function createStorage<Data extends object>(
  save: Save<Data>,
  field: string,
  outdated: OutdatedKeys,
): SaveStorage {
  let walk: Walk | undefined;

  /** Looked up on every call, since a download or a reset may put another object there. */
  function findEntries(): Entries | undefined {
    const entries = has(save.data, field) ? (save.data as Entries)[field] : undefined;
    if (entries === undefined || entries === null) return undefined;
    if (!isPlain(entries)) throw new TypeError(`saveStorage: the field "${field}" must hold a plain object`);
    return entries as Entries;
  }

  function entriesToChange(): Entries {
    walk = undefined;
    if (!findEntries()) put(save.data as Entries, field, {});
    return findEntries() as Entries;
  }

  function keysAt(index: number): string[] {
    const entries = findEntries() ?? {};
    const isWalking =
      index > 0 && walk?.entries === entries && walk.rev === save.rev && walk.nextIndex === index;
    if (!walk || !isWalking || index >= walk.keys.length) {
      walk = { entries, rev: save.rev, keys: Object.keys(entries), nextIndex: -1 };
    }
    return walk.keys;
  }

  function textOf(key: string): string | null {
    const entries = findEntries();
    const value = entries && has(entries, key) ? entries[key] : undefined;
    if (value === undefined || value === null) return null;
    // Defaults and `adopt` may put numbers and objects here.
    return typeof value === 'object' ? JSON.stringify(value) : String(value);
  }

  function getItem(key: string): string | null {
    const text = textOf(key);
    outdated.noteRead(String(key), text);
    return text;
  }

  function setItem(key: string, text: string): void {
    outdated.noteWrite(key, textOf(key), text);
    put(entriesToChange(), key, text);
  }

  function removeItem(key: string): void {
    outdated.noteRead(String(key), null);
    if (findEntries()) delete entriesToChange()[key];
  }

  findEntries();
  // Frozen, so that `storage.gold = 5` throws in strict code and is not lost in silence.
  return Object.freeze({
    get length() {
      return keysAt(walk?.nextIndex ?? 0).length;
    },
    key(index: number) {
      const key = keysAt(index)[index];
      (walk as Walk).nextIndex = index + 1;
      return key ?? null;
    },
    getItem,
    setItem: (key: string, value: unknown) => setItem(String(key), String(value)),
    removeItem,
    clear: () => Object.keys(findEntries() ?? {}).forEach(removeItem),
  });
}

const storages = new WeakMap<object, Map<string, SaveStorage>>();

/** Keys and texts that live in one field of the save, and so are stored, restored and synced together. */
export function saveStorage<Data extends object>(save: Save<Data>, field = 'storage'): SaveStorage {
  if (typeof field !== 'string') throw new TypeError('saveStorage: field must be text');
  const byField = storages.get(save) ?? new Map<string, SaveStorage>();
  storages.set(save, byField);
  let storage = byField.get(field);
  if (!storage) {
    const outdated = watchOutdatedKeys(save as Save, field);
    storage = createStorage(save, field, outdated);
    // Claims the field, so that a store which is bound to all the data does not write an old copy over it.
    save.addon.attach({
      field,
      trustedFields: () => [],
      read: outdated.takeProblems,
      write() {},
    });
    byField.set(field, storage);
  }
  return storage;
}

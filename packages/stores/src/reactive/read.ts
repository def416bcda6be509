import { copyValue, instanceWith, isObject, isPlain, isRecord, put, sameValue } from '@savekit/core';
import type { Fields } from '../options';
import type { Kind, Structure } from './structure';

/** The latest copy of one of the store's objects. */
interface Copied {
  kind: Kind;
  copy: object;
  ownKeys: string[];
  /** The very same list as `ownKeys` when the object is plain data. */
  savedKeys: string[];
  /** The copies of its children: for a Map, keys and values in turn. */
  children: unknown[];
  /** The read that last reached it. */
  readNumber: number;
}

export interface ReadHooks {
  /** Whether to go through the library's wrappers, which is slower but gives objects that can be written to. */
  isThroughWrappers?: boolean;
  /** An object was copied: for the first time, or because it has changed. */
  onCopy(copy: object, object: object, hasChanged: boolean): void;
  /** The store has an object, a key or an item that it did not have at the last read. */
  onReshape?(): void;
}

const NO_KEYS: string[] = [];

function sameItems(a: unknown[], b: unknown[]): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++)
    if (a[index] !== b[index] && !Object.is(a[index], b[index])) return false;
  return true;
}

/** A Set's members, or a Map's keys and values in turn. */
export function collectionItems(collection: object, kind: Kind): unknown[] {
  const items: unknown[] = [];
  (collection as Map<unknown, unknown>).forEach((value, key) => {
    if (kind === 'Map') items.push(key);
    items.push(value);
  });
  return items;
}

export function fillCollection(collection: object, kind: Kind, items: unknown[]): object {
  items.forEach((item, index) => {
    if (kind === 'Set') (collection as Set<unknown>).add(item);
    else if (index % 2) (collection as Map<unknown, unknown>).set(items[index - 1], item);
  });
  return collection;
}

export interface Reader {
  read(value: unknown): unknown;
  /** Whether the latest read reached this object. */
  hasReached(raw: object): boolean;
}

/**
 * Copies a reactive value as plain data. What has not changed since the last read is the same
 * object as then, so the save compares only what is new.
 */
export function createReader(structure: Structure, hooks: ReadHooks): Reader {
  const { library, types } = structure;
  const copies = new WeakMap<object, Copied>();
  let ancestors: object[] = [];
  let readNumber = 0;

  function build(object: object, kind: Kind, keys: string[], children: unknown[]): object {
    if (kind === 'Array') return children;
    if (kind !== 'fields') return fillCollection(kind === 'Map' ? new Map() : new Set(), kind, children);
    const fields: Fields = {};
    keys.forEach((key, index) => {
      put(fields, key, children[index]);
    });
    // A child store's class is the store's business. Any other class is the save's, which reports it if unregistered.
    const isStoredPlain = isPlain(object) || (structure.isPart(object) && !isRecord(object, types));
    return isStoredPlain ? fields : instanceWith(Object.getPrototypeOf(object), fields);
  }

  /** The fields of plain data are sorted out again only when their names change. A part's may turn into actions. */
  function savedKeysOf(object: Fields, ownKeys: string[], last: Copied | undefined): string[] {
    if (last && last.savedKeys === last.ownKeys && sameItems(last.ownKeys, ownKeys)) return last.ownKeys;
    const savedKeys = structure.savedKeys(object);
    return !structure.isPart(object) && sameItems(savedKeys, ownKeys) ? ownKeys : savedKeys;
  }

  function copyAgain(object: object, raw: object, last: Copied | undefined): Copied {
    const kind = last?.kind ?? structure.kindOf(raw);
    let ownKeys = NO_KEYS;
    let savedKeys = NO_KEYS;
    if (kind === 'value') {
      if (last && sameValue(last.copy, raw, types)) return last;
      return { kind, copy: copyValue(raw, types), ownKeys, savedKeys, children: [], readNumber };
    }
    let children: unknown[];
    if (kind === 'fields') {
      ownKeys = Object.keys(object);
      savedKeys = savedKeysOf(object as Fields, ownKeys, last);
      const isAllSaved = savedKeys === ownKeys || savedKeys === last?.ownKeys;
      if (isAllSaved) ownKeys = savedKeys;
      children = isAllSaved ? Object.values(object) : savedKeys.map((key) => (object as Fields)[key]);
    } else children = kind === 'Array' ? (object as unknown[]).slice() : collectionItems(object, kind);
    for (let index = 0; index < children.length; index++) {
      if (typeof children[index] === 'object') children[index] = copy(children[index]);
    }

    if (last && sameItems(last.children, children) && sameItems(last.savedKeys, savedKeys)) return last;
    return { kind, copy: build(raw, kind, savedKeys, children), ownKeys, savedKeys, children, readNumber };
  }

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const raw: unknown = library.unwrap(value);
    if (!isObject(raw)) return raw;
    const last = copies.get(raw);
    if (last?.readNumber === readNumber) return last.copy;
    if (ancestors.includes(raw)) throw new TypeError('the store holds an object that contains itself');

    ancestors.push(raw);
    const object = hooks.isThroughWrappers ? value : raw;
    const copied = copyAgain(object, raw, last);
    ancestors.pop();
    const isReshaped =
      last?.readNumber !== readNumber - 1 ||
      (copied !== last &&
        (copied.children.length !== last.children.length || !sameItems(copied.ownKeys, last.ownKeys)));
    if (isReshaped) hooks.onReshape?.();
    copied.readNumber = readNumber;
    if (copied !== last) {
      copies.set(raw, copied);
      hooks.onCopy(copied.copy, object, !!last);
    }
    return copied.copy;
  }

  return {
    read(value) {
      readNumber++;
      ancestors = [];
      return copy(value);
    },
    hasReached: (raw) => copies.get(raw)?.readNumber === readNumber,
  };
}

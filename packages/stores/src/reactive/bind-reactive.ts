import { type Cancel, type IdRules, isObject, isRecord, type Save } from '@savekit/core';
import { bindStore } from '../bind-store';
import type { Fields, StoreOptions } from '../options';
import { createReader } from './read';
import { findStructure, type Shape } from './structure';
import { createWriter } from './write';

/** Answers an autosave tick without reading a store that has not changed. */
export interface Cache {
  read(): unknown;
  /** Called when a read finds an object, a key or an item that is new. */
  onReshape?(): void;
  cancel: Cancel;
}

export interface ReactiveStore extends Shape {
  /** What the game passed in. */
  store: object;
  createCache?(read: () => unknown): Cache | undefined;
}

/** The definition's id rules, with paths that start at the store's root and not at the save's. */
function idsWithin(rules: IdRules = {}, field: string | undefined, isBox: boolean | undefined): IdRules {
  const within: IdRules = {};
  // A rule that names the field wins over one that has `*` in its place, so the named one is set last.
  const paths = Object.keys(rules).sort((a, b) => Number(b.startsWith('*')) - Number(a.startsWith('*')));
  for (const path of paths) {
    const steps = path.split('.');
    if (field !== undefined && ![field, '*'].includes(steps.shift() as string)) continue;
    within[(isBox ? ['value'] : []).concat(steps).join('.')] = rules[path];
  }
  return within;
}

/** Binds a store that the game changes in place. */
export function bindReactive<Data extends object>(
  save: Save<Data>,
  reactive: ReactiveStore,
  options: StoreOptions,
): Cancel {
  const { store, root, isBox, createCache } = reactive;
  const { types, ids } = save.addon.definition;
  let defaults: object | undefined;
  function isInDefaults(path: string[]): boolean {
    defaults ??= save.addon.definition.defaults();
    return isObject(pathInSave(path).reduce((value, key) => Object(value)[key], defaults));
  }
  const structure = findStructure(reactive, types, isInDefaults, options.omit);
  const writer = createWriter(root, structure, idsWithin(ids as IdRules, options.field, isBox));
  const reader = createReader(structure, {
    onCopy: (_, object, hasChanged) => hasChanged && writer.markOwned(object),
    onReshape: () => cache?.onReshape?.(),
  });
  const read = (): unknown => reader.read(root);
  const cache: Cache | undefined = createCache?.(read);
  /** A full read may see more than the library observes, and a tick must not then go back to an older copy. */
  let latest: { cached: unknown; state: unknown } | undefined;

  function get(quick?: boolean): unknown {
    const cached = quick && cache ? cache.read() : undefined;
    if (!quick || !cache) latest = { cached: latest?.cached, state: read() };
    else if (!latest || cached !== latest.cached) latest = { cached, state: cached };
    return isBox ? (latest.state as Fields).value : latest.state;
  }

  function pathInSave(path: (string | number)[]): (string | number)[] {
    const inStore = isBox ? path.slice(1) : path;
    return options.field === undefined ? inStore : [options.field, ...inStore];
  }

  function set(value: unknown): void {
    if (!isBox && !isRecord(value, types)) {
      throw new TypeError(`the save holds ${String(value)} where the store's fields should be`);
    }
    // Notes what the game has changed since the last read, which makes those objects the store's own.
    read();
    const { assigned, originalOf } = writer.write(isBox ? { value } : (value as Fields));
    save.addon.watchSwapped(assigned, { originalOf, pathInSave, holds: reader.hasReached });
  }

  const unbind = bindStore(save, store, options, { get, set, release: cache?.cancel });
  // Starting to watch is slow, so it is done while the game loads and not in the first second of play.
  cache?.read();
  return unbind;
}

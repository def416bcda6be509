import { constructLike, isObject, isPlain, put } from '@savekit/core';
import type { Fields } from '../options';
import type { Cache } from './bind-reactive';
import { type Library, writableKeys } from './library';

// MobX's functions are borrowed from the store's own objects, since this package must not bring a second copy of MobX.
// A production build renames MobX's private fields, so each is found by what it holds or does.

type Observe = <Value extends object>(value: Value) => Value;
type Computed = new (options: { get(): unknown; keepAlive: true }) => { get(): unknown };

function administrationOf(object: object): object | undefined {
  const symbol = Object.getOwnPropertySymbols(object).find((one) =>
    String(one).includes('mobx administration'),
  );
  return symbol && (object as Record<symbol, object>)[symbol];
}

// Not by MobX's own `isMobX…` marks, which a bundler drops from a game that never asks for them.
const isObservableCell = (cell: object | undefined): cell is Fields => !!cell && 'dehancer' in cell;

/** The observable and computed values behind an object's fields, by name. */
function cellsOf(object: object): Map<unknown, Fields> | undefined {
  const isCell = (cell: unknown): boolean =>
    isObject(cell) && (isObservableCell(cell) || 'derivation' in cell);
  return Object.values(administrationOf(object) ?? {}).find(
    (value) => value instanceof Map && isCell(value.values().next().value),
  );
}

/** Fields declared with `@observable accessor` are on the prototype, and get their cell at the first read. */
function decoratedKeys(object: Fields): string[] {
  const keys: string[] = [];
  for (
    let at = Object.getPrototypeOf(object);
    at && Object.getPrototypeOf(at);
    at = Object.getPrototypeOf(at)
  ) {
    for (const key of Object.getOwnPropertyNames(at)) {
      if (!Object.getOwnPropertyDescriptor(at, key)?.set) continue;
      void object[key];
      if (isObservableCell(cellsOf(object)?.get(key))) keys.push(key);
    }
  }
  return keys;
}

function stateKeys(object: Fields): string[] {
  const keys = writableKeys(object);
  if (isPlain(object)) return keys;
  return Array.from(new Set(keys.concat(decoratedKeys(object))));
}

/** MobX's `observable`, which every deep field keeps for converting what is assigned to it. */
function findObserve(store: Fields, visited = new Set<object>()): Observe | undefined {
  const isObserve = (candidate: unknown): boolean => {
    const made = typeof candidate === 'function' && candidate({ nested: {} }, {});
    return isObject(made?.nested) && !!administrationOf(made.nested);
  };
  visited.add(store);
  for (const key of stateKeys(store)) {
    const value = store[key];
    const cell = cellsOf(store)?.get(key);
    const found = isObservableCell(cell) && Object.values(cell).find(isObserve);
    if (found) return found as Observe;
    const inChild = isObject(value) && !visited.has(value) && findObserve(value as Fields, visited);
    if (inChild) return inChild;
  }
  return undefined;
}

/** Classes whose constructor turned out to make nothing observable, and so is not run again. */
const ordinaryClasses = new WeakSet<object>();

/** An observable object of the instance's class, with the same keys. Its methods work, but are not actions. */
function observedStandIn(instance: object, observe: Observe): object {
  const blank: Fields = {};
  for (const key of Object.keys(instance)) put(blank, key, undefined);
  return Object.setPrototypeOf(observe(blank), Object.getPrototypeOf(instance));
}

/** Its constructor is what makes an instance observable. */
function construct(instance: object, observe: Observe | undefined): object | undefined {
  if (ordinaryClasses.has(instance.constructor)) return undefined;
  const made = constructLike(instance);
  if (!made) return observe && observedStandIn(instance, observe);
  stateKeys(made);
  if (administrationOf(made)) return made;
  ordinaryClasses.add(instance.constructor);
  return undefined;
}

export interface Mobx {
  library: Library;
  createCache(read: () => unknown): Cache | undefined;
}

/** Undefined when the store has nothing observable in it. */
export function mobxOf(store: Fields): Mobx | undefined {
  const observe = findObserve(store);
  if (!observe && !administrationOf(store)) return undefined;
  // `observable` turns a method into an action, and a getter into a computed value.
  const probe = observe?.({
    isBound: true,
    run: (write: () => void) => write(),
    get derived() {
      return 0;
    },
  });
  void probe?.derived;
  const ComputedValue = probe && (cellsOf(probe)?.get('derived')?.constructor as Computed | undefined);

  return {
    library: {
      unwrap: (object) => object,
      isObserved: (object) => !!administrationOf(object),
      observesCopies: true,
      isSeparateStore: () => false,
      isLeftUnobserved: (object, key) => cellsOf(object)?.has(key) === false,
      stateKeys,
      batch: (write) => (probe ? probe.run(write) : write()),
      share: observe && ((object) => observe(object)),
      construct: (instance) => construct(instance, observe),
    },
    createCache(read) {
      if (!probe || !ComputedValue) return undefined;
      const cached = new ComputedValue({ get: () => probe.isBound && read(), keepAlive: true });
      return {
        read: () => cached.get(),
        cancel() {
          probe.run(() => {
            probe.isBound = false;
          });
          // Computing once more, with nothing read, lets go of the store.
          cached.get();
        },
      };
    },
  };
}

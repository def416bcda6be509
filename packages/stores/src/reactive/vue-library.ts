import { type Cancel, isObject } from '@savekit/core';
import type { Fields } from '../options';
import type { Cache } from './bind-reactive';
import { type Library, writableKeys } from './library';

// Vue marks its wrappers with `__v_` keys, which is how its own `isRef` and `toRaw` work across copies of Vue.
interface Marked {
  __v_raw?: object;
  __v_isRef?: boolean;
  __v_isReadonly?: boolean;
  value?: unknown;
}

export const isRef = (value: unknown): boolean => isObject(value) && (value as Marked).__v_isRef === true;
export const isProxy = (value: unknown): boolean => isObject(value) && !!(value as Marked).__v_raw;

export function toRaw(object: object): object {
  const raw = (object as Marked).__v_raw;
  return raw ? toRaw(raw) : object;
}

function unwrap(object: object): object {
  const raw = toRaw(object) as Marked;
  if (raw.__v_isRef !== true) return raw;
  return isObject(raw.value) ? unwrap(raw.value) : (raw.value as object);
}

const isDerived = (value: unknown): boolean =>
  isRef(value) && ('effect' in (value as object) || !!(value as Marked).__v_isReadonly);

/** A reactive list that nothing watches, made by letting the proxy wrap it. */
function scratchList(proxy: object): unknown[] | undefined {
  const key = Symbol('scratch');
  const raw = toRaw(proxy) as { [key]?: unknown[] };
  if (!Object.isExtensible(raw)) return undefined;
  raw[key] = [];
  const list = (proxy as typeof raw)[key];
  delete raw[key];
  return list;
}

/**
 * Vue exports no batch, but holds back even synchronous watchers while a reactive list runs `splice`.
 * So the writes are made while `splice` turns its first argument into a number.
 */
function batchOn(list: unknown[] | undefined, write: () => void): void {
  const errors: unknown[] = [];
  const start = {
    valueOf(): number {
      try {
        write();
      } catch (error) {
        // Thrown through `splice`, it would leave Vue inside the batch for good.
        errors.push(error);
      }
      return 0;
    },
  };
  (list ?? []).splice(start as never, 0);
  if (errors.length) throw errors[0];
}

/** `state` is a reactive object of the store's, if it has one. */
export function vueLibrary(state: unknown): Library {
  const list = isProxy(state) ? scratchList(state as object) : undefined;
  return {
    unwrap,
    isObserved: isProxy,
    observesCopies: false,
    isSeparateStore: isProxy,
    stateKeys: (object: Fields) => writableKeys(object).filter((key) => !isDerived(object[key])),
    batch: (write) => batchOn(list, write),
  };
}

export interface WatchOptions {
  deep: true;
  flush: 'sync';
  scheduler(): void;
}

/** Starting a deep watcher costs as much as many reads of the store, so it waits until the player seems to be idle. */
const QUIET_TICKS_BEFORE_WATCHING = 10;

/**
 * Reads the store only after hearing of a change. The watcher never walks the store again by itself, so it misses changes
 * to what was added later. Once the store has grown, each tick reads it until it is quiet enough to be watched afresh.
 */
export function watchingCache(
  read: () => unknown,
  watch: (onChange: () => void, options: WatchOptions) => Cancel,
): Cache {
  let stopWatching: Cancel | undefined;
  let hasHeardOfChange = true;
  let state: unknown;
  let quietTicks = QUIET_TICKS_BEFORE_WATCHING;

  function cancel(): void {
    stopWatching?.();
    stopWatching = undefined;
  }

  function scheduler(): void {
    hasHeardOfChange = true;
  }

  return {
    cancel,
    onReshape: cancel,
    read() {
      if (stopWatching && !hasHeardOfChange) return state;
      const previous = state;
      state = read();
      hasHeardOfChange = false;
      quietTicks = state === previous || previous === undefined ? quietTicks + 1 : 0;
      // From Vue 3.5 the scheduler is called in place of the walk. An older Vue walks at every change, and so is stopped.
      if (!stopWatching && quietTicks >= QUIET_TICKS_BEFORE_WATCHING) {
        stopWatching = watch(cancel, { deep: true, flush: 'sync', scheduler });
      }
      return state;
    },
  };
}

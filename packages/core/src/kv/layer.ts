import type { KV, WriteFailure } from './kv';
import { protectionsOf, underRules } from './write-rules';

/** A KV over another KV, its backing, that changes how writes are made. */
export type Layer = Required<KV>;

export interface FailedWrite {
  failure: WriteFailure;
  /** What the host threw, if it did. */
  error?: unknown;
}

/** How many keys a layer remembers having written or removed. */
export const REMEMBERED_KEYS = 10_000;

/** One `set` of the backing. Null when it worked. */
export function passDown(backing: KV, key: string, value: string): FailedWrite | null {
  if (backing.set(key, value)) return null;
  return { failure: backing.lastFailure?.() || 'dropped', error: backing.lastError?.() };
}

/** The backing, with `write` in place of its `set`. `write` gives null when it worked. */
export function createLayer(backing: KV, write: (key: string, value: string) => FailedWrite | null): Layer {
  let failed: FailedWrite | null = null;
  const layer: Layer = {
    get: (key) => backing.get(key),
    set(key, value) {
      try {
        failed = underRules({ kept: protectionsOf(layer) }, () => write(key, value));
      } catch (error) {
        failed = { failure: 'unavailable', error };
      }
      return !failed;
    },
    remove: (key) => backing.remove(key),
    keys: () => backing.keys(),
    usedBytes: () => backing.usedBytes(),
    lastFailure: () => failed?.failure ?? null,
    lastError: () => failed?.error,
    changes: () => backing.changes?.(),
  };
  return layer;
}

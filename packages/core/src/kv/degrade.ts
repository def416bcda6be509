import { evictingLayer } from './evicting-layer';
import type { KeyTest, KV } from './kv';
import type { Layer } from './layer';

/** The keys that must never be dropped: a test, or a list. */
export type Essential = KeyTest | readonly string[];

/** What `degradeKV` gives. */
export interface DegradeKV extends Layer {
  /** The keys dropped so far, in order: the latest 10,000. */
  dropped(): string[];
}

/** When a write finds no room, drops every key that is not essential and tries again. */
export function degradeKV(backing: KV, essential: Essential): DegradeKV {
  const { layer, removedKeys } = evictingLayer(backing, {
    orderVictims: (candidates) => [candidates],
    isEssential: asKeyTest(essential),
  });
  return Object.assign(layer, { dropped: removedKeys });
}

export function asKeyTest(essential: Essential): KeyTest {
  return typeof essential === 'function' ? essential : (key) => essential.includes(key);
}

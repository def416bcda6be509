import { type EvictionOptions, eviction } from './eviction';
import { isSaveKey, type KeyTest, type KV } from './kv';
import { createLayer, type Layer, passDown, REMEMBERED_KEYS } from './layer';
import { currentRules, underRules } from './write-rules';

export interface EvictionPolicy extends EvictionOptions {
  /** Puts the keys that may go into groups, in the order in which they go for a write of this entry. */
  orderVictims(candidates: string[], key: string, value: string): string[][];
  /** Keys that neither this layer nor one beneath it may evict. */
  isEssential?: KeyTest;
}

export interface EvictingLayer {
  layer: Layer;
  /** The latest keys that were evicted and stayed out, in order. */
  removedKeys(): string[];
}

/** A layer that makes room for a write by evicting keys, and puts them back if the write still fails. */
export function evictingLayer(backing: KV, policy: EvictionPolicy): EvictingLayer {
  const removed: string[] = [];

  const layer = createLayer(backing, (key, value) => {
    if (currentRules().isDirect) return passDown(backing, key, value);
    const isKeptHere: KeyTest = (other) => other === key || isSaveKey(other) || !!policy.isEssential?.(other);
    return underRules({ kept: [isKeptHere] }, () => {
      const { kept } = currentRules();
      const candidates = (): string[] => backing.keys().filter((other) => !kept.some((test) => test(other)));
      const room = eviction(backing, () => policy.orderVictims(candidates(), key, value), policy);
      const failure = room.set(key, value);
      if (failure) {
        // Read first, since putting the victims back makes writes of its own.
        const error = backing.lastError?.();
        room.undo();
        return { failure, error };
      }
      room.evicted.forEach((_, victim) => {
        removed.push(victim);
      });
      if (removed.length > REMEMBERED_KEYS) removed.splice(0, removed.length - REMEMBERED_KEYS);
      return null;
    });
  });

  return { layer, removedKeys: () => removed.slice() };
}

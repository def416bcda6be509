import { entryBytes } from './bytes';
import { capacityLayer } from './capacity';
import { evictingLayer } from './evicting-layer';
import { isSaveKey, type KV } from './kv';
import { createLayer, type Layer, passDown, REMEMBERED_KEYS } from './layer';
import { memoryKV } from './memory';
import { currentRules } from './write-rules';

/** Higher stays longer. `undefined` means never evict. */
export type PriorityOf = (key: string) => number | undefined;

/** Options of `quotaKV`. */
export interface QuotaOptions {
  /** In UTF-8 bytes of keys and values. Default: whatever the backing takes. */
  capacityBytes?: number;
  priorityOf: PriorityOf;
  /** Default: a new `memoryKV()`. */
  backing?: KV;
}

/** What `quotaKV` gives. */
export interface QuotaKV extends Layer {
  /** The keys evicted so far, in order: the latest 10,000. */
  evicted(): string[];
}

/** Makes room for a write by evicting keys of no higher priority: lowest first, then longest unwritten. */
export function quotaKV({
  capacityBytes = Infinity,
  priorityOf,
  backing = memoryKV(),
}: QuotaOptions): QuotaKV {
  const hasCapacity = capacityBytes < Infinity;
  const { layer: ordered, writeNumberOf } = writeOrderLayer(backing);

  function orderVictims(candidates: string[], key: string, value: string): string[][] {
    if (entryBytes(key, value) > capacityBytes) return [];
    const ownPriority = isSaveKey(key) ? undefined : priorityOf(key);
    const highestEvictable = typeof ownPriority === 'number' ? ownPriority : Infinity;
    const victims: { key: string; priority: number; writeNumber: number }[] = [];
    for (const candidate of candidates) {
      const priority = priorityOf(candidate);
      if (typeof priority === 'number' && priority <= highestEvictable) {
        victims.push({ key: candidate, priority, writeNumber: writeNumberOf(candidate) });
      }
    }
    victims.sort((a, b) => a.priority - b.priority || a.writeNumber - b.writeNumber);
    const groups = victims.map((victim) => [victim.key]);
    // Listing the keys may have shown the count of bytes to be out of date. An empty group earns the write another try.
    if (hasCapacity) groups.unshift([]);
    return groups;
  }

  const limited = hasCapacity ? capacityLayer(ordered, capacityBytes) : ordered;
  const { layer, removedKeys } = evictingLayer(limited, { orderVictims, triesAreFree: hasCapacity });
  return Object.assign(layer, { evicted: removedKeys });
}

/** Numbers the writes. A key from an earlier launch, or one written too long ago to be remembered, has number 0. */
function writeOrderLayer(backing: KV): { layer: Layer; writeNumberOf(key: string): number } {
  const writeNumbers = new Map<string, number>();
  let writes = 0;
  const layer = createLayer(backing, (key, value) => {
    const failed = passDown(backing, key, value);
    // A victim that is put back keeps its age.
    if (failed || currentRules().isDirect) return failed;
    // Deleting first keeps the Map in order of age.
    writeNumbers.delete(key);
    writeNumbers.set(key, ++writes);
    if (writeNumbers.size > REMEMBERED_KEYS) writeNumbers.delete(writeNumbers.keys().next().value as string);
    return null;
  });
  return { layer, writeNumberOf: (key) => writeNumbers.get(key) ?? 0 };
}

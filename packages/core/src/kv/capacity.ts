import { entryBytes, storedBytes } from './bytes';
import { isSaveKey, type KV } from './kv';
import { createLayer, type Layer, passDown } from './layer';
import { currentRules } from './write-rules';

/** Reading this many bytes costs about as much as reading one more key. */
const BYTES_PER_READ = 4096;
/** A store that takes no more reads than this to count is small. */
const SMALL_STORE_READS = 16;
/** Any store is counted once in as many writes as it takes reads, plus this many. */
const WRITES_BETWEEN_COUNTS = 100;

interface Entry {
  key: string;
  value: string;
  bytes: number;
}

/**
 * Refuses a write that would grow the store past its capacity, by a running count of bytes.
 * Code that calls the host itself leaves no trace, so the store is counted again as often as is cheap.
 */
export function capacityLayer(backing: KV, capacityBytes: number): Layer {
  const sizes = new Map<string, number>();
  let usedBytes = 0;
  let writesUntilCount = 0;
  /** What `backing.changes()` gives if every change went through this layer. */
  let expectedChanges: number | undefined;
  /** An eviction tries the same entry again after each victim, and this saves measuring it each time. */
  let lastRefused: Entry | null = null;

  const growthOf = (entry: Entry): number => entry.bytes - (sizes.get(entry.key) ?? 0);
  const readsToCount = (): number => sizes.size + usedBytes / BYTES_PER_READ;

  function measure(key: string, value: string): Entry {
    if (lastRefused?.key === key && lastRefused.value === value) return lastRefused;
    return { key, value, bytes: entryBytes(key, value) };
  }

  function recordSize(key: string, bytes: number): void {
    usedBytes += bytes - (sizes.get(key) ?? 0);
    if (bytes) sizes.set(key, bytes);
    else sizes.delete(key);
  }

  function recordChange(key: string, bytes: number): void {
    recordSize(key, bytes);
    if (expectedChanges !== undefined) expectedChanges++;
  }

  function isCountDue(entry: Entry): boolean {
    if (writesUntilCount <= 0 || expectedChanges !== backing.changes?.()) return true;
    if (readsToCount() > SMALL_STORE_READS) return false;
    // A save's usual write must stay at three host calls, so only other keys have a small store counted as they grow.
    return lastRefused !== null || (!isSaveKey(entry.key) && growthOf(entry) > 0);
  }

  function countStore(): void {
    // If a read throws, the count is still due.
    writesUntilCount = 0;
    usedBytes = 0;
    sizes.clear();
    for (const key of backing.keys()) recordSize(key, storedBytes(backing, key));
    expectedChanges = backing.changes?.();
    writesUntilCount = readsToCount() + WRITES_BETWEEN_COUNTS;
  }

  function fits(entry: Entry): boolean {
    if (isCountDue(entry)) countStore();
    else writesUntilCount--;
    const growth = growthOf(entry);
    return growth <= 0 || usedBytes + growth <= capacityBytes;
  }

  const layer = createLayer(backing, (key, value) => {
    const entry = measure(key, value);
    if (!currentRules().isDirect) {
      lastRefused = fits(entry) ? null : entry;
      if (lastRefused) return { failure: 'full' };
    }
    const failed = passDown(backing, key, value);
    if (!failed) recordChange(key, entry.bytes);
    return failed;
  });

  return Object.assign(layer, {
    remove(key: string): boolean {
      const isRemoved = backing.remove(key);
      if (isRemoved) recordChange(key, 0);
      return isRemoved;
    },
    keys(): string[] {
      const keys = backing.keys();
      // An eviction lists the keys first. No key should be evicted on a count that is plainly out of date.
      if (keys.length !== sizes.size) writesUntilCount = 0;
      return keys;
    },
  });
}

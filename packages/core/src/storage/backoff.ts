import { attempt } from '../kv/attempt';
import type { KV } from '../kv/kv';

// Making room for a large write means reading, removing and perhaps putting back many keys.
// While that keeps failing, it is tried less and less often.

interface Shortage {
  /** The length of the write that found no room. */
  chars: number;
  failures: number;
  skipsLeft: number;
  keyCount: number;
}

/** By what the write was allowed to evict: failing with few victims says nothing about a try with more. */
export type Backoff = Map<string, Shortage>;

export const newBackoff = (): Backoff => new Map();

/** A host that dropped a few writes looks full, but not this often in a row. */
const FAILURES_TO_BELIEVE = 4;
const MOST_SKIPS = 63;

const countKeys = (kv: KV): number => attempt(() => kv.keys().length) ?? 0;

/** Whether to make room for a write of this length now. Each call counts as one chance. */
export function isWorthTrying(backoff: Backoff, kv: KV, reach: string, chars: number): boolean {
  const shortage = backoff.get(reach);
  if (!shortage || chars < shortage.chars || shortage.skipsLeft-- <= 0) return true;
  // Fewer keys is the cheap sign that other code has made room.
  const before = shortage.keyCount;
  shortage.keyCount = countKeys(kv);
  return shortage.keyCount < before;
}

export function recordTry(backoff: Backoff, kv: KV, reach: string, chars: number, hadRoom: boolean): void {
  const shortage = backoff.get(reach);
  if (hadRoom) {
    if (shortage && chars >= shortage.chars) backoff.delete(reach);
    return;
  }
  const failures = (shortage?.failures ?? 0) + 1;
  const skipsLeft = failures < FAILURES_TO_BELIEVE ? 0 : Math.min(2 ** failures, MOST_SKIPS);
  backoff.set(reach, { chars, failures, skipsLeft, keyCount: skipsLeft ? countKeys(kv) : 0 });
}

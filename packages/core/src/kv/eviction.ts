import type { KV, WriteFailure } from './kv';
import { protectionsOf, underRules } from './write-rules';

export { protect } from './write-rules';

/** Writes that may remove other keys to fit, and can put those keys back. */
export interface Eviction {
  /** Writes the entry, giving up one group of victims after another while the host has no room for it. */
  set(key: string, value: string): WriteFailure | null;
  /** Puts back everything that was given up, and gives the keys that the host would not take back. */
  undo(): string[];
  /** What was given up so far, in order. */
  evicted: Map<string, string>;
}

export interface EvictionOptions {
  /** Whether a layer refuses a write without calling the host, so that the write can be tried after every group. */
  triesAreFree?: boolean;
}

/** Only sending a value tells whether it fits. It is sent at most this often while room of its own length is freed. */
const TRIES_PER_VALUE_LENGTH = 16;

/** Null when the write worked. A dropped write gets a second try before it is believed. */
export function write(kv: KV, key: string, value: string): WriteFailure | null {
  const tryOnce = (): WriteFailure | null => (kv.set(key, value) ? null : kv.lastFailure?.() || 'dropped');
  return underRules({ kept: protectionsOf(kv) }, () => {
    const failure = tryOnce();
    return failure === 'dropped' ? tryOnce() : failure;
  });
}

/** A write to which no layer applies its capacity, and for which no layer evicts. */
export function writeDirect(kv: KV, key: string, value: string): WriteFailure | null {
  return underRules({ isDirect: true }, () => write(kv, key, value));
}

/**
 * The one evictor: quota, degrade and the save differ only in their order of victims.
 * `listVictims` gives groups of keys that go together, and is called only when room is needed.
 */
export function eviction(kv: KV, listVictims: () => string[][], options: EvictionOptions = {}): Eviction {
  const evicted = new Map<string, string>();
  let groups: string[][] | undefined;
  let nextGroup = 0;
  let hostTakesWrites = false;

  /** The characters that were freed, or null if the host takes no writes. */
  function evictKey(key: string): number | null {
    const value = kv.get(key);
    // A blank may be a failed read of a value, which `undo` could then not put back.
    if (!value) return 0;
    // A host that cannot even shrink a value could not take it back either, so the first victim is emptied as a test.
    if (!hostTakesWrites && writeDirect(kv, key, '')) return null;
    hostTakesWrites = true;
    if (kv.remove(key)) evicted.set(key, value);
    else writeDirect(kv, key, value);
    return key.length + value.length;
  }

  /** Evicts at least one group. False when no group is left, or the host fails. */
  function freeRoom(wantedChars: number): boolean {
    try {
      groups ??= listVictims();
      if (nextGroup === groups.length) return false;
      let freedChars = 0;
      do {
        for (const key of groups[nextGroup++] as string[]) {
          const chars = evictKey(key);
          if (chars === null) return false;
          freedChars += chars;
        }
      } while (freedChars < wantedChars && nextGroup < groups.length);
      return true;
    } catch {
      return false;
    }
  }

  return {
    evicted,
    set(key, value) {
      const charsBetweenTries = options.triesAreFree ? 0 : value.length / TRIES_PER_VALUE_LENGTH;
      let failure = write(kv, key, value);
      while (failure === 'full' || failure === 'dropped') {
        // A host that takes some writes and drops this one is full, whatever it says.
        if (!freeRoom(charsBetweenTries)) return hostTakesWrites ? 'full' : failure;
        failure = write(kv, key, value);
      }
      return failure;
    },
    undo() {
      const isRefused = (key: string): boolean => !!writeDirect(kv, key, evicted.get(key) as string);
      // The fault that stopped the write may be a passing one, so each key gets a second try.
      const lost = Array.from(evicted.keys()).filter(isRefused).filter(isRefused);
      evicted.clear();
      return lost;
    },
  };
}

import type { Host, KV } from './kv';
import { verifiedKV } from './verified';

/** A KV that keeps everything in memory, with no limit. */
export function memoryKV(): KV {
  const entries = new Map<string, string>();
  return verifiedKV({
    get: (key) => entries.get(key) ?? null,
    set: (key, value) => entries.set(key, value),
    remove: (key) => entries.delete(key),
    keys: () => Array.from(entries.keys()),
  });
}

/** A host that keeps everything in memory, with no limits and no events. */
export function memoryHost(): Host {
  return { kv: memoryKV() };
}

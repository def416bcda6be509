import type { KV } from './kv';

/** A lone surrogate counts 3, as the replacement character that an encoder writes for it. */
export function utf8Bytes(text: string): number {
  // The engine does the scanning: without a JIT, a loop over characters is several times slower.
  const wide = text.replace(/[^\x80-\uffff]+/g, '');
  if (!wide) return text.length;
  const threeBytes = wide.replace(/[^\u0800-\uffff]+/g, '').length;
  const paired = text.length - text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, '').length;
  return text.length + wide.length + threeBytes - paired;
}

/** The UTF-8 bytes of a key and its value. */
export function entryBytes(key: string, value: string): number {
  return utf8Bytes(key) + utf8Bytes(value);
}

/** Zero for a key that is absent. */
export function storedBytes(kv: KV, key: string): number {
  const value = kv.get(key);
  return value === null ? 0 : entryBytes(key, value);
}

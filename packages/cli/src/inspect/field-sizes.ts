import { encodeValue, utf8Bytes } from '@savekit/core';
import { shortened } from '../terminal';
import { childrenOf } from '../values';

export interface FieldSize {
  path: string;
  /** UTF-8 bytes of the value as a save encodes it. */
  bytes: number;
  preview: string;
}

const PREVIEW_CHARS = 48;
/** A field is opened up when it takes this much of the whole, and is too long to read from its preview. */
const LARGE_SHARE = 0.1;
const LARGE_BYTES = 256;
const PARTS_SHOWN = 3;
const LEAST_PART_SHARE = 0.01;
const MAX_DEPTH = 4;

/** With no definition, an instance of the game's class is read as its tag and its fields. */
function withoutClassTag(value: unknown): unknown {
  return Array.isArray(value) && typeof value[0] === 'symbol' ? value[1] : value;
}

/** Every top-level field, largest first, each large one followed by its largest parts. */
export function fieldSizes(data: unknown, totalBytes: number, parent: string[] = []): FieldSize[] {
  const sized = (childrenOf(withoutClassTag(data)) ?? [])
    .map(([key, value]) => {
      const text = encodeValue(value);
      return { path: [...parent, key], value, text, bytes: utf8Bytes(text) };
    })
    .sort((a, b) => b.bytes - a.bytes);
  const parts = sized.slice(0, PARTS_SHOWN).filter(({ bytes }) => bytes >= totalBytes * LEAST_PART_SHARE);
  return (parent.length > 0 ? parts : sized).flatMap(({ path, value, text, bytes }) => {
    const isLarge = bytes >= Math.max(LARGE_BYTES, totalBytes * LARGE_SHARE) && path.length < MAX_DEPTH;
    const field = { path: path.join('.'), bytes, preview: shortened(text, PREVIEW_CHARS) };
    return [field, ...(isLarge ? fieldSizes(value, totalBytes, path) : [])];
  });
}

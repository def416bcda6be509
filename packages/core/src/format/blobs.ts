import type { Eviction } from '../kv/eviction';
import type { WriteFailure } from '../kv/kv';
import { checksum, hex } from './checksum';
import type { Slot } from './slot';

// A blob is a text that never changes once written: cut into chunks, and kept in two copies.

/** The id ends in the text's checksum. */
export type BlobRef = [id: string, chars: number, chunks: number];

export interface Blob {
  ref: BlobRef;
  text: string;
}

/** The rev in the id keeps a new blob off the keys of one in use, even if their checksums collide. */
export function makeBlob(slot: Slot, rev: number | string, text: string): Blob {
  const chunks = Math.ceil(text.length / (slot.chunkChars - 1)) || 1;
  return { ref: [`${rev}-${hex(checksum(text))}`, text.length, chunks], text };
}

/** Far more than any save needs: a support code's heads come from outside, and may claim any number. */
const MOST_CHUNKS = 100_000;

export const blobKeys = (slot: Slot, [id, , chunks]: BlobRef, copy: number): string[] =>
  Array.from(
    { length: Math.min(chunks, MOST_CHUNKS) },
    (_, chunk) => `${slot.prefix}b.${id}.${copy}.${chunk}`,
  );

export function writeCopy(
  slot: Slot,
  room: Eviction,
  { ref, text }: Blob,
  copy: number,
): WriteFailure | null {
  const boundary = (chunk: number): number => {
    const at = Math.ceil((text.length * chunk) / ref[2]);
    const splitsPair = (text.charCodeAt(at) & 0xfc00) === 0xdc00;
    return at && splitsPair ? at - 1 : at;
  };
  let failure: WriteFailure | null = null;
  blobKeys(slot, ref, copy).forEach((key, chunk) => {
    failure ??= room.set(key, text.slice(boundary(chunk), boundary(chunk + 1)));
  });
  return failure;
}

/** Unchecked. Null when any chunk is missing. */
export function readCopy(slot: Slot, ref: BlobRef, copy: number): string | null {
  const chunks: string[] = [];
  for (const key of blobKeys(slot, ref, copy)) {
    const chunk = slot.kv.get(key);
    if (chunk === null) return null;
    chunks.push(chunk);
  }
  return chunks.join('');
}

export const isIntact = ([id, chars]: BlobRef, text: string | null): text is string =>
  text?.length === chars && id.endsWith(hex(checksum(text)));

export interface BlobRead extends Blob {
  /** The copy that the text came from. */
  copy: number;
  /** What the other copy holds, if it was read and is not the same: null when it is missing. */
  other?: string | null;
}

/** Copy 1 is written last, so it is read first: finding it whole shows that no kill came between the two. */
export function readBlob(slot: Slot, ref: BlobRef, checkBoth?: boolean): BlobRead | undefined {
  const second = readCopy(slot, ref, 1);
  if (isIntact(ref, second)) {
    const first = checkBoth ? readCopy(slot, ref, 0) : second;
    return { ref, text: second, copy: 1, other: first === second ? undefined : first };
  }
  const first = readCopy(slot, ref, 0);
  return isIntact(ref, first) ? { ref, text: first, copy: 0, other: second } : undefined;
}

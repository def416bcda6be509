import type { Eviction } from '../kv/eviction';
import type { WriteFailure } from '../kv/kv';
import { checksum, hex } from '../values/checksum';
import { readKey, type Slot } from './keys';

// A blob is a text that never changes once written. It is cut into chunks, and kept as a main copy and a spare.

export const MAIN = 0;
export const SPARE = 1;

export interface BlobRef {
  /** Ends in the text's checksum. */
  id: string;
  chars: number;
  chunks: number;
  /** An add-on's blob that may be given up for the player's save. */
  isExpendable?: boolean;
  hasNoSpare?: boolean;
}

export interface Blob {
  ref: BlobRef;
  text: string;
}

/** `label` keeps a new blob off the keys of one in use, even if their checksums collide. */
export function makeBlob(slot: Slot, label: number | string, text: string): Blob {
  const chunks = Math.ceil(text.length / (slot.chunkChars - 1)) || 1;
  return { ref: { id: `${label}-${hex(checksum(text))}`, chars: text.length, chunks }, text };
}

/** Far more than any save needs: a support code's heads come from outside, and may claim any number. */
const MOST_CHUNKS = 100_000;

export const blobKeys = (slot: Slot, { id, chunks }: BlobRef, copy: number): string[] =>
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
    const at = Math.ceil((text.length * chunk) / ref.chunks);
    const splitsPair = (text.charCodeAt(at) & 0xfc00) === 0xdc00;
    return at && splitsPair ? at - 1 : at;
  };
  const keys = blobKeys(slot, ref, copy);
  for (let chunk = 0; chunk < keys.length; chunk++) {
    const failure = room.set(keys[chunk] as string, text.slice(boundary(chunk), boundary(chunk + 1)));
    if (failure) return failure;
  }
  return null;
}

export interface Copy {
  state: 'good' | 'damaged' | 'missing';
  text: string;
}

/** `known` is the blob's text, if it is in hand: comparing with it is faster than a checksum. */
export function readCopy(slot: Slot, ref: BlobRef, copy: number, known?: string): Copy {
  const chunks: string[] = [];
  for (const key of blobKeys(slot, ref, copy)) {
    const chunk = readKey(slot, key);
    if (chunk === null) return { state: 'missing', text: '' };
    chunks.push(chunk);
  }
  const text = chunks.join('');
  const isGood =
    known === undefined ? text.length === ref.chars && ref.id.endsWith(hex(checksum(text))) : text === known;
  return { state: isGood ? 'good' : 'damaged', text };
}

export interface BlobRead {
  ref: BlobRef;
  /** Undefined when no copy is good. */
  text: string | undefined;
  /** By copy. Undefined for a copy that was not read. */
  states: (Copy['state'] | undefined)[];
}

/** The spare is written last, so it is read first: finding it whole shows that no kill came between the two. */
export function readBlob(slot: Slot, ref: BlobRef, checksBoth?: boolean): BlobRead {
  const spare = ref.hasNoSpare ? undefined : readCopy(slot, ref, SPARE);
  const spareText = spare?.state === 'good' ? spare.text : undefined;
  const main = spareText === undefined || checksBoth ? readCopy(slot, ref, MAIN, spareText) : undefined;
  return { ref, text: main?.state === 'good' ? main.text : spareText, states: [main?.state, spare?.state] };
}

/** The copy that should be written again, if one was found not to be good. */
export function flawedCopy({ states }: BlobRead): number | undefined {
  return [MAIN, SPARE].find((copy) => states[copy] && states[copy] !== 'good');
}

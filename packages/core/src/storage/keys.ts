import { type Host, type KV, SAVE_KEY_PREFIX } from '../kv/kv';

/** Where one save's keys live. */
export interface Slot {
  kv: KV;
  /** Shared by all slots of the game. */
  gamePrefix: string;
  prefix: string;
  /** The longest value that surely fits one key. */
  chunkChars: number;
  totalBytes: number;
  /** Other tabs write to this storage. */
  isShared: boolean;
}

export const MOST_BYTES_A_CHAR = 3;
const KEY_SUFFIX_CHARS = 60;
/** WeChat's and Douyin's limit, assumed when a host states no limits. */
export const USUAL_ENTRY_BYTES = 1_000_000;

/** JSON's escapes keep NUL and lone surrogates out of keys; the separator is escaped the same way. */
const escapeName = (name: string): string => JSON.stringify(name).slice(1, -1).replace(/:/g, '\\u003a');

export const unescapeName = (escaped: string): string => JSON.parse(`"${escaped}"`);

export function locate(host: Host, name: string, slot: string): Slot {
  const gamePrefix = `${SAVE_KEY_PREFIX}${escapeName(name)}:`;
  const prefix = `${gamePrefix}${escapeName(slot)}:`;
  const { entryBytes = USUAL_ENTRY_BYTES, totalBytes = Number.POSITIVE_INFINITY } = host.limits ?? {};
  const entryChars = Math.floor(Math.min(entryBytes, USUAL_ENTRY_BYTES) / MOST_BYTES_A_CHAR);
  const chunkChars = Math.max(entryChars - prefix.length - KEY_SUFFIX_CHARS, KEY_SUFFIX_CHARS);
  return { kv: host.kv, gamePrefix, prefix, chunkChars, totalBytes, isShared: !!host.shared };
}

export const headKey = (slot: Slot, index: number): string => `${slot.prefix}h${index}`;

export const tabKey = (slot: Slot): string => `${slot.prefix}tab`;

/** The dot-separated parts of a key's name within the slot; none if it is another slot's. */
export const keyParts = (slot: Slot, key: string): string[] =>
  key.startsWith(slot.prefix) ? key.slice(slot.prefix.length).split('.') : [];

/** The slot's blob (`b`) or restore point (`p`) keys among `keys`. */
export function keysOfKind(slot: Slot, keys: string[], kind: 'b' | 'p'): string[] {
  const start = `${slot.prefix}${kind}.`;
  return keys.filter((key) => key.startsWith(start));
}

/** Phones have been seen to answer `''` for a stored key several times in a row. */
const READS_BEFORE_BLANK_IS_BELIEVED = 16;

/** No save stores `''`, so that answer is asked for again. Throws when the host cannot say. */
export function readKey({ kv }: Pick<Slot, 'kv'>, key: string): string | null {
  let text = kv.get(key);
  for (let reads = 1; text === '' && reads < READS_BEFORE_BLANK_IS_BELIEVED; reads++) text = kv.get(key);
  return text;
}

export const readHeads = (slot: Slot): (string | null)[] =>
  [0, 1].map((index) => readKey(slot, headKey(slot, index)));

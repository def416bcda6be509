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
  shared: boolean;
}

const MOST_BYTES_A_CHAR = 3;
const KEY_SUFFIX_CHARS = 60;
/** WeChat's and Douyin's limit, assumed when a host states no limits. */
const USUAL_ENTRY_BYTES = 1_000_000;

/** JSON's escapes keep NUL and lone surrogates out of keys; the separator is escaped the same way. */
const escapeName = (name: string): string => JSON.stringify(name).slice(1, -1).replace(/:/g, '\\u003a');

export const unescapeName = (escaped: string): string => JSON.parse(`"${escaped}"`);

export function locate(host: Host, name: string, slot: string): Slot {
  const gamePrefix = `${SAVE_KEY_PREFIX}${escapeName(name)}:`;
  const prefix = `${gamePrefix}${escapeName(slot)}:`;
  const { entryBytes = USUAL_ENTRY_BYTES, totalBytes = Number.POSITIVE_INFINITY } = host.limits ?? {};
  const entryChars = Math.floor(Math.min(entryBytes, USUAL_ENTRY_BYTES) / MOST_BYTES_A_CHAR);
  const chunkChars = Math.max(entryChars - prefix.length - KEY_SUFFIX_CHARS, KEY_SUFFIX_CHARS);
  return { kv: host.kv, gamePrefix, prefix, chunkChars, totalBytes, shared: !!host.shared };
}

export const headKey = (slot: Slot, index: number): string => `${slot.prefix}h${index}`;

export const tabKey = (slot: Slot): string => `${slot.prefix}tab`;

export const readHeads = (slot: Slot): (string | null)[] =>
  [0, 1].map((index) => slot.kv.get(headKey(slot, index)));

/** The dot-separated parts of a key's name within the slot; none if it is another slot's. */
export const keyParts = (slot: Slot, key: string): string[] =>
  key.startsWith(slot.prefix) ? key.slice(slot.prefix.length).split('.') : [];

/** The slot's blob (`b`) or restore point (`p`) keys among `keys`. */
export const keysOfKind = (slot: Slot, keys: string[], kind: 'b' | 'p'): string[] =>
  keys.filter((key) => key.startsWith(`${slot.prefix}${kind}.`));

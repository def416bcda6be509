import type { KV } from '../kv/kv';
import type { FailedOpen, Save } from '../save/types';
import { inspectSlot, slotEntries } from '../storage/inspect';
import { writeFrame } from './frame';

/**
 * What a support code holds: a slot's stored text, and why the slot did not open.
 * @addon
 */
export interface SupportContents {
  kind: 'support';
  name: string;
  slot: string;
  /** The version of the build that made the code. */
  version: number;
  madeAt: number;
  /** Why the save did not open, or null if it did. */
  failure: { reason: string; message: string } | null;
  /** Every key of the slot with its raw text. */
  entries: Entry[];
  /** What `adopt` read, when the slot has no save of its own. */
  oldEntries: Entry[];
  /** Keys that the host would not read. `*` stands for the key list. */
  unreadable: string[];
}

export type Entry = [key: string, text: string];

/** A number is the place of an earlier entry with the same text: copies lie too far apart for DEFLATE to notice. */
type SharedEntry = [key: string, text: string | number];

/** The slot's raw text, damaged or not, for the support desk. It writes nothing and never throws. */
export function supportCode<Data extends object>(source: FailedOpen<Data> | Save<Data>): string {
  const { definition, host, slot } = source.addon;
  const failure = 'reason' in source ? { reason: source.reason, message: source.message } : null;
  const unreadable = new Set<string>();
  const kv = forgiving(host.kv, unreadable);
  const entries = Object.entries(slotEntries(kv, definition.name, slot));
  const hasHead = (): boolean =>
    inspectSlot(kv, definition.name, slot).keys.some((key) => key.role === 'head' && key.state !== 'missing');

  const oldEntries = new Map<string, string>();
  if (definition.adopt && failure && (failure.reason === 'adopt_failed' || !hasHead())) {
    const get = (key: string): string | null => {
      const text = kv.get(key);
      if (text !== null) oldEntries.set(key, text);
      return text;
    };
    try {
      definition.adopt({ get, keys: kv.keys }, slot);
    } catch {
      // It fails as it did at launch. What it read until then is the evidence.
    }
  }

  const payload = JSON.stringify({
    name: definition.name,
    slot,
    version: definition.version,
    madeAt: Date.now(),
    failure,
    entries: shareRepeats(entries),
    oldEntries: shareRepeats(Array.from(oldEntries)),
    unreadable: Array.from(unreadable),
  });
  return writeFrame('support', payload);
}

/** Throws on a payload that `supportCode` did not write. */
export function parseSupport(payload: string): SupportContents {
  const { name, slot, version, madeAt, failure, entries, oldEntries, unreadable } = JSON.parse(payload);
  if (typeof name !== 'string' || typeof slot !== 'string') throw new Error('it names no save');
  return {
    kind: 'support',
    name,
    slot,
    version: Number(version),
    madeAt: Number(madeAt),
    failure: failure ? { reason: String(failure.reason), message: String(failure.message) } : null,
    entries: expandRepeats(entries),
    oldEntries: expandRepeats(oldEntries),
    unreadable: unreadable.map(String),
  };
}

/** One key that cannot be read must not keep the others from the desk. */
function forgiving(kv: KV, unreadable: Set<string>): KV {
  const attempt = <Value>(key: string, read: () => Value, fallback: Value): Value => {
    try {
      return read();
    } catch {
      unreadable.add(key);
      return fallback;
    }
  };
  return {
    ...kv,
    get: (key) => attempt(key, () => kv.get(key), null),
    keys: () => attempt('*', () => kv.keys(), []),
  };
}

function shareRepeats(entries: Entry[]): SharedEntry[] {
  const firstPlaces = new Map<string, number>();
  return entries.map(([key, text], place) => {
    const first = firstPlaces.get(text);
    if (first === undefined) firstPlaces.set(text, place);
    return [key, first ?? text];
  });
}

function expandRepeats(entries: SharedEntry[]): Entry[] {
  return entries.map(([key, shared]) => {
    const text = typeof shared === 'number' ? entries[shared]?.[1] : shared;
    if (typeof key !== 'string' || typeof text !== 'string') throw new Error('an entry is not text');
    return [key, text];
  });
}

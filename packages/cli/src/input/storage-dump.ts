import { DEFAULT_SLOT, type KV, memoryKV, SAVE_KEY_PREFIX, type SaveDefinition } from '@savekit/core';
import { CliError, refusal } from '../errors';
import { firstFew } from '../terminal';

export type Entries = [key: string, text: string][];

/** Given to `adopt` as a slot's name, to learn where the slot stands in the keys that it reads. */
const SLOT_MARK = 'savekitslotmark';

/**
 * Reads `{ key: value }`, or a list of `[key, value]` or `{ key, value }`. Null for anything else.
 * WeChat and Douyin store numbers and objects as they are, and `adopt` gets their JSON.
 */
export function storageEntries(json: unknown): Entries | null {
  if (typeof json !== 'object' || json === null) return null;
  const pairs: unknown[][] = Array.isArray(json)
    ? json.map((item) => (Array.isArray(item) ? item : [item?.key, item?.value ?? item?.data]))
    : Object.entries(json);
  if (!pairs.every(([key]) => typeof key === 'string')) return null;
  return pairs
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => [key as string, typeof value === 'string' ? value : JSON.stringify(value)]);
}

/** A dump has savekit's keys, or has no version of its own and something for `adopt` to take over. */
export function isStorageDump(json: unknown, game?: SaveDefinition): boolean {
  const entries = storageEntries(json) ?? [];
  if (entries.some(([key]) => isSaveKey(key))) return true;
  // In a dump of texts, a key named version is just one more key.
  const isAllText = Object.values(Object(json)).every((value) => typeof value === 'string');
  const isVersioned = Number.isInteger(Number(Object(json).version ?? Number.NaN)) && !isAllText;
  return !isVersioned && game !== undefined && oldSlots(game, entries).length > 0;
}

const isSaveKey = (key: string): boolean => key.startsWith(SAVE_KEY_PREFIX);

/** The slots in which `adopt` finds an old save, or fails on one. */
export function oldSlots({ adopt }: SaveDefinition, entries: Entries): string[] {
  if (!adopt) return [];
  const kv = kvOf(entries);
  function attempt(slot: string): { found: boolean; keysRead: string[] } {
    const keysRead: string[] = [];
    const get = (key: string): string | null => {
      keysRead.push(key);
      return kv.get(key);
    };
    let isListed = false;
    const keys = (): string[] => {
      isListed = true;
      return kv.keys();
    };
    let found = true;
    try {
      found = !!adopt?.({ get, keys }, slot);
    } catch {
      // Reported when the slot is read.
    }
    // An adopt that falls back on defaults would find a save in any file.
    return { found: found && (isListed || keysRead.some((key) => kv.get(key) !== null)), keysRead };
  }

  const candidates = new Set([DEFAULT_SLOT]);
  for (const template of attempt(SLOT_MARK).keysRead) {
    const [before = '', after] = template.split(SLOT_MARK);
    if (after === undefined) continue;
    for (const [key] of entries) {
      const fits = key.length > before.length + after.length && key.startsWith(before) && key.endsWith(after);
      if (fits) candidates.add(key.slice(before.length, key.length - after.length));
    }
  }
  return [...candidates].filter((slot) => attempt(slot).found);
}

/** For the commands that work on one save. */
export function onlyOne<Found extends { name?: string; slot?: string }>(
  label: string,
  found: Found[],
): Found {
  const [first] = found;
  if (!first)
    throw refusal(label, { reason: 'no_state', message: 'The dump holds no such slot of savekit.' });
  if (found.length === 1) return first;
  const slots = found.map(({ name, slot }) => (name === undefined ? `"${slot}"` : `"${slot}" of "${name}"`));
  throw new CliError(
    'usage',
    `${label}: it holds several saves. Choose one with --slot: ${firstFew(slots)}.`,
  );
}

export function kvOf(entries: Entries): KV {
  const kv = memoryKV();
  for (const [key, text] of entries) kv.set(key, text);
  return kv;
}

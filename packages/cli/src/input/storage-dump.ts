import { DEFAULT_SLOT, type KV, memoryKV, SAVE_KEY_PREFIX, type SaveDefinition } from '@savekit/core';
import { CliError, refusal } from '../errors';
import { firstFew } from '../terminal';

export type Entries = [key: string, text: string][];

/** Given to `adopt` as a slot's name, to learn where the slot stands in the keys that it reads. */
const SLOT_MARK = 'savekitslotmark';

/** Reads `{ key: value }`, or a list of `[key, value]` or `{ key, value }`. Null for anything else. */
function pairsOf(json: unknown): [key: string, value: unknown][] | null {
  if (typeof json !== 'object' || json === null) return null;
  if (!Array.isArray(json)) return Object.entries(json);
  const pairs = json.map((item): [string, unknown] =>
    Array.isArray(item) ? [item[0], item[1]] : [item?.key, item?.value ?? item?.data],
  );
  return pairs.every(([key]) => typeof key === 'string') ? pairs : null;
}

/** WeChat and Douyin store numbers and objects as they are, and `adopt` gets their JSON. */
export function storageEntries(json: unknown): Entries | null {
  const pairs = pairsOf(json)?.filter(([, value]) => value !== null && value !== undefined);
  try {
    return (
      pairs?.map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]) ?? null
    );
  } catch {
    // Nested too deeply for any host to have stored it.
    return null;
  }
}

/** A dump has savekit's keys, or has no version of its own and something for `adopt` to take over. */
export function isStorageDump(json: unknown, game?: SaveDefinition): boolean {
  const pairs = pairsOf(json) ?? [];
  if (pairs.some(([key]) => isSaveKey(key))) return true;
  // In a dump of texts, a key named version is just one more key.
  const isAllText = pairs.every(([, value]) => typeof value === 'string');
  const isVersioned = pairs.some(([key]) => key === 'version') && !isAllText;
  return !isVersioned && !!game?.adopt && oldSlots(game, storageEntries(json) ?? []).length > 0;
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

import { attempt } from './attempt';
import { storedBytes } from './bytes';
import { causeOfError, isNotFoundError } from './host-errors';
import { CHECK_KEY_PREFIX, isSaveKey, type KV, type WriteFailure } from './kv';
import type { FailedWrite } from './layer';
import { currentRules } from './write-rules';

/** A host's own storage calls. Each throws when the host reports a failure. */
export interface RawStorage {
  /** Null means absent. For `''` and `undefined` the key list decides. Other values read as their JSON. */
  get(key: string): unknown;
  /** The value is text, except when a value that older code stored is put back. */
  set(key: string, value: string): unknown;
  remove(key: string): unknown;
  keys(): string[];
  /** Names the cause of what `set` threw. Default: by the error texts of wx, tt and browsers. */
  causeOf?(error: unknown): WriteFailure;
}

/** What a key held before a write. */
interface OldValue {
  value: unknown;
  /** The read gave no text, as a failed read also may, so the key may hold a value all the same. */
  isInDoubt: boolean;
  /** The read was made before the `set` began, so another writer may have come between. */
  isEarlier: boolean;
}

/** The fault that damaged a write may strike the write that undoes it. */
const RESTORE_TRIES = 2;

const isBlank = (value: unknown): boolean => value === '' || value === undefined;

function asText(value: unknown): string | null {
  return value === null || typeof value === 'string' ? value : JSON.stringify(value) || 'null';
}

/** A KV that believes a write only once it has read it back, and puts the old value back otherwise. */
export function verifiedKV(raw: RawStorage): KV {
  let failed: FailedWrite | null = null;
  let changes = 0;
  let hasLookedForFiller = false;
  /** The latest key list, with the keys that were seen or removed since. The host's list is slow: it crosses processes. */
  let knownKeys: Set<string> | undefined;
  /** A save reads its head just before it writes it. That read then serves as the old value. */
  let latestRead: { key: string; value: unknown } | null = null;
  /** What older code stored as a number, boolean or object, so that undoing an eviction keeps its type. */
  const typedValues = new Map<string, unknown>();

  function keys(): string[] {
    const list = raw.keys().slice();
    knownKeys = new Set(list);
    return list;
  }

  const isListed = (key: string): boolean => keys().includes(key);

  /** Null if the key is absent. `exists` is asked only when the host's answer leaves that open. */
  function read(key: string, exists: (key: string) => boolean = isListed): unknown {
    let value: unknown;
    try {
      value = raw.get(key);
    } catch (error) {
      if (isNotFoundError(error) && !exists(key)) return null;
      throw error;
    }
    if (isBlank(value) && !exists(key)) return null;
    // Older code may have stored a null, but a save never does: there it is a failed read, like any blank.
    if (isBlank(value)) return isSaveKey(key) ? '' : value;
    if (value !== null) knownKeys?.add(key);
    return value;
  }

  function get(key: string): string | null {
    latestRead = null;
    const value = read(key);
    if (isSaveKey(key) && !isBlank(value)) latestRead = { key, value };
    const text = asText(value);
    if (text === value) typedValues.delete(key);
    else typedValues.set(key, value);
    return text;
  }

  function readOldValue(key: string): OldValue {
    if (latestRead?.key === key) return { value: latestRead.value, isInDoubt: false, isEarlier: true };
    // Going by the known keys lets any number of new keys be written with one key list.
    const value = read(key, () => (!knownKeys || knownKeys.has(key)) && isListed(key));
    return { value, isInDoubt: value === null || isBlank(value), isEarlier: false };
  }

  function restoreOldValue(key: string, old: unknown): void {
    for (let tries = 0; tries < RESTORE_TRIES; tries++) {
      attempt(() => (old === null ? raw.remove(key) : raw.set(key, old as string)));
      if (attempt(() => asText(read(key)) === asText(old))) return;
    }
  }

  /** Gives the refusal if the host throws. */
  function send(key: string, text: string): FailedWrite | null {
    const typedValue = typedValues.get(key);
    const keepsType = currentRules().isDirect && typedValues.has(key) && asText(typedValue) === text;
    try {
      raw.set(key, keepsType ? (typedValue as string) : text);
      return null;
    } catch (error) {
      return { failure: attempt(() => (raw.causeOf ?? causeOfError)(error)) ?? 'rejected', error };
    }
  }

  function write(key: string, text: string): FailedWrite | null {
    const old = readOldValue(key);
    const refusal = send(key, text);
    let stored: string | null;
    try {
      stored = asText(read(key));
    } catch (error) {
      if (!refusal && !isBlank(old.value)) restoreOldValue(key, old.value);
      return refusal ?? { failure: 'unavailable', error };
    }
    if (stored === text && !refusal) return null;
    if (!needsRestoring({ old, text, stored, isRefused: !!refusal }))
      return refusal ?? { failure: 'dropped' };
    restoreOldValue(key, old.value);
    return refusal ?? { failure: 'garbled' };
  }

  function remove(key: string): boolean {
    const old = read(key);
    if (old === null) return false;
    attempt(() => raw.remove(key));
    changes++;
    // A key that held something and is blank now has gone, with no need to list the keys.
    const isGone = read(key, () => isBlank(old) && isListed(key)) === null;
    if (isGone) knownKeys?.delete(key);
    return isGone;
  }

  /** A game that was killed during the device check leaves the storage full of filler. True if some was removed. */
  function removeLeftoverFiller(): boolean {
    const filler = Array.from(knownKeys ?? keys()).filter((key) => key.startsWith(CHECK_KEY_PREFIX));
    hasLookedForFiller = true;
    return filler.filter(remove).length > 0;
  }

  const kv: KV = {
    get,
    keys,
    set(key, value) {
      try {
        failed = write(key, value);
        const mayBeFull = failed?.failure === 'full' || failed?.failure === 'dropped';
        const looksForFiller = mayBeFull && !hasLookedForFiller && !key.startsWith(CHECK_KEY_PREFIX);
        if (looksForFiller && attempt(removeLeftoverFiller)) failed = write(key, value);
      } catch (error) {
        failed = { failure: 'unavailable', error };
      }
      latestRead = null;
      if (!failed) changes++;
      return !failed;
    },
    remove(key) {
      latestRead = null;
      return attempt(() => remove(key)) ?? false;
    },
    usedBytes: () => keys().reduce((total, key) => total + storedBytes(kv, key), 0),
    lastFailure: () => failed?.failure ?? null,
    lastError: () => failed?.error,
    changes: () => changes,
  };
  return kv;
}

/** Whether a failed write of `text` changed the key. Restoring a wrong old value would destroy the right one. */
function needsRestoring(write: {
  old: OldValue;
  text: string;
  stored: string | null;
  isRefused: boolean;
}): boolean {
  const { old, text, stored, isRefused } = write;
  if (stored === asText(old.value)) return false;
  // Few hosts store a value and then throw, so anything else there was stored by someone else.
  if (isRefused && (old.isInDoubt || old.isEarlier)) return stored === text && !isBlank(old.value);
  return !old.isInDoubt || (stored !== null && isDamagedFormOf(text, stored));
}

/** Whether a host could have made `stored` of `text`: by cutting it short, or by mangling what is not plain ASCII. */
function isDamagedFormOf(text: string, stored: string): boolean {
  if (text.startsWith(stored)) return true;
  const asciiOf = (value: string): string => value.replace(/[^ -~]|\?/g, '');
  return asciiOf(stored) === asciiOf(text) && /[?\ufffd]/.test(stored);
}

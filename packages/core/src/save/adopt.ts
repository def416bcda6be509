import { readFailure, refuse, refuseThrown } from '../failure';
import { attempt } from '../kv/attempt';
import type { Host } from '../kv/kv';
import type { SaveDefinition, Versioned } from '../schema/types';
import { readKey } from '../storage/keys';
import { differences } from '../values/compare';
import { isPromise } from '../values/objects';
import { pathKey } from '../values/paths';
import type { ReadFailure } from './types';

/** The slot that `openSave` opens when it is given none. */
export const DEFAULT_SLOT = 'default';

type Storage = Pick<Host, 'kv' | 'hasKeyList'>;

interface Adoption {
  old: Versioned | null | undefined;
  /** The keys that `adopt` read. */
  keys: string[];
  failure: ReadFailure | undefined;
}

const NO_KEY_LIST = 'this host cannot list its keys, so adopt must read the old keys by name';

/** The failure for something that a host threw while it was being read. */
export function unreadable(cause: unknown): ReadFailure {
  return Object(cause).reason === 'wrong_key' ? refuseThrown('wrong_key', cause) : readFailure(cause);
}

function runAdopt(storage: Storage, { adopt }: SaveDefinition, slotName: string): Adoption {
  const adoption: Adoption = { old: undefined, keys: [], failure: undefined };
  // The host's failure is noted here, because `adopt` may catch the error and report no old save.
  const watch = <Result>(ask: () => Result): Result => {
    try {
      return ask();
    } catch (cause) {
      adoption.failure = unreadable(cause);
      throw cause;
    }
  };
  const get = (key: string): string | null => {
    adoption.keys.push(key);
    // `adopt` has caught the refusal of a key list, and goes on by name.
    if (adoption.failure?.message === NO_KEY_LIST) adoption.failure = undefined;
    return watch(() => readKey(storage, key));
  };
  function keys(): string[] {
    if (watch(() => storage.hasKeyList?.() ?? true)) return watch(() => storage.kv.keys());
    // A list that lacks the old keys would make an old player a new one.
    adoption.failure = refuse('adopt_failed', NO_KEY_LIST);
    throw new Error(NO_KEY_LIST);
  }
  try {
    adoption.old = adopt?.({ get, keys }, slotName);
  } catch (cause) {
    adoption.failure ??= refuseThrown('adopt_failed', cause);
  }
  if (isPromise(adoption.old)) {
    adoption.old.then(undefined, () => undefined);
    adoption.failure ??= refuse('adopt_failed', 'adopt returned a promise, but it must not be async');
  }
  return adoption;
}

/** A function's `length` does not count a parameter with a default value, so this goes by what `adopt` does. */
function looksAtSlot(storage: Storage, definition: SaveDefinition, slotName: string): boolean {
  if ((definition.adopt?.length ?? 0) >= 2) return true;
  const [first, own, second] = [DEFAULT_SLOT, slotName, DEFAULT_SLOT].map((name) =>
    runAdopt(storage, definition, name),
  ) as [Adoption, Adoption, Adoption];
  // A failed read is reported, so that it is not taken for a slot with no old save.
  if ([first, own, second].some(({ failure }) => failure?.reason === 'unavailable'))
    throw new Error('an old key could not be read');
  if (pathKey(first.keys) !== pathKey(own.keys) || !first.failure !== !own.failure) return true;
  const changed = (other: Adoption): string[] =>
    attempt(() => differences(first.old, other.old, definition).map(({ path }) => pathKey(path))) ?? [];
  // Times and random values differ between any two calls.
  const unsteady = new Set(changed(second));
  return changed(own).some((path) => !unsteady.has(path));
}

/**
 * What the game stored before savekit. An `adopt` that ignores its slot would copy one old save into every slot. Throws when the host cannot say.
 * @addon
 */
export function findOldSave(
  storage: Storage,
  definition: SaveDefinition,
  slotName: string,
): Adoption | undefined {
  const adopts =
    definition.adopt && (slotName === DEFAULT_SLOT || looksAtSlot(storage, definition, slotName));
  return adopts ? runAdopt(storage, definition, slotName) : undefined;
}

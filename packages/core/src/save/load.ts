import { checksum, hex } from '../format/checksum';
import { parseDocument, reviveDocument } from '../format/document';
import { FORMAT } from '../format/head';
import { type Found, readSlot } from '../format/read';
import type { Slot } from '../format/slot';
import { flattenDocument, type Store, slotStore } from '../format/store';
import { type Tracker, track } from '../format/tracker';
import { protect } from '../kv/eviction';
import type { Host } from '../kv/kv';
import { checkVersion, type Read, type ReadResult, read, readOwned, refuse } from '../schema/migrate';
import type { MigrateFailure, SaveDefinition } from '../schema/types';
import type { Origin, ReadFailure } from './types';

export const DEFAULT_SLOT = 'default';

/** What identifies one open save. */
export interface Place {
  host: Host;
  definition: SaveDefinition;
  slotName: string;
  slot: Slot;
  writerId: string;
}

export interface Loaded extends Read {
  origin: Origin;
  store: Store;
  needsRepair?: boolean;
}

let opens = 0;

/** The counter tells saves apart even where a game or a test has fixed the clock and `Math.random`. */
export const newWriterId = (): string => hex(checksum(`${Math.random()} ${Date.now()} ${opens++}`));

export const newGame = (definition: SaveDefinition): ReadResult =>
  readOwned(definition, { version: definition.version, data: {} });

function adopt(
  { host: { kv }, definition, slotName }: Place,
  oldKeys: string[],
): ReadResult | ReadFailure | undefined {
  // Without a slot parameter it would copy the one old save into every slot.
  if (!definition.adopt || (slotName !== DEFAULT_SLOT && definition.adopt.length < 2)) return undefined;
  // Remembered here because `adopt` may catch the error and report no old save.
  let unreadable: ReadFailure | undefined;
  const watch = <Result>(ask: () => Result): Result => {
    try {
      return ask();
    } catch (cause) {
      unreadable = refuse('unavailable', cause);
      throw cause;
    }
  };
  try {
    const old = definition.adopt(
      {
        get: (key) =>
          watch(() => {
            oldKeys.push(key);
            return kv.get(key);
          }),
        keys: () => watch(() => kv.keys()),
      },
      slotName,
    );
    return unreadable ?? (old ? read(definition, old) : undefined);
  } catch (cause) {
    return unreadable ?? refuse('adopt_failed', cause);
  }
}

function interpret(place: Place, found: Found): Loaded | ReadFailure {
  const { definition, slot, writerId } = place;
  const { types } = definition;
  const { status, head, body } = found;
  if (status === 'damaged') return refuse(status, 'no stored copy is whole');
  if (status === 'future') {
    return head.format === FORMAT
      ? (checkVersion(definition, head.version) as MigrateFailure)
      : refuse('future_version', `saved in format ${head.format} by a newer savekit`);
  }

  let origin: Origin = found.recovered ? 'recovered' : 'loaded';
  const oldKeys: string[] = [];
  let tracker: Tracker | undefined;
  let result: ReadResult | ReadFailure;
  if (found.document) {
    const document = parseDocument(found.document.lines);
    tracker = track(document.tree, body, types);
    result = readOwned(definition, reviveDocument(document, head.version, types));
  } else {
    const adopted = status === 'none' ? adopt(place, oldKeys) : undefined;
    origin = adopted ? 'adopted' : 'new';
    result = adopted ?? newGame(definition);
    if (result.ok && !adopted)
      tracker = track(flattenDocument(result.data, result.notes, types), body, types);
  }
  if (!result.ok) return result;

  // A game may have declared its old keys evictable, but until a head is stored they are the only copy.
  if (origin === 'adopted') protect(slot.kv, (key) => !store.chars() && oldKeys.includes(key));
  const store = slotStore(slot, found, writerId, types, tracker);
  if (found.document && result.altered && !result.steps.length) store.baseline(result.data, result.notes);
  return { ...result, origin, store, needsRepair: found.needsRepair };
}

/** Reads a slot as far as the game's data. Writes nothing. */
export function load(place: Place): Loaded | ReadFailure {
  let found: Found | undefined;
  try {
    found = readSlot(place.slot, place.definition.version);
    return interpret(place, found);
  } catch (cause) {
    // Once the text is in hand, only the game's own `types` and `defaults` can throw.
    return refuse(found ? 'invalid' : 'unavailable', cause);
  }
}

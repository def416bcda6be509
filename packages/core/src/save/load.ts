import { parseLines } from '../diff/edits';
import { refuse, refuseThrown } from '../failure';
import type { Host } from '../kv/kv';
import { checkVersion } from '../schema/chain';
import { newGame, type Read, read, readOwned } from '../schema/read';
import type { MigrateFailure, SaveDefinition } from '../schema/types';
import {
  type Draft,
  draftOfTree,
  encodeDocument,
  isPlainDocument,
  logFor,
  snapshotOfTree,
} from '../storage/document';
import { FORMAT } from '../storage/head';
import type { Slot } from '../storage/keys';
import { type Found, readSlot } from '../storage/read';
import { openStore, type Store } from '../storage/store';
import { checksum, hex } from '../values/checksum';
import { findOldSave, unreadable } from './adopt';
import type { Origin, ReadFailure } from './types';

/** Which save is meant. */
export interface Address {
  host: Host;
  definition: SaveDefinition;
  slotName: string;
  slot: Slot;
}

export interface Loaded extends Read {
  origin: Origin;
  store: Store;
  /** Undefined for adopted data, which has no document yet. */
  draft?: Draft;
  needsRepair?: boolean | undefined;
  /** The document of a new game, until one is stored. */
  newGameText?: string;
  /** The keys that were adopted. Until a head is stored they are the only copy. */
  oldKeys?: string[];
}

let opens = 0;

/** The counter tells saves apart even where a game or a test has fixed the clock and `Math.random`. */
export const newWriterId = (): string => hex(checksum(`${Math.random()} ${Date.now()} ${opens++}`));

function loadStored({ definition, slot }: Address, found: Found, store: Store): Loaded | ReadFailure {
  const tree = parseLines(found.lines as string[]);
  const isAsStored = isPlainDocument(tree);
  const draft = draftOfTree(tree, logFor(slot, found.head), definition.types);
  const result = readOwned(definition, snapshotOfTree(tree, found.head.version, definition));
  if (!result.ok) return result;
  const origin = found.isRecovered ? 'recovered' : 'loaded';
  return {
    ...result,
    isAltered: result.isAltered || !isAsStored,
    origin,
    store,
    draft,
    needsRepair: found.needsRepair,
  };
}

function loadNewGame({ definition, slot }: Address, store: Store): Loaded | ReadFailure {
  const result = newGame(definition);
  if (!result.ok) return result;
  const newGameText = encodeDocument(result.data, result.notes, definition.types);
  const draft = draftOfTree(parseLines([newGameText]), logFor(slot, store.head), definition.types);
  return { ...result, isAltered: true, origin: 'new', store, draft, newGameText };
}

/** Takes what was found in a slot as far as the game's data. Writes nothing. */
export function interpret(address: Address, found: Found, writerId: string): Loaded | ReadFailure {
  const { host, definition, slot, slotName } = address;
  const { status, head } = found;
  if (status === 'damaged') return refuse(status, 'no stored copy is whole');
  if (status === 'future') {
    return head.format > FORMAT
      ? refuse('future_version', `saved in format ${head.format} by a newer savekit`)
      : (checkVersion(definition, head.version) as MigrateFailure);
  }
  const store = openStore(slot, found, definition.version, writerId);
  let adoption: ReturnType<typeof findOldSave>;
  try {
    adoption = status === 'none' ? findOldSave(host, definition, slotName) : undefined;
  } catch (cause) {
    return unreadable(cause);
  }
  if (adoption?.failure) return adoption.failure;
  if (adoption?.old) {
    const { version, data } = adoption.old;
    const result = read(definition, { version, data });
    return result.ok ? { ...result, origin: 'adopted', store, oldKeys: adoption.keys } : result;
  }
  try {
    return found.lines ? loadStored(address, found, store) : loadNewGame(address, store);
  } catch (cause) {
    // The text is in hand and has passed its checksum, so only the game's own `types` and `defaults` can throw.
    return refuseThrown('invalid', cause);
  }
}

export function find({ slot, definition }: Address): ({ ok: true } & Found) | ReadFailure {
  try {
    return { ok: true, ...readSlot(slot, definition.version) };
  } catch (cause) {
    return unreadable(cause);
  }
}

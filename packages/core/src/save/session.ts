import { withClassOf } from '../schema/instances';
import type { Defaults, State } from '../schema/notes';
import type { Draft } from '../storage/document';
import type { Store } from '../storage/store';
import { createOwnership, type Ownership } from '../values/ownership';
import type { Swapped } from '../values/swapped';
import type { Binding } from './bindings';
import type { Address, Loaded } from './load';
import type { Problem, ReplaceCause } from './types';

/** What the draft holds that is not stored yet. */
export interface Unwritten {
  /** A change of the game's. */
  play: boolean;
  /** A change that defaults, `parse` or a binding made as the data was read. */
  reading: boolean;
  odd: boolean;
  newNaN: boolean;
  oldNaN: boolean;
}

export const nothingUnwritten = (odd = false): Unwritten => ({
  play: false,
  reading: false,
  odd,
  newNaN: false,
  oldNaN: false,
});

export interface Stale {
  /** The save holds progress that the other writer's state lacks. */
  hasPlay: boolean;
  /** The document, the keys and the time of the restore point that holds that progress. */
  text?: string;
  keys?: string[];
  keptAt?: number;
}

/** The part of an open save that is made anew each time the slot is read. */
export interface Reading {
  store: Store;
  /** The writer and rev of the head that was read. */
  openedAt: { writer: string; rev: number };
  /** Undefined after a failure, when it may have run ahead of what is stored. It is then rebuilt from storage. */
  draft: Draft | undefined;
  unwritten: Unwritten;
  /** A write that was reported lost may have landed, so the next flush writes even if nothing changed. */
  isUnsure: boolean;
  /** The stored state lacks the expendable fields. */
  isMinimal: boolean;
  /** The data has changed since `parse` was last seen to make these adjustments, and to strip these fields or table entries. */
  unchecked: { adjusted: boolean; hidden: boolean; entries: boolean };
  newGameText: string | undefined;
  oldKeys: string[] | undefined;
  /** When restore points were last taken, so that most flushes need not list the keys. */
  points: {
    dailyDay: number | undefined;
    checkedAt: number;
    isMigrationKept: boolean;
    unkeptStart?: string | undefined;
  };
  /** The restore point that the latest replacement came from. */
  restoredPointId: string | undefined;
  /** Set once another writer has stored a state that this save cannot follow. */
  stale: Stale | undefined;
}

/** What the game will be told when the call under way is done. No listener runs in the middle of a write. */
export interface Outbox {
  problems: Problem[];
  replaced: ReplaceCause | undefined;
  wrote: boolean;
  storedChange: boolean;
}

export const emptyOutbox = (): Outbox => ({
  problems: [],
  replaced: undefined,
  wrote: false,
  storedChange: false,
});

/** Everything that one open save knows. */
export interface Session extends Address, Reading {
  /** `save.data`. */
  root: object;
  /** The root whose fields `state.data` is, or mirrors if that root is an instance. */
  mirroredRoot: object;
  state: State;
  defaults: Defaults;
  /** What `defaults()` returned. */
  model: object;
  ownership: Ownership;
  /** The constants that `parse` put in the opened data have been looked for. */
  areConstantsKnown: boolean;
  swapped: Swapped[];
  bindings: Binding[];
  trustedFields: readonly string[];
  /** This launch's `once` calls, by id. */
  onceCalls: Map<string, (data: object) => unknown>;
  clockOffsetMs: number;
  changeCount: number;
  isHidden: boolean;
  /** The game was hidden with play that is not stored yet. */
  hasPlayFromBeforeHide: boolean;
  /** The game's own code is running while the data is half changed. */
  busy: 'replacing' | 'once' | undefined;
  /** A flush was asked for meanwhile. */
  isFlushOwed: boolean;
  isClosed: boolean;
  outbox: Outbox;
}

export function readingOf({ store, draft, newGameText, oldKeys }: Loaded): Reading {
  return {
    store,
    openedAt: { writer: store.head.writer, rev: store.head.rev },
    draft,
    unwritten: nothingUnwritten(),
    isUnsure: false,
    isMinimal: false,
    unchecked: { adjusted: false, hidden: false, entries: false },
    newGameText,
    oldKeys,
    points: { dailyDay: undefined, checkedAt: Number.NEGATIVE_INFINITY, isMigrationKept: false },
    restoredPointId: undefined,
    stale: undefined,
  };
}

export function createSession(address: Address, loaded: Loaded): Session {
  const { data, notes, holders, lists, defaults, model } = loaded;
  const root = withClassOf(model, data);
  // If reading altered nothing, the draft has just listed every object, which spares a walk over the data.
  const pictured = loaded.isAltered ? undefined : loaded.draft?.data.scanned.map(({ source }) => source);
  const ownership = createOwnership(address.definition.types);
  if (pictured) ownership.addListed(pictured);
  else ownership.addMade(data);
  return {
    ...address,
    ...readingOf(loaded),
    root,
    mirroredRoot: root,
    state: { data, notes, holders, lists },
    defaults,
    model,
    ownership,
    areConstantsKnown: false,
    swapped: [],
    bindings: [],
    trustedFields: [],
    onceCalls: new Map(),
    clockOffsetMs: loaded.store.head.contents.clockOffsetMs,
    changeCount: 0,
    isHidden: !!address.host.isHidden?.(),
    hasPlayFromBeforeHide: false,
    busy: undefined,
    isFlushOwed: false,
    isClosed: false,
    outbox: emptyOutbox(),
  };
}

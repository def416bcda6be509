import type { Cancel, FlushReason, MigrateReason } from '@savekit/core';
import type { Backend, BackendReason } from './backends/backend';
import type { Grant } from './backends/exchange';
import type { MergeCause, MergeRules } from './merge/index';

/** Which save wins: this device's or the cloud's. */
export type Side = 'local' | 'cloud';

/** Why two saves could not be merged. */
export type ConflictCause =
  | MergeCause
  /** One side was reset, imported, restored or picked while the other was played. */
  | 'replaced'
  /** Each side holds writes that the other has lost: the cloud went back and was then written to. */
  | 'diverged'
  /** This storage was copied to another device, or brought back from a backup. */
  | 'cloned';

/** The question for the player. */
export interface Conflict<Data extends object = object> {
  /** Private copies of both saves, migrated and parsed. */
  local: Data;
  cloud: Data;
  cause: ConflictCause;
  /** The field that stopped the merge, if one did. */
  path?: string;
  /** For showing to the player. Clocks can be wrong, so do not choose by them. */
  localSavedAt: number;
  cloudSavedAt: number;
}

/** The options of `syncSave`. */
export interface SyncOptions<Data extends object = object> {
  backend: Backend;
  /** Who is playing. A function is asked before and after every call, and gives null while nobody is logged in. */
  account: string | (() => string | null | undefined);
  merge?: MergeRules<Data>;
  /** The loser becomes a restore point. With no handler or no answer, nothing is overwritten. */
  onConflict?: (conflict: Conflict<Data>) => Side | undefined | PromiseLike<Side | undefined>;
  /** Applies the payload of an operator's grant, exactly once. A grant that only adds amounts needs no handler. */
  // biome-ignore lint/suspicious/noExplicitAny: the operator writes the payload, and the game declares its type
  onGrant?: (data: Data, payload: any) => void;
  /** The game's release, for the server's health charts: 1 to 24 letters, digits or `_ . + -`. Default: the save's version. */
  gameVersion?: string;
  /**
   * The time between syncs; 0 turns the timer off, and with it the first sync and retries.
   * Default: 30,000, slowing to 5 minutes while neither side changes.
   */
  everyMs?: number;
  /** How long to wait for one call of the back end; 0 waits for ever. Default: 90,000. */
  timeoutMs?: number;
}

/** What a sync did. */
export type SyncOutcome = 'unchanged' | 'uploaded' | 'downloaded' | 'merged';

/** Why a sync failed. */
export type SyncReason =
  | BackendReason
  | FlushReason
  | MigrateReason
  /** Both sides changed, and nobody has chosen. */
  | 'conflict'
  /** The cloud copy fails its checksum, or is no cloud copy. */
  | 'damaged'
  /** The cloud copy belongs to a definition with another name. */
  | 'other_game'
  /** Other devices won every race to write. */
  | 'busy';

/** A sync that failed. */
export interface SyncFailure {
  ok: false;
  reason: SyncReason;
  message: string;
}

/** How a sync ended. */
export type SyncResult =
  { ok: true; outcome: SyncOutcome; reason?: undefined; message?: undefined } | SyncFailure;

/** How the first sync ended, or that the time was up before it did. */
export type ReadyResult = SyncResult | { ok: false; reason: 'timeout'; message: string };

/** How this device stands to the cloud. */
export interface SyncStatus<Data extends object = object> {
  /** `idle` until the first sync. The last four tell how the latest one ended. */
  state: 'idle' | 'syncing' | 'closed' | 'synced' | 'offline' | 'conflict' | 'failed';
  /** Why the latest sync failed. */
  reason?: SyncReason;
  /** The same in words, with the back end's or the host's own. */
  message?: string;
  /** This device holds progress that the cloud lacks. */
  pending: boolean;
  /** The open question. It stays through a later failure, such as being offline. */
  conflict?: Conflict<Data>;
  /** When a sync last worked during this launch, by `save.now()`; 0 if none has. */
  syncedAt: number;
}

/** What `syncSave` gives. */
export interface Sync<Data extends object = object> {
  /** Flushes, ignores any back-off, and runs until in step or failed. Never rejects. */
  now(): Promise<SyncResult>;
  /**
   * Like `now`, with the player's answer to a standing `conflict`. It also moves a save that is stopped by
   * `other_account` to the present account, and `'local'` replaces a `damaged` cloud copy.
   */
  choose(side: Side): Promise<SyncResult>;
  /** For a loading screen: settles when the first sync has, or after `timeoutMs` (default: 5,000). Never rejects. */
  ready(options?: { timeoutMs?: number }): Promise<ReadyResult>;
  /** Call it just before a player's move. A new install's changes then count as play, also in its first 10 seconds. */
  endStartUp(): void;
  /** The short id that the player reads out to support. Undefined until the save server has first answered. */
  readonly playerId: string | undefined;
  /** A new object whenever it changes. */
  readonly status: SyncStatus<Data>;
  on(event: 'status', listener: (status: SyncStatus<Data>) => void): Cancel;
  /** After an operator's grant has changed the data on this device. */
  on(event: 'grant', listener: (grant: Grant) => void): Cancel;
  /** After a rollback or a pick, for each `once` call that the save has lost. The save lacks this id, so deliver it again. */
  on(event: 'dropped', listener: (id: string) => void): Cancel;
  /** Lets go of timers and hooks. A sync in flight ends as `closed` and changes nothing more. */
  close(): void;
}

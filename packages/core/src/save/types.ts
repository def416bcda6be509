import type { Failure } from '../failure';
import type { Cancel, Host } from '../kv/kv';
import type { RestorePoint, RestorePointCause } from '../points/read';
import type { IfStrict, Result } from '../result';
import type { MigrateReason, SaveDefinition } from '../schema/types';
import type { Lineage } from '../storage/head';
import type { Attachments } from '../storage/next-head';
import type { Assigned } from '../values/assign';
import type { Difference } from '../values/compare';
import type { OnceRecord, Snapshot } from '../values/snapshot';
import type { CopiedStore } from '../values/swapped';
import type { Binding } from './bindings';

/** The options of `openSave`. */
export interface OpenOptions {
  /** Any text. Each slot is a separate save. Default: `'default'`. */
  slot?: string;
  /** The shortest time between autosaves; 0 turns the timer off. Default: 1000. */
  autosaveMs?: number;
}

/** Why the data could not be stored. */
export type FlushReason =
  'full' | 'write_failed' | 'unavailable' | 'other_writer' | 'bad_value' | 'too_large' | 'busy' | 'closed';

/** The data is not stored. What was stored before is intact. */
export type FlushFailure = Failure<FlushReason>;

/** The data is stored. */
export interface Flushed {
  ok: true;
  rev: number;
  /** Expendable fields that there was no room for. */
  leftOut?: string[];
}

/** What `flush` gives. */
export type FlushResult = Result<Flushed, FlushFailure>;

/** What `once` gives. `applied` is false when the id was in the save already. */
export type OnceResult = Result<Flushed & { applied: boolean }, Failure<FlushReason | 'change_failed'>>;

/** Why a stored save could not be read. */
export type OpenReason = MigrateReason | 'unavailable' | 'damaged' | 'adopt_failed' | 'wrong_key';

/** A stored state could not be read. */
export type ReadFailure = Failure<OpenReason>;

/** What a call that replaces the data gives. On failure `data` is as it was. */
export type ReplaceResult = Result<Flushed, FlushFailure | ReadFailure>;

/** The options of a call that replaces the data. */
export interface ReplaceOptions {
  /** Goes ahead even when there is no room to keep the old state. Default: the call fails as `full`. */
  discard?: boolean;
}

/** Something that did not stop the save, but that the game should know. */
export type WarningReason =
  'nan' | 'lossy_value' | 'left_out' | 'invalid' | 'stale_reference' | 'point_lost' | 'callback_failed';

/** What `on('problem')` hears: a failed flush, or a warning. */
export interface Problem {
  reason: FlushReason | WarningReason;
  message: string;
  /** The value at fault, as a dotted path in the data. */
  path?: string;
  /** What the host or the game's own function threw. */
  cause?: unknown;
}

/** Whether the player's data is being stored on this device. */
export interface SaveStatus {
  /** `stale` means that another tab has stored a different state. `reload()` ends that. */
  state: 'saved' | 'failing' | 'stale' | 'closed';
  reason?: FlushReason;
  message?: string;
}

/** Counts since launch. They hold no player data. */
export interface HealthCounts {
  origin: Origin;
  /** Flushes that stored something. */
  flushes: number;
  /** Flushes that failed, by reason. */
  failures: Partial<Record<FlushReason, number>>;
  /** Warnings, by reason. */
  problems: Partial<Record<WarningReason, number>>;
}

/** What `health` gives. */
export interface Health extends HealthCounts {
  /** UTF-8 bytes of everything in the host's storage, or null if it cannot be read. */
  usedBytes: number | null;
  /** The host's limit, or null if it has none. */
  totalBytes: number | null;
}

/** Why savekit replaced the data. `reload` also stands for following another tab. */
export type ReplaceCause = 'import' | 'reset' | 'restore' | 'reload' | 'cloud';

/** An open save. */
export interface Save<Data extends object = object> {
  /** The game's own objects: change them in place, or assign the whole. */
  data: Data;
  /** Rises with each stored change. */
  readonly rev: number;
  /** When the last change was stored, or 0. Information only: it never orders anything. */
  readonly savedAt: number;
  /** The same object until the status changes. */
  readonly status: SaveStatus;
  /** Stores the data now. */
  flush(): FlushResult;
  /** Runs `change` unless this id is in the save already, and stores the result together with the id. */
  once(id: string, change: (data: Data) => void): OnceResult;
  on(event: 'problem', listener: (problem: Problem) => void): Cancel;
  on(event: 'replaced', listener: (event: { cause: ReplaceCause }) => void): Cancel;
  on(event: 'status', listener: (status: SaveStatus) => void): Cancel;
  /** Drops unsaved changes and reads what is stored now. */
  reload(): ReplaceResult;
  /** Starts a new game, and keeps the old one as a restore point. */
  reset(options?: ReplaceOptions): ReplaceResult;
  /** Flushes, then lets go of timers and hooks. */
  close(): FlushResult;
  /** Newest first. */
  restorePoints(): RestorePoint[];
  /** Goes back to a restore point, and keeps the present state as one. */
  restore(id: string, options?: ReplaceOptions): ReplaceResult;
  /** How long the player was gone before this launch or the latest show, from 0 to `capMs`. */
  timeAway(capMs: number): number;
  /** The time that `savedAt` and `timeAway` use: the server's once cloud sync has heard it. */
  now(): number;
  /** Counts for the game's own reporting. It reads all of the host's storage, so do not call it every frame. */
  health(): Health;
  /** For add-ons such as codes and cloud sync. Games do not need it. */
  readonly addon: SaveAddon<Data>;
}

/** Where the data of an opened save came from. */
export type Origin = 'new' | 'loaded' | 'recovered' | 'adopted';

/** The save opened. */
export interface Opened<Data extends object = object> {
  ok: true;
  save: Save<Data>;
  origin: Origin;
  /** The version that was stored. */
  from: number;
  /** The migrations that ran. */
  steps: string[];
}

/** The save did not open, and nothing was written. The reasons of a flush come only from `restore`, `startOver` and an import. */
export interface FailedOpen<Data extends object = object>
  extends Omit<Failure<OpenReason | FlushReason>, 'ok'> {
  /** Always false. Without `strict` the type is wider, so that the result of `openSave` can be passed on unnarrowed. */
  ok: IfStrict<false, boolean>;
  /** Newest first. */
  restorePoints(): RestorePoint[];
  /** Sets the stored text aside and opens a restore point. */
  restore(id: string, options?: ReplaceOptions): OpenResult<Data>;
  /** Sets the stored text aside and opens a new game. */
  startOver(options?: ReplaceOptions): OpenResult<Data>;
  /** For add-ons such as codes and cloud sync. Games do not need it. */
  readonly addon: FailedOpenAddon<Data>;
}

/** What `openSave` gives. */
export type OpenResult<Data extends object = object> = IfStrict<
  Opened<Data> | FailedOpen<Data>,
  (Opened<Data> & Omit<FailedOpen<Data>, 'ok'>) | (FailedOpen<Data> & { ok: false })
>;

/**
 * New data for a save, from an add-on.
 * @addon
 */
export interface Replacement extends ReplaceOptions {
  /** Migrated and parsed like any read, then put in place of `data`. */
  snapshot: Snapshot;
  cause: Exclude<ReplaceCause, 'reload'>;
  /** Keeps the present data as a restore point first. Unless that is `merge`, the commit fails if it cannot be kept. */
  keepAs?: RestorePointCause | undefined;
  /** When another device last stored this state. `timeAway` counts from no earlier. */
  savedAt?: number | undefined;
  /** Nothing else holds the snapshot's objects, so it need not be copied. It is used up. */
  isFresh?: boolean;
  /** What `prepare` gave for the snapshot. It is used up. */
  prepared?: object | undefined;
}

/**
 * A snapshot after a `once` call has run again on it, and what the call changed there.
 * @addon
 */
export interface Replayed {
  snapshot: Snapshot;
  effect: Difference[];
}

/**
 * What an add-on stores together with the data, in one atomic write.
 * @addon
 */
export interface Commit {
  replace?: Replacement;
  attachments?: Attachments;
  /** The account whose save this is from now on. A restore point that this commit takes has the previous one. */
  owner?: string;
  /** Ids of `once` calls that need no longer be undone. */
  synced?: string[];
}

/**
 * What an add-on can do with a save that did not open.
 * @addon
 */
export interface FailedOpenAddon<Data extends object = object> {
  readonly definition: SaveDefinition<Data>;
  readonly host: Host;
  readonly slot: string;
  /** Sets the stored text aside and opens this snapshot, as an import. */
  openFrom(snapshot: Snapshot, options?: ReplaceOptions): OpenResult<Data>;
}

/**
 * What an add-on can do with an open save.
 * @addon
 */
export interface SaveAddon<Data extends object = object> extends Omit<FailedOpenAddon<Data>, 'openFrom'> {
  lineage(): Lineage;
  /** The account whose save this is: `''` for none, and `'?'` after restoring a point whose account is not known. */
  owner(): string;
  /** The id that this open save writes under. */
  writer(): string;
  /** When the save was opened, by the device's clock, and the writer and rev of the state that was last read. */
  opened(): { at: number; writer: string; rev: number };
  /** A private copy of the data as it is now, or of a variant of it. Throws on a value that cannot be saved. */
  snapshot(data?: Data): Snapshot;
  /** Like `snapshot`, for use straight after a flush. It may share the game's own objects: read it at once, and change nothing. */
  view(): Snapshot;
  /** The new game that this save began as. Null if it began otherwise, or that is no longer known. Throws when the host cannot say. */
  firstDefaults(): Snapshot | null;
  /** Expendable fields that an earlier launch had no room for, until the data is next replaced. */
  leftOut(): string[];
  /** The text is null when there is none by that name. */
  attachment(name: string): { ok: true; text: string | null } | ReadFailure;
  /** Does part of the work of replacing all the data with this snapshot, for a later `commit`. It changes nothing. */
  prepare(snapshot: Snapshot): object | undefined;
  /** A failure is told to the caller alone, unless the commit replaces the data. */
  commit(commit: Commit): FlushResult | Failure<MigrateReason>;
  /** `save.once`, with `input` kept in the call's record for as long as its effect is. */
  once(id: string, change: (data: Data) => void, input?: string): OnceResult;
  /** Runs a `once` call again, on a copy of the snapshot. Undefined if an earlier launch made the call, or it fails. */
  replayOnce(call: OnceRecord, snapshot: Snapshot): Replayed | undefined;
  /** Flushes as autosave does: with no change, it makes no host call. */
  flush(): FlushResult;
  /** Rises when a change of the game's is stored, or the data is replaced. It starts at 0 with each launch. */
  changeCount(): number;
  /** `health()` without the room, so with no host call. */
  counts(): HealthCounts;
  /** `stored` follows a stored change of the data. `hidden` follows the flush on hide. */
  on(event: 'stored' | 'hidden', listener: () => void): Cancel;
  /** Keeps a snapshot as a restore point. False when there was no room or the host refused. */
  keep(cause: RestorePointCause, snapshot: Snapshot, owner?: string): boolean;
  /** True once closed, stale, or hidden with another tab in charge: background work should wait. */
  isDormant(): boolean;
  /** Sets the clock behind `now`. The offset from the device's clock is stored with the next change. */
  setTime(nowMs: number): void;
  /** What `bind` is built on. */
  attach(binding: Binding): Cancel;
  /** Reports a later change to an object that this assignment took out of a store, as `stale_reference`. */
  watchSwapped(assigned: Assigned, store: CopiedStore): void;
}

import type { Failure } from '../failure';
import type { KV } from '../kv/kv';
import type { Result } from '../result';
import type { ValueTypes } from '../values/classes';
import type { IdRules } from '../values/ids';

/** Data of an older version, or data that has not been checked yet. Its shape is not known. */
// biome-ignore lint/suspicious/noExplicitAny: older shapes have no type left in the game's source
export type OldData = any;

/** The part of the Standard Schema interface (zod, valibot) that is used. It must be synchronous. */
export interface StandardSchema<Data> {
  readonly '~standard': {
    readonly validate: (value: unknown) => SchemaResult<Data> | Promise<SchemaResult<Data>>;
  };
}

export type SchemaResult<Data> =
  { readonly value: Data; readonly issues?: undefined } | { readonly issues: ReadonlyArray<SchemaIssue> };

export interface SchemaIssue {
  readonly message: string;
  readonly path?: ReadonlyArray<PropertyKey | { readonly key: PropertyKey }> | undefined;
}

/** What `adopt` may read. */
export type OldStorage = Pick<KV, 'get' | 'keys'>;

/** Data of any version, as `adopt` returns it and `migrate` takes it. */
export interface Versioned {
  version: unknown;
  data: unknown;
}

/** Describes a game's save. */
export interface SaveDefinition<Data extends object = object> {
  /** Names the game's keys, codes and cloud copies. Never change it. */
  name: string;
  /** A whole number from 1. */
  version: number;
  /** Returns a new game. It also fills in the fields that old saves lack. */
  defaults: () => Data;
  /** Keyed by the version that each one produces: 2 up to `version`, and 1 if old data has version 0. */
  migrations?: Record<number, (old: OldData) => unknown>;
  /** Runs on every read, after migrations and defaults. A function refuses by throwing. */
  parse?: ((data: OldData) => Data) | StandardSchema<Data>;
  /** The game's own classes. */
  types?: ValueTypes;
  /** What identifies the records of a list, by the list's path. Default: the field `id`. */
  ids?: IdRules;
  /** Takes over what the game stored before savekit. If it ignores `slot`, only the default slot adopts. */
  adopt?: (old: OldStorage, slot: string) => Versioned | null | undefined;
  /** Top-level fields that are left out when nothing else makes the save fit. */
  expendable?: readonly string[];
}

/** Why data cannot be brought up to this version. */
export type MigrateReason = 'future_version' | 'unversioned' | 'migration_failed' | 'invalid';

/** The data cannot be brought up to this version. */
export type MigrateFailure = Failure<MigrateReason>;

/** What `migrate` gives: the data, its old version and the migrations that ran, or a refusal. */
export type MigrateResult<Data> = Result<
  { ok: true; from: number; steps: string[]; data: Data },
  MigrateFailure
>;

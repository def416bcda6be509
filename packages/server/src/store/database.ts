import type { Generated, InsertQueryBuilder, Kysely, RawBuilder } from 'kysely';
import { sql } from 'kysely';
import type { DatabaseKind } from '../settings';

export interface SaveKey {
  player: string;
  name: string;
  slot: string;
}

export interface PlayerRow {
  player: string;
  /** The short id without its check digit. */
  id: number;
  created_at: number;
  /** Tokens issued up to this time are refused. */
  revoked_at: number | null;
}

/** One small row a save, so that checking a write reads no text. */
export interface HeadRow {
  id: number;
  player_id: number;
  name: string;
  slot: string;
  /** Counts the save's writes, from 1. */
  version: number;
  tag: string;
  /** The latest version that was stored whole. */
  base_version: number;
  /** What the patches since that version have added. */
  patch_bytes: number;
  /** The size of the latest text. It is a little too high after a patch has cut off wide characters. */
  bytes: number;
  /** The part of the latest text that follows its first line, in UTF-16 units and in bytes. */
  rest_chars: number;
  rest_bytes: number;
  /** What all the kept versions take. */
  stored_bytes: number;
  open_grants: number;
  /** When the history next has something to thin, if ever. */
  thin_at: number | null;
}

/** A version is stored as a patch on the kept version before it. With `keep` at 0 it stands alone. */
export interface HistoryRow {
  save_id: number;
  version: number;
  tag: string;
  saved_at: number;
  device: string | null;
  rollback_of: number | null;
  pinned_until: number | null;
  bytes: number;
  keep: number;
  /** UTF-8, because no database's text type keeps every character. Null when the text is all in `tail`. */
  first_line: Uint8Array | null;
  tail: Uint8Array;
}

export interface DeviceRow {
  player_id: number;
  device: string;
  host: string;
  game_version: string;
  first_seen_at: number;
  last_seen_at: number;
  /** JSON: the counts already taken from the device's latest launches. */
  launches: string;
}

export interface GrantRow {
  player_id: number;
  id: string;
  save_id: number;
  /** JSON of `{ add, payload }`. */
  contents: string;
  state: 'open' | 'applied' | 'refused' | 'cancelled';
  message: string | null;
  actor: string;
  created_at: number;
  settled_at: number | null;
}

export interface Tables {
  savekit_players: PlayerRow;
  savekit_heads: HeadRow;
  savekit_history: HistoryRow;
  savekit_devices: DeviceRow;
  savekit_grants: GrantRow;
  savekit_audit: {
    id: Generated<number>;
    at: number;
    actor: string;
    action: string;
    player: string | null;
    details: string;
  };
  savekit_apps: { provider: string; app_id: string; prefix: string };
  savekit_health: {
    span_ms: number;
    at: number;
    host: string;
    game_version: string;
    metric: string;
    total: number;
  };
}

export type Db = Kysely<Tables>;

/** All that differs between the databases, apart from column types and the spelling of an upsert. */
export interface Database {
  kind: DatabaseKind;
  db: Db;
  /** How many write transactions are worth running at once. */
  writers: number;
  /**
   * Runs a transaction, and resolves once it is durable. It may run `work` again after a deadlock.
   * SQLite and PostgreSQL shut out other writers of these players here; MySQL does so as `withAccounts` reads them.
   */
  write<Result>(players: string[], work: (db: Db) => Promise<Result>): Promise<Result>;
}

/** The value that an upsert tried to insert. */
export function proposed(kind: DatabaseKind, column: string): RawBuilder<never> {
  return kind === 'mysql' ? sql`values(${sql.ref(column)})` : sql`excluded.${sql.ref(column)}`;
}

export function proposedColumns(kind: DatabaseKind, columns: string[]): Record<string, RawBuilder<never>> {
  return Object.fromEntries(columns.map((column) => [column, proposed(kind, column)]));
}

/** Runs the insert, and makes these changes to each row that has the key already. */
export async function upsert<Table extends keyof Tables>(
  kind: DatabaseKind,
  insert: InsertQueryBuilder<Tables, Table, unknown>,
  key: (keyof Tables[Table] & string)[],
  changes: Record<string, RawBuilder<unknown>>,
): Promise<void> {
  const query =
    kind === 'mysql'
      ? insert.onDuplicateKeyUpdate(changes as never)
      : insert.onConflict((conflict) => conflict.columns(key as never).doUpdateSet(changes as never));
  await query.execute();
}

/** Runs the insert, and leaves alone each row that has a key already. MySQL needs a column to set to itself. */
export async function insertUnlessPresent<Table extends keyof Tables>(
  kind: DatabaseKind,
  insert: InsertQueryBuilder<Tables, Table, unknown>,
  anyColumn: keyof Tables[Table] & string,
): Promise<void> {
  const query =
    kind === 'mysql'
      ? insert.onDuplicateKeyUpdate({ [anyColumn]: sql.ref(anyColumn) } as never)
      : insert.onConflict((conflict) => conflict.doNothing());
  await query.execute();
}

/** Few enough rows for every database's limit on the parameters of a statement. */
export function inBatches<Item>(items: Item[], size = 500): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Starts a statement of fixed text that syncs run all the time. PostgreSQL plans it once for each connection. */
export const FREQUENT = '/* frequent */';
/** Starts a statement of a transaction whose result nobody reads. It travels with the next statement. */
export const UNREAD = '/* unread */';

/**
 * The statements that every sync runs, as text. Building them with Kysely, and reading or sending their values one
 * by one, took a third of the server's time. Values are always parameters.
 */
import { CompiledQuery } from 'kysely';
import type { DatabaseKind } from '../settings';
import { type Db, FREQUENT, type HeadRow, type HistoryRow, UNREAD } from './database';

const FIXED_COLUMNS = ['id', 'player_id', 'name', 'slot', 'open_grants'] as const;
const MOVING_COLUMNS = [
  'version',
  'tag',
  'base_version',
  'patch_bytes',
  'bytes',
  'rest_chars',
  'rest_bytes',
  'stored_bytes',
] as const;
const HEAD_COLUMNS = [...FIXED_COLUMNS, ...MOVING_COLUMNS, 'thin_at'] as const;
const NOTE_COLUMNS = [
  'save_id',
  'version',
  'tag',
  'saved_at',
  'device',
  'rollback_of',
  'pinned_until',
  'bytes',
  'keep',
] as const;
const HISTORY_COLUMNS = [...NOTE_COLUMNS, 'first_line', 'tail'] as const;

/** A player with no save has one row, whose head is all null. */
export type AccountRow = { player: string; account_id: number; revoked_at: number | null } & HeadRow;

const ACCOUNT_FIELDS = [
  ['player', 'p.player'],
  ['account_id', 'p.id'],
  ['revoked_at', 'p.revoked_at'],
  ...HEAD_COLUMNS.map((column) => [column, `h.${column}`]),
];
const ACCOUNTS = 'from savekit_players p left join savekit_heads h on h.player_id = p.id where p.player';
const ACCOUNT_COLUMNS = ACCOUNT_FIELDS.map(([name, source]) => `${source} as ${name}`).join();
/** `offset 0` leaves the planner one choice, a look-up for each player, and so nothing to weigh. */
const POSTGRES_ACCOUNTS = `${FREQUENT} select ${ACCOUNT_COLUMNS} from unnest($1::text[]) as wanted
  cross join lateral (select * from savekit_players where player = wanted offset 0) p
  left join lateral (select * from savekit_heads where player_id = p.id offset 0) h on true`;
/** SQLite's driver is slow for each value that it returns, so this returns one. */
const SQLITE_ACCOUNTS = `select json_group_array(json_object(${ACCOUNT_FIELDS.map(([name, source]) => `'${name}', ${source}`).join()}))
  as json ${ACCOUNTS} in (select value from json_each(?))`;

/** The versions' bytes come as one value, and each row says where its own are. */
const POSTGRES_APPEND = `${UNREAD} ${FREQUENT}
  with heads as (
    insert into savekit_heads select * from json_populate_recordset(null::savekit_heads, $1)
    on conflict (id) do update set ${[...MOVING_COLUMNS, 'thin_at'].map((column) => `${column} = excluded.${column}`).join()}
  )
  insert into savekit_history (${HISTORY_COLUMNS.join()})
  select ${NOTE_COLUMNS.join()}, substr($3::bytea, start, first_line), substr($3::bytea, start + coalesce(first_line, 0), tail)
  from json_to_recordset($2) as r(save_id bigint, version integer, tag text, saved_at bigint, device text,
    rollback_of integer, pinned_until bigint, bytes integer, keep integer, start integer, first_line integer, tail integer)`;

async function run<Row>(db: Db, text: string, values: unknown[]): Promise<Row[]> {
  return (await db.executeQuery<Row>(CompiledQuery.raw(text, values))).rows;
}

export async function selectAccounts(
  db: Db,
  kind: DatabaseKind,
  players: string[],
  isWriting: boolean,
): Promise<AccountRow[]> {
  if (kind === 'postgres') return run(db, POSTGRES_ACCOUNTS, [players]);
  if (kind === 'mysql')
    return run(db, `select ${ACCOUNT_COLUMNS} ${ACCOUNTS} in (?)${isWriting ? ' for update' : ''}`, [
      players,
    ]);
  const [row] = await run<{ json: string }>(db, SQLITE_ACCOUNTS, [JSON.stringify(players)]);
  return JSON.parse(row?.json ?? '[]');
}

function insertRows<Row>(
  db: Db,
  table: string,
  columns: readonly (keyof Row)[],
  rows: Row[],
  ending = '',
): Promise<unknown> {
  const values: unknown[] = [];
  for (const row of rows) for (const column of columns) values.push(row[column]);
  const marks = `(?${',?'.repeat(columns.length - 1)})`;
  return run(
    db,
    `${UNREAD} insert into ${table} (${columns.join()}) values ${marks}${`,${marks}`.repeat(rows.length - 1)} ${ending}`,
    values,
  );
}

function appendOnPostgres(db: Db, heads: HeadRow[], rows: HistoryRow[]): Promise<unknown> {
  const parts: Uint8Array[] = [];
  let end = 1;
  const notes = rows.map((row) => {
    const { save_id, version, tag, saved_at, bytes, keep, first_line, tail } = row;
    const start = end;
    if (first_line) parts.push(first_line);
    parts.push(tail);
    end += (first_line?.length ?? 0) + tail.length;
    // Spreading the row is several times slower, and a field that is undefined is not sent.
    return {
      save_id,
      version,
      tag,
      saved_at,
      device: row.device,
      rollback_of: row.rollback_of ?? undefined,
      pinned_until: row.pinned_until ?? undefined,
      bytes,
      keep,
      start,
      first_line: first_line?.length,
      tail: tail.length,
    };
  });
  return run(db, POSTGRES_APPEND, [JSON.stringify(heads), JSON.stringify(notes), Buffer.concat(parts)]);
}

/** Stores new versions and their heads. SQLite rewrites the index on `thin_at` whenever the column is named. */
export async function appendVersions(
  db: Db,
  kind: DatabaseKind,
  heads: HeadRow[],
  rows: HistoryRow[],
  hasThinningMoved: boolean,
): Promise<unknown> {
  if (kind === 'postgres') return appendOnPostgres(db, heads, rows);
  const moving = hasThinningMoved ? [...MOVING_COLUMNS, 'thin_at'] : MOVING_COLUMNS;
  const onConflict =
    kind === 'mysql'
      ? `on duplicate key update ${moving.map((column) => `${column} = values(${column})`).join()}`
      : `on conflict (id) do update set ${moving.map((column) => `${column} = excluded.${column}`).join()}`;
  await insertRows(db, 'savekit_history', HISTORY_COLUMNS, rows);
  return insertRows(db, 'savekit_heads', HEAD_COLUMNS, heads, onConflict);
}

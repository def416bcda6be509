import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { DatabaseKind } from '../settings';
import { registerPlayers, SAVES_A_PLAYER } from './accounts';
import type { Database } from './database';
import { VERSION_OVERHEAD_BYTES } from './versions';

// biome-ignore lint/suspicious/noExplicitAny: a migration sees the tables as they were at its own time
type AnyDb = Kysely<any>;

const MIGRATIONS_TABLE = 'savekit_migrations';
const PLAYERS_A_BATCH = 500;
/** 256 UTF-16 units, as UTF-8. */
const NAME_BYTES = 768;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Text is compared byte by byte everywhere. MySQL's own text types would ignore case or trailing spaces. */
function columnTypes(kind: DatabaseKind) {
  return {
    text: (maxBytes: number) =>
      sql.raw({ sqlite: 'text', postgres: 'text collate "C"', mysql: `varbinary(${maxBytes})` }[kind]),
    bytes: sql.raw({ sqlite: 'blob', postgres: 'bytea', mysql: 'longblob' }[kind]),
    // A key of this exact type is the row's own id in SQLite, and needs no index.
    big: sql.raw(kind === 'sqlite' ? 'integer' : 'bigint'),
  };
}

async function createFirstTables(db: AnyDb, kind: DatabaseKind): Promise<void> {
  const headTable = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn('player', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('slot', 'text', required)
      .addColumn('version', 'integer', required)
      .addColumn('tag', 'text', required);
  await headTable('savekit_saves')
    .addPrimaryKeyConstraint('savekit_saves_key', ['player', 'name', 'slot'])
    .execute();
  await headTable('savekit_versions')
    .addColumn('position', 'integer', required)
    .addColumn('saved_at', 'bigint', required)
    .addColumn('body', columnTypes(kind).bytes, required)
    .addPrimaryKeyConstraint('savekit_versions_key', ['player', 'name', 'slot', 'position'])
    .execute();
}

/** MySQL cannot undo half a migration, so each table is one statement, indexes included, that may run again. */
function newTable(db: AnyDb, kind: DatabaseKind, name: string) {
  const builder = db.schema.createTable(name).ifNotExists();
  return kind === 'mysql' ? builder.modifyEnd(sql`engine = InnoDB row_format = dynamic`) : builder;
}

async function createTables(db: AnyDb, kind: DatabaseKind): Promise<void> {
  const { text, bytes, big } = columnTypes(kind);
  const table = (name: string) => newTable(db, kind, name);

  await table('savekit_players')
    .addColumn('player', text(NAME_BYTES), (column) => column.notNull().primaryKey())
    .addColumn('id', 'integer', (column) => column.notNull().unique())
    .addColumn('created_at', big, required)
    .addColumn('revoked_at', big)
    .addUniqueConstraint('savekit_players_newest', ['created_at', 'id'])
    .execute();
  await table('savekit_heads')
    .addColumn('id', big, (column) => column.notNull().primaryKey())
    .addColumn('player_id', 'integer', required)
    .addColumn('name', text(NAME_BYTES), required)
    .addColumn('slot', text(NAME_BYTES), required)
    .addColumn('version', 'integer', required)
    .addColumn('tag', text(128), required)
    .addColumn('base_version', 'integer', required)
    .addColumn('patch_bytes', 'integer', required)
    .addColumn('bytes', 'integer', required)
    .addColumn('rest_chars', 'integer', required)
    .addColumn('rest_bytes', 'integer', required)
    .addColumn('stored_bytes', big, required)
    .addColumn('open_grants', 'integer', required)
    .addColumn('thin_at', big)
    .addUniqueConstraint('savekit_heads_of_player', ['player_id', 'id'])
    .addUniqueConstraint('savekit_heads_to_thin', ['thin_at', 'id'])
    .execute();
  await table('savekit_history')
    .addColumn('save_id', big, required)
    .addColumn('version', 'integer', required)
    .addColumn('tag', text(128), required)
    .addColumn('saved_at', big, required)
    .addColumn('device', text(32))
    .addColumn('rollback_of', 'integer')
    .addColumn('pinned_until', big)
    .addColumn('bytes', 'integer', required)
    .addColumn('keep', 'integer', required)
    .addColumn('first_line', bytes)
    .addColumn('tail', bytes, required)
    .addPrimaryKeyConstraint('savekit_history_key', ['save_id', 'version'])
    .execute();
  await table('savekit_devices')
    .addColumn('player_id', 'integer', required)
    .addColumn('device', text(32), required)
    .addColumn('host', text(32), required)
    .addColumn('game_version', text(32), required)
    .addColumn('first_seen_at', big, required)
    .addColumn('last_seen_at', big, required)
    .addColumn('launches', text(8192), required)
    .addPrimaryKeyConstraint('savekit_devices_key', ['player_id', 'device'])
    .execute();
  await table('savekit_grants')
    .addColumn('player_id', 'integer', required)
    .addColumn('id', text(192), required)
    .addColumn('save_id', big, required)
    .addColumn('contents', text(4096), required)
    .addColumn('state', text(16), required)
    .addColumn('message', text(1024))
    .addColumn('actor', text(NAME_BYTES), required)
    .addColumn('created_at', big, required)
    .addColumn('settled_at', big)
    .addPrimaryKeyConstraint('savekit_grants_key', ['player_id', 'id'])
    .execute();
  await table('savekit_audit')
    .addColumn('id', kind === 'postgres' ? 'bigserial' : big, (column) =>
      (kind === 'postgres' ? column : column.autoIncrement()).notNull().primaryKey(),
    )
    .addColumn('at', big, required)
    .addColumn('actor', text(NAME_BYTES), required)
    .addColumn('action', text(64), required)
    .addColumn('player', text(NAME_BYTES))
    .addColumn('details', text(32_768), required)
    .addUniqueConstraint('savekit_audit_of_player', ['player', 'id'])
    .execute();
  await table('savekit_health')
    .addColumn('span_ms', 'integer', required)
    .addColumn('at', big, required)
    .addColumn('host', text(32), required)
    .addColumn('game_version', text(32), required)
    .addColumn('metric', text(64), required)
    .addColumn('total', big, required)
    .addPrimaryKeyConstraint('savekit_health_key', ['span_ms', 'at', 'host', 'game_version', 'metric'])
    .execute();

  if (kind === 'postgres') {
    // Room on each page lets a head be updated with no new index entries. Saves come compressed already.
    await sql`alter table savekit_heads set (fillfactor = 70)`.execute(db);
    await sql`alter table savekit_history alter first_line set storage external, alter tail set storage external, set (toast_tuple_target = 8160)`.execute(
      db,
    );
  }
}

/** Each version of 0.1.0 becomes one that stands alone. */
async function moveFirstTables(db: AnyDb, kind: DatabaseKind): Promise<void> {
  // A 0.1.0 instance that is still running must not acknowledge a write that the copy misses.
  if (kind === 'postgres') await sql`lock table savekit_saves, savekit_versions`.execute(db);
  for (let last: string | undefined = ''; last !== undefined; ) {
    const rows: { player: string }[] = await db
      .selectFrom('savekit_saves')
      .select('player')
      .where('player', '>', last)
      .orderBy('player')
      .limit(PLAYERS_A_BATCH)
      .execute();
    const players = rows.map(({ player }) => player);
    await registerPlayers(db, kind, players);
    last = players.at(-1);
  }
  const sameSave = sql`v.player = s.player and v.name = s.name and v.slot = s.slot`;
  await sql`
    insert into savekit_heads (id, player_id, name, slot, version, tag, base_version, patch_bytes, bytes,
      rest_chars, rest_bytes, stored_bytes, open_grants)
    select cast(p.id as bigint) * ${sql.lit(SAVES_A_PLAYER)} + row_number() over (partition by p.id order by s.name, s.slot) - 1,
      p.id, s.name, s.slot, s.version, s.tag, s.version, 0,
      (select length(body) from savekit_versions v where ${sameSave} and v.version = s.version), 0, 0,
      (select sum(length(body) + ${sql.lit(VERSION_OVERHEAD_BYTES)}) from savekit_versions v where ${sameSave}), 0
    from savekit_saves s join savekit_players p on p.player = s.player
  `.execute(db);
  await sql`
    insert into savekit_history (save_id, version, tag, saved_at, bytes, keep, tail)
    select h.id, v.version, v.tag, v.saved_at, length(v.body), 0, v.body
    from savekit_versions v
    join savekit_players p on p.player = v.player
    join savekit_heads h on h.player_id = p.id and h.name = v.name and h.slot = v.slot
  `.execute(db);
  await db.schema.dropTable('savekit_versions').execute();
  await db.schema.dropTable('savekit_saves').execute();
}

async function createAppsTable(db: AnyDb, kind: DatabaseKind): Promise<void> {
  const { text } = columnTypes(kind);
  await newTable(db, kind, 'savekit_apps')
    .addColumn('provider', text(32), required)
    .addColumn('app_id', text(64), required)
    .addColumn('prefix', text(128), required)
    .addPrimaryKeyConstraint('savekit_apps_key', ['provider', 'app_id'])
    .execute();
}

function migrationsFor(kind: DatabaseKind): Record<string, Migration> {
  // 0.1.0 did not run on MySQL.
  const hadFirstTables = kind !== 'mysql';
  return {
    '0001_saves': {
      async up(db) {
        if (hadFirstTables) await createFirstTables(db, kind);
      },
    },
    '0002_history': {
      async up(db) {
        await createTables(db, kind);
        if (hadFirstTables) await moveFirstTables(db, kind);
      },
    },
    '0003_apps': { up: (db) => createAppsTable(db, kind) },
  };
}

export async function hasSchema({ db }: Database): Promise<boolean> {
  return (await db.introspection.getTables()).some(({ name }) => name === MIGRATIONS_TABLE);
}

/** Safe when several instances start at once. Refuses a database that a newer server has migrated. */
export async function migrateSchema({ db, kind }: Database): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(kind) },
    migrationTableName: MIGRATIONS_TABLE,
    migrationLockTableName: 'savekit_migrations_lock',
  }).migrateToLatest();
  if (!error) return;
  const unknownStep = /previously executed migration (\S+) is missing/.exec(String(error))?.[1];
  throw unknownStep ? new Error(`a newer server has migrated it (${unknownStep})`) : error;
}

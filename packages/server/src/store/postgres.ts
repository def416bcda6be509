import { createHash } from 'node:crypto';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Tables } from './database';

const CONNECT_TIMEOUT_MS = 5000;
/** The system default takes hours to notice a database that has vanished in mid-query. */
const KEEP_ALIVE_MS = 10_000;
/** How long an instance that froze in mid-write may keep its players locked. */
const IDLE_LOCK_TIMEOUT = '15s';

/** In ascending order, so that two transactions never wait for each other. */
function lockIds(players: string[]): number[] {
  return players
    .map((player) => createHash('sha256').update(player).digest().readIntBE(0, 6))
    .sort((a, b) => a - b);
}

export function openPostgres(url: string): Database {
  // Every bigint here is an id, a size or a time, and fits a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    types,
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  });
  // A lost connection fails the query that needs it. Unheard, its event would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  return {
    kind: 'postgres',
    db,
    writers: 3,
    write: (players, work) =>
      db
        .transaction()
        .setIsolationLevel('read committed')
        .execute(async (transaction) => {
          await sql`
            select
              set_config('idle_in_transaction_session_timeout', ${IDLE_LOCK_TIMEOUT}, true),
              case current_setting('synchronous_commit')
                when 'off' then set_config('synchronous_commit', 'on', true)
              end,
              (select count(pg_advisory_xact_lock(id)) from unnest(${lockIds(players)}::bigint[]) as id)
          `.execute(transaction);
          return work(transaction);
        }),
  };
}

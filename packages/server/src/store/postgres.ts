import { checksum } from '@savekit/core';
import { CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { type Database, FREQUENT, type Tables, UNREAD } from './database';

const CONNECT_TIMEOUT_MS = 5000;
/** The system default takes hours to notice a database that has vanished in mid-query. */
const KEEP_ALIVE_MS = 10_000;
/** How long an instance that froze in mid-write may keep its players locked. */
const IDLE_LOCK_TIMEOUT = '15s';

/** In ascending order, so that two transactions never wait for each other. Players who share an id take turns. */
function lockIds(players: string[]): number[] {
  return players.map(checksum).sort((a, b) => a - b);
}

/** Opens a durable transaction, and waits for the players' locks. */
function beginFor(players: string[]): string {
  return `${UNREAD}
    begin isolation level read committed;
    select
      set_config('idle_in_transaction_session_timeout', '${IDLE_LOCK_TIMEOUT}', true),
      case current_setting('synchronous_commit') when 'off' then set_config('synchronous_commit', 'on', true) end,
      (select count(pg_advisory_xact_lock(id)) from unnest('{${lockIds(players)}}'::bigint[]) as id)`;
}

/**
 * Makes a group of syncs two round trips: `begin` with the read, and the write with `commit`.
 * An unread statement that fails aborts its transaction, and its error becomes that of the next statement.
 */
function adapt(client: pg.Client): void {
  const query = client.query.bind(client) as (config: pg.QueryConfig) => Promise<pg.QueryResult>;
  const { stream } = client.connection;
  const unread: Promise<pg.QueryResult>[] = [];

  // A pooler such as PgBouncer may lose prepared statements. It gives itself away by making up a process id.
  let isDirect = false;
  query({ text: 'select pg_backend_pid() as id' }).then(
    ({ rows }) => (isDirect = rows[0].id === Reflect.get(client, 'processID')),
    () => {},
  );

  async function send(text: string, values: unknown[]): Promise<Pick<pg.QueryResult, 'rows'> | undefined> {
    const name = isDirect && text.includes(FREQUENT) ? `savekit_${checksum(text)}` : undefined;
    stream.cork();
    process.nextTick(() => stream.uncork());
    const answer = query({ text, values, name });
    if (!text.startsWith(UNREAD)) return (await Promise.all([...unread.splice(0), answer])).at(-1);
    answer.catch(() => {});
    unread.push(answer);
    return { rows: [] };
  }
  Object.assign(client, { query: send });
}

export function openPostgres(url: string): Database {
  // Every bigint here is an id, a size or a time, and fits a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    types,
    pipeline: true,
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  });
  // A lost connection fails the query that needs it. Unheard, its event would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  pool.on('connect', (client) => adapt(client as pg.Client));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  return {
    kind: 'postgres',
    db,
    writers: 3,
    write: (players, work) =>
      db.connection().execute(async (connection) => {
        const send = (text: string) => connection.executeQuery(CompiledQuery.raw(text));
        try {
          await send(beginFor(players));
          const result = await work(connection);
          await send('commit');
          return result;
        } catch (error) {
          // If the connection is lost, this fails too, and the first error says more.
          await send('rollback').catch(() => {});
          throw error;
        }
      }),
  };
}

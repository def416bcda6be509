import { CompiledQuery, Kysely, MysqlDialect, type MysqlPool, sql } from 'kysely';
import mysql, { type FieldPacket, type PoolConnection } from 'mysql2';
import { type Database, type Tables, UNREAD } from './database';

const CONNECT_TIMEOUT_MS = 5000;
const KEEP_ALIVE_MS = 10_000;
const DEADLOCK_TRIES = 5;
/**
 * The mode is set because the driver escapes with backslashes, and so that a value which does not fit is refused.
 * The last setting is MariaDB's alone: how long an instance that froze in mid-write may keep its players locked.
 */
const SESSION_SETTINGS = [
  "set session sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', autocommit = 1, innodb_lock_wait_timeout = 20 /*M! , idle_transaction_timeout = 15 */",
  'set session transaction isolation level read committed',
];
/** In an address, asks for the database to be made if it is missing. */
const CREATE_DATABASE = 'createDatabase';

type Done = (error: unknown, rows?: unknown, fields?: FieldPacket[]) => void;
type Send = (text: string, values: unknown[] | undefined, done: Done) => unknown;

/** Text columns are binary, so that they compare exactly. Blobs stay bytes. */
function decodeText(rows: Record<string, unknown>[], fields: FieldPacket[]): void {
  for (const { name, columnType } of fields) {
    if (columnType !== mysql.Types.VAR_STRING) continue;
    for (const row of rows) row[name] = row[name]?.toString() ?? null;
  }
}

async function createIfMissing(address: URL): Promise<void> {
  const name = decodeURIComponent(address.pathname.slice(1));
  const server = Object.assign(new URL(address), { pathname: '' });
  const connection = mysql.createConnection({ uri: server.href, connectTimeout: CONNECT_TIMEOUT_MS });
  connection.on('error', () => {});
  try {
    await connection.promise().query('create database if not exists ?? character set utf8mb4', [name]);
  } finally {
    connection.destroy();
  }
}

/**
 * Makes a group of syncs three round trips, by sending `begin` and unread statements in front of the next one.
 * The database stops at the first statement that fails.
 */
function adapt(connection: PoolConnection): void {
  const query = connection.query.bind(connection) as Send;
  const execute = connection.execute.bind(connection) as Send;
  let unread: string[] = [];

  function sendAfterUnread(text: string, done: Done): void {
    const statements = [...unread.splice(0), text];
    query(statements.join(';'), undefined, (error, rows, fields) => {
      if (error || statements.length === 1) return done(error, rows, fields);
      done(null, (rows as unknown[]).at(-1), (fields as FieldPacket[][] | undefined)?.at(-1));
    });
  }

  const send: Send = (text, values = [], done) => {
    const decode: Done = (error, rows, fields) => {
      if (fields && Array.isArray(rows)) decodeText(rows, fields);
      done(error, rows);
    };
    if (text === 'rollback') unread = [];
    if (values.some(Buffer.isBuffer)) {
      // `query` spells bytes out in hex. A prepared statement sends half as much, and parses less.
      const prepared: Done = (error) => (error ? done(error) : execute(text, values, decode));
      const last = unread.pop();
      return last === undefined ? prepared(null) : sendAfterUnread(last, prepared);
    }
    const statement = connection.format(text, values);
    if (text !== 'begin' && !text.startsWith(UNREAD)) return sendAfterUnread(statement, decode);
    unread.push(statement);
    return done(null, []);
  };
  Object.assign(connection, { query: send });
}

function openPool(address: URL): MysqlPool {
  const pool = mysql.createPool({
    uri: address.href,
    charset: 'utf8mb4',
    multipleStatements: true,
    connectTimeout: CONNECT_TIMEOUT_MS,
    keepAliveInitialDelay: KEEP_ALIVE_MS,
    // There is one for each size of group, and the database allows only so many in all.
    maxPreparedStatements: 80,
  });
  // A lost connection fails the query that needs it. Unheard, its event would also end the process.
  pool.on('connection', (connection) => connection.on('error', () => {}));
  pool.on('connection', adapt);
  return pool as unknown as MysqlPool;
}

/** No session can change this setting for itself, as one can on PostgreSQL. */
async function checkDurability(db: Database['db']): Promise<void> {
  const { rows } = await sql<{ mode: number }>`select @@innodb_flush_log_at_trx_commit as mode`.execute(db);
  const mode = Number(rows[0]?.mode);
  if (mode === 0 || mode === 2) {
    throw new Error(
      `innodb_flush_log_at_trx_commit is ${mode}, so a crash could lose saves that were confirmed. Set it to 1.`,
    );
  }
}

export async function openMysql(url: string): Promise<Database> {
  const address = new URL(url);
  const mayCreate = address.searchParams.has(CREATE_DATABASE);
  address.searchParams.delete(CREATE_DATABASE);
  if (address.pathname.length <= 1) throw new Error('its address names no database');
  if (mayCreate) await createIfMissing(address);

  const db = new Kysely<Tables>({
    dialect: new MysqlDialect({
      pool: openPool(address),
      async onCreateConnection(connection) {
        for (const setting of SESSION_SETTINGS) await connection.executeQuery(CompiledQuery.raw(setting));
      },
    }),
  });
  await checkDurability(db).catch(async (error) => {
    await db.destroy();
    throw error;
  });

  return {
    kind: 'mysql',
    db,
    writers: 3,
    async write(_players, work) {
      for (let tries = 1; ; tries++) {
        try {
          return await db.transaction().execute(work);
        } catch (error) {
          if (tries === DEADLOCK_TRIES || (error as { code?: string }).code !== 'ER_LOCK_DEADLOCK')
            throw error;
        }
      }
    },
  };
}

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Database, Tables } from './database';

const BUSY_TIMEOUT_MS = 5000;

/** SQLite does roll back DDL; saying so makes a migration all or nothing. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

let lastTurn = Promise.resolve();

/** Resolves to the function that ends the turn. */
function takeTurn(): Promise<() => void> {
  return new Promise((begin) => {
    lastTurn = lastTurn.then(() => new Promise((end) => begin(end)));
  });
}

/**
 * SQLite waits for a lock by blocking the thread, so two connections of one process must never overlap:
 * the one that holds the lock could not finish.
 */
class TurnTakingDriver extends SqliteDriver {
  private endTurn = (): void => {};

  override async acquireConnection(): Promise<DatabaseConnection> {
    this.endTurn = await takeTurn();
    return super.acquireConnection();
  }

  override async releaseConnection(): Promise<void> {
    await super.releaseConnection();
    this.endTurn();
  }

  override async destroy(): Promise<void> {
    const endTurn = await takeTurn();
    await super.destroy().finally(endTurn);
  }
}

class Dialect extends SqliteDialect {
  constructor(private readonly config: SqliteDialectConfig) {
    super(config);
  }

  override createDriver(): Driver {
    return new TurnTakingDriver(this.config);
  }

  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** Opens a file whose every commit is synced to disk before it returns. */
export function openSqliteFile(path: string): Libsql.Database {
  if (!existsSync(dirname(path))) throw new Error('its folder does not exist');
  const file = new Libsql(path);
  file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma journal_mode = wal; pragma synchronous = full`);
  return file;
}

export function openSqlite(path: string): Database {
  const file = openSqliteFile(path);
  // Zeroes freed pages, so that no old version outlives the deletion of its save.
  file.exec('pragma secure_delete = on');
  const statements = new LRUCache<string, SqliteStatement>({
    max: 256,
    // A plain BEGIN would fail at its first write, instead of waiting, if another process wrote meanwhile.
    memoMethod: (text) => file.prepare(text === 'begin' ? 'begin immediate' : text) as SqliteStatement,
  });
  const db = new Kysely<Tables>({
    dialect: new Dialect({
      database: {
        get inTransaction() {
          return file.inTransaction;
        },
        prepare: (text) => statements.memo(text),
        close() {
          // The file stays open until its statements are collected, so empty the log now:
          // a backup needs the file complete, and a deleted save must not linger in the log.
          file.exec('pragma wal_checkpoint(truncate)');
          file.close();
        },
      },
    }),
  });
  return { kind: 'sqlite', db, writers: 1, write: (_players, work) => db.transaction().execute(work) };
}

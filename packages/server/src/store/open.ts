import { DATABASE_NAMES, databaseKind } from '../settings';
import type { Database } from './database';
import { migrateSchema } from './schema';

/** Each loads only its own driver. */
const OPENERS = {
  sqlite: async (path: string) => (await import('./sqlite')).openSqlite(path),
  postgres: async (url: string) => (await import('./postgres')).openPostgres(url),
  mysql: async (url: string) => (await import('./mysql')).openMysql(url),
};

/** Opens the database, and brings its schema up to date. */
export async function openDatabase(location: string): Promise<Database> {
  const kind = databaseKind(location);
  let database: Database | undefined;
  try {
    database = await OPENERS[kind](location);
    await migrateSchema(database);
    return database;
  } catch (error) {
    await database?.db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    // An address holds a password.
    const name = kind === 'sqlite' ? location : `the ${DATABASE_NAMES[kind]} database`;
    throw new Error(`Cannot open ${name}: ${message || code}`);
  }
}

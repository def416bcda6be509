import { DATABASE_NAMES, databaseKind } from '../settings';
import type { Database } from './database';
import { hasSchema, migrateSchema } from './schema';

/** Each loads only its own driver. */
const OPENERS = {
  sqlite: async (path: string) => (await import('./sqlite')).openSqlite(path),
  postgres: async (url: string) => (await import('./postgres')).openPostgres(url),
  mysql: async (url: string) => (await import('./mysql')).openMysql(url),
};

/** Opens the database, and brings its schema up to date. With `mustExist`, it must be one that a server has used. */
export async function openDatabase(location: string, { mustExist = false } = {}): Promise<Database> {
  const kind = databaseKind(location);
  let database: Database | undefined;
  try {
    database = await OPENERS[kind](location);
    if (mustExist && !(await hasSchema(database)))
      throw new Error('no savekit server has used it. Set DATABASE_URL as for the server.');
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

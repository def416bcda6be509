import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { DATABASE_NAMES, databaseKind, MEMORY_DATABASE, MIN_SECRET_CHARS, type Settings } from '../settings';

/** The given secret, or else a random one, which is kept beside a SQLite file so that tokens outlive a restart. */
export function findSecret({ secret, database, gateway }: Settings): string {
  if (secret) return secret;
  const kind = databaseKind(database);
  if (kind !== 'sqlite' && !gateway) {
    throw new Error(
      `SAVEKIT_SECRET (secret) is needed with ${DATABASE_NAMES[kind]}, the same on every instance. Make one with: openssl rand -hex 32`,
    );
  }
  const fresh = randomBytes(32).toString('hex');
  // The gateway login issues no tokens.
  if (database === MEMORY_DATABASE || gateway) return fresh;

  const path = `${database}.secret`;
  if (!existsSync(path)) createOnce(path, `${fresh}\n`);
  const kept = readFileSync(path, 'utf8').trim();
  if (kept.length < MIN_SECRET_CHARS) {
    throw new Error(
      `${path} holds fewer than ${MIN_SECRET_CHARS} characters. Delete it to have a new secret made.`,
    );
  }
  return kept;
}

/** Linking a finished file means that a kill, or a second server starting, never meets half a secret. */
function createOnce(path: string, text: string): void {
  const draft = `${path}.${randomBytes(4).toString('hex')}`;
  writeFileSync(draft, text, { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft);
  }
}

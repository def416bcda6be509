import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { resolve } from 'node:path';
import { databaseKind, type Settings } from '../settings';
import { type Actor, openStore, type Store } from '../store/store';

/** What a command works with. */
export interface Desk {
  store: Store;
  actor: Actor;
}

/** A mistyped path or address must not pass for a server with no players. */
export async function openExistingStore(settings: Settings): Promise<Store> {
  if (databaseKind(settings.database) === 'sqlite' && !existsSync(settings.database)) {
    throw new Error(
      `There is no database at ${resolve(settings.database)}. Set DATABASE_URL as for the server.`,
    );
  }
  return openStore(settings, { mustExist: true });
}

/** Opens the database for one command. */
export async function atDesk(
  settings: Settings,
  { by, note }: { by?: string; note?: string },
  command: (desk: Desk) => Promise<void>,
): Promise<void> {
  const store = await openExistingStore(settings);
  try {
    await command({ store, actor: { by: `cli:${by ?? systemUser()}`, note } });
  } finally {
    await store.close();
  }
}

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a user id that has no name.
    return 'unknown';
  }
}

/** Logs a command that only reads. Such a command must still work on a full disk, when an export matters most. */
export async function recordLook(
  { store, actor }: Desk,
  action: string,
  player: string | null,
  details: Record<string, unknown> = {},
): Promise<void> {
  await store.record(action, player, actor, details).catch((error: Error) => {
    console.error(`This command is missing from the audit log: ${error.message}`);
  });
}

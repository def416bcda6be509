import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { databaseKind, type Settings } from './settings';
import { openStore, type Selection, type Store, type StoredVersion } from './store/store';

type OfPlayer = Selection & { player: string };

/** Opens the database for one command. A mistyped path must not pass for a server with no players. */
export async function withStore(settings: Settings, command: (store: Store) => Promise<void>): Promise<void> {
  if (databaseKind(settings.database) === 'sqlite' && !existsSync(settings.database)) {
    throw new Error(
      `There is no database at ${resolve(settings.database)}. Set DATABASE_URL as for the server.`,
    );
  }
  const store = await openStore(settings);
  try {
    await command(store);
  } finally {
    await store.close();
  }
}

export async function listVersions(
  store: Store,
  { json, limit, ...selection }: Selection & { json?: boolean; limit: number },
): Promise<void> {
  const versions = await store.versions(selection, limit + 1);
  const shown = versions.slice(0, limit);
  if (json) console.log(JSON.stringify(shown, null, 2));
  else if (shown.length > 0) console.table(shown);
  else console.log('No saves match.');
  if (versions.length > limit)
    console.error(`Only the first ${limit} are shown. Name a player, or raise --limit.`);
}

export async function exportVersion(
  store: Store,
  { out, ...selection }: OfPlayer & { out?: string },
): Promise<void> {
  const { player, name, slot } = await findOneSave(store, selection);
  const copy = await store.read({ player, name, slot, version: selection.version });
  if (!copy) throw new Error('That version has just been replaced or deleted.');
  // Exports are often a player's last good copy, so one never overwrites another.
  if (out) writeFileSync(out, copy.text, { flag: 'wx' });
  else process.stdout.write(copy.text);
}

export async function deleteVersions(
  store: Store,
  { yes, ...selection }: OfPlayer & { yes?: boolean },
): Promise<void> {
  if (selection.version !== undefined) await findOneSave(store, selection);
  const versions = await findVersions(store, selection);
  if (!yes) {
    console.table(versions);
    throw new Error('Nothing was deleted. Add --yes to delete the versions above. It cannot be undone.');
  }
  console.log(`Versions deleted: ${await store.remove(selection)}`);
}

async function findVersions(store: Store, selection: OfPlayer): Promise<StoredVersion[]> {
  const versions = await store.versions(selection);
  if (versions.length === 0)
    throw new Error(`Nothing matches ${JSON.stringify(selection)}. Try the list command.`);
  return versions;
}

async function findOneSave(store: Store, selection: OfPlayer): Promise<StoredVersion> {
  const versions = await findVersions(store, selection);
  const saves = new Set(
    versions.map(({ name, slot }) => `--name ${JSON.stringify(name)} --slot ${JSON.stringify(slot)}`),
  );
  if (saves.size > 1) throw new Error(`Several saves match. Choose one:\n${[...saves].join('\n')}`);
  return versions[0] as StoredVersion;
}

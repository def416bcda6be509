import { writeFileSync } from 'node:fs';
import type { Selection, Store, StoredVersion } from '../store/store';
import { type Desk, recordLook } from './desk';
import { exactPlayer, saveOptions } from './lookup';

const DEVICES_KEEP_THEIRS =
  "The player's devices keep their own saves, and upload them again at their next sync. To erase those too, the game must delete them.";

type OfPlayer = Selection & { player: string };

/** Only the fields that select, with a short id replaced by the player's id. */
async function selectionOf(store: Store, { player, name, slot, version }: Selection): Promise<Selection> {
  const id = player === undefined ? undefined : ((await exactPlayer(store, player))?.player ?? player);
  const fields = Object.entries({ player: id, name, slot, version });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

export async function listVersions(
  desk: Desk,
  { json, limit, ...options }: Selection & { json?: boolean; limit: number },
): Promise<void> {
  const selection = await selectionOf(desk.store, options);
  const versions = await desk.store.versions(selection, limit + 1);
  await recordLook(desk, 'list', selection.player ?? null);
  const shown = versions.slice(0, limit);
  if (json) console.log(JSON.stringify(shown, null, 2));
  else if (shown.length > 0) console.table(shown);
  else console.log('No saves match.');
  if (versions.length > limit)
    console.error(`Only the first ${limit} are shown. Name a player, or raise --limit.`);
}

export async function exportVersion(desk: Desk, options: OfPlayer & { out?: string }): Promise<void> {
  const selection = (await selectionOf(desk.store, options)) as OfPlayer;
  const { player, name, slot, version } = await findOneSave(desk.store, selection);
  const copy = await desk.store.read({ player, name, slot, version: selection.version });
  if (!copy) throw new Error('That version has just been replaced or deleted.');
  // Exports are often a player's last good copy, so one never overwrites another.
  if (options.out) writeFileSync(options.out, copy.text, { flag: 'wx' });
  else process.stdout.write(copy.text);
  await recordLook(desk, 'export', player, { name, slot, version });
}

export async function deleteVersions(
  { store, actor }: Desk,
  options: OfPlayer & { yes?: boolean },
): Promise<void> {
  const selection = (await selectionOf(store, options)) as OfPlayer;
  if (selection.version !== undefined) await findOneSave(store, selection);
  const versions = await findVersions(store, selection);
  if (!options.yes) {
    console.table(versions);
    throw new Error('Nothing was deleted. Add --yes to delete the versions above. It cannot be undone.');
  }
  console.log(`Versions deleted: ${await store.remove(selection, actor)}`);
  if (selection.version === undefined) console.error(DEVICES_KEEP_THEIRS);
}

async function findVersions(store: Store, selection: OfPlayer): Promise<StoredVersion[]> {
  const versions = await store.versions(selection);
  if (versions.length === 0)
    throw new Error(`Nothing matches ${JSON.stringify(selection)}. Try the list command.`);
  return versions;
}

async function findOneSave(store: Store, selection: OfPlayer): Promise<StoredVersion> {
  const versions = await findVersions(store, selection);
  const saves = saveOptions(versions);
  if (saves.length > 1) throw new Error(`Several saves match. Choose one:\n${saves.join('\n')}`);
  return versions[0] as StoredVersion;
}

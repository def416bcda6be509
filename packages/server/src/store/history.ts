import { randomBytes } from 'node:crypto';
import { readCloudCopy, rollbackCopy } from '@savekit/cloud';
import { Refusal } from '../refusal';
import { requireHead, withAccount, withAccounts } from './accounts';
import { collectAppends, encodeWhole } from './appends';
import { type Actor, record } from './audit';
import type { Database, Db, HeadRow, SaveKey } from './database';
import { DAILY_MS } from './retention';
import { dropVersions, listStored } from './thinning';
import { readText } from './versions';

/** A field that is left out matches everything. */
export type Selection = Partial<SaveKey & { version: number }>;

export interface StoredVersion extends SaveKey {
  version: number;
  tag: string;
  savedAt: string;
  bytes: number;
  device: string | null;
  /** Set if this version is a rollback to that one. */
  rollbackOf: number | null;
}

export interface Rollback {
  /** The latest version now. */
  version: number;
  /** A rollback to this version undoes the rollback, however often it was repeated. */
  replaced: number;
}

export async function listVersions(
  db: Db,
  { player, name, slot, version, notAfter }: Selection & { notAfter?: number },
  limit: number,
): Promise<StoredVersion[]> {
  let query = db
    .selectFrom('savekit_players as p')
    .innerJoin('savekit_heads as h', 'h.player_id', 'p.id')
    .innerJoin('savekit_history as v', 'v.save_id', 'h.id')
    .select(['p.player', 'h.name', 'h.slot', 'v.version', 'v.tag', 'v.saved_at', 'v.bytes', 'v.device'])
    .select('v.rollback_of as rollbackOf')
    .where((row) => row.and({ 'p.player': player, 'h.name': name, 'h.slot': slot, 'v.version': version }));
  if (notAfter !== undefined) query = query.where('v.saved_at', '<=', Math.floor(notAfter));
  const rows = await query
    .orderBy('p.player')
    .orderBy('h.name')
    .orderBy('h.slot')
    .orderBy('v.version', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ saved_at, ...row }) => ({ ...row, savedAt: new Date(saved_at).toISOString() }));
}

/** The latest version that is no rollback to this one. */
async function beforeRepeats(db: Db, head: HeadRow, version: number): Promise<number> {
  const found = await db
    .selectFrom('savekit_history')
    .select('version')
    .where('save_id', '=', head.id)
    .where((row) => row.or([row('rollback_of', 'is', null), row('rollback_of', '!=', version)]))
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  return found?.version ?? head.version;
}

/** A text that is no cloud copy goes back as it is. Devices would ignore a cloud copy that went back that way. */
function rollbackText(earlier: string, latest: string, tag: string): string {
  const copy = rollbackCopy(earlier, latest, tag);
  if (copy !== null) return copy;
  const target = readCloudCopy(earlier);
  if (!target.ok && target.reason === 'future_version')
    throw new Refusal(
      'conflict',
      'A newer savekit wrote that version. Update the server, and roll back then.',
    );
  if (!target.ok && readCloudCopy(latest).ok)
    throw new Refusal('conflict', `No device could open that version, so choose another. ${target.message}`);
  return earlier;
}

/**
 * Stores an earlier version's data as a new version, in a form that devices take for newer than their own.
 * It does so even if the cloud holds that data already: a device may hold damaged play that it has not uploaded yet.
 * Thinning is left to the player's next write, because a command may not have the server's bound in its environment.
 */
export function rollBack(
  database: Database,
  save: SaveKey,
  version: number,
  actor: Actor,
): Promise<Rollback> {
  return withAccount(database, save.player, async (db, account) => {
    const head = requireHead(account, save);
    const earlier = await readText(db, head.id, version);
    const latest = await readText(db, head.id, head.version);
    if (!earlier || !latest) throw new Refusal('not_found', `Version ${version} of that save is not kept`);

    const replaced = await beforeRepeats(db, head, version);
    const now = Date.now();
    const pinned_until = now + DAILY_MS;
    const tag = randomBytes(8).toString('hex');
    const text = rollbackText(earlier.text, latest.text, tag);
    const appends = collectAppends(db, database.kind, now);
    appends.add(head, encodeWhole(Buffer.from(text)), {
      tag,
      device: null,
      rollback_of: version,
      pinned_until,
    });
    await appends.flush();
    await db
      .updateTable('savekit_history')
      .set({ pinned_until })
      .where('save_id', '=', head.id)
      .where('version', '=', replaced)
      .execute();
    const details = { name: save.name, slot: save.slot, to: version, replaced, version: head.version };
    await record(db, 'rollback', save.player, actor, details);
    return { version: head.version, replaced };
  });
}

async function removeVersion(db: Db, head: HeadRow, version: number): Promise<number> {
  if (head.version === version) {
    throw new Refusal(
      'conflict',
      `Version ${version} is the latest, and can only be deleted with the whole save`,
    );
  }
  const versions = await listStored(db, head);
  const doomed = new Set(versions.filter((other) => other.version === version));
  await dropVersions(db, head, versions, doomed, Date.now());
  return doomed.size;
}

async function removeSave(db: Db, { id, player_id }: HeadRow): Promise<number> {
  await db.deleteFrom('savekit_heads').where('id', '=', id).execute();
  await db
    .deleteFrom('savekit_grants')
    .where('player_id', '=', player_id)
    .where('save_id', '=', id)
    .execute();
  const { numDeletedRows } = await db
    .deleteFrom('savekit_history')
    .where('save_id', '=', id)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** The player's row stays, so that the short id and a revocation still hold if the player comes back. */
export function remove(
  database: Database,
  selection: Selection & { player: string },
  actor?: Actor,
): Promise<number> {
  const { player, name, slot, version } = selection;
  return withAccounts(database, [player], async (db, accounts) => {
    const account = accounts.get(player);
    if (!account) return 0;
    let versions = 0;
    for (const head of account.heads) {
      if (head.name !== (name ?? head.name) || head.slot !== (slot ?? head.slot)) continue;
      versions += await (version === undefined ? removeSave(db, head) : removeVersion(db, head, version));
    }
    if ([name, slot, version].every((field) => field === undefined)) {
      await db.deleteFrom('savekit_devices').where('player_id', '=', account.id).execute();
    }
    if (actor && versions > 0) await record(db, 'delete', player, actor, { name, slot, version, versions });
    return versions;
  });
}

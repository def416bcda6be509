import { sql } from 'kysely';
import { type Account, withAccounts } from './accounts';
import { type Database, type Db, type HeadRow, inBatches } from './database';
import { expiryTimes, HOUR_MS, type KeptVersion, leastWorthKeeping } from './retention';
import { joinRows, VERSION_OVERHEAD_BYTES } from './versions';

/** Thinning to below the bound leaves room for many writes before it is needed again. */
const SHARE_AFTER_TRIM = 0.8;
/** Their players' writes wait while they are thinned. */
const SAVES_A_SWEEP = 16;

interface Stored extends KeptVersion {
  keep: number;
}

export function listStored(db: Db, head: HeadRow): Promise<Stored[]> {
  const size = sql<number>`coalesce(length(first_line), 0) + length(tail) + ${sql.lit(VERSION_OVERHEAD_BYTES)}`;
  return db
    .selectFrom('savekit_history')
    .select(['version', 'saved_at', 'pinned_until', 'keep', size.as('size')])
    .where('save_id', '=', head.id)
    .orderBy('version')
    .execute();
}

/** Rewrites a version so that it no longer needs those from `from` up to itself. */
async function absorb(db: Db, head: HeadRow, from: number, survivor: Stored): Promise<void> {
  const rows = await db
    .selectFrom('savekit_history')
    .select(['keep', 'tail'])
    .where('save_id', '=', head.id)
    .where('version', '>=', from)
    .where('version', '<=', survivor.version)
    .orderBy('version')
    .execute();
  const joined = joinRows(rows);
  const tail = Buffer.from(joined.tail);
  await db
    .updateTable('savekit_history')
    .set({ keep: joined.keep, tail })
    .where('save_id', '=', head.id)
    .where('version', '=', survivor.version)
    .execute();
  survivor.size += tail.length - (rows.at(-1)?.tail.byteLength ?? 0);
  survivor.keep = joined.keep;
}

/** Deletes versions, leaving the text of every other one as it was. Brings the head up to date, here and stored. */
export async function dropVersions(
  db: Db,
  head: HeadRow,
  versions: Stored[],
  doomed: Set<KeptVersion>,
  now: number,
): Promise<Stored[]> {
  // The doomed version from which on the next survivor takes text: the one that keeps the least, and the last such.
  let source: Stored | undefined;
  for (const version of versions) {
    if (doomed.has(version)) {
      if (!source || version.keep <= source.keep) source = version;
      continue;
    }
    if (source && source.keep < version.keep) await absorb(db, head, source.version, version);
    source = undefined;
  }
  const numbers = versions.filter((version) => doomed.has(version)).map(({ version }) => version);
  for (const batch of inBatches(numbers)) {
    await db
      .deleteFrom('savekit_history')
      .where('save_id', '=', head.id)
      .where('version', 'in', batch)
      .execute();
  }

  const left = versions.filter((version) => !doomed.has(version));
  const nextExpiry = expiryTimes(left).reduce((a, b) => Math.min(a, b), Infinity);
  head.stored_bytes = left.reduce((sum, { size }) => sum + size, 0);
  head.thin_at = nextExpiry === Infinity ? null : Math.max(nextExpiry, now + HOUR_MS);
  await db
    .updateTable('savekit_heads')
    .set({ stored_bytes: head.stored_bytes, thin_at: head.thin_at })
    .where('id', '=', head.id)
    .execute();
  return left;
}

/** Drops the expired versions of each save that is due. */
async function thinByAge(db: Db, { heads }: Account, now: number): Promise<void> {
  for (const head of heads) {
    if (head.thin_at === null || head.thin_at > now) continue;
    const versions = await listStored(db, head);
    const expiry = expiryTimes(versions);
    await dropVersions(
      db,
      head,
      versions,
      new Set(versions.filter((_, index) => (expiry[index] as number) <= now)),
      now,
    );
  }
}

/** What a player's versions take beyond the latest text of each save. */
function historyBytesOf({ heads }: Account): number {
  return heads.reduce((sum, head) => sum + head.stored_bytes - head.bytes - VERSION_OVERHEAD_BYTES, 0);
}

async function thinBySize(db: Db, account: Account, maxBytes: number, now: number): Promise<void> {
  const saves: Stored[][] = [];
  for (const head of account.heads) saves.push(await listStored(db, head));
  // A version frees less than its size when the next one takes over some of its text, so this may take a few rounds.
  while (historyBytesOf(account) > maxBytes) {
    const doomed = leastWorthKeeping(saves, historyBytesOf(account) - maxBytes * SHARE_AFTER_TRIM, now);
    if (doomed.size === 0) return;
    for (const [index, head] of account.heads.entries()) {
      const versions = saves[index] as Stored[];
      if (versions.some((version) => doomed.has(version)))
        saves[index] = await dropVersions(db, head, versions, doomed, now);
    }
  }
}

/** For the transaction that has just written to the account, so that the bound holds at every commit. */
export async function thinAccount(db: Db, account: Account, maxBytes: number, now: number): Promise<void> {
  await thinByAge(db, account, now);
  if (historyBytesOf(account) > maxBytes) await thinBySize(db, account, maxBytes, now);
}

/** Thins a few of the saves that are due, which an index finds. Resolves to how many those were. */
export async function sweep(database: Database, now: number): Promise<number> {
  const due = await database.db
    .selectFrom('savekit_heads as h')
    .innerJoin('savekit_players as p', 'p.id', 'h.player_id')
    .select('p.player')
    .where('h.thin_at', '<=', now)
    .orderBy('h.thin_at')
    .limit(SAVES_A_SWEEP)
    .execute();
  if (due.length === 0) return 0;
  await withAccounts(database, [...new Set(due.map(({ player }) => player))], async (db, accounts) => {
    for (const account of accounts.values()) await thinByAge(db, account, now);
  });
  return due.length;
}

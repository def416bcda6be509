import type { Grant } from '@savekit/cloud';
import type { Settings } from '../settings';
import { type Account, headOf, loadAccounts, registerPlayers } from './accounts';
import { addKnownApps, type KnownApp, listKnownApps } from './apps';
import { type Actor, type AuditEntry, listAudit, record } from './audit';
import type { HeadRow, SaveKey } from './database';
import { type Count, type Device, listDevices } from './devices';
import { addGrant, cancelGrant, listGrants, openGrants, type StoredGrant } from './grants';
import { groupCommit } from './group-commit';
import { createHealthCounts, type HealthRange } from './health';
import { listVersions, type Rollback, remove, rollBack, type Selection, type StoredVersion } from './history';
import { openDatabase } from './open';
import { findPlayers, type Player, readPlayer, revokeTokens } from './players';
import { writeProbe } from './probe';
import { commitSyncs, compare, type Limits, type Sync, type SyncOutcome } from './syncs';
import { sweep } from './thinning';
import { type Download, readDownload, readText } from './versions';

export type {
  Actor,
  AuditEntry,
  Count,
  Device,
  KnownApp,
  Player,
  Rollback,
  SaveKey,
  Selection,
  StoredGrant,
  StoredVersion,
};

/** A small write can succeed on a disk that is too full for the players', so their failure counts for this long. */
const FAILED_WRITE_MS = 5000;
const READERS = 2;

export interface StoredSave extends SaveKey {
  version: number;
  tag: string;
  savedAt: string;
  bytes: number;
  /** What all its kept versions take. */
  storedBytes: number;
  openGrants: number;
}

/** What the players' routes use. */
export interface PlayerStore {
  /** Resolves once whatever the request changes is durable. A repeat of the latest write is `stored`. */
  sync(sync: Sync): Promise<SyncOutcome>;
  /** Null if the head's version has gone since it was read. */
  download(head: HeadRow, known: string | null): Promise<Download | null>;
  openGrants(head: HeadRow): Promise<Grant[]>;
  /** Gives a new player a short id. */
  register(player: string): Promise<Player>;
}

/** An operator's mistake rejects with a `Refusal`. Each change writes its audit entry in its own transaction. */
export interface Store extends PlayerStore {
  /** By short id, player id, an id without its login, or the start of a player id. `''` gives the newest. */
  findPlayers(query: string, limit?: number): Promise<Player[]>;
  player(player: string): Promise<Player | null>;
  saves(player: string): Promise<StoredSave[]>;
  /** The latest first. */
  devices(player: string): Promise<Device[]>;
  revokeTokens(player: string, actor: Actor): Promise<void>;

  /** Every app that a server on this database has been set up with. */
  knownApps(): Promise<KnownApp[]>;
  addKnownApps(apps: KnownApp[]): Promise<void>;

  /** Every kept version, save by save, newest first. */
  versions(selection: Selection, limit?: number): Promise<StoredVersion[]>;
  /** The latest kept version at or before that time. */
  versionAt(save: SaveKey, timeMs: number): Promise<StoredVersion | null>;
  /** The latest version, unless another is named. */
  read(save: SaveKey & { version?: number }): Promise<{ tag: string; text: string } | null>;
  rollback(save: SaveKey, version: number, actor: Actor): Promise<Rollback>;
  /** Whole saves, or old versions of them. A save's latest version goes only with the save. */
  remove(selection: Selection & { player: string }, actor?: Actor): Promise<number>;

  /** A repeat changes nothing. The same id with other contents is refused. */
  grant(save: SaveKey, grant: Grant, actor: Actor): Promise<{ created: boolean; grant: StoredGrant }>;
  /** The newest first. */
  grants(player: string): Promise<StoredGrant[]>;
  cancelGrant(player: string, id: string, actor: Actor): Promise<void>;

  /** The newest first. `before` is an entry's id. */
  audit(filter: { player?: string; before?: number }, limit?: number): Promise<AuditEntry[]>;
  record(
    action: string,
    player: string | null,
    actor: Actor,
    details?: Record<string, unknown>,
  ): Promise<void>;

  /** Of all instances. A step of whole hours reaches back 90 days, and any other two days. */
  health(range: HealthRange): Promise<(Count & { at: number })[]>;
  /** Of this process, since it started. */
  healthTotals(): Count[];
  flushHealth(): Promise<void>;
  dropOldHealth(): Promise<void>;
  /** Thins a few of the saves that are due, and resolves to how many. */
  thin(): Promise<number>;
  /** Rejects when writes fail. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

function uploadBytes({ upload }: Sync): number {
  if (!upload) return 0;
  return 'body' in upload ? upload.body.length : upload.patch.first.length + upload.patch.tail.length;
}

export async function openStore(
  settings: Pick<Settings, 'database'> & Limits,
  opening?: { mustExist: boolean },
): Promise<Store> {
  const database = await openDatabase(settings.database, opening);
  const { db, kind } = database;
  const counts = createHealthCounts(database);
  const probe = writeProbe(database);
  let writeFailedAt = -Infinity;

  async function commit(syncs: Sync[]): Promise<SyncOutcome[]> {
    try {
      const outcomes = await commitSyncs(database, syncs, settings);
      for (const { playerId = 0, counts: added = [], state } of outcomes) {
        counts.add(playerId, added);
        if (state === 'stored') writeFailedAt = -Infinity;
      }
      return outcomes;
    } catch (error) {
      writeFailedAt = performance.now();
      throw error;
    }
  }

  async function look(syncs: Sync[]): Promise<SyncOutcome[]> {
    const accounts = await loadAccounts(
      database,
      syncs.map(({ player }) => player),
    );
    return syncs.map((sync) => compare(sync, accounts.get(sync.player)));
  }

  const writes = groupCommit(commit, database.writers, uploadBytes);
  const reads = groupCommit(look, READERS);
  const accountOf = async (player: string): Promise<Account | undefined> =>
    (await loadAccounts(database, [player])).get(player);

  async function ofAccount<Item>(
    player: string,
    list: (account: Account) => Promise<Item[]>,
  ): Promise<Item[]> {
    const account = await accountOf(player);
    return account ? list(account) : [];
  }

  async function describeSave(player: string, head: HeadRow): Promise<StoredSave[]> {
    const { name, slot } = head;
    const latest = await listVersions(db, { player, name, slot }, 1);
    return latest.map(({ version, tag, savedAt, bytes }) => {
      return {
        player,
        name,
        slot,
        version,
        tag,
        savedAt,
        bytes,
        storedBytes: head.stored_bytes,
        openGrants: head.open_grants,
      };
    });
  }

  return {
    sync: (sync) => (sync.upload || sync.report || sync.results?.length ? writes : reads).submit(sync),
    download: (head, known) => readDownload(db, head, known),
    openGrants: (head) => openGrants(db, head),
    async register(player) {
      const known = await readPlayer(db, player);
      if (known) return known;
      await database.write([], (transaction) => registerPlayers(transaction, kind, [player]));
      return (await readPlayer(db, player)) as Player;
    },

    findPlayers: (query, limit = 20) => findPlayers(db, query, limit),
    player: (player) => readPlayer(db, player),
    saves: (player) =>
      ofAccount(player, async ({ heads }) => {
        const inOrder = heads.sort((a, b) => a.id - b.id);
        return (await Promise.all(inOrder.map((head) => describeSave(player, head)))).flat();
      }),
    devices: (player) => ofAccount(player, (account) => listDevices(db, account)),
    revokeTokens: (player, actor) => revokeTokens(database, player, actor),

    knownApps: () => listKnownApps(database),
    addKnownApps: (apps) => addKnownApps(database, apps),

    versions: (selection, limit = Number.MAX_SAFE_INTEGER) => listVersions(db, selection, limit),
    async versionAt({ player, name, slot }, timeMs) {
      const [found] = await listVersions(db, { player, name, slot, notAfter: timeMs }, 1);
      return found ?? null;
    },
    async read(save) {
      const head = headOf(await accountOf(save.player), save);
      return head ? readText(db, head.id, save.version ?? head.version) : null;
    },
    rollback: (save, version, actor) => rollBack(database, save, version, actor),
    remove: (selection, actor) => remove(database, selection, actor),

    grant: (save, grant, actor) => addGrant(database, save, grant, actor),
    grants: (player) => ofAccount(player, (account) => listGrants(db, player, account)),
    cancelGrant: (player, id, actor) => cancelGrant(database, player, id, actor),

    audit: (filter, limit = 100) => listAudit(db, filter, limit),
    record: (action, player, actor, details) => record(db, action, player, actor, details),

    health: counts.read,
    healthTotals: counts.totals,
    flushHealth: counts.flush,
    dropOldHealth: () => counts.dropOld(Date.now()),
    thin: () => sweep(database, Date.now()),
    async ping() {
      await probe();
      if (performance.now() - writeFailedAt < FAILED_WRITE_MS)
        throw new Error("The players' latest writes failed");
    },

    async close() {
      await Promise.all([writes.drained(), reads.drained()]);
      // Counts are no reason to keep a server from stopping.
      await counts.flush().catch(() => {});
      await db.destroy();
    },
  };
}

import { Refusal } from '../refusal';
import type { DatabaseKind } from '../settings';
import { type Database, type Db, type HeadRow, insertUnlessPresent, type SaveKey } from './database';
import { drawPlayerId } from './short-id';
import { type AccountRow, selectAccounts } from './statements';

/** Part of the stored format: a save's id is its player's id times this, plus a number of its own. */
export const SAVES_A_PLAYER = 1000;

/** A player and the heads of all their saves: what every decision about a request needs, from one query. */
export interface Account {
  id: number;
  revokedAt: number | null;
  heads: HeadRow[];
}

export type Accounts = Map<string, Account>;

function groupAccounts(rows: AccountRow[]): Accounts {
  const accounts: Accounts = new Map();
  for (const row of rows) {
    const account = accounts.get(row.player) ?? { id: row.account_id, revokedAt: row.revoked_at, heads: [] };
    accounts.set(row.player, account);
    if (row.id !== null) account.heads.push(row);
  }
  return accounts;
}

export async function loadAccounts({ db, kind }: Database, players: string[]): Promise<Accounts> {
  return groupAccounts(await selectAccounts(db, kind, [...new Set(players)], false));
}

/** A durable transaction in which nobody else writes for these players. An unknown player has no account in it. */
export function withAccounts<Result>(
  database: Database,
  players: string[],
  work: (db: Db, accounts: Accounts) => Promise<Result>,
): Promise<Result> {
  return database.write(players, async (db) =>
    work(db, groupAccounts(await selectAccounts(db, database.kind, players, true))),
  );
}

/** For an operator's command, which names a player who must exist. */
export function withAccount<Result>(
  database: Database,
  player: string,
  work: (db: Db, account: Account) => Promise<Result>,
): Promise<Result> {
  return withAccounts(database, [player], (db, accounts) => {
    const account = accounts.get(player);
    if (!account) throw new Refusal('not_found', `There is no player ${player}`);
    return work(db, account);
  });
}

export function headOf(account: Account | undefined, { name, slot }: SaveKey): HeadRow | undefined {
  return account?.heads.find((head) => head.name === name && head.slot === slot);
}

export function requireHead(account: Account, save: SaveKey): HeadRow {
  const head = headOf(account, save);
  if (head) return head;
  throw new Refusal('not_found', `${save.player} has no save "${save.name}" in slot "${save.slot}"`);
}

export function unusedSaveId({ id, heads }: Account): number {
  const used = new Set(heads.map((head) => head.id));
  let saveId = id * SAVES_A_PLAYER;
  while (used.has(saveId)) saveId += 1;
  return saveId;
}

/** Gives each player who has none a short id. One that is taken already is drawn again. */
export async function registerPlayers(db: Db, kind: DatabaseKind, players: string[]): Promise<void> {
  // In one order, so that two instances never wait for each other.
  let missing = [...new Set(players)].sort();
  while (missing.length > 0) {
    const created_at = Date.now();
    const insert = db
      .insertInto('savekit_players')
      .values(missing.map((player) => ({ player, id: drawPlayerId(), created_at, revoked_at: null })));
    await insertUnlessPresent(kind, insert, 'created_at');
    const rows = await db
      .selectFrom('savekit_players')
      .select('player')
      .where('player', 'in', missing)
      .execute();
    const found = new Set(rows.map(({ player }) => player));
    const asked = missing.length;
    missing = missing.filter((player) => !found.has(player));
    // Otherwise this loop would never end.
    if (asked - missing.length !== found.size)
      throw new Error('The database has altered a player id. It must store UTF-8.');
  }
}

import { withAccount } from './accounts';
import { type Actor, record, storableText } from './audit';
import type { Database, Db, PlayerRow } from './database';
import { formatShortId, parseShortId } from './short-id';

const MAX_QUERY_CHARS = 256;
/** Sorts after every other character. */
const LAST_CHARACTER = '\u{10ffff}';
const MAX_LOGINS = 50;

export interface Player {
  player: string;
  shortId: string;
  createdAt: number;
  revokedAt: number | null;
}

function describe({ player, id, created_at, revoked_at }: PlayerRow): Player {
  return { player, shortId: formatShortId(id), createdAt: created_at, revokedAt: revoked_at };
}

const allPlayers = (db: Db) => db.selectFrom('savekit_players').selectAll();

export async function readPlayer(db: Db, player: string): Promise<Player | null> {
  const row = await allPlayers(db).where('player', '=', storableText(player, Infinity)).executeTakeFirst();
  return row ? describe(row) : null;
}

/** Such as `wechat:`. Each is found by one step in the index, past all the players of the one before. */
async function loginPrefixes(db: Db): Promise<string[]> {
  const prefixes: string[] = [];
  while (prefixes.length < MAX_LOGINS) {
    const after = prefixes.length > 0 ? prefixes.at(-1) + LAST_CHARACTER : '';
    const next = await allPlayers(db)
      .where('player', '>', after)
      .orderBy('player')
      .limit(1)
      .executeTakeFirst();
    if (!next) break;
    prefixes.push(`${next.player.split(':', 1)[0]}:`);
  }
  return prefixes;
}

/** Exact matches come first. Every query goes by an index. */
export async function findPlayers(db: Db, typed: string, limit: number): Promise<Player[]> {
  const query = storableText(typed.trim(), MAX_QUERY_CHARS);
  if (query === '') {
    const newest = allPlayers(db).orderBy('created_at', 'desc').orderBy('id', 'desc');
    return (await newest.limit(limit).execute()).map(describe);
  }
  const wholeIds = [query, ...(await loginPrefixes(db)).map((prefix) => prefix + query)];
  const searches = [
    allPlayers(db).where('id', '=', parseShortId(query) ?? 0),
    allPlayers(db).where('player', 'in', wholeIds),
    allPlayers(db)
      .where('player', '>', query)
      .where('player', '<', query + LAST_CHARACTER)
      .orderBy('player'),
  ];
  const found = new Map<string, PlayerRow>();
  for (const search of searches)
    for (const row of await search.limit(limit).execute()) found.set(row.player, row);
  return [...found.values()].slice(0, limit).map(describe);
}

export function revokeTokens(database: Database, player: string, actor: Actor): Promise<void> {
  return withAccount(database, player, async (db) => {
    await db
      .updateTable('savekit_players')
      .set({ revoked_at: Date.now() })
      .where('player', '=', player)
      .execute();
    await record(db, 'revoke', player, actor);
  });
}

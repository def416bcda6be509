import { sql } from 'kysely';
import { checkSettings } from '../src/settings';
import { SAVES_A_PLAYER } from '../src/store/accounts';
import type { Database } from '../src/store/database';
import { openDatabase } from '../src/store/open';
import { DAY_MS, HOUR_MS } from '../src/store/retention';
import { formatShortId } from '../src/store/short-id';
import { openStore, type Store } from '../src/store/store';
import { quantile } from './load';

const FIRST_ID = 100_000_000;
const SEARCHES = 100;
const SAVES_TO_THIN = 160;
/** An hour of play, with a sync every 30 seconds. */
const VERSIONS_TO_THIN = 120;

/** Each player gets one save of one short version. The database makes the rows itself, a thousand times a thousand. */
async function addPlayers({ db, kind }: Database, players: number): Promise<void> {
  const numbers = Array.from({ length: 1000 }, (_, index) => `(${index})`).join();
  const player = kind === 'mysql' ? `concat('wechat:o', n)` : `'wechat:o' || n`;
  const later = Date.now() + DAY_MS;
  const statements = [
    'create table bench_numbers (n integer)',
    `insert into bench_numbers values ${numbers}`,
    `insert into savekit_players (player, id, created_at) select ${player}, ${FIRST_ID} + n, n
      from (select a.n * 1000 + b.n as n from bench_numbers a, bench_numbers b) numbers where n < ${players} order by n`,
    `insert into savekit_heads select (id + ${2 ** 32} - ${2 ** 32}) * ${SAVES_A_PLAYER}, id, 'island', 'default', 1, 'w1', 1, 0, 4, 0, 0, 204, 0, ${later}
      from savekit_players order by id`,
    `insert into savekit_history (save_id, version, tag, saved_at, bytes, keep, tail)
      select id, 1, 'w1', 0, 4, 0, 'text' from savekit_heads order by id`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  if (kind === 'postgres') await sql`analyze`.execute(db);
}

async function medianMs(work: (index: number) => Promise<unknown[]>, players: number): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < SEARCHES; run++) {
    const began = performance.now();
    if ((await work(Math.floor(Math.random() * players))).length === 0)
      throw new Error('A search found nobody');
    times.push(performance.now() - began);
  }
  return Number(quantile(times, 0.5).toFixed(2));
}

/** Gives some players an hour of versions, dates those back, and times the sweeps that thin them. */
async function versionsThinnedPerSecond(store: Store, { db }: Database): Promise<number> {
  const [first, tail] = ['.'.repeat(400), '.'.repeat(700)];
  const players = Array.from({ length: SAVES_TO_THIN }, (_, index) => `guest:${index}`);
  for (let version = 0; version < VERSIONS_TO_THIN; version++) {
    const upload = { tag: `w${version}`, patch: { first, keep: (version % 15) * tail.length, tail } };
    const sync = {
      name: 'island',
      slot: 'default',
      issuedAt: 0,
      known: version ? `w${version - 1}` : null,
      upload,
    };
    await Promise.all(players.map((player) => store.sync({ ...sync, player })));
  }
  const owners = db.selectFrom('savekit_players').select('id').where('player', 'in', players);
  const ids = (
    await db.selectFrom('savekit_heads').select('id').where('player_id', 'in', owners).execute()
  ).map(({ id }) => id);
  await db
    .updateTable('savekit_history')
    .set({ saved_at: Date.now() - 3 * HOUR_MS })
    .where('save_id', 'in', ids)
    .execute();
  await db.updateTable('savekit_heads').set({ thin_at: 0 }).where('id', 'in', ids).execute();

  const began = performance.now();
  while ((await store.thin()) > 0);
  const seconds = (performance.now() - began) / 1000;
  const left = await db.selectFrom('savekit_history').select('version').where('save_id', 'in', ids).execute();
  return Math.round((SAVES_TO_THIN * VERSIONS_TO_THIN - left.length) / seconds);
}

export async function measureAtScale(location: string, players: number): Promise<Record<string, number>> {
  const database = await openDatabase(location);
  const store = await openStore(checkSettings({ database: location }));
  try {
    await addPlayers(database, players);
    return {
      'by short id, ms': await medianMs(
        (index) => store.findPlayers(formatShortId(FIRST_ID + index)),
        players,
      ),
      'by openid, ms': await medianMs((index) => store.findPlayers(`o${index}`), players),
      'by prefix, ms': await medianMs(() => store.findPlayers('wechat:o'), players),
      'newest, ms': await medianMs(() => store.findPlayers(''), players),
      'timeline, ms': await medianMs((index) => store.versions({ player: `wechat:o${index}` }), players),
      'versions thinned/s': await versionsThinnedPerSecond(store, database),
    };
  } finally {
    await store.close();
    await database.db.destroy();
  }
}

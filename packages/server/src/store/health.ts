import { sql } from 'kysely';
import { type Database, inBatches, proposed, type Tables, upsert } from './database';
import type { Count } from './devices';
import { DAY_MS, HOUR_MS } from './retention';

const MINUTE_MS = 60_000;
const SPANS = [
  { spanMs: MINUTE_MS, keptMs: 2 * DAY_MS },
  { spanMs: HOUR_MS, keptMs: 90 * DAY_MS },
];
const OTHER = 'other';
/** Clients choose the labels, so their combinations are bounded: in all, and for those that one player brings. */
export const MAX_SERIES = 2000;
export const SERIES_A_PLAYER = 40;
/** A series that has been silent this long makes way, so that old releases never crowd out a new one. */
const SILENT_MS = DAY_MS;
const FAMILIES = ['open', 'flushes', 'flush_failed', 'problem', 'conflict', 'sync_failed', 'grant'];

export interface HealthRange {
  from: number;
  to: number;
  stepMs: number;
}

interface Series extends Count {
  broughtBy: number;
  countedAt: number;
}

export interface HealthCounts {
  add(playerId: number, counts: Count[]): void;
  /** Of this process, since it started. */
  totals(): Count[];
  /** Stores what was added since the last call. If that fails, the counts wait for the next. */
  flush(): Promise<void>;
  read(range: HealthRange): Promise<(Count & { at: number })[]>;
  dropOld(now: number): Promise<void>;
}

const keyOf = ({ host, gameVersion, metric }: Count): string => `${host} ${gameVersion} ${metric}`;

/** What a count becomes when it can have no series of its own. Its family still shows in the charts. */
function overflow({ metric, count }: Count): Count {
  const [family = '', reason] = metric.split('.');
  const known = reason === undefined ? family : `${family}.${OTHER}`;
  return { host: OTHER, gameVersion: OTHER, metric: FAMILIES.includes(family) ? known : OTHER, count };
}

/** Counts gather in memory, so that a report costs the database no row of its own. */
export function createHealthCounts(database: Database): HealthCounts {
  const { db, kind } = database;
  const series = new Map<string, Series>();
  const broughtBy = new Map<number, number>();
  const unstored = new Map<string, Count>();
  let flushing = Promise.resolve();

  function hold(count: Count): void {
    const key = keyOf(count);
    unstored.set(key, { ...count, count: count.count + (unstored.get(key)?.count ?? 0) });
  }

  function add(playerId: number, given: Count): void {
    const brought = broughtBy.get(playerId) ?? 0;
    const hasRoom = series.has(keyOf(given)) || (series.size < MAX_SERIES && brought < SERIES_A_PLAYER);
    const count = hasRoom ? given : overflow(given);
    const before = series.get(keyOf(count));
    if (!before) broughtBy.set(playerId, brought + 1);
    const total = count.count + (before?.count ?? 0);
    series.set(keyOf(count), {
      ...count,
      count: total,
      broughtBy: before?.broughtBy ?? playerId,
      countedAt: Date.now(),
    });
    hold(count);
  }

  function forgetSilent(now: number): void {
    broughtBy.clear();
    for (const [key, one] of series) {
      if (one.countedAt < now - SILENT_MS) series.delete(key);
      else broughtBy.set(one.broughtBy, (broughtBy.get(one.broughtBy) ?? 0) + 1);
    }
  }

  async function store(): Promise<void> {
    // In one order, so that two instances never wait for each other.
    const counts = [...unstored.keys()].sort().map((key) => unstored.get(key) as Count);
    if (counts.length === 0) return;
    unstored.clear();
    const now = Date.now();
    const rows = SPANS.flatMap(({ spanMs }) =>
      counts.map(({ host, gameVersion, metric, count }): Tables['savekit_health'] => {
        return {
          span_ms: spanMs,
          at: now - (now % spanMs),
          host,
          game_version: gameVersion,
          metric,
          total: count,
        };
      }),
    );
    const total = sql`savekit_health.total + ${proposed(kind, 'total')}`;
    try {
      await database.write([], async (transaction) => {
        for (const batch of inBatches(rows)) {
          const insert = transaction.insertInto('savekit_health').values(batch);
          await upsert(kind, insert, ['span_ms', 'at', 'host', 'game_version', 'metric'], { total });
        }
      });
    } catch (error) {
      counts.forEach(hold);
      throw error;
    }
  }

  function flush(): Promise<void> {
    flushing = flushing.then(store, store);
    return flushing;
  }

  return {
    flush,
    add(playerId, counts) {
      for (const count of counts) add(playerId, count);
    },
    totals: () =>
      [...series.values()].map(({ host, gameVersion, metric, count }) => ({
        host,
        gameVersion,
        metric,
        count,
      })),

    async read({ from, to, stepMs }) {
      // The charts matter most when writes fail.
      await flush().catch(() => {});
      const step = Math.max(1, Math.round(stepMs / MINUTE_MS)) * MINUTE_MS;
      const spanMs = step % HOUR_MS === 0 ? HOUR_MS : MINUTE_MS;
      const rows = await db
        .selectFrom('savekit_health')
        .select([sql<number>`at - at % ${sql.lit(step)}`.as('step'), 'host', 'game_version', 'metric'])
        .select(({ fn }) => fn.sum('total').as('count'))
        .where('span_ms', '=', spanMs)
        .where('at', '>', Math.floor(from) - spanMs)
        .where('at', '<=', Math.floor(to))
        .groupBy(['step', 'host', 'game_version', 'metric'])
        .orderBy('step')
        .execute();
      return rows.map(({ step: at, host, game_version, metric, count }) => {
        return { at: Number(at), host, gameVersion: game_version, metric, count: Number(count) };
      });
    },

    async dropOld(now) {
      forgetSilent(now);
      for (const { spanMs, keptMs } of SPANS) {
        await db
          .deleteFrom('savekit_health')
          .where('span_ms', '=', spanMs)
          .where('at', '<', now - keptMs)
          .execute();
      }
    },
  };
}

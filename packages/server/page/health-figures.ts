import type { HealthReply, HealthRow } from '../src/console/replies';

/** Each measure, and the metrics that it counts. */
export const MEASURES = {
  opens: /^open\./,
  failedFlushes: /^flush_failed\./,
  recoveries: /^open\.recovered$/,
  conflicts: /^conflict\./,
  failedSyncs: /^sync_failed\./,
  grants: /^grant\./,
  problems: /^problem\./,
};
export type Measure = keyof typeof MEASURES;
export type Split = 'reason' | 'host' | 'gameVersion';

const TROUBLES: Measure[] = ['failedFlushes', 'recoveries', 'conflicts', 'failedSyncs', 'problems'];
/** A release stands out at this many times the other releases' rate, once it has this many cases. */
const STANDS_OUT = { times: 3, cases: 5 };
const MAX_SERIES = 6;

export interface Series {
  /** Null for the sum of the smallest series. */
  name: string | null;
  counts: number[];
  total: number;
}

export interface Release {
  host: string;
  gameVersion: string;
  totals: Record<Measure, number>;
  worse: Measure[];
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

function groupBy(rows: HealthRow[], nameOf: (row: HealthRow) => string): Map<string, HealthRow[]> {
  const groups = new Map<string, HealthRow[]>();
  for (const row of rows) {
    const name = nameOf(row);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(row);
  }
  return groups;
}

/** Largest first. */
export function seriesOf(
  { rows, from, steps, stepMs }: HealthReply,
  measure: Measure,
  split: Split,
): Series[] {
  const counted = rows.filter(({ metric }) => MEASURES[measure].test(metric));
  const groups = groupBy(counted, (row) =>
    split === 'reason' ? row.metric.slice(row.metric.indexOf('.') + 1) : row[split],
  );
  const toSeries = (name: string | null, group: HealthRow[]): Series => {
    const counts = new Array<number>(steps).fill(0);
    for (const { at, count } of group) {
      const step = Math.floor((at - from) / stepMs);
      if (step >= 0 && step < steps) counts[step] = (counts[step] ?? 0) + count;
    }
    return { name, counts, total: sum(counts) };
  };
  const all = [...groups].map(([name, group]) => toSeries(name, group)).sort((a, b) => b.total - a.total);
  if (all.length <= MAX_SERIES) return all;
  const rest = all.slice(MAX_SERIES - 1).flatMap(({ name }) => groups.get(name as string) ?? []);
  return [...all.slice(0, MAX_SERIES - 1), toSeries(null, rest)];
}

function totalsOf(rows: HealthRow[]): Record<Measure, number> {
  const totals = Object.entries(MEASURES).map(([measure, pattern]) => [
    measure,
    sum(rows.filter(({ metric }) => pattern.test(metric)).map(({ count }) => count)),
  ]);
  return Object.fromEntries(totals);
}

/** Each host and game version, those that stand out first. Rates are for each open, so a new release with few players still shows. */
export function releasesOf(rows: HealthRow[]): Release[] {
  const everyone = totalsOf(rows);
  const releases = [
    ...groupBy(rows, ({ host, gameVersion }) => JSON.stringify([host, gameVersion])).values(),
  ].map((group): Release => {
    const { host, gameVersion } = group[0] as HealthRow;
    const totals = totalsOf(group);
    const otherOpens = everyone.opens - totals.opens;
    const standsOut = (measure: Measure): boolean =>
      otherOpens > 0 &&
      totals[measure] >= STANDS_OUT.cases &&
      totals[measure] / Math.max(totals.opens, 1) >
        (STANDS_OUT.times * (everyone[measure] - totals[measure])) / otherOpens;
    return { host, gameVersion, totals, worse: TROUBLES.filter(standsOut) };
  });
  return releases.sort((a, b) => b.worse.length - a.worse.length || b.totals.opens - a.totals.opens);
}

import { expect, it } from 'vitest';
import { releasesOf, seriesOf } from './health-figures';

const row = (gameVersion: string, metric: string, count: number, at = 0) => ({
  at,
  host: 'wechat',
  gameVersion,
  metric,
  count,
});

it('puts a small release first when its rate of failures stands out', () => {
  const releases = releasesOf([
    row('1.0', 'open.loaded', 10_000),
    row('1.0', 'flush_failed.full', 100),
    row('1.1', 'open.loaded', 40),
    row('1.1', 'flush_failed.bad_value', 30),
    row('0.9', 'open.recovered', 1),
  ]);
  expect(releases.map(({ gameVersion, worse }) => [gameVersion, worse])).toEqual([
    ['1.1', ['failedFlushes']],
    ['1.0', []],
    ['0.9', []],
  ]);
});

it('sums the smallest series into one, and loses no count', () => {
  const rows = [1, 2, 3, 4, 5, 6, 7, 8].map((count) =>
    row(`v${count}`, 'conflict.both', count, 1000 + (count % 2) * 60),
  );
  const series = seriesOf({ rows, from: 1000, steps: 2, stepMs: 60 }, 'conflicts', 'gameVersion');
  expect(series.map(({ name }) => name)).toEqual(['v8', 'v7', 'v6', 'v5', 'v4', null]);
  expect(series.at(-1)).toMatchObject({ counts: [2, 4], total: 6 });
});

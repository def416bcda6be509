import type { syncing as measureSyncing } from '../engine';
import { ENGINE_LABELS } from '../engines';
import { atMost, onEach } from '../targets';
import { duration, ratio, rounded, size } from '../units';
import { between, figures, type Measured, measureEach, type Run, rowsOf } from './section';

type Syncs = Awaited<ReturnType<typeof measureSyncing>>;

/** The sizes that sync's targets are set for. */
const TARGET_SIZE = between(30_000, 300_000);

const uploadTime = ({ upload, stringifyMs }: Syncs) => upload.ms / stringifyMs;
const downloadTime = ({ download, stringifyMs }: Syncs) => download.ms / stringifyMs;
const stretchOf =
  (...kinds: ('upload' | 'download' | 'firstUpload' | 'firstDownload')[]) =>
  (syncs: Syncs) =>
    Math.max(...kinds.map((kind) => syncs[kind].longestStretchMs)) / syncs.stringifyMs;

type Column = [measure: string, show: (value: number) => string, figure: (syncs: Syncs) => number];
type Target = [...Column, limit: number];

const TRAFFIC_TARGETS: Target[] = [
  ['nothing changed, bytes', size, ({ idle }) => idle.bytes, 400],
  ['nothing changed, host writes', rounded, ({ idle }) => idle.writes, 0],
  ['an upload, bytes', size, ({ upload }) => upload.bytes, 2500],
  ['an upload, requests', rounded, ({ upload }) => upload.requests, 1.2],
  ['a download, bytes', size, ({ download }) => download.bytes, 2500],
  ['an upload, host calls', rounded, ({ upload }) => upload.calls, 20],
  ['an upload, characters stored', rounded, ({ upload }) => upload.chars, 8000],
];

const TIME_TARGETS: Target[] = [
  ['an upload, against stringify', ratio, uploadTime, 15],
  ['a download, against stringify', ratio, downloadTime, 25],
  ['longest stretch of an upload', ratio, stretchOf('upload', 'firstUpload'), 40],
  ['longest stretch of a download', ratio, stretchOf('download'), 40],
  ['longest stretch of the first download', ratio, stretchOf('firstDownload'), 40],
];

function report(
  run: Run,
  title: string,
  measured: Measured<Syncs>,
  targets: Target[],
  beside: Column[],
): void {
  const columns = targets.map(([measure, show, figure]): Column => [measure, show, figure]);
  run.table(title, rowsOf(measured, columns.concat(beside)));
}

function judge(run: Run, prefix: string, measured: Measured<Syncs>, targets: Target[]): void {
  for (const [measure, show, figure, limit] of targets) {
    run.judge(onEach(`${prefix}: ${measure}`, figures(measured, TARGET_SIZE, figure), atMost(limit, show)));
  }
}

export async function syncing(run: Run): Promise<void> {
  const saves = run.saves.filter(between(0, 1_000_000));
  const engines = await run.engines('jsc', 'node');
  for (const [name, engine] of engines) {
    const measured = await measureEach(saves, (save) => engine.run('syncing', run.job(save)));
    // Traffic is the same in every engine.
    if (name === engines[0]?.[0]) {
      report(run, 'One sync: traffic', measured, TRAFFIC_TARGETS, [
        ['a whole compressed save, bytes', size, ({ whole }) => whole.bytes],
      ]);
      judge(run, 'sync', measured, TRAFFIC_TARGETS);
    }
    report(run, `One sync: time, ${ENGINE_LABELS[name]}`, measured, TIME_TARGETS, [
      ['a whole compressed upload', ratio, ({ whole, stringifyMs }) => whole.uploadMs / stringifyMs],
      ['a whole compressed download', ratio, ({ whole, stringifyMs }) => whole.downloadMs / stringifyMs],
      ['one stringify', duration, ({ stringifyMs }) => stringifyMs],
    ]);
    if (name === 'jsc') judge(run, 'jsc: sync', measured, TIME_TARGETS);
  }
}

import type { syncing as measureSyncing } from '../engine';
import { ENGINE_LABELS } from '../engines';
import { median } from '../statistics';
import { atMost, onEach } from '../targets';
import { duration, ratio, rounded, size } from '../units';
import { between, figures, type Measured, measureEach, type Run, rowsOf } from './section';

type Play = Awaited<ReturnType<typeof measureSyncing>>;
/** The same seeded syncs, played several times, each in a fresh process. */
type Plays = [Play, ...Play[]];
type Kind = 'upload' | 'download' | 'merge' | 'firstUpload' | 'firstDownload';

const PLAYS = 3;

/** The sizes that sync's targets are set for. */
const TARGET_SIZE = between(30_000, 300_000);

const inStringifies = (ms: (play: Play) => number) => (plays: Plays) =>
  median(plays.map((play) => ms(play) / play.stringifyMs));

const stretchesOf = (play: Play, kinds: Kind[]): number[] =>
  kinds.flatMap((kind) => play[kind].longestStretchesMs).map((ms) => ms / play.stringifyMs);

/** Each sync counts with its median over the plays. A pause of the whole machine seldom strikes the same sync twice. */
const stretchOf =
  (...kinds: Kind[]) =>
  (plays: Plays) => {
    const stretches = plays.map((play) => stretchesOf(play, kinds));
    return Math.max(
      ...(stretches[0] ?? []).map((_, sync) => median(stretches.map((each) => each[sync] as number))),
    );
  };

const longestSeen = (plays: Plays): number =>
  Math.max(
    ...plays.flatMap((play) =>
      stretchesOf(play, ['upload', 'download', 'merge', 'firstUpload', 'firstDownload']),
    ),
  );

type Column = [measure: string, show: (value: number) => string, figure: (plays: Plays) => number];
type Target = [...Column, limit: number];

const TRAFFIC_TARGETS: Target[] = [
  ['nothing changed, bytes', size, ([{ idle }]) => idle.bytes, 400],
  ['nothing changed, host writes', rounded, ([{ idle }]) => idle.writes, 0],
  ['an upload, bytes', size, ([{ upload }]) => upload.bytes, 2500],
  ['an upload, requests', rounded, ([{ upload }]) => upload.requests, 1.2],
  ['a download, bytes', size, ([{ download }]) => download.bytes, 2500],
  ['an upload, host calls', rounded, ([{ upload }]) => upload.calls, 20],
  ['an upload, characters stored', rounded, ([{ upload }]) => upload.chars, 8000],
];

const TIME_TARGETS: Target[] = [
  ['an upload, against stringify', ratio, inStringifies(({ upload }) => upload.ms), 15],
  ['a download, against stringify', ratio, inStringifies(({ download }) => download.ms), 25],
  ['longest stretch of an upload', ratio, stretchOf('upload', 'firstUpload'), 40],
  ['longest stretch of a download', ratio, stretchOf('download'), 40],
  ['longest stretch of the first download', ratio, stretchOf('firstDownload'), 40],
  ['longest stretch of a merge', ratio, stretchOf('merge'), 40],
];

function report(
  run: Run,
  title: string,
  measured: Measured<Plays>,
  targets: Target[],
  beside: Column[],
): void {
  const columns = targets.map(([measure, show, figure]): Column => [measure, show, figure]);
  run.table(title, rowsOf(measured, columns.concat(beside)));
}

function judge(run: Run, prefix: string, measured: Measured<Plays>, targets: Target[]): void {
  for (const [measure, show, figure, limit] of targets) {
    run.judge(onEach(`${prefix}: ${measure}`, figures(measured, TARGET_SIZE, figure), atMost(limit, show)));
  }
}

export async function syncing(run: Run): Promise<void> {
  const saves = run.saves.filter(between(0, 1_000_000));
  const engines = await run.engines('jsc', 'node');
  for (const [name, engine] of engines) {
    const measured = await measureEach(saves, async (save) => {
      const play = (): Promise<Play> => engine.run('syncing', run.job(save));
      const plays: Plays = [await play()];
      while (plays.length < PLAYS) plays.push(await play());
      return plays;
    });
    // Traffic is the same in every engine.
    if (name === engines[0]?.[0]) {
      report(run, 'One sync: traffic', measured, TRAFFIC_TARGETS, [
        ['a whole compressed save, bytes', size, ([{ whole }]) => whole.bytes],
      ]);
      judge(run, 'sync', measured, TRAFFIC_TARGETS);
    }
    report(run, `One sync: time, ${ENGINE_LABELS[name]}`, measured, TIME_TARGETS, [
      ['longest stretch in any one play', ratio, longestSeen],
      ['a whole compressed upload', ratio, inStringifies(({ whole }) => whole.uploadMs)],
      ['a whole compressed download', ratio, inStringifies(({ whole }) => whole.downloadMs)],
      ['one stringify', duration, (plays) => median(plays.map(({ stringifyMs }) => stringifyMs))],
    ]);
    if (name === 'jsc') judge(run, 'jsc: sync', measured, TIME_TARGETS);
  }
}

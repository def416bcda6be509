import { CONTENDER_NAMES, type ContenderName, STAGEABLE } from '../contenders';
import type { Saving } from '../engine/saving';
import { ENGINE_LABELS, type EngineName } from '../engines';
import type { Sample } from '../saves';
import { geometricMean } from '../statistics';
import { atLeast, atMost, onEach, onTheMean, type Verdict } from '../targets';
import { duration, ratio, rounded } from '../units';
import type { Workload } from '../workloads';
import { between, figures, type Measured, measureEach, over, type Run, rowsOf, USUAL_SIZE } from './section';

type Results = Partial<Record<ContenderName, Saving>>;

function leadOnPeers({ savekit, ...peers }: Results): number {
  const times = Object.values(peers).map(({ ms }) => ms);
  return times.length ? over(Math.min(...times), savekit?.ms) : NaN;
}
const leadOnChecksum = ({ savekit, checksum }: Results) => over(checksum?.ms, savekit?.ms);
const timeOverChecksum = (results: Results) => 1 / leadOnChecksum(results);
const timeOverBare = ({ savekit, bare }: Results) => over(savekit?.ms, bare?.ms);
const slowestOverChecksum = ({ savekit, checksum }: Results) => over(savekit?.slowestMs, checksum?.ms);
const fewerChars = ({ savekit }: Results, save: Sample) => over(save.json.length, savekit?.chars);

function speedVerdicts(engine: EngineName, measured: Measured<Results>): Verdict[][] {
  const usual = (figure: (results: Results) => number) => figures(measured, USUAL_SIZE, figure);
  if (engine === 'chromium') {
    const lead = 'chromium: speed against the fastest peer';
    return [
      onTheMean(lead, usual(leadOnPeers), atLeast(3)),
      onEach(lead, usual(leadOnPeers), atLeast(2)),
      onEach(`${lead}, below 10 KB`, figures(measured, between(0, 9999), leadOnPeers), atLeast(1)),
    ];
  }
  if (engine === 'node') return [];
  return [
    onTheMean('jsc: speed against checksum + backup', usual(leadOnChecksum), atLeast(10)),
    onTheMean('jsc: time against bare stringify', usual(timeOverBare), atMost(1.25)),
  ];
}

/** The usual step, for every contender. */
export async function saving(run: Run): Promise<void> {
  for (const [name, engine] of await run.engines('chromium', 'jsc', 'node')) {
    const measured = await measureEach(run.saves, (save) => engine.run('saving', run.job(save), 'usual'));
    const present = CONTENDER_NAMES.filter((contender) => measured.some(([, results]) => results[contender]));
    run.table(
      `Time for one save: ${ENGINE_LABELS[name]}`,
      rowsOf(measured, [
        ...present.map((contender): Parameters<typeof rowsOf<Results>>[1][number] => [
          STAGEABLE[contender].label,
          duration,
          (results) => results[contender]?.ms,
        ]),
        ['Lead on the fastest peer', ratio, leadOnPeers],
      ]),
    );
    run.table(
      `savekit's traffic and slowest save: ${ENGINE_LABELS[name]}`,
      rowsOf(measured, [
        ['Characters a save', rounded, ({ savekit }) => savekit?.chars],
        ['Fewer than a whole write', ratio, fewerChars],
        ['Writes a save', rounded, ({ savekit }) => savekit?.writes],
        ['Slowest save', duration, ({ savekit }) => savekit?.slowestMs],
        ['Over checksum + backup', ratio, slowestOverChecksum],
      ]),
    );
    const fewer = `${name}: fewer characters than a whole write`;
    const writes = figures(measured, between(0), ({ savekit }) => savekit?.writes);
    run.judge(
      ...speedVerdicts(name, measured),
      onEach(`${fewer}, from 30 KB`, figures(measured, between(30_000), fewerChars), atLeast(10)),
      onEach(`${fewer}, from 150 KB`, figures(measured, between(150_000), fewerChars), atLeast(20)),
      onEach(`${name}: writes a save`, writes, atMost(1.2, rounded)),
      onEach(
        `${name}: slowest save against checksum + backup`,
        figures(measured, USUAL_SIZE, slowestOverChecksum),
        atMost(2),
      ),
    );
    const meanOf = (contender: ContenderName) =>
      geometricMean(
        figures(measured, USUAL_SIZE, (results) => over(results[contender]?.ms, results.savekit?.ms)).map(
          ([, value]) => value,
        ),
      );
    run.chart({
      title: ENGINE_LABELS[name],
      bars: present.map((contender) => [STAGEABLE[contender].label, meanOf(contender)]),
    });
  }
}

const OTHER_WORKLOADS: [Workload, string][] = [
  ['everything', 'every number changed'],
  ['append', 'appending to a long list'],
  ['shift', 'shifting a long list'],
  ['immutable', 'an immutable update'],
];

/** Traffic counts as following the change when it is this many times less than a whole write. */
const FOLLOWS_CHANGE = 10;

const fewerThanChecksum = ({ savekit, checksum }: Results) => over(checksum?.chars, savekit?.chars);

/** The other ways in which games change their state. */
export async function patterns(run: Run): Promise<void> {
  for (const [name, engine] of await run.engines('chromium', 'jsc', 'node')) {
    for (const [workload, label] of OTHER_WORKLOADS) {
      const measured = await measureEach(run.saves.filter(USUAL_SIZE), (save) =>
        engine.run('saving', run.job(save, ['savekit', 'checksum']), workload),
      );
      run.table(
        `Saving after ${label}: ${ENGINE_LABELS[name]}`,
        rowsOf(measured, [
          ['savekit', duration, ({ savekit }) => savekit?.ms],
          ['Over checksum + backup', ratio, timeOverChecksum],
          ['Characters a save', rounded, ({ savekit }) => savekit?.chars],
          ['Fewer than a whole write', ratio, fewerThanChecksum],
        ]),
      );
      const traffic = figures(measured, USUAL_SIZE, fewerThanChecksum);
      const follows = onEach(`${name}: ${label}, fewer characters`, traffic, atLeast(FOLLOWS_CHANGE));
      // Either is enough, so a save whose traffic does not follow the change is judged by its time.
      const timed = measured.filter(([, results]) => !(fewerThanChecksum(results) >= FOLLOWS_CHANGE));
      const times = figures(timed, USUAL_SIZE, timeOverChecksum);
      run.judge(
        timed.length
          ? onEach(`${name}: ${label}, time against checksum + backup`, times, atMost(2))
          : follows,
      );
    }
  }
}

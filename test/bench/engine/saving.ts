import { type ContenderName, STAGEABLE } from '../contenders';
import type { State } from '../contenders/contender';
import { median, sum } from '../statistics';
import type { Workload } from '../workloads';
import { nowMs } from './platform';
import { interleave, type Job, type Stage, stage } from './stage';

/** All but `slowestMs` are for one save, on average. */
export interface Saving {
  ms: number;
  slowestMs: number;
  chars: number;
  writes: number;
}

const LEAST_SAVES = 3;
/** Keeps a list that is appended to near its first length. */
const MOST_APPENDS = 400;

/** Top-level keys in order, since redux-persist stores them in an order of its own. */
const comparable = (state: State): string =>
  JSON.stringify(
    Object.keys(state)
      .sort()
      .map((key) => [key, state[key]]),
  );

async function proveStored(name: ContenderName, { game, session }: Stage): Promise<void> {
  const reopened = await STAGEABLE[name].open(game);
  if (comparable(reopened.state()) !== comparable(session.state())) {
    throw new Error(`${name} did not store its last save`);
  }
}

async function turn(job: Job, workload: Workload, name: ContenderName, warmingUp: boolean) {
  const staged = await stage(job, name, workload);
  const { session, step, traffic } = staged;
  const mostSaves = workload === 'append' ? MOST_APPENDS : Infinity;
  // Several times the saves between two base rewrites. Past this, none is coming.
  const savesToAwaitRewrite =
    (name === 'savekit' || name === 'boundZustand') && !warmingUp ? 300 + 2 * Math.sqrt(job.json.length) : 0;
  const times: number[] = [];
  const endMs = nowMs() + job.turnMs;
  while (times.length < mostSaves) {
    const edits = step(session.state());
    const writesBefore = traffic.writes;
    const startMs = nowMs();
    const pending = session.save(edits);
    if (pending) await pending;
    const doneMs = nowMs();
    times.push(doneMs - startMs);
    if (traffic.writes === writesBefore) throw new Error(`${name} returned before it had written`);
    // savekit's turn ends on a base rewrite, so that it pays for whole cycles.
    const cycleIsWhole = traffic.writes - writesBefore > 1 || times.length > savesToAwaitRewrite;
    if (doneMs > endMs && times.length >= LEAST_SAVES && cycleIsWhole) break;
  }
  const taken = staged.takeTraffic();
  if (warmingUp) await proveStored(name, staged);
  return { times, ...taken };
}

export async function saving(job: Job, workload: Workload): Promise<Partial<Record<ContenderName, Saving>>> {
  const results = await interleave(job, (name, warmingUp) => turn(job, workload, name, warmingUp));
  const summaries = results.map(([name, turns]) => {
    const perSave = (total: (one: (typeof turns)[number]) => number) =>
      median(turns.map((one) => total(one) / one.times.length));
    // Every round plays the same steps, so a step's median tells its own cost from a pause that fell on it.
    let slowestMs = 0;
    for (let index = 0; turns.every(({ times }) => index < times.length); index++) {
      slowestMs = Math.max(slowestMs, median(turns.map(({ times }) => times[index] as number)));
    }
    const ms = perSave((one) => sum(one.times));
    return [
      name,
      { ms, slowestMs, chars: perSave((one) => one.chars), writes: perSave((one) => one.writes) },
    ];
  });
  return Object.fromEntries(summaries);
}

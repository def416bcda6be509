import { type ContenderName, STAGEABLE } from '../contenders';
import type { Game, Session, State } from '../contenders/contender';
import { metered, type Traffic } from '../storage';
import { type Step, WORKLOADS, type Workload } from '../workloads';
import { adapter, emptyStorage } from './platform';

export interface Job {
  json: string;
  contenders: ContenderName[];
  rounds: number;
  /** The least that one contender's turn lasts. */
  turnMs: number;
  /** Whether the game's defaults are the whole save, or empty. */
  fullDefaults: boolean;
}

export interface Stage {
  game: Game;
  session: Session;
  step: Step;
  traffic: Traffic;
  /** The traffic since this was last called. */
  takeTraffic(): Traffic;
}

/** A game on empty, metered storage. A problem is thrown under `name`. */
export async function emptyGame(
  job: Job,
  name: string,
  autosaveMs: number,
): Promise<{ game: Game; traffic: Traffic }> {
  const traffic = { calls: 0, writes: 0, chars: 0 };
  const game: Game = {
    storage: metered(await emptyStorage(), traffic),
    adapter,
    autosaveMs,
    version: 1,
    defaults: () => (job.fullDefaults ? JSON.parse(job.json) : {}),
    onProblem(problem) {
      throw new Error(
        `${name} had a problem: ${problem instanceof Error ? problem : JSON.stringify(problem)}`,
      );
    },
  };
  return { game, traffic };
}

/** A contender on empty storage, with the job's save stored once. */
export async function stage(
  job: Job,
  name: ContenderName,
  workload: Workload,
  autosaveMs = 0,
): Promise<Stage> {
  const { game, traffic } = await emptyGame(job, name, autosaveMs);
  const first: State = { ...JSON.parse(job.json), schemaVersion: 1 };
  const step = WORKLOADS[workload](first);
  const session = await STAGEABLE[name].open(game);
  await session.save([{ path: [], value: first }]);
  function takeTraffic() {
    const taken = { ...traffic };
    Object.assign(traffic, { calls: 0, writes: 0, chars: 0 });
    return taken;
  }
  takeTraffic();
  return { game, session, step, traffic, takeTraffic };
}

/** Gives each contender a turn in each round, in rotating order, after one round of warming up. */
export async function interleave<Result>(
  job: Job,
  turn: (name: ContenderName, warmingUp: boolean) => Promise<Result>,
): Promise<[ContenderName, Result[]][]> {
  const results = job.contenders.map((name): [ContenderName, Result[]] => [name, []]);
  for (const name of job.contenders) await turn(name, true);
  for (let round = 0; round < job.rounds; round++) {
    const first = round % results.length;
    for (const [name, turns] of results.slice(first).concat(results.slice(0, first))) {
      turns.push(await turn(name, false));
    }
  }
  return results;
}

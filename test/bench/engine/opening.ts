import { type ContenderName, STAGEABLE } from '../contenders';
import { median } from '../statistics';
import { nowMs } from './platform';
import { interleave, type Job, stage } from './stage';

export interface Opening {
  ms: number;
  calls: number;
  /** One `JSON.parse` of the save, timed in the same turns. */
  parseMs: number;
}

/** So that there are changes to replay on top of the base. */
const SAVES_BEFORE = 20;

async function turn(job: Job, name: ContenderName): Promise<Opening> {
  const { game, session, step, takeTraffic } = await stage(job, name, 'usual');
  for (let count = 0; count < (name === 'savekit' ? SAVES_BEFORE : 1); count++) {
    await session.save(step(session.state()));
  }
  session.close?.();
  const total = { ms: 0, calls: 0, parseMs: 0 };
  let opens = 0;
  for (const endMs = nowMs() + job.turnMs; opens < 2 || nowMs() < endMs; opens++) {
    takeTraffic();
    const startMs = nowMs();
    const opening = STAGEABLE[name].open(game);
    const reopened = opening instanceof Promise ? await opening : opening;
    const openedMs = nowMs();
    JSON.parse(job.json);
    total.parseMs += nowMs() - openedMs;
    total.ms += openedMs - startMs;
    total.calls = Math.max(total.calls, takeTraffic().calls);
    reopened.close?.();
  }
  return { ms: total.ms / opens, calls: total.calls, parseMs: total.parseMs / opens };
}

export async function opening(job: Job): Promise<Partial<Record<ContenderName, Opening>>> {
  const results = await interleave(job, (name) => turn(job, name));
  return Object.fromEntries(
    results.map(([name, turns]) => {
      const middle = (field: keyof Opening) => median(turns.map((one) => one[field]));
      return [name, { ms: middle('ms'), calls: middle('calls'), parseMs: middle('parseMs') }];
    }),
  );
}

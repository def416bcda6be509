import { editInPlace } from '../contenders/contender';
import { median } from '../statistics';
import { nowMs, timers } from './platform';
import { type Job, stage } from './stage';

export interface Autosave {
  idleTickMs: number;
  /** In one tick with no change. */
  idleCalls: number;
  /** The median wait that savekit chose between ticks. */
  intervalMs: number;
  /** Of all the time, with the usual step played before every tick. */
  share: number;
}

const DEFAULT_AUTOSAVE_MS = 1000;
const TICKS = 60;

/** Fires savekit's timer without waiting for it. */
export function tick(): { waitMs: number; busyMs: number } {
  const [next] = Array.from(timers);
  if (!next) throw new Error('savekit set no autosave timer');
  const [id, timer] = next;
  if (!timer.repeats) timers.delete(id);
  const startMs = nowMs();
  timer.run();
  return { waitMs: timer.delayMs, busyMs: nowMs() - startMs };
}

export async function autosave(job: Job): Promise<Autosave> {
  const { session, step, takeTraffic } = await stage(job, 'savekit', 'usual', DEFAULT_AUTOSAVE_MS);
  let busyMs = 0;
  const waits = Array.from({ length: TICKS }, () => {
    editInPlace(session.state(), step(session.state()));
    const ticked = tick();
    if (!takeTraffic().writes) throw new Error('an autosave tick stored nothing');
    busyMs += ticked.busyMs;
    return ticked.waitMs;
  });
  const idle = Array.from({ length: TICKS }, () => tick().busyMs);
  return {
    idleTickMs: median(idle),
    idleCalls: takeTraffic().calls / TICKS,
    intervalMs: median(waits),
    share: busyMs / waits.reduce((total, waitMs) => total + waitMs, busyMs),
  };
}

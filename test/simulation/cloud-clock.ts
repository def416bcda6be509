import { setImmediate as nextTurn } from 'node:timers/promises';
import { seeded } from '../bench/random';

const START = 1_800_000_000_000;
/** Long enough for a sync to let a frame through. */
const SLOW_STEP_MS = 3;

/** Replaces the clock and the timers of no delay. On a slow clock a sync pauses, until the simulation resumes it. */
export function installClock(seed: number, isSlow: boolean) {
  const { now } = Date;
  const { setTimeout } = globalThis;
  const below = seeded(seed + 1);
  const paused: (() => void)[] = [];
  let time = START;
  let pauses = 0;
  Date.now = () => (time += isSlow && below(2) === 0 ? SLOW_STEP_MS : 0);
  const setTimer = (callback: () => void, ms: number): unknown => {
    if (ms !== 0) return setTimeout(callback, ms);
    pauses++;
    paused.push(callback);
    return {};
  };
  Object.assign(globalThis, { setTimeout: setTimer });

  async function resumeWhile(goesOn: () => boolean): Promise<void> {
    await nextTurn();
    while (paused.length > 0 && goesOn()) {
      paused.splice(below(paused.length), 1)[0]?.();
      await nextTurn();
    }
  }

  return {
    pass(ms: number): void {
      time += ms;
    },
    pauses: (): number => pauses,
    /** Lets the games run on. Some syncs stay paused, so that the next step falls into their pause. */
    runSome: () => resumeWhile(() => below(4) > 0),
    /** Lets the games run until each waits for the network or the player. */
    runAll: () => resumeWhile(() => true),
    uninstall(): void {
      Date.now = now;
      Object.assign(globalThis, { setTimeout });
    },
  };
}

export type Clock = ReturnType<typeof installClock>;

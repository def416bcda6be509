import type { Cancel } from '../kv/kv';

declare const setTimeout: (run: () => void, delayMs: number) => { unref?(): void } | undefined;
declare const clearTimeout: (timer: unknown) => void;

/** Autosave waits this many times as long as it takes, which keeps it under 1% of the game's time. */
const REST_RATIO = 125;
const LONGEST_REST_MS = 30_000;
/** One slow save, such as a new base, is paid off over the next several. */
const SMOOTHING = 0.2;

/** Calls `tick` again and again, and rests longer when it is slow. */
export function startAutosave(leastRestMs: number, tick: () => void): Cancel {
  let timer: ReturnType<typeof setTimeout>;
  let isStopped = false;
  let usualMs = 0;

  function schedule(): void {
    if (isStopped) return;
    timer = setTimeout(run, Math.max(leastRestMs, Math.min(usualMs * REST_RATIO, LONGEST_REST_MS)));
    // Under Node an open save must not keep a script or a test alive.
    timer?.unref?.();
  }

  function run(): void {
    const startedAt = Date.now();
    try {
      tick();
    } finally {
      // The clock may have been set meanwhile.
      const tookMs = Math.min(Math.abs(Date.now() - startedAt), LONGEST_REST_MS / REST_RATIO / SMOOTHING);
      usualMs += (tookMs - usualMs) * SMOOTHING;
      schedule();
    }
  }

  schedule();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

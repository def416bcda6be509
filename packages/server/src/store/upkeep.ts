import { setImmediate as nextTurn } from 'node:timers/promises';
import { HOUR_MS } from './retention';
import type { Store } from './store';

const TICK_MS = 2000;

/** A running server's work in the background: storing health counts, and thinning. Returns its stop. */
export function startUpkeep(store: Store, log: (line: string) => void): () => Promise<void> {
  let isStopped = false;
  let isFailing = false;
  let droppedAt = 0;
  let running: Promise<void> | undefined;

  async function work(): Promise<void> {
    await store.flushHealth();
    if (Date.now() - droppedAt > HOUR_MS) {
      await store.dropOldHealth();
      droppedAt = Date.now();
    }
    // A backlog gets half of each tick, and the players the rest.
    const until = performance.now() + TICK_MS / 2;
    while (!isStopped && performance.now() < until && (await store.thin()) > 0) await nextTurn();
  }

  async function tick(): Promise<void> {
    try {
      await work();
      isFailing = false;
    } catch (error) {
      if (!isFailing) log(`Upkeep of the database failed: ${(error as Error).message}`);
      isFailing = true;
    }
    running = undefined;
  }

  const timer = setInterval(() => {
    running ??= tick();
  }, TICK_MS).unref();
  return async () => {
    isStopped = true;
    clearInterval(timer);
    await running;
  };
}

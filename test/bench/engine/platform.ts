// What differs between Chromium, jsc and Node. Import it before any contender: it replaces the timers.
import type { Game, TextStorage } from '../contenders/contender';
import { mapStorage } from '../storage';

declare const preciseTime: (() => number) | undefined;

const inBrowser = typeof document !== 'undefined';
const realTimeout = setTimeout;

export const adapter: Game['adapter'] = inBrowser ? 'browser' : 'wechat';

export const nowMs: () => number =
  typeof preciseTime === 'function' ? () => preciseTime() * 1000 : () => performance.now();

/** Timers fire only when a measure takes one from here, so none runs inside another's timing. */
export const timers = new Map<number, { run(): void; delayMs: number; repeats: boolean }>();

let lastTimer = 0;
const schedule =
  (repeats: boolean) =>
  (run: () => void, delayMs = 0) => {
    timers.set(++lastTimer, { run, delayMs, repeats });
    return lastTimer;
  };
const cancel = (timer: number) => timers.delete(timer);

Object.assign(globalThis, {
  setTimeout: schedule(false),
  setInterval: schedule(true),
  clearTimeout: cancel,
  clearInterval: cancel,
});
// jsc has no console, and React looks inside it as it loads.
globalThis.console ??= {} as Console;
// jsc lacks this, and Legend-State needs it.
globalThis.queueMicrotask ??= (task) => void Promise.resolve().then(task);

export async function emptyStorage(): Promise<TextStorage> {
  timers.clear();
  if (!inBrowser) return mapStorage();
  localStorage.clear();
  // Lets the browser process work off the writes of whoever ran last.
  await new Promise((resolve) => realTimeout(resolve, 50));
  return localStorage;
}

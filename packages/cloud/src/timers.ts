declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** A longer delay overflows, and the timer fires at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Gives its cancel. Under Node, a timer in the background is no reason to keep a process alive. */
export function later(delayMs: number, callback: () => void, isBackground = false): () => void {
  const timer = setTimeout(callback, Math.min(delayMs, MAX_TIMER_MS));
  if (isBackground) (timer as { unref?(): void }).unref?.();
  return () => clearTimeout(timer);
}

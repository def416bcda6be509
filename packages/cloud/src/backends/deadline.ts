import { later, MAX_TIMER_MS } from '../timers';
import { backendError } from './backend';

export const DEFAULT_TIMEOUT_MS = 30_000;

/** Rejects as `offline` when the work takes too long: a host may never call back, and sync would wait for ever. 0 sets no limit. */
export function withDeadline<Result>(
  work: Promise<Result>,
  timeoutMs: number,
  abort?: () => void,
): Promise<Result> {
  if (timeoutMs === 0 || timeoutMs > MAX_TIMER_MS) return work;
  return new Promise((resolve, reject) => {
    const cancel = later(timeoutMs, () => {
      reject(backendError('offline', `No answer within ${timeoutMs} ms`));
      abort?.();
    });
    work.then(resolve, reject).then(cancel);
  });
}

import type { Cancel } from '@savekit/core';
import type { Report } from './round/round';
import { type Pace, waitInPlayMs, waitMs } from './schedule';
import { later } from './timers';

/** Looking for a login costs no request. */
const LOGIN_CHECK_MS = 1_000;

/** Waits for the next sync in the background. `schedule.ts` says how long. */
export interface SyncTimer {
  /** For the length of a sync, or for good. Nothing but `afterSync` starts the timer again. */
  stop(): void;
  /** `jitter` is from 0 to 1. */
  afterSync(report: Report, jitter: number): void;
  /** For a sync that was due and could not run. */
  afterSkip(): void;
  /** Brings the next sync forward to the moment of a login. */
  awaitLogin(isLoggedIn: () => boolean): void;
  /** Each of these ends the slow polling of an idle player. The first two also bring the next sync forward. */
  onPlay(): void;
  onOnline(): void;
  onShow(): void;
}

/** The first sync is due at once. With an `everyMs` of 0, none ever is. */
export function startTimer(everyMs: number | undefined, onDue: () => void): SyncTimer {
  const pace: Pace = { everyMs, failures: 0, idleSyncs: 0, retryAfterMs: 0, isUnreachable: false, jitter: 0 };
  let endedAt = Date.now();
  let timer: { afterMs: number; cancel: Cancel } | undefined;
  let cancelLoginCheck: Cancel | undefined;

  /** Sets the timer for this long after the end of the last sync. */
  function schedule(afterMs: number): void {
    timer?.cancel();
    if (everyMs === 0) return;
    const passedMs = Math.min(afterMs, Math.max(0, Date.now() - endedAt));
    timer = { afterMs, cancel: later(afterMs - passedMs, onDue, true) };
  }

  function wake(afterMs: number): void {
    pace.idleSyncs = 0;
    if (timer && afterMs < timer.afterMs) schedule(afterMs);
  }

  function awaitLogin(isLoggedIn: () => boolean): void {
    function check(): void {
      if (isLoggedIn()) {
        pace.failures = 0;
        onDue();
      } else awaitLogin(isLoggedIn);
    }
    if (everyMs !== 0) cancelLoginCheck = later(LOGIN_CHECK_MS, check, true);
  }

  schedule(0);
  return {
    stop() {
      timer?.cancel();
      timer = undefined;
      cancelLoginCheck?.();
    },
    afterSync({ result, retryAfterMs }, jitter) {
      endedAt = Date.now();
      pace.failures = result.ok ? 0 : pace.failures + 1;
      pace.idleSyncs = result.ok && result.outcome === 'unchanged' ? pace.idleSyncs + 1 : 0;
      pace.retryAfterMs = retryAfterMs;
      pace.isUnreachable = result.reason === 'offline' || result.reason === 'backend_failed';
      pace.jitter = jitter;
      schedule(waitMs(pace));
    },
    afterSkip() {
      endedAt = Date.now();
      if (timer) schedule(waitMs({ ...pace, failures: 0 }));
    },
    awaitLogin,
    onPlay: () => wake(waitInPlayMs(pace)),
    onOnline: () => wake(pace.retryAfterMs),
    onShow() {
      pace.idleSyncs = 0;
    },
  };
}

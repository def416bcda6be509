// When the next sync is due. Nothing here reads a clock or sets a timer.

const DEFAULT_EVERY_MS = 30_000;
const FIRST_RETRY_MS = 5_000;
const LONGEST_WAIT_MS = 300_000;
/** While the player plays, a cloud that did not answer is tried at least this often. */
const RETRY_IN_PLAY_MS = 15_000;

export interface Pace {
  /** Undefined for the default timer, which is the only one that slows. */
  everyMs: number | undefined;
  /** Syncs in a row that failed, and that found neither side changed. */
  failures: number;
  idleSyncs: number;
  /** How long the back end asked to be left alone. */
  retryAfterMs: number;
  /** The last failure was the network's or the server's, and may end at any moment. */
  isUnreachable: boolean;
  /** From 0 to 1. It keeps devices that lost the server together from returning together. */
  jitter: number;
}

/** The time from the end of one sync to the next. */
export function waitMs(pace: Pace): number {
  const { everyMs = DEFAULT_EVERY_MS, failures, idleSyncs, retryAfterMs, jitter } = pace;
  const longestMs = Math.max(everyMs, LONGEST_WAIT_MS);
  if (failures === 0) {
    return pace.everyMs === undefined
      ? Math.min(everyMs * 2 ** Math.max(0, idleSyncs - 1), longestMs)
      : everyMs;
  }
  const ceilingMs = Math.min(Math.min(everyMs, FIRST_RETRY_MS) * 2 ** failures, longestMs);
  return Math.max((ceilingMs * (1 + jitter)) / 2, retryAfterMs);
}

/** The same once the player has played. */
export function waitInPlayMs(pace: Pace): number {
  const { everyMs = DEFAULT_EVERY_MS, isUnreachable, retryAfterMs, jitter } = pace;
  const retryMs = isUnreachable ? (RETRY_IN_PLAY_MS * (1 + jitter)) / 2 : everyMs;
  return Math.min(waitMs(pace), Math.max(Math.min(everyMs, retryMs), retryAfterMs));
}

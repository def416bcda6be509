import type { OpenReason } from '@savekit/core';
import type { SyncFailure, SyncReason } from './types';

declare const console: { warn(...parts: unknown[]): void };

const STOPPED = 'SyncStopped';

interface Refusal {
  ok: false;
  reason: SyncReason | OpenReason | 'change_failed';
  message?: string;
  path?: string;
}

/** Ends the sync in progress. `asFailure` turns it into the result. */
export function stop(reason: Refusal['reason'], message: string, retryAfterMs = 0): never {
  throw Object.assign(new Error(message), { name: STOPPED, reason, retryAfterMs });
}

export function unwrap<Result extends { ok: true } | Refusal>(result: Result): Extract<Result, { ok: true }> {
  if (result.ok) return result as Extract<Result, { ok: true }>;
  const where = result.path === undefined ? '' : ` at ${result.path}`;
  return stop(
    result.reason,
    result.message ?? `The save could not be stored on this device: ${result.reason}${where}.`,
  );
}

/** Anything else that is thrown comes from the game's values or callbacks. */
export function asFailure(thrown: unknown): SyncFailure {
  const { name, reason, message } = Object(thrown) as Record<string, unknown>;
  const isKnown = name === STOPPED || reason === 'bad_value' || reason === 'too_large';
  return {
    ok: false,
    reason: isKnown ? (reason as SyncReason) : 'invalid',
    message: String(message ?? thrown),
  };
}

/** How long the back end asked to be left alone, or 0. */
export function retryAfterMs(thrown: unknown): number {
  return Number(Object(thrown).retryAfterMs) || 0;
}

/** A fault in the game's callback must not stop syncing, nor go unseen. */
export function reportCallbackError(callback: string, thrown: unknown): void {
  console.warn(`savekit: ${callback} threw`, thrown);
}

/** Failures that a later sync may get past by itself. */
const PASSING: SyncReason[] = [
  'offline',
  'backend_failed',
  'rate_limited',
  'busy',
  'unauthorized',
  'other_writer',
  'closed',
];

export const isStuck = (reason: SyncReason): boolean => !PASSING.includes(reason);

export function warnStuck({ reason, message }: SyncFailure): void {
  console.warn(
    `savekit: sync cannot go on (${reason}), and nothing listens to sync.on('status'). ${message}`,
  );
}

export function warnDropped(id: string): void {
  console.warn(
    `savekit: once("${id}") is not in the save that stayed, and nothing listens to sync.on('dropped').`,
  );
}

/** For work outside a sync, which has no result to fail with. The next sync meets the same fault, and reports it. */
export function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

import type { Cancel } from '@savekit/core';
import type { SyncReply, SyncRequest } from './exchange';

/** What the cloud holds for one save. A back end treats both fields as opaque text. */
export interface CloudCopy {
  /** Names one write: 1 to 128 letters, digits, or `_ . : -`. */
  tag: string;
  text: string;
}

/** Which save a call is about. A back end that serves a single save can ignore it. */
export interface SaveAddress {
  /** The `account` that the save is synced under. */
  account: string;
  /** The definition's name. */
  name: string;
  slot: string;
}

/** Where a save lives in the cloud. Both calls reject when unsure: an error never means "no save". */
export interface Backend {
  /** Null when the cloud has no save. */
  pull(address?: SaveAddress): Promise<CloudCopy | null>;
  /**
   * Stores the copy if the cloud's tag is `expectedTag` (null: no save yet), and otherwise changes nothing.
   * A repeat of a write that has landed changes nothing, and may answer either way.
   */
  push(copy: CloudCopy, expectedTag: string | null, address?: SaveAddress): Promise<boolean>;
  /** A whole sync in one request, which carries only what changed. Without it, sync uses `pull` and `push`. */
  exchange?(request: SyncRequest, address?: SaveAddress): Promise<SyncReply>;
  /** Who is logged in under this account. Sync records it, and refuses anyone else in later launches. */
  player?(account: string): Promise<string>;
  /** Tells the server's time as each reply arrives. */
  onServerTime?(listener: (nowMs: number) => void): Cancel;
  /** Tells when the network comes back, so that sync need not wait for its next try. */
  onOnline?(listener: () => void): Cancel;
}

const BACKEND_REASONS = [
  /** No answer, or none in time. A write may or may not have landed. */
  'offline',
  /** The player could not be logged in, or has no permission. */
  'unauthorized',
  /** Someone else is logged in now. Nothing was read or written. */
  'other_account',
  /** The copy is over the back end's size limit. */
  'too_large',
  /** The player has as many saves as the server allows. */
  'too_many_slots',
  'rate_limited',
  /** The game is set up wrongly, such as a domain that the host has not listed. Trying again does not help. */
  'misconfigured',
  /** The back end failed, or its answer made no sense. A write may or may not have landed. */
  'backend_failed',
] as const;

/** Why a call of a back end failed. */
export type BackendReason = (typeof BACKEND_REASONS)[number];

/** What a back end rejects with. */
export interface BackendError extends Error {
  reason: BackendReason;
  /** How long the back end asked to be left alone. */
  retryAfterMs?: number;
}

/** Makes the error that a back end rejects with, so that sync reports this `reason`. */
export function backendError(reason: BackendReason, message: string, retryAfterMs?: number): BackendError {
  return Object.assign(new Error(message), { reason }, retryAfterMs === undefined ? {} : { retryAfterMs });
}

const PROGRAM_ERROR = /^(Type|Reference|Range|Syntax)Error$/;
/** `fetch` reports a lost connection as a TypeError too, in each browser's own words. */
const NETWORK_FAILURE =
  /^(failed to fetch|fetch failed|load failed|network ?(error|request)|the (internet|network) connection|the request timed out|terminated|cancelled|offline)/i;
const REFUSED_ADDRESS = /not in domain list|not valid domain|invalid url|failed to parse url/i;

/** A host's error may quote the request, and a player's text must never decide what kind of error it is. */
export function beforeQuotedData(message: string): string {
  return message.replace(/([{"]|savekit-cloud:)[\s\S]*/, '');
}

function guessReason(name: unknown, message: string): BackendReason {
  if (REFUSED_ADDRESS.test(beforeQuotedData(message))) return 'misconfigured';
  return PROGRAM_ERROR.test(String(name)) && !NETWORK_FAILURE.test(message) ? 'backend_failed' : 'offline';
}

/**
 * Reads any rejection. One with no known `reason` counts as `offline`, unless it shows a bug or a wrong set-up.
 * @addon
 */
export function asBackendError(thrown: unknown): BackendError {
  const { reason, name, message, errMsg, errorMessage, retryAfterMs } = Object(thrown) as Record<
    string,
    unknown
  >;
  const words = String(message ?? errMsg ?? errorMessage ?? thrown);
  return backendError(
    BACKEND_REASONS.find((known) => known === reason) ?? guessReason(name, words),
    words,
    typeof retryAfterMs === 'number' ? retryAfterMs : undefined,
  );
}

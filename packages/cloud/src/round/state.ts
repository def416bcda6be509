import type { Grant, GrantResult } from '../backends/exchange';
import { baseId, type Device, hasUnsyncedProgress, ledgerOf } from '../device/device';
import type { Change } from '../device/store';
import { unwrap } from '../failure';
import type { Remote } from '../observe';
import { type Ledger, type Owner, positionOf, type Upload } from '../protocol/ledger';
import type { Answer } from '../questions';
import type { Session } from '../session';
import type { Conflict, SyncOutcome } from '../types';
import type { Link } from './link';

// What one round knows, and the one place where sync writes.

export interface Request {
  /** `hide` has seconds to live: its upload starts before the host's callback returns, and it asks nothing. */
  trigger: 'hide' | 'timer' | 'game';
  answer?: Answer | undefined;
}

export interface Round extends Request {
  session: Session;
  device: Device;
  link: Link;
  owner: Owner;
  isPlayerKnown: boolean;
  outcome: SyncOutcome;
  /** The cloud as this round believes it to be. Undefined when it has to be read. */
  remote: Remote | null | undefined;
  /** False while `remote` is only what an earlier round left. Nothing but an upload is done on that belief. */
  isHeard: boolean;
  /** Of the last reply, even if its copy was refused. */
  cloudTag?: string | undefined;
  /** What the last flush found. Undefined when the game may have run since. */
  isStoredWhole?: boolean | undefined;
  /** Only one merge may pause before its commit, or a game that changes its data on every frame would never merge. */
  hasPausedMerge?: boolean;
  /** Set once the save has been asked to prepare for a first download. */
  ahead?: { prepared?: object | undefined };
  requestsLeft: number;
  uploadsLeft: number;
  /** Grants that the last reply brought, and what the next request says about them. */
  grants: Grant[];
  results: GrantResult[];
  unanswered?: Conflict;
}

const OUTCOMES: SyncOutcome[] = ['unchanged', 'uploaded', 'downloaded', 'merged'];

/** Of two things that one sync did, the one to report. */
export function weightier(a: SyncOutcome, b: SyncOutcome): SyncOutcome {
  return OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b) ? a : b;
}

export function note(round: Round, outcome: SyncOutcome): void {
  round.outcome = weightier(round.outcome, outcome);
}

/** Stores the game's changes, which takes a look at all the data. False while a field is left out for room. */
export function flush(round: Round): boolean {
  round.isStoredWhole ??= !unwrap(round.device.save.addon.flush()).leftOut;
  return round.isStoredWhole;
}

/** The one place where sync writes. */
export function commit({ device }: Pick<Round, 'device'>, change: Change): void {
  unwrap(device.store.commit(change));
  device.firstLedger = undefined;
  if (!hasUnsyncedProgress(device)) noteInStep(device, change.ledger);
}

/** Stores what only this launch knows so far: a landing that could wait, or that all changes were start-up. */
export function storeRecords(device: Device): void {
  unwrap(device.save.addon.flush());
  commit({ device }, { ledger: ledgerOf(device) });
}

export function noteInStep(device: Device, ledger: Ledger): void {
  device.store.noteMatch(baseId(ledger));
  device.wasInStep = true;
  device.opened = null;
}

/** If another sync of this save moves the ledger during a wait, what this round has heard may be older than that. */
export async function waitOn<Value>(round: Round, promise: Promise<Value>): Promise<Value> {
  const before = positionOf(ledgerOf(round.device));
  const value = await promise;
  round.isStoredWhole = undefined;
  if (positionOf(ledgerOf(round.device)) !== before) round.remote = undefined;
  return value;
}

const LARGE_COPY_CHARS = 8000;

export const isLarge = ({ copy }: Upload): boolean => (copy.chars ?? 0) > LARGE_COPY_CHARS;

import { checksum } from '@savekit/core';
import { stop } from '../failure';
import { isCount, parseFields } from '../fields';
import type { Ledger, StoredCopy, Upload } from './ledger';
import { isReceipt, type Receipt, readHistory, receiptOf, trailAt } from './receipts';

const LEDGER_FORMAT = 2;

/** At this rev the save held no progress beyond what `id` names: a copy's tag, or one of the ids below. */
export interface Match {
  id: string;
  rev: number;
}

/** The new game that the save began as. */
export const FIRST_DEFAULTS = 'defaults';
/** The same, but for what the game did by itself as it started. */
export const START_UP = 'start-up';

export interface StoredLedger {
  ledger: Ledger;
  match: Match | undefined;
}

/**
 * Two texts. `own` changes with every upload, and is short enough for the save's head, where a change costs one
 * write. `others` changes only with a download or a login.
 */
export function writeLedger({ ledger, match }: StoredLedger): { own: string; others: string } {
  const { owner, isShared, playerId, seen, ...rest } = ledger;
  const { install } = ledger.own;
  const receipts = seen.receipts.filter((receipt) => receipt.install !== install);
  const others = JSON.stringify({ owner, isShared, playerId, ...seen, receipts });
  const ownSeen = receiptOf(seen, install);
  const landed = ownSeen && [ownSeen.count, ownSeen.tag, ownSeen.number ?? 1];
  // The checksum makes `own` change whenever `others` does, so that a reader need only watch `own`.
  const own = JSON.stringify({ format: LEDGER_FORMAT, ...rest, landed, match, others: checksum(others) });
  return { own, others };
}

/** Null when the texts are no ledger. */
export function readLedger(ownText: string, othersText: string): StoredLedger | null {
  const stored = parseFields(ownText);
  const { format } = stored;
  if (isCount(format) && format > LEDGER_FORMAT) {
    stop('future_version', `This device's sync state has format ${format}, which needs a newer build.`);
  }
  if (format !== 1 && stored.others !== checksum(othersText)) return null;
  const fields = format === 1 ? fromFormat1(stored) : { ...stored, ...parseFields(othersText) };
  const { owner, isShared, playerId, own, lineage, device, base, pending } = fields as unknown as Ledger;
  const seen = readHistory(fields);
  const hasCopies =
    (base === null || isStoredCopy(base)) && (pending === null || isStoredCopy(pending?.copy));
  if (!seen || !isReceipt(own) || !hasCopies) return null;
  if (Array.isArray(fields.landed)) {
    const [count, tag, number] = fields.landed as [number, string, number];
    const landed: Receipt = { install: own.install, count, tag, trail: trailAt(own, count), number };
    const later = seen.receipts.filter((receipt) => (receipt.number ?? 1) > number);
    seen.receipts = seen.receipts.filter((receipt) => !later.includes(receipt)).concat(landed, later);
  }
  const ledger = { owner, isShared, playerId, own, seen, lineage, device, base, pending };
  return { ledger, match: fields.match as Match | undefined };
}

function isStoredCopy(value: unknown): boolean {
  const { tag, series, parts } = Object(value) as Partial<StoredCopy>;
  return typeof tag === 'string' && (series === 'a' || series === 'b') && isCount(parts);
}

interface CopyOfFormat1 {
  id: string;
  /** `cloud.a` or `cloud.b`. Null for a base that was a guess at the defaults. */
  shelf: string | null;
}

/** A downloaded base has no tag in format 1. Its id is one that no cloud knows, so the first read is a whole one. */
function fromFormat1(fields: Record<string, unknown>): Record<string, unknown> {
  const storedCopy = (old: CopyOfFormat1 | undefined): object | null =>
    old?.shelf ? { tag: old.id, series: String(old.shelf).slice(-1), parts: 1 } : null;
  const { account, player, base, pending } = fields;
  const { copy, position } = Object(pending) as { copy?: CopyOfFormat1; position?: Upload };
  const { epoch, lineage, device } = Object(position) as Upload;
  return {
    ...fields,
    owner: typeof account === 'string' ? { account, player } : null,
    isShared: false,
    base: storedCopy(base as CopyOfFormat1),
    pending: pending && { copy: storedCopy(copy), epoch, lineage, device },
  };
}

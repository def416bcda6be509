import { isCount } from '../fields';

/**
 * An install's last write that a copy includes.
 * @addon
 */
export interface Receipt {
  install: string;
  /** Rises with each write that the install prepares, and is never used twice. */
  count: number;
  tag: string;
  /** How the tags of its previous writes start, latest first. It tells apart two clones that share a name. */
  trail: string;
  /** The write's place among those of all installs. Format 1 has none, which counts as 1. */
  number?: number;
  /** Names stored states that the write was built on. See `ancestry.ts`. */
  from?: string;
}

/** Which writes a copy includes. */
export interface History {
  /** Rises when a pick, reset, import, restore or rollback replaces the save. */
  epoch: number;
  /** The latest writer's comes last. Empty for a device that has not met the cloud. */
  receipts: Receipt[];
  /** The highest number among the receipts that were dropped to bound the list, or 0. */
  pruned: number;
  /** The epoch that an operator's latest rollback started, or 0. */
  rolledBack: number;
  /** The epoch that the latest reset, import or restore started. Absent before the first. */
  reset?: number | undefined;
}

/** How the cloud stands to what this device has seen of it. */
export type Relation = 'same' | 'ahead' | 'behind' | 'diverged';

export const NO_HISTORY: History = { epoch: 0, receipts: [], pruned: 0, rolledBack: 0 };

// Readers of a copy work out its receipts from its appended writes, so these are part of the format.
const TRAIL_STEP_CHARS = 6;
const TRAIL_CHARS = 16 * TRAIL_STEP_CHARS;
const MOST_RECEIPTS = 20;

const numberOf = (receipt: Receipt): number => receipt.number ?? 1;

export function nextNumber({ receipts }: History): number {
  return receipts.reduce((highest, receipt) => Math.max(highest, numberOf(receipt)), 0) + 1;
}

/** For an install that has not written yet. */
export function blankReceipt(install: string): Receipt {
  return { install, count: 0, tag: '', trail: '' };
}

/** The receipt of an install's next write, made on top of `history`. */
export function nextReceipt(
  { install, count, tag, trail }: Receipt,
  nextTag: string,
  history: History,
): Receipt {
  const longer = (tag.slice(0, TRAIL_STEP_CHARS) + trail).slice(0, TRAIL_CHARS);
  return { install, count: count + 1, tag: nextTag, trail: longer, number: nextNumber(history) };
}

/** Where a receipt's trail reaches the write with this count. */
const trailOffset = (receipt: Receipt, count: number): number => (receipt.count - count) * TRAIL_STEP_CHARS;

/** The part of a receipt's trail that an earlier receipt of the same install does not have. */
export function trailSince(receipt: Receipt, earlier: Receipt | undefined): string {
  return earlier ? receipt.trail.slice(0, trailOffset(receipt, earlier.count)) : receipt.trail;
}

/** Undoes `trailSince`. */
export function wholeTrail(since: string, earlier: Receipt | undefined): string {
  return (since + (earlier?.trail ?? '')).slice(0, TRAIL_CHARS);
}

/** The trail of the same install's earlier write, as far as this receipt knows it. */
export function trailAt(receipt: Receipt, count: number): string {
  return receipt.trail.slice(trailOffset(receipt, count));
}

export function isReceipt(value: unknown): value is Receipt {
  const { install, count, tag, trail, number = 1, from = '' } = Object(value) as Partial<Receipt>;
  return (
    [install, tag, trail, from].every((text) => typeof text === 'string') && [count, number].every(isCount)
  );
}

/** Null when the fields are no history. Format 1 has only the first two. */
export function readHistory(fields: unknown): History | null {
  const { epoch, receipts, pruned = 0, rolledBack = 0, reset } = Object(fields) as Partial<History>;
  const isWhole =
    [epoch, pruned, rolledBack, reset ?? 0].every(isCount) &&
    Array.isArray(receipts) &&
    receipts.every(isReceipt);
  return isWhole ? { epoch: epoch as number, receipts, pruned, rolledBack, reset } : null;
}

export function receiptOf({ receipts }: History, install: string): Receipt | undefined {
  return receipts.find((receipt) => receipt.install === install);
}

/** The history with one more write. The installs that wrote longest ago make room for it. */
export function withWrite(history: History, receipt: Receipt): History {
  const receipts = history.receipts.filter(({ install }) => install !== receipt.install).concat(receipt);
  const dropped = receipts.splice(0, Math.max(0, receipts.length - MOST_RECEIPTS));
  const pruned = dropped.reduce((highest, old) => Math.max(highest, numberOf(old)), history.pruned);
  return { ...history, receipts, pruned };
}

/** Whether a history may have had this receipt and dropped it. */
export function isPruned(history: History, receipt: Receipt): boolean {
  return numberOf(receipt) <= history.pruned && !receiptOf(history, receipt.install);
}

/** Whether the history shows this very write, or a later one that follows it. */
export function shows(history: History, earlier: Receipt): boolean {
  const receipt = receiptOf(history, earlier.install);
  if (receipt === undefined || receipt.count < earlier.count) return false;
  if (receipt.count === earlier.count) return receipt.tag === earlier.tag;
  // Past the end of the trail this is empty, and the counts alone decide.
  return earlier.tag.startsWith(trailAt(receipt, earlier.count + 1).slice(0, TRAIL_STEP_CHARS));
}

/** Whether the cloud includes every write that this device has seen. A pruned receipt counts as included. */
export function covers(cloud: History, seen: History): boolean {
  return seen.receipts.every((receipt) => shows(cloud, receipt) || isPruned(cloud, receipt));
}

export function relate(seen: History, cloud: History): Relation {
  // Pruning is no excuse in this direction: a cloud that was emptied numbers new writes from 1 again.
  const holdsNothingNew = cloud.receipts.every((receipt) => shows(seen, receipt));
  if (covers(cloud, seen)) return holdsNothingNew ? 'same' : 'ahead';
  return holdsNothingNew ? 'behind' : 'diverged';
}

/** Both histories in one, so that the next write counts as newer than either. On a tie `newer` wins. */
export function combine(older: History, newer: History): History {
  const fromNewer = newer.receipts.filter((receipt) => !shows(older, receipt));
  const fromOlder = older.receipts.filter(
    (receipt) => !isPruned(newer, receipt) && !fromNewer.some(({ install }) => install === receipt.install),
  );
  return {
    epoch: Math.max(older.epoch, newer.epoch),
    receipts: fromOlder.concat(fromNewer).sort((a, b) => numberOf(a) - numberOf(b)),
    pruned: Math.max(older.pruned, newer.pruned),
    rolledBack: Math.max(older.rolledBack, newer.rolledBack),
    reset: Math.max(older.reset ?? 0, newer.reset ?? 0) || undefined,
  };
}

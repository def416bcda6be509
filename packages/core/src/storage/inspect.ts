import { parseLines } from '../diff/edits';
import { type KV, SAVE_KEY_PREFIX } from '../kv/kv';
import type { Snapshot } from '../values/snapshot';
import { type BlobRef, blobKeys, MAIN, readCopy, SPARE } from './blobs';
import { snapshotOfTree } from './document';
import { attachedBlobs, type Head, unframe } from './head';
import { blobKeysAmong } from './holders';
import { headKey, locate, readKey, unescapeName } from './keys';
import { pointKeys } from './point-keys';
import { readDocument } from './read';

/**
 * One key of a slot.
 * @addon
 */
export interface KeyReport {
  key: string;
  role: 'head' | 'base' | 'attachment' | 'restore_point' | 'other';
  chars: number;
  /** The checksum covers a whole copy, so all chunks of a damaged copy are marked. */
  state: 'good' | 'damaged' | 'missing';
}

/**
 * One state of a slot that can still be read.
 * @addon
 */
export interface StateReport {
  /** `h0`, `h1`, or a restore point's id. */
  id: string;
  /** `head`, or why the restore point was taken. */
  cause: string;
  rev: number;
  savedAt: number;
  snapshot: Snapshot;
}

/**
 * What `inspectSlot` finds.
 * @addon
 */
export interface SlotReport {
  keys: KeyReport[];
  /** What can still be read: the heads, newest first, then the restore points, newest first. */
  states: StateReport[];
}

/**
 * Every save that has keys in this storage, deleted ones included.
 * @addon
 */
export function storedSlots(kv: KV): { name: string; slot: string }[] {
  const found = new Map<string, { name: string; slot: string }>();
  for (const key of kv.keys().sort()) {
    const [, name, slot, rest] = key.split(':');
    if (!key.startsWith(SAVE_KEY_PREFIX) || rest === undefined || rest === 'tab') continue;
    try {
      found.set(`${name}:${slot}`, {
        name: unescapeName(name as string),
        slot: unescapeName(slot as string),
      });
    } catch {
      // No save wrote a name that cannot be unescaped.
    }
  }
  return Array.from(found.values());
}

/**
 * The raw text of every key of one slot.
 * @addon
 */
export function slotEntries(kv: KV, name: string, slotName: string): Record<string, string> {
  const slot = locate({ kv }, name, slotName);
  const entries: Record<string, string> = {};
  for (const key of kv.keys().sort()) {
    const text = key.startsWith(slot.prefix) ? readKey(slot, key) : null;
    if (text !== null) entries[key] = text;
  }
  return entries;
}

/**
 * Reads a slot with no definition, for a support desk. Writes nothing.
 * @addon
 */
export function inspectSlot(kv: KV, name: string, slotName: string): SlotReport {
  const slot = locate({ kv }, name, slotName);
  const entries = slotEntries(kv, name, slotName);
  const stored = Object.keys(entries);
  const reports = new Map<string, KeyReport>();
  const states: StateReport[] = [];

  function report(key: string, role: KeyReport['role'], isGood: boolean): void {
    const text = entries[key];
    const state = text === undefined ? 'missing' : isGood ? 'good' : 'damaged';
    if (!reports.has(key)) reports.set(key, { key, role, chars: text?.length ?? 0, state });
  }

  function reportBlob(ref: BlobRef, role: KeyReport['role'], copies: number[]): void {
    for (const copy of copies) {
      const isGood = readCopy(slot, ref, copy).state === 'good';
      for (const key of blobKeys(slot, ref, copy)) report(key, role, isGood);
    }
  }

  function reportState(id: string, cause: string, head: Head | undefined): void {
    if (!head) return;
    const isHead = cause === 'head';
    for (const ref of head.contents.blobs)
      reportBlob(ref, isHead ? 'base' : 'restore_point', isHead ? [MAIN, SPARE] : [MAIN]);
    const isNewest = isHead && states.length === 0;
    for (const ref of isNewest ? attachedBlobs(head) : [])
      reportBlob(ref, 'attachment', ref.hasNoSpare ? [MAIN] : [MAIN, SPARE]);
    // The new game that sync compares with is nobody's progress.
    const lines = cause === 'start' ? undefined : readDocument(slot, head);
    if (!lines) return;
    const { leftOut: _, ...snapshot } = snapshotOfTree(parseLines(lines), head.version, {});
    states.push({ id, cause, rev: head.rev, savedAt: head.savedAt, snapshot });
  }

  const heads = [0, 1].map((index) => {
    const key = headKey(slot, index);
    const head = unframe(entries[key])?.head;
    report(key, 'head', !!head);
    return { id: `h${index}`, head };
  });
  heads.sort((a, b) => (b.head?.rev ?? -1) - (a.head?.rev ?? -1));
  for (const { id, head } of heads) reportState(id, 'head', head);
  for (const { key, id, cause } of pointKeys(slot, stored).reverse()) {
    const head = unframe(entries[key])?.head;
    report(key, 'restore_point', !!head);
    reportState(id, cause, head);
  }
  // A blob that no whole head names can still be judged, since its keys carry its checksum.
  const blobs = blobKeysAmong(slot, stored);
  for (const { key, id, isMain } of blobs) {
    if (reports.has(key)) continue;
    const chunks = blobs.filter((other) => other.id === id && other.isMain === isMain);
    const chars = chunks.reduce((sum, chunk) => sum + (entries[chunk.key]?.length ?? 0), 0);
    const isGood =
      readCopy(slot, { id, chars, chunks: chunks.length }, isMain ? MAIN : SPARE).state === 'good';
    for (const chunk of chunks) report(chunk.key, /^\d+a/.test(id) ? 'attachment' : 'base', isGood);
  }
  for (const key of stored) report(key, 'other', true);
  return { keys: Array.from(reports.values()), states };
}

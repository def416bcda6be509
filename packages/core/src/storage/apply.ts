import { attempt } from '../kv/attempt';
import { type Eviction, eviction, protect, writeDirect } from '../kv/eviction';
import type { WriteFailure } from '../kv/kv';
import { isWorthTrying, recordTry } from './backoff';
import { type Blob, blobKeys, flawedCopy, MAIN, readBlob, SPARE, writeCopy } from './blobs';
import { blobsOf, fallbackLine, frame, type Head, hasDocument } from './head';
import { headKey } from './keys';
import { writeOwner } from './owner';
import type { PointKey } from './point-keys';
import { type Claim, onlyCopiesAmong, type Reach, victims } from './room';
import { type Store, WRITES_UNTIL_DURABLE } from './store';
import { sweep } from './sweep';

// The order of writes that moves a slot from one whole state to the next. The write of one head is the commit.

export interface Write {
  head: Head;
  /** The blobs that the head is the first to name. */
  blobs: Blob[];
  /** The older head must not be left to stand in for this one. */
  bothHeads: boolean;
  reach: Reach;
  discardsStored?: boolean | undefined;
}

export interface Fault {
  ok: false;
  failure: WriteFailure;
  /** What the host threw. */
  thrown?: unknown;
  /** Restore points that were given up for the write, and that the host would not take back. */
  lostPoints?: PointKey[];
}

export type Applied = { ok: true; lostPoints: PointKey[] } | Fault;

export const lacksRoom = (failure: string): boolean =>
  failure === 'full' || failure === 'dropped' || failure === 'entry_too_large';

const olderKey = (store: Store): string => headKey(store.slot, 1 - store.newest);

export const roomFor = (store: Store, claim: Claim): Eviction =>
  eviction(store.slot.kv, () => victims(store, claim));

const isPartOf = (point: PointKey, key: string): boolean =>
  key === point.key || !!point.blobIds?.some((id) => key.includes(`:b.${id}.`));

/** Takes back a write that failed: removes what it had stored, and puts back what it had evicted. */
export function takeBack(store: Store, room: Eviction, failure: WriteFailure, writtenKeys: string[]): Fault {
  const { kv } = store.slot;
  const thrown = kv.lastError?.();
  for (const key of writtenKeys) kv.remove(key);
  const givenUp = onlyCopiesAmong(store.slot, Array.from(room.evicted.keys()));
  const lostKeys = room.undo();
  const lostPoints = givenUp.filter((point) => lostKeys.some((key) => isPartOf(point, key)));
  for (const { key } of lostPoints) kv.remove(key);
  // The host is failing and not only full, so nothing more may be given up for another try.
  if (lostPoints.length) return { ok: false, failure: 'rejected', thrown, lostPoints };
  // A host that drops a write, yet lets the older head shrink, is full whatever it says.
  const older = store.texts[1 - store.newest];
  if (failure !== 'dropped' || !older || writeDirect(kv, olderKey(store), '-'))
    return { ok: false, failure, thrown };
  writeDirect(kv, olderKey(store), older);
  return { ok: false, failure: 'full' };
}

/** History gives way to a second copy, but only if that makes the copy fit. An add-on's second copy evicts nothing. */
function addCopy(store: Store, blob: Blob, copy: number): WriteFailure | null {
  const { slot } = store;
  if (2 * blob.text.length > slot.totalBytes) return null;
  const room = roomFor(store, { reach: blob.ref.isExpendable ? 'unused' : 'history', needed: [] });
  const failure = writeCopy(slot, room, blob, copy);
  if (failure) return takeBack(store, room, failure, blobKeys(slot, blob.ref, copy)).failure;
  store.writes += blob.ref.chunks;
  return null;
}

/** Gives every blob of the stored state two good copies. */
function completeCopies(store: Store, written: Blob[]): void {
  const { slot, backoff } = store;
  if (!written.length && !isWorthTrying(backoff, slot.kv, 'copies', 0)) return;
  const wereChecked = store.areCopiesChecked;
  store.areCopiesChecked = false;
  attempt(() => {
    const failures = blobsOf(store.head).map((ref) => {
      const fresh = written.find((blob) => blob.ref === ref);
      if (ref.hasNoSpare || (wereChecked && !fresh)) return null;
      if (fresh) return addCopy(store, fresh, SPARE);
      const found = readBlob(slot, ref, true);
      const copy = flawedCopy(found);
      return found.text === undefined || copy === undefined
        ? null
        : addCopy(store, { ref, text: found.text }, copy);
    });
    store.areCopiesChecked = !failures.some(Boolean);
    // Any other fault may have passed by the next write.
    recordTry(backoff, slot.kv, 'copies', 0, !failures.includes('full'));
  });
}

/** Makes the older head a copy of the newer. */
function copyHead(store: Store): void {
  const text = store.texts[store.newest] as string;
  store.headsDiffer = false;
  const room = roomFor(store, { reach: 'spare', needed: blobsOf(store.head) });
  store.headsDiffer = !!room.set(olderKey(store), text);
  if (room.evicted.size) store.areCopiesChecked = false;
  if (store.headsDiffer) {
    room.undo();
    return;
  }
  store.writes++;
  store.texts[1 - store.newest] = text;
  // Of equal heads every reader takes the first, and so writes the second next.
  store.newest = 0;
}

/** Makes both heads and both copies of each blob whole. What cannot be done now is tried after a later write. */
export function repair(store: Store): void {
  copyHead(store);
  sweep(store);
  completeCopies(store, []);
}

const idsOf = (head: Head, withExpendable: boolean): string =>
  blobsOf(head)
    .filter((ref) => withExpendable || !ref.isExpendable)
    .map(({ id }) => id)
    .join();

/** The head's text. For a few writes after a change of blobs it carries the states before, back to one that is surely on disk. */
function headText(store: Store, head: Head, replaced: string | undefined): string {
  // A head with no blobs carries them too, or the next launch would remove their blobs too soon.
  const carried = store.earlier.map(({ line }) => line).concat(replaced ?? []);
  for (let count = carried.length; count > 0; count--) {
    const text = frame(head, store.cache, carried.slice(0, count));
    if (text.length <= store.slot.chunkChars) return text;
  }
  return frame(head, store.cache);
}

export function applyWrite(store: Store, { head, blobs, bothHeads, reach, discardsStored }: Write): Applied {
  const { slot, backoff, head: previous } = store;
  const { kv } = slot;
  const hasNewContents = head.contents !== previous.contents;
  const changesBlobs = hasNewContents && idsOf(head, false) !== idsOf(previous, false);
  const replacedLine =
    changesBlobs && hasDocument(previous) && hasDocument(head) ? fallbackLine(previous) : undefined;
  let text = headText(store, head, replacedLine);

  // Eviction has just failed to make room for a write of this size, so the write is tried without evicting.
  const blobChars = blobs.reduce((sum, blob) => sum + blob.text.length, 0);
  const evicts = !blobChars || isWorthTrying(backoff, kv, reach, blobChars);
  const room = evicts
    ? roomFor(store, { reach, needed: blobsOf(head), discardsStored })
    : eviction(kv, () => []);
  const stopProtecting = evicts ? undefined : protect(kv, () => true);

  let failure: WriteFailure | null = null;
  for (const blob of blobs) failure ??= writeCopy(slot, room, blob, MAIN);
  const areBlobsStored = !failure;
  failure ??= room.set(olderKey(store), text);
  if (failure && areBlobsStored && lacksRoom(failure) && text !== frame(head, store.cache)) {
    text = frame(head, store.cache);
    failure = room.set(olderKey(store), text);
  }
  stopProtecting?.();
  if (room.evicted.size) store.areCopiesChecked = false;
  if (failure) {
    // A head that was reported lost may have landed. Its blobs then stay, until a later write makes them unused.
    const mayHaveLanded = areBlobsStored && !lacksRoom(failure);
    const stored = blobsOf(previous).map(({ id }) => id);
    const unnamed = mayHaveLanded ? [] : blobs.filter(({ ref }) => !stored.includes(ref.id));
    const fault = takeBack(
      store,
      room,
      failure,
      ([] as string[]).concat(...unnamed.map(({ ref }) => blobKeys(slot, ref, MAIN))),
    );
    if (evicts && blobChars && fault.failure === 'full') recordTry(backoff, kv, reach, blobChars, false);
    return fault;
  }
  if (blobChars) recordTry(backoff, kv, reach, blobChars, true);

  // The state is stored, so nothing from here on fails the write.
  store.head = head;
  store.isOverwritten = false;
  store.keptTexts = [];
  store.highestRev = Math.max(store.highestRev, head.rev);
  store.newest = 1 - store.newest;
  store.texts[store.newest] = text;
  store.writes += blobs.reduce((sum, { ref }) => sum + ref.chunks, 1);
  if (replacedLine)
    store.earlier.push({ head: previous, line: replacedLine, until: store.writes + WRITES_UNTIL_DURABLE });
  const hasExpired = store.earlier.length > 0 && (store.earlier[0]?.until as number) <= store.writes;
  if (hasExpired) store.earlier = store.earlier.filter(({ until }) => until > store.writes);

  const copiesHead = bothHeads || changesBlobs || store.headsDiffer;
  if (copiesHead) copyHead(store);
  const dropsBlobs = hasNewContents && idsOf(head, true) !== idsOf(previous, true);
  if (copiesHead || dropsBlobs || hasExpired || Date.now() >= store.sweepAt) sweep(store);
  if (blobs.length || !store.areCopiesChecked) completeCopies(store, blobs);
  if (head.contents.owner !== previous.contents.owner) writeOwner(slot, head.contents.owner);
  return {
    ok: true,
    lostPoints: room.evicted.size ? onlyCopiesAmong(slot, Array.from(room.evicted.keys())) : [],
  };
}

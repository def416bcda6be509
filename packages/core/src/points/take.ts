import { attempt } from '../kv/attempt';
import { type Fault, roomFor, takeBack } from '../storage/apply';
import { type Blob, blobKeys, MAIN, makeBlob, writeCopy } from '../storage/blobs';
import { baseChars, blobsOf, frame, type Head } from '../storage/head';
import { fitsInHead } from '../storage/plan';
import { isOnlyCopy, numberOf, type PointKey, pointKey, pointKeys } from '../storage/point-keys';
import type { Reach } from '../storage/room';
import type { Store } from '../storage/store';
import { sweep } from '../storage/sweep';
import { mostPoints, START, surplusPoints } from './due';

// A restore point shares its blobs with the save, so taking one of the stored state is a single small write.

const DAY_MS = 86_400_000;

export const today = (): number => Math.floor(Date.now() / DAY_MS);

export interface NewPoint {
  cause: string;
  /** Written together or not at all. */
  texts: string[];
  /** Absent for text that is set aside as it is. */
  head?: Head;
  /** For a state that the save's own blobs do not hold. */
  blob?: Blob | undefined;
}

export type Taken = { ok: true; keys: string[] } | Fault;

function reachOf(cause: string): Reach {
  if (isOnlyCopy({ cause })) return 'attachments';
  return cause === 'daily' || cause === START ? 'unused' : 'history';
}

function addOnce(store: Store, { cause, texts, head, blob }: NewPoint): Taken {
  const { slot } = store;
  const day = today();
  const stored = slot.kv.keys();
  const last = pointKeys(slot, stored).pop();
  const isRetry =
    last?.cause === cause && last.day === day && slot.kv.get(last.key) === texts[texts.length - 1];
  if (isRetry) return { ok: true, keys: [last.key] };

  const details = {
    cause,
    day,
    flushes: head ? head.rev - head.contents.lineage.rev : 0,
    blobIds: head?.contents.blobs.map(({ id }) => id),
  };
  // Two tabs may take a point at once, and each must keep its own key and id.
  const mark = slot.isShared ? `-${store.writerId}` : '';
  const keys = texts.map((_, at) => pointKey(slot, { ...details, id: `${numberOf(last) + at + 1}${mark}` }));
  const room = roomFor(store, {
    reach: reachOf(cause),
    needed: blobsOf(store.head).concat(head?.contents.blobs ?? []),
  });
  let failure = blob ? writeCopy(slot, room, blob, MAIN) : null;
  keys.forEach((key, at) => {
    failure ??= room.set(key, texts[at] as string);
  });
  if (room.evicted.size) store.areCopiesChecked = false;
  if (!failure) return { ok: true, keys };
  // An earlier point of the same state may hold the blob.
  const newBlobKeys = blob ? blobKeys(slot, blob.ref, MAIN).filter((key) => !stored.includes(key)) : [];
  return takeBack(store, room, failure, keys.concat(newBlobKeys));
}

/** Never throws. The state that the point holds is about to be overwritten, so a passing fault gets a second try. */
export function addPoint(store: Store, point: NewPoint): Taken {
  const tryOnce = (): Taken => {
    try {
      return addOnce(store, point);
    } catch (thrown) {
      return { ok: false, failure: 'unavailable', thrown };
    }
  };
  const taken = tryOnce();
  return taken.ok || taken.failure === 'full' ? taken : tryOnce();
}

/** Attachments describe the present, so a restore point leaves them out. */
export function keepHead(store: Store, cause: string, stored: Head, blob?: Blob): Taken {
  const head = { ...stored, contents: { ...stored.contents, attachments: {}, ancestors: [] } };
  return addPoint(store, { cause, texts: [frame(head)], head, blob });
}

/** A state that the slot does not hold. */
export interface OtherState {
  /** Its document, as one line. */
  text: string;
  version: number;
  owner: string;
}

export function keepState(store: Store, cause: string, { text, version, owner }: OtherState): Taken {
  const { slot, head } = store;
  const blob = fitsInHead(text.length, slot.chunkChars) ? undefined : makeBlob(slot, `${head.rev}p`, text);
  const contents = { ...head.contents, blobs: blob ? [blob.ref] : [], owner };
  const savedAt = Date.now() + contents.clockOffsetMs;
  return keepHead(store, cause, { ...head, version, savedAt, contents, lines: blob ? [] : [text] }, blob);
}

/** Drops surplus points, and gives those that held the only copy of some play. Call it after the write that new points guard. */
export function prune(store: Store): PointKey[] {
  const { slot } = store;
  const points = attempt(() => pointKeys(slot, slot.kv.keys())) ?? [];
  const surplus = surplusPoints(points, mostPoints(slot.totalBytes, baseChars(store.head)));
  const dropped = surplus.filter(({ key }) => slot.kv.remove(key));
  if (dropped.length) sweep(store);
  return dropped.filter((point) => isOnlyCopy(point) && point.flushes > 0);
}

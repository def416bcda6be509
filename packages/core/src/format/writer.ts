import { type Eviction, eviction, protect, writeDirect } from '../kv/eviction';
import type { WriteFailure } from '../kv/kv';
import { backoff } from './backoff';
import { type Blob, type BlobRef, blobKeys, readBlob, writeCopy } from './blobs';
import { type Framed, frame, type Head, unframe } from './head';
import { sweep } from './points';
import type { Heads } from './read';
import { headKey, type Slot } from './slot';
import { headVictims, pointVictims } from './victims';

export type HeadsState = 'ours' | 'damaged' | 'other_writer';

/** Moves a slot from one whole state to the next. The write of one head is the commit. */
export interface Writer {
  /** The head that is stored. */
  head(): Head;
  /** Its text, or null before the first save. */
  text(): string | null;
  /** Whether the heads are still as this writer left them. Throws when the host cannot say. */
  check(): HeadsState;
  /** `blobs` are those that the head is the first to name. */
  write(next: Framed, blobs: Blob[], bothHeads: boolean): WriteFailure | null;
  /** Makes the older head a copy of the newer, and gives every blob two good copies. */
  repair(): void;
}

const refsOf = ({ contents }: Head): BlobRef[] => contents.layers.concat(Object.values(contents.attachments));

const keepEveryKey = (): boolean => true;

export function slotWriter(slot: Slot, found: Heads, writerId: string): Writer {
  const { kv } = slot;
  const keys = [headKey(slot, 0), headKey(slot, 1)];
  const texts = found.texts.slice();
  const olderKey = (): string => keys[1 - newest] as string;
  const copyTries = backoff(kv);
  const evictionTries = backoff(kv);
  let { head, newest } = found;
  /** The older head may be damaged, or name other blobs. */
  let headsDiffer = false;
  let copiesChecked = false;
  /** Blobs of this length did not fit with every victim gone. */
  let hopelessChars = Number.POSITIVE_INFINITY;

  const roomFor = (next: Head, text: string): Eviction =>
    eviction(kv, () => headVictims(slot, refsOf(head), refsOf(next), text));

  /** Restore points give way to a second copy, but only if that makes it fit. */
  function addCopy(blob: Blob, copy: number): WriteFailure | null {
    if (2 * blob.text.length > slot.totalBytes) return null;
    const room = eviction(kv, () => pointVictims(slot));
    const failure = writeCopy(slot, room, blob, copy);
    if (!failure) return null;
    for (const key of blobKeys(slot, blob.ref, copy)) kv.remove(key);
    room.undo();
    return trueCause(failure);
  }

  function checkCopies(written: Blob[]): void {
    try {
      if (!written.length && !copyTries.isDue()) return;
      const failures = refsOf(head).map((ref) => {
        const fresh = written.find((blob) => blob.ref === ref);
        if (fresh) return addCopy(fresh, 1);
        const blob = copiesChecked ? undefined : readBlob(slot, ref, true);
        return blob?.other === undefined ? null : addCopy(blob, 1 - blob.copy);
      });
      copiesChecked = !failures.some(Boolean);
      // Any other fault may have passed by the next write.
      copyTries.record(!failures.includes('full'));
    } catch {
      copiesChecked = false;
    }
  }

  /** The save is already stored, so nothing here fails it: what is left undone is tried after a later write. */
  function settle(written: Blob[], bothHeads: boolean): void {
    if (bothHeads) {
      const text = texts[newest] as string;
      const room = roomFor(head, text);
      headsDiffer = !!room.set(olderKey(), text);
      if (room.evicted.size) copiesChecked = false;
      if (headsDiffer) room.undo();
      else {
        texts[1 - newest] = text;
        // Of equal heads every reader takes the first, and so writes the second next.
        newest = 0;
      }
      sweep(slot);
    }
    if (bothHeads || !copiesChecked) checkCopies(written);
  }

  /** A host that drops a write yet lets the older head shrink is full, whatever it says. */
  function trueCause(failure: WriteFailure): WriteFailure {
    const older = texts[1 - newest];
    if (failure !== 'dropped' || !older || writeDirect(kv, olderKey(), '')) return failure;
    writeDirect(kv, olderKey(), older);
    return 'full';
  }

  function checkHead(index: number): HeadsState {
    const text = kv.get(keys[index] as string);
    if (text === texts[index]) return 'ours';
    const other = unframe(text)?.head;
    // Another tab's repair, or a write of ours that landed though it was reported lost, holds nothing new.
    const known = other?.writer === writerId || (other?.writer === head.writer && other.rev <= head.rev);
    return other && !known ? 'other_writer' : 'damaged';
  }

  return {
    head: () => head,
    text: () => texts[newest] ?? null,
    check() {
      // Any other writer starts with the older head. Tabs are likelier to meet, and reads are cheap there.
      const older = checkHead(1 - newest);
      if (older === 'other_writer' || (older === 'ours' && !slot.shared)) return older;
      const newer = checkHead(newest);
      return newer === 'ours' ? older : newer;
    },
    write(next, blobs, bothHeads) {
      const text = frame(next.head, next.body);
      let blobChars = 0;
      for (const blob of blobs) blobChars += blob.text.length;
      // What eviction could not help a moment ago is still tried, but with nothing given up and put back for it.
      const evicts = blobChars < hopelessChars || evictionTries.isDue();
      const room = evicts ? roomFor(next.head, text) : eviction(kv, () => []);
      const endProtection = evicts ? undefined : protect(kv, keepEveryKey);
      let failure: WriteFailure | null = null;
      for (const blob of blobs) failure ??= writeCopy(slot, room, blob, 0);
      failure ??= room.set(olderKey(), text);
      endProtection?.();
      if (room.evicted.size) copiesChecked = false;
      if (failure) {
        if (blobs.length) sweep(slot, Array.from(room.evicted.values()));
        room.undo();
        failure = trueCause(failure);
        if (failure === 'full' && evicts && blobChars) {
          hopelessChars = blobChars;
          evictionTries.record(false);
        }
        return failure;
      }
      if (blobChars >= hopelessChars) {
        hopelessChars = Number.POSITIVE_INFINITY;
        evictionTries.record(true);
      }
      head = next.head;
      newest = 1 - newest;
      texts[newest] = text;
      settle(blobs, bothHeads || headsDiffer);
      return null;
    },
    repair: () => settle([], true),
  };
}

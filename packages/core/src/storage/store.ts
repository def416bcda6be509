import { attempt } from '../kv/attempt';
import { type Backoff, newBackoff } from './backoff';
import { type BlobRef, blobKeys, MAIN, SPARE } from './blobs';
import { blobsOf, type FrameCache, fallbackLine, frameCache, type Head, hasDocument, unframe } from './head';
import { type Holder, holderOfHead, holderOfRefs } from './holders';
import { headKey, readHeads, readKey, type Slot } from './keys';
import type { Found, Heads } from './read';

/**
 * After a crash, any of the last few writes may be missing from the disk.
 * A state whose blobs were replaced is therefore kept for this many more writes.
 */
export const WRITES_UNTIL_DURABLE = 8;

/** The last state before a change of blobs. */
export interface Earlier {
  head: Head;
  line: string;
  /** The value of `writes` from which it is no longer needed. */
  until: number;
}

/** A slot as one open save last saw it. */
export interface Store extends Heads {
  slot: Slot;
  /** The newest version that this build reads. */
  version: number;
  writerId: string;
  cache: FrameCache;
  /** Counts this store's writes to the host. */
  writes: number;
  /** Oldest first. */
  earlier: Earlier[];
  /** The older head may be damaged, or name other blobs. */
  headsDiffer: boolean;
  areCopiesChecked: boolean;
  /** The heads hold what another tab wrote and lost with, so the save must be written again in full. */
  isOverwritten: boolean;
  /** When each blob that nothing names was first seen so, where tabs share storage. */
  unusedSince: Map<string, number>;
  /** When such blobs are next due to be removed. */
  sweepAt: number;
  backoff: Backoff;
  /** Texts of a save that did not open, whose blobs must stay while they are being set aside. */
  keptTexts: string[];
}

export function openStore(slot: Slot, found: Found, version: number, writerId: string): Store {
  const { head, texts, newest, highestRev, fallbacks = [] } = found;
  // Each rev since the one that replaced an earlier state took at least one write.
  const earlier = fallbacks.map((state) => ({
    head: state,
    line: fallbackLine(state),
    until: WRITES_UNTIL_DURABLE - (head.rev - state.rev - 1),
  }));
  return {
    head,
    texts: texts.slice(),
    newest,
    highestRev,
    slot,
    version,
    writerId,
    cache: frameCache(),
    writes: 0,
    earlier,
    headsDiffer: false,
    areCopiesChecked: false,
    isOverwritten: false,
    unusedSince: new Map(),
    sweepAt: Number.POSITIVE_INFINITY,
    backoff: newBackoff(),
    keptTexts: [],
  };
}

export const isStored = ({ head }: Store): boolean => hasDocument(head);

/** From memory, so that no failed read can make the save's own blobs look unused. */
export function headHolders({ head, texts, newest, headsDiffer, keptTexts }: Store): Holder[] {
  const holders = [holderOfRefs(blobsOf(head), true)].concat(keptTexts.map(holderOfHead));
  return headsDiffer ? holders.concat(holderOfHead(texts[1 - newest] || null)) : holders;
}

export const earlierHolders = ({ earlier }: Store): Holder[] =>
  earlier.map(({ head }) =>
    holderOfRefs(
      blobsOf(head).filter((ref) => !ref.isExpendable),
      false,
    ),
  );

/** `damaged` also covers a write of ours that landed though it was reported lost. */
export type HeadsState = 'ours' | 'damaged' | 'other_writer';

function checkHead(store: Store, index: number): HeadsState {
  const { slot, head, writerId, texts } = store;
  const text = readKey(slot, headKey(slot, index));
  if (text === texts[index]) return store.isOverwritten ? 'damaged' : 'ours';
  const other = unframe(text)?.head;
  if (!other) return 'damaged';
  // Another tab's repair, or its copy of an untouched new game, holds nothing new.
  const isKnown =
    other.writer === writerId ||
    (other.writer === head.writer && other.rev <= head.rev) ||
    (!other.rev && !other.writer);
  return isKnown ? 'damaged' : 'other_writer';
}

export interface HeadsCheck {
  /** Also lists the keys, to notice that other code has removed the base and left the heads. */
  checksBlobs?: boolean;
}

/** Whether the heads are still as this store left them. Throws when the host cannot say. */
export function checkHeads(store: Store, { checksBlobs }: HeadsCheck = {}): HeadsState {
  const state = compareHeads(store);
  const areOurs = state === 'ours' || (state === 'damaged' && acceptRepair(store));
  if (!areOurs) return state;
  return checksBlobs && lacksBlob(store) ? 'damaged' : 'ours';
}

/** True if another open of the slot has only copied this store's head over the older one. */
function acceptRepair(store: Store): boolean {
  const text = store.texts[store.newest];
  if (store.isOverwritten || !text || readHeads(store.slot).some((stored) => stored !== text)) return false;
  Object.assign(store, { texts: [text, text], newest: 0, headsDiffer: false });
  return true;
}

function compareHeads(store: Store): HeadsState {
  // Any other writer starts with the older head. Only tabs can race, and so write the newer one alone.
  // The older head is read last, so that writing it next needs no second read.
  const newer = store.slot.isShared ? checkHead(store, store.newest) : undefined;
  if (newer === 'other_writer') return newer;
  const older = checkHead(store, 1 - store.newest);
  if (older !== 'damaged') return older === 'ours' ? (newer ?? older) : older;
  return (newer ?? checkHead(store, store.newest)) === 'other_writer' ? 'other_writer' : older;
}

/** Whether the key list shows that a blob of the document has no complete copy. A host that cannot list shows nothing. */
function lacksBlob({ slot, head }: Store): boolean {
  const { blobs } = head.contents;
  const keys = blobs.length ? attempt(() => new Set(slot.kv.keys())) : undefined;
  const isListed = (ref: BlobRef, copy: number): boolean =>
    blobKeys(slot, ref, copy).every((key) => keys?.has(key));
  return !!keys && blobs.some((ref) => !isListed(ref, MAIN) && !isListed(ref, SPARE));
}

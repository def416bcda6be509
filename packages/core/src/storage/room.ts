import { attempt } from '../kv/attempt';
import { type BlobRef, blobKeys, MAIN, readBlob, SPARE } from './blobs';
import { attachedBlobs, blobsOf, type Head } from './head';
import {
  type BlobKey,
  blobKeysAmong,
  type Holder,
  holderOfHead,
  holderOfPoint,
  holderOfRefs,
  unheld,
} from './holders';
import type { Slot } from './keys';
import { isOnlyCopy, type PointKey, pointKeys } from './point-keys';
import { readSlot } from './read';
import { earlierHolders, headHolders, type Store } from './store';

// What a save gives up when a write finds no room, as groups of keys in the order in which they go.

/** How far down the order a write may go. Each level includes those before it. */
const REACHES = [
  /** Only blobs that nothing names. */
  'unused',
  /** Restore points that are only history, add-ons' spares, and earlier states. */
  'history',
  'spare',
  /** Add-ons' expendable blobs. */
  'attachments',
  /** Restore points that hold the only copy of replaced progress. */
  'everything',
] as const;

export type Reach = (typeof REACHES)[number];

export interface Claim {
  reach: Reach;
  /** Blobs that are about to be named, and so must stay. */
  needed: BlobRef[];
  /** The player chose to give up the stored state, so its blobs may go before the new state is in place. */
  discardsStored?: boolean | undefined;
}

const keysIn = (blobs: BlobKey[]): string[] => blobs.map(({ key }) => key);

/** One slot's keys, while the groups are being listed. */
interface Holdings {
  slot: Slot;
  blobs: BlobKey[];
  heads: Holder[];
  points: Map<PointKey, Holder>;
}

function holdingsOf(slot: Slot, keys: string[], heads: Holder[]): Holdings {
  const points = new Map(pointKeys(slot, keys).map((point) => [point, holderOfPoint(slot, point)]));
  return { slot, blobs: blobKeysAmong(slot, keys), heads, points };
}

/** The blob keys that nothing holds any more, each given once. */
function takeUnheld(holdings: Holdings): string[] {
  const freed = new Set(unheld(holdings.blobs, holdings.heads.concat(Array.from(holdings.points.values()))));
  holdings.blobs = holdings.blobs.filter((blob) => !freed.has(blob));
  return keysIn(Array.from(freed));
}

/** Each chosen point, oldest first, with the blobs that only it holds. */
function takePoints(holdings: Holdings, isChosen: (point: PointKey) => boolean): string[][] {
  return Array.from(holdings.points.keys())
    .filter(isChosen)
    .map((point) => {
      holdings.points.delete(point);
      return [point.key].concat(takeUnheld(holdings));
    });
}

/** The game's other slots that have restore points. One that may not open is left alone: its points are its way back. */
function otherSlots({ slot, version }: Store, keys: string[]): Holdings[] {
  const prefixes = new Set<string>();
  for (const key of keys) {
    const prefix = key.slice(0, key.lastIndexOf(':') + 1);
    if (key.startsWith(slot.gamePrefix) && prefix !== slot.prefix && key.startsWith('p.', prefix.length))
      prefixes.add(prefix);
  }
  const others: Holdings[] = [];
  prefixes.forEach((prefix) => {
    attempt(() => {
      const other = { ...slot, prefix };
      const { status, head, texts } = readSlot(other, version);
      if (status === 'good' && head.version === version)
        others.push(holdingsOf(other, keys, texts.map(holderOfHead)));
    });
  });
  return others;
}

/** The spare, since restore points hold the main copy; but never the only good copy. */
function spareKeys(slot: Slot, ref: BlobRef): string[] {
  const { text, states } = readBlob(slot, ref, true);
  return text === undefined ? [] : blobKeys(slot, ref, states[MAIN] === 'good' ? SPARE : MAIN);
}

const isNamedBy = (refs: BlobRef[], { id }: BlobRef): boolean => refs.some((ref) => ref.id === id);

const expendableBlobs = (head: Head): BlobRef[] => attachedBlobs(head).filter((ref) => ref.isExpendable);

/** Throws when the host cannot say. */
export function victims(store: Store, { reach, needed, discardsStored }: Claim): string[][] {
  const { slot, head } = store;
  const keys = slot.kv.keys();
  const reaches = (level: Reach): boolean => REACHES.indexOf(reach) >= REACHES.indexOf(level);
  const spares = (refs: BlobRef[]): string[][] => refs.map((ref) => spareKeys(slot, ref));
  const live = headHolders(store).concat(holderOfRefs(needed, true));
  const own = holdingsOf(slot, keys, live.concat(earlierHolders(store)));
  const groups = [takeUnheld(own)];
  if (!reaches('history')) return groups;

  const others = otherSlots(store, keys);
  const essential = blobsOf(head).filter((ref) => !ref.isExpendable);
  // The spare of a blob that is being replaced would go a moment later anyway.
  if (reaches('spare')) groups.push(...spares(essential.filter((ref) => !isNamedBy(needed, ref))));
  groups.push(...takePoints(own, (point) => !isOnlyCopy(point)));
  // Whether another slot passes `parse` is not known here, so the point that passed is kept for it.
  for (const other of others)
    groups.push(...takePoints(other, (point) => !isOnlyCopy(point) && point.cause !== 'checked'));
  groups.push(...spares(expendableBlobs(head).filter((ref) => !ref.hasNoSpare)));
  own.heads = live;
  groups.push(takeUnheld(own));

  if (reaches('spare')) groups.push(...spares(essential.filter((ref) => isNamedBy(needed, ref))));
  if (reaches('attachments')) {
    const expendable = expendableBlobs(head);
    groups.push(keysIn(own.blobs.filter((blob) => expendable.some(({ id }) => id === blob.id))));
  }
  if (discardsStored) {
    own.heads = [holderOfRefs(needed, true)];
    groups.push(takeUnheld(own));
  }
  if (reaches('everything')) {
    for (const holdings of [own, ...others])
      groups.push(...takePoints(holdings, (point) => holdings === own || isOnlyCopy(point)));
  }
  return groups.filter((group) => group.length > 0);
}

/** The restore points among these keys, of any of the game's slots, that are the only copy of some progress. */
export function onlyCopiesAmong(slot: Slot, keys: string[]): PointKey[] {
  const points: PointKey[] = [];
  for (const key of keys) {
    if (!key.startsWith(slot.gamePrefix)) continue;
    points.push(
      ...pointKeys({ ...slot, prefix: key.slice(0, key.lastIndexOf(':') + 1) }, [key]).filter(isOnlyCopy),
    );
  }
  return points;
}

/** Whether any of the game's slots has such a point, so that a write could reach further. */
export function hasOnlyCopyPoint(slot: Slot): boolean {
  const keys = attempt(() => slot.kv.keys()) ?? [];
  return onlyCopiesAmong(slot, keys).length > 0;
}

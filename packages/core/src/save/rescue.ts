import { type Failure, readFailure, refuse } from '../failure';
import { addPoint, prune } from '../points/take';
import type { Read } from '../schema/read';
import { type Applied, lacksRoom } from '../storage/apply';
import { encodeDocument } from '../storage/document';
import { blankHead, FORMAT, type Lineage, unframe } from '../storage/head';
import { keysOfKind } from '../storage/keys';
import { nextHead } from '../storage/next-head';
import { readOwner } from '../storage/owner';
import { type Found, readSlot } from '../storage/read';
import { openStore, type Store } from '../storage/store';
import { writeBase } from '../storage/write';
import { LIMITS } from '../values/limits';
import { faultFailure, tooLargeFailure, valueFailure } from './failures';
import { type Address, find, newWriterId } from './load';
import type { FlushReason, OpenReason } from './types';

// The ways out of a failed open: each keeps what the slot holds as restore points, and stores another state in its place.

/** What the failed open saw, to tell whether another tab has written since. */
export interface Sighting {
  /** The heads' texts, if they could be read. */
  texts: (string | null)[] | undefined;
  atMs: number;
}

export interface Rescue {
  next: Read & { owner?: string };
  lineage: Pick<Lineage, 'cause' | 'startedOver'>;
  discard: boolean | undefined;
}

function hasBeenWrittenSince({ texts, atMs }: Sighting, found: Found): boolean {
  return found.texts.some((text) => {
    const head = unframe(text)?.head;
    return !!head && (texts ? !texts.includes(text) : head.savedAt - head.contents.clockOffsetMs >= atMs);
  });
}

/** Throws when the host cannot say. */
function textsToSetAside({ slot }: Address, { texts, newest, status, head }: Found): string[] {
  const aside = Array.from(new Set([texts[1 - newest], texts[newest]]));
  // Such heads cannot be trusted to name their blobs, so the keys are listed beside them.
  if (status === 'damaged' || head.format > FORMAT)
    aside.unshift(keysOfKind(slot, slot.kv.keys(), 'b').join('\n'));
  return aside.filter((text): text is string => !!text);
}

/** A save under another key cannot be set aside, since it cannot be read. It is overwritten only if the player says so. */
function findToOverwrite(address: Address, discard: boolean | undefined): ReturnType<typeof find> {
  const found = find(address);
  if (found.ok || found.reason !== 'wrong_key' || !discard) return found;
  return { ok: true, ...readSlot(address.slot, address.definition.version, ['-', '-']) };
}

function storeInPlace(
  store: Store,
  address: Address,
  { next, lineage }: Rescue,
  text: string,
  found: Found,
  discardsStored: boolean,
): Applied {
  const { slot, definition } = address;
  const owner = next.owner || found.head.contents.owner || readOwner(slot);
  const attachments = lineage.cause === 'new' ? {} : found.head.contents.attachments;
  const change = {
    version: definition.version,
    nowMs: Date.now(),
    clockOffsetMs: 0,
    changesData: true,
    lineage,
    attachments,
    owner,
  };
  const write = { head: nextHead(store, change), blobs: [], bothHeads: true, discardsStored };
  return writeBase(
    store,
    { ...write, reach: discardsStored ? 'everything' : 'history' },
    { ...next, text, types: definition.types },
  );
}

/** Undefined when the new state is stored. */
export function rescue(
  address: Address,
  sighting: Sighting,
  request: Rescue,
): Failure<OpenReason | FlushReason> | undefined {
  const { slot, definition } = address;
  const { next, discard } = request;
  let text: string;
  try {
    text = encodeDocument(next.data, next.notes, definition.types);
  } catch (cause) {
    return valueFailure(cause, next.data, definition.types);
  }
  if (text.length > LIMITS.encodedChars) return tooLargeFailure();
  const found = findToOverwrite(address, discard);
  if (!found.ok) return found;
  if (hasBeenWrittenSince(sighting, found)) {
    return refuse('other_writer', 'another tab has stored this slot since it failed to open: open it again');
  }

  try {
    const store = openStore(
      slot,
      { ...found, head: blankHead(found.highestRev), fallbacks: [] },
      definition.version,
      newWriterId(),
    );
    const aside = textsToSetAside(address, found);
    store.keptTexts = aside;
    const kept = aside.length
      ? addPoint(store, { cause: 'set_aside', texts: aside })
      : { ok: true as const, keys: [] };
    let applied = kept.ok ? storeInPlace(store, address, request, text, found, false) : kept;
    if (!applied.ok && lacksRoom(applied.failure)) {
      for (const key of kept.ok ? kept.keys : []) slot.kv.remove(key);
      if (discard) applied = storeInPlace(store, address, request, text, found, true);
    }
    if (!applied.ok) return faultFailure(applied);
    prune(store);
    return undefined;
  } catch (cause) {
    return readFailure(cause);
  }
}

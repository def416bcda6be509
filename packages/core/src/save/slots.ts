import { type Failure, refuse } from '../failure';
import type { Host } from '../kv/kv';
import type { Result } from '../result';
import type { SaveDefinition } from '../schema/types';
import { applyWrite } from '../storage/apply';
import { blankHead, hasDocument, unframe } from '../storage/head';
import { storedSlots } from '../storage/inspect';
import { keyParts, locate, readHeads, type Slot } from '../storage/keys';
import { readSlot } from '../storage/read';
import { openStore } from '../storage/store';
import { unreadable } from './adopt';
import { faultFailure } from './failures';
import { newWriterId } from './load';
import type { FlushReason } from './types';

type Game = Pick<SaveDefinition, 'name' | 'version'>;

function holdsSave(slot: Slot, version: number): boolean {
  try {
    const texts = readHeads(slot);
    // Two whole heads with documents settle it without reading any base.
    if (texts.map(unframe).every((unframed) => unframed && hasDocument(unframed.head))) return true;
    return !['none', 'deleted'].includes(readSlot(slot, version, texts).status);
  } catch (cause) {
    // It is a save, though one under another key.
    if (unreadable(cause).reason === 'wrong_key') return true;
    throw cause;
  }
}

/** The slots that hold a save, whether or not it would open, sorted. Throws when the host cannot say. */
export function listSlots(host: Host, { name, version }: Game): string[] {
  return storedSlots(host.kv)
    .filter((stored) => stored.name === name && holdsSave(locate(host, name, stored.slot), version))
    .map((stored) => stored.slot)
    .sort();
}

/** What `deleteSlot` gives. */
export type DeleteResult = Result<{ ok: true }, Failure<FlushReason | 'future_version' | 'wrong_key'>>;

/**
 * Deletes a slot and its restore points for good. A marker stays, so that `adopt` does not bring
 * the old game back. A newer build's save is refused.
 */
export function deleteSlot(host: Host, { name, version }: Game, slotName: string): DeleteResult {
  const slot = locate(host, name, slotName);
  try {
    const found = readSlot(slot, version);
    if (found.status === 'future') return refuse('future_version', 'a newer build stored this slot');
    const writer = newWriterId();
    const keys = slot.kv.keys();
    const head = { ...blankHead(found.highestRev + 1), writer };
    const store = openStore(slot, { ...found, fallbacks: [] }, version, writer);
    const applied = applyWrite(store, {
      head,
      blobs: [],
      bothHeads: true,
      reach: 'spare',
      discardsStored: true,
    });
    if (!applied.ok) return faultFailure(applied);
    for (const key of keys) {
      const [kind] = keyParts(slot, key);
      if (kind && kind[0] !== 'h') slot.kv.remove(key);
    }
    return { ok: true };
  } catch (cause) {
    return unreadable(cause) as Failure<'unavailable' | 'wrong_key'>;
  }
}

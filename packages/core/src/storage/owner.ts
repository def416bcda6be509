import { attempt } from '../kv/attempt';
import { write } from '../kv/eviction';
import { readKey, type Slot } from './keys';

// The account whose save this is has a key of its own too, so that it outlasts damage to both heads.

const ownerKey = (slot: Slot): string => `${slot.prefix}owner`;

export function writeOwner(slot: Slot, owner: string): void {
  write(slot.kv, ownerKey(slot), JSON.stringify(owner));
}

/** Empty when there is none, or it cannot be read. */
export const readOwner = (slot: Slot): string =>
  attempt(() => JSON.parse(readKey(slot, ownerKey(slot)) ?? '""') as string) || '';

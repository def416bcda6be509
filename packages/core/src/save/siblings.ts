import type { Cancel } from '../kv/kv';
import type { Address } from './load';

// The open saves of one slot in this program. A scene often opens the slot again without closing the last one.

export interface Sibling {
  /** Stores what the game has changed through it. */
  flush(): void;
  /** Follows what another open has stored. */
  catchUp(): void;
}

/** The first is usually the game's own. Of the rest, only the latest are likely to be in use. */
const MOST_SIBLINGS = 8;

const byStorage = new WeakMap<object, Map<string, Sibling[]>>();

export function siblingsOf({ host, slot }: Address): Sibling[] {
  const storage = host.storageId ?? host.kv;
  const bySlot = byStorage.get(storage) ?? new Map<string, Sibling[]>();
  byStorage.set(storage, bySlot);
  const siblings = bySlot.get(slot.prefix) ?? [];
  bySlot.set(slot.prefix, siblings);
  return siblings;
}

export function addSibling(address: Address, sibling: Sibling): Cancel {
  const siblings = siblingsOf(address);
  if (siblings.push(sibling) > MOST_SIBLINGS) siblings.splice(1, 1);
  return () => {
    if (siblings.includes(sibling)) siblings.splice(siblings.indexOf(sibling), 1);
  };
}

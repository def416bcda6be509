import { attempt } from '../kv/attempt';
import { write } from '../kv/eviction';
import { tabKey } from '../storage/keys';
import type { Session } from './session';
import { siblingsOf } from './siblings';

// Where tabs share storage, the tab that the player used last claims the slot, so that no hidden tab writes over it.

const tabIds = new WeakMap<object, string>();

/** All opens of a slot in one program are one tab. */
function tabId(session: Session): string {
  const siblings = siblingsOf(session);
  if (!tabIds.has(siblings)) tabIds.set(siblings, session.store.writerId);
  return tabIds.get(siblings) as string;
}

const claimant = ({ slot }: Session): string | undefined =>
  (slot.isShared && attempt(() => slot.kv.get(tabKey(slot)))) || undefined;

/** Whether the game is hidden while another tab has the save. It then stores nothing by itself. */
export function isSidelined(session: Session): boolean {
  const id = session.isHidden && claimant(session);
  return !!id && id !== tabId(session);
}

export function claim(session: Session): void {
  const { slot } = session;
  if (slot.isShared) write(slot.kv, tabKey(slot), tabId(session));
}

export function claimIfFree(session: Session): void {
  if (!claimant(session)) claim(session);
}

export function releaseClaim(session: Session): void {
  if (claimant(session) === tabId(session)) session.slot.kv.remove(tabKey(session.slot));
}

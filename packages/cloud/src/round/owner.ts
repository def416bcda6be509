import { type Device, ledgerOf } from '../device/device';
import { stop, unwrap } from '../failure';
import { observe } from '../observe';
import { completeOwner, ownerKey, ownership } from '../protocol/accounts';
import { hasMetCloud, type Ledger, type Owner } from '../protocol/ledger';
import type { Session } from '../session';
import { commit, type Round } from './state';

// Whose save it is. A round sends and takes nothing until that is certain.

export async function identify(round: Round): Promise<void> {
  round.owner.player = await round.link.player();
  round.isPlayerKnown = true;
}

/** Stores whose save this is, if it is not somebody else's. Call it before play begins, when that is certain. */
export function recordOwner(session: Session, claimant: Owner): boolean {
  const { device } = session;
  const stored = ledgerOf(device);
  session.firstAccount ??= claimant.account;
  const ledger = { ...stored, owner: stored.owner ?? { account: session.firstAccount } };
  const standing = ownership(ledger, device.save.addon.owner(), claimant);
  if (standing === 'recorded' && stored.owner) return true;
  unwrap(device.save.addon.flush());
  if (standing === 'foreign' && !isUnplayed(device, ledger)) return false;
  const owner = completeOwner(ledger, claimant);
  const playerId = standing === 'foreign' ? undefined : ledger.playerId;
  // A restore point that outlived its ledger may name its owner in more detail than is known yet.
  const saveOwner = standing === 'recorded' ? device.save.addon.owner() : ownerKey(owner);
  commit({ device }, { ledger: { ...ledger, owner, playerId }, owner: saveOwner });
  return true;
}

/** A save that nobody has played belongs to nobody. */
function isUnplayed(device: Device, ledger: Ledger): boolean {
  return !hasMetCloud(ledger) && observe(device, ledger, null, true).facts.local === 'untouched';
}

/** The ledger, once it is certain that the save is this round's player's. */
export function claim({ session, device, owner }: Round): Ledger {
  if (!recordOwner(session, owner))
    stop('other_account', 'The save on this device belongs to another account.');
  return ledgerOf(device);
}

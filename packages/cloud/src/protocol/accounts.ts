import type { Ledger, Owner } from './ledger';

/** `unrecorded`: it is this player's, and the device has yet to store that. */
export type Ownership = 'recorded' | 'unrecorded' | 'foreign';

/** As the save and its restore points carry it. */
export function ownerKey({ account, player }: Owner): string {
  return player === undefined ? account : `${account}\n${player}`;
}

/** The player is kept from the ledger while the back end has not named one. */
export function completeOwner(ledger: Ledger, { account, player }: Owner): Owner {
  return { account, player: player ?? (ledger.owner?.account === account ? ledger.owner.player : undefined) };
}

/** Whose the save is. `saveOwner` differs from the ledger's after the restore of someone else's point. */
export function ownership(ledger: Ledger, saveOwner: string, claimant: Owner): Ownership {
  const owner = completeOwner(ledger, claimant);
  const { account, player } = owner;
  const recorded = ledger.owner;
  if (recorded && (recorded.account !== account || (recorded.player ?? player) !== player)) return 'foreign';
  if (saveOwner === ownerKey(owner))
    return recorded && recorded.player === player ? 'recorded' : 'unrecorded';
  // Nothing can be judged, or recorded, until the back end names the player.
  if (player === undefined && saveOwner.startsWith(`${account}\n`)) return 'recorded';
  // A point from before the first login names nobody in full. It is this player's only if there was never another.
  const isUnnamed = saveOwner === '' || saveOwner === account;
  return isUnnamed && !ledger.isShared ? 'unrecorded' : 'foreign';
}

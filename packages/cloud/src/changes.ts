import type { Ledger } from './ledger';
import { isSameButForDevice } from './merge/device';
import { rootOf } from './merge/place';
import type { LocalState, Replica } from './replica';

/** It has not met the cloud's save yet. */
export function isNewcomer(ledger: Ledger): boolean {
  return ledger.receipts.length === 0;
}

/** A pick, reset, import or restore has yet to reach the cloud. */
export function isReplaced(replica: Replica, ledger: Ledger): boolean {
  return ledger.lineage !== replica.lineage();
}

export function hasChanged(replica: Replica, ledger: Ledger, local: LocalState): boolean {
  return (
    local.device !== ledger.device || !isSameProgress(replica, replica.data(ledger.base), local.snapshot.data)
  );
}

/** Equal but for the values that each device keeps for itself. */
export function isSameProgress({ definition, rules }: Replica, a: unknown, b: unknown): boolean {
  return isSameButForDevice(a, b, rootOf(rules, definition));
}

/** A new install on which nothing has been played. */
export function isUntouched(replica: Replica, ledger: Ledger, local: LocalState): boolean {
  return (
    isNewcomer(ledger) &&
    !ledger.pending &&
    !isReplaced(replica, ledger) &&
    !hasChanged(replica, ledger, local)
  );
}

import type { Path, Snapshot } from '@savekit/core';
import type { CloudCopy } from './backends/backend';
import type { PackedCopy } from './copy';
import { stop } from './failure';
import type { Ledger, Position } from './ledger';
import { deviceFingerprint, keepDeviceValues } from './merge/device';
import { rootOf } from './merge/place';
import { type Reading, readCopy } from './reading';
import { blankReceipt, combine, covers, type Receipt, receiptOf } from './receipts';
import { type LocalState, type Replica, type Shelving, shelfBeside } from './replica';
import type { Side, SyncOutcome } from './types';

/** A cloud copy that passed its checks. */
export interface Remote extends CloudCopy {
  copy: PackedCopy;
}

/** Both sides as they are at this moment. Nothing that takes one may wait before it commits. */
export interface Meeting {
  replica: Replica;
  ledger: Ledger;
  remote: Remote;
  local: LocalState;
  cloud: Reading;
}

export function meet(replica: Replica, ledger: Ledger, remote: Remote): Meeting {
  return {
    replica,
    ledger,
    remote,
    cloud: readCopy(replica.definition, remote.copy),
    local: replica.local(),
  };
}

/** For data put together from both sides. Reading it drops the paths that are filled after all. */
export function deletedOnEitherSide({ local, cloud }: Meeting): Path[] {
  const paths = cloud.snapshot.deleted.concat(local.snapshot.deleted);
  return Array.from(new Map(paths.map((path) => [JSON.stringify(path), path])).values());
}

/** Carries out the player's choice, keeping the other side as a restore point. */
export function pick(replica: Replica, ledger: Ledger, remote: Remote, side: Side): SyncOutcome {
  const meeting = meet(replica, ledger, remote);
  if (side === 'cloud') return takeCloud(meeting, { keepsLoser: true });
  if (!replica.save.addon.keep('conflict', meeting.cloud.snapshot)) {
    stop('full', "The cloud's save could not be kept as a restore point, so it was not replaced.");
  }
  replica.commit({
    ledger: { ...ledger, ...overruling(meeting), own: ownAfterChoice(meeting, side), pending: null },
  });
  return 'unchanged';
}

/** The cloud's copy becomes the base. What this device adds to it goes up next. */
export function rebase(meeting: Meeting, merged?: Snapshot): void {
  const { replica, ledger, remote } = meeting;
  const { epoch, receipts } = remote.copy;
  const shelve = shelving(meeting, false);
  replica.commit({
    ledger: { ...ledger, epoch, receipts, base: shelve.stored, pending: null },
    shelve,
    ...(merged && { replace: { snapshot: merged } }),
  });
}

interface Taking {
  keepsLoser?: boolean;
  /** A new install has no `device` values worth keeping. */
  takesDeviceValues?: boolean;
  /** They have changed here, and are still to go up. */
  owesDeviceValues?: boolean;
}

export function takeCloud(
  meeting: Meeting,
  { keepsLoser, takesDeviceValues, owesDeviceValues }: Taking = {},
): SyncOutcome {
  const { replica, ledger, remote, local, cloud } = meeting;
  const { definition, rules } = replica;
  const { epoch, receipts } = remote.copy;
  const snapshot = takesDeviceValues
    ? cloud.snapshot
    : {
        version: definition.version,
        deleted: deletedOnEitherSide(meeting),
        data: keepDeviceValues(
          cloud.snapshot.data,
          local.snapshot.data,
          rootOf(rules, definition),
        ) as Snapshot['data'],
      };
  const device = owesDeviceValues ? ledger.device : deviceFingerprint(snapshot.data, rules, definition.types);
  // Writes that the cloud has lost were given up here. A new epoch tells the devices that still hold them.
  const position = covers(receipts, ledger.receipts)
    ? { epoch, receipts, lineage: replica.lineage() }
    : overruling(meeting);
  const shelve = shelving(meeting, !owesDeviceValues);
  replica.commit({
    ledger: {
      ...ledger,
      ...position,
      own: ownAfterChoice(meeting, 'cloud'),
      device,
      base: shelve.stored,
      pending: null,
    },
    shelve,
    replace: keepsLoser ? { snapshot, keepAs: 'conflict' } : { snapshot },
  });
  return owesDeviceValues ? 'merged' : 'downloaded';
}

/** Has seen both histories, so that the next write follows both and starts an epoch. */
function overruling({ ledger, remote: { copy } }: Meeting): Omit<Position, 'device'> {
  return {
    epoch: Math.max(ledger.epoch, copy.epoch),
    receipts: combine(ledger.receipts, copy.receipts),
    lineage: null,
  };
}

/**
 * A receipt vouches for all of its install's earlier writes. An install that gives some up, or shares its name
 * with a clone, can no longer do so, and takes a new name.
 */
function ownAfterChoice(meeting: Meeting, side: Side): Receipt {
  const { replica, ledger, remote } = meeting;
  const { install, count } = ledger.own;
  const givesUpWrites = side === 'cloud' && (receiptOf(remote.copy.receipts, install)?.count ?? 0) !== count;
  return givesUpWrites || isCloned(meeting) ? blankReceipt(replica.newId(remote.tag)) : ledger.own;
}

/** The cloud holds a write in this install's name that it never made. */
export function isCloned({ ledger, remote }: Meeting): boolean {
  const own = receiptOf(remote.copy.receipts, ledger.own.install);
  return own !== undefined && !covers(ledger.receipts, [own]);
}

function shelving({ replica, remote, cloud }: Meeting, matchesSave: boolean): Shelving {
  const stored = { id: replica.newId(), shelf: shelfBeside(null) };
  return { stored, text: remote.text, data: cloud.snapshot.data, matchesSave };
}

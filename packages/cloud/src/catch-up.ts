import type { Snapshot } from '@savekit/core';
import type { CloudCopy } from './backends/backend';
import { isNewcomer, isReplaced, isSameProgress, isUntouched } from './changes';
import { isCloned, type Meeting, type Remote, rebase, takeCloud } from './meeting';
import { mergeSaves } from './merge/index';
import { UNKNOWN } from './merge/values';
import { covers } from './receipts';
import type { Conflict, ConflictCause, SyncOutcome } from './types';

export type Step =
  | { next: 'done' }
  /** Something was committed: look again. */
  | { next: 'again'; outcome: SyncOutcome }
  | { next: 'send'; copy: CloudCopy; isFresh: boolean }
  | { next: 'ask'; remote: Remote; conflict: Conflict };

/** The cloud holds writes that this device has not seen. */
export function catchUp(meeting: Meeting): Step {
  const { replica, ledger, remote, local, cloud } = meeting;
  if (isUntouched(replica, ledger, local)) return again(takeCloud(meeting, { takesDeviceValues: true }));
  if (isCloned(meeting)) return ask(meeting, { cause: 'cloned' });
  if (!covers(remote.copy.receipts, ledger.receipts)) return ask(meeting, { cause: 'diverged' });

  const base = replica.data(ledger.base);
  // A new install is in epoch 0: in a later one the cloud may hold this very progress, brought over by a code.
  const isSameEpoch = remote.copy.epoch === ledger.epoch;
  const isAgreed = (): boolean => isSameProgress(replica, cloud.snapshot.data, local.snapshot.data);
  if (isReplaced(replica, ledger)) {
    return isAgreed()
      ? again(takeCloud(meeting))
      : ask(meeting, { cause: isNewcomer(ledger) ? 'no_base' : 'replaced' });
  }
  if (isSameProgress(replica, base, local.snapshot.data)) {
    // Another device threw this progress away. Having no room for a way back is no reason to stay behind.
    if (!isSameEpoch) replica.save.addon.keep('conflict', local.raw);
    return again(takeCloud(meeting, { owesDeviceValues: local.device !== ledger.device }));
  }
  if ((base === UNKNOWN || !isSameEpoch) && isAgreed()) return again(takeCloud(meeting));
  if (!isSameEpoch) return ask(meeting, { cause: 'replaced' });
  // Without the base, only an adopted save is known to share no history with the cloud.
  if (base === UNKNOWN && ledger.base) return ask(meeting, { cause: 'no_base' });
  if (isSameProgress(replica, base, cloud.snapshot.data)) {
    rebase(meeting);
    return again('unchanged');
  }

  const { definition, rules } = replica;
  const merged = mergeSaves({
    base:
      base === UNKNOWN ? null : { version: definition.version, deleted: [], data: base as Snapshot['data'] },
    local: local.snapshot,
    cloud: cloud.snapshot,
    rules,
    definition,
    isNewInstall: isNewcomer(ledger),
  });
  if (merged.ok) {
    rebase(meeting, merged.snapshot);
    return again('merged');
  }
  return ask(meeting, merged);
}

function again(outcome: SyncOutcome): Step {
  return { next: 'again', outcome };
}

function ask({ replica, remote, local, cloud }: Meeting, why: { cause: ConflictCause; path?: string }): Step {
  const conflict: Conflict = {
    local: local.data,
    cloud: cloud.data,
    cause: why.cause,
    ...(why.path ? { path: why.path } : {}),
    localSavedAt: replica.save.savedAt,
    cloudSavedAt: remote.copy.savedAt,
  };
  return { next: 'ask', remote, conflict };
}

import type { Cancel } from '@savekit/core';
import { hasUnsyncedProgress } from './device/device';
import { quietly, reportCallbackError } from './failure';
import type { Session } from './session';
import type { SyncResult, SyncStatus } from './types';

/** What the status is worked out from, beside the session. */
export interface Activity {
  /** A sync that the status should show is running. */
  isSyncing: boolean;
  latest: SyncResult | undefined;
  syncedAt: number;
}

export function statusOf(
  { device, questions, isClosed }: Session,
  { isSyncing, latest, syncedAt }: Activity,
): SyncStatus {
  const common = { pending: isPending(device), syncedAt };
  if (isClosed) return { state: 'closed', ...common };
  if (questions.open) {
    const message = 'The player is being asked which save to keep.';
    return { state: 'conflict', reason: 'conflict', message, conflict: questions.open.conflict, ...common };
  }
  if (isSyncing || !latest) return { state: isSyncing ? 'syncing' : 'idle', ...common };
  if (latest.ok) {
    if (!device.save.addon.isDormant()) return { state: 'synced', ...common };
    return {
      state: 'failed',
      reason: 'other_writer',
      message: 'Another tab has taken the save over.',
      ...common,
    };
  }
  const { reason, message } = latest;
  const conflict = questions.standing?.conflict;
  const state = reason === 'offline' || reason === 'conflict' ? reason : 'failed';
  return { state, reason, message, ...(conflict && { conflict }), ...common };
}

function isPending(device: Session['device']): boolean {
  // If sync's records cannot be read, nothing shows that the cloud has everything.
  return device.save.status.state === 'failing' || (quietly(() => hasUnsyncedProgress(device)) ?? true);
}

export function isSameStatus(a: SyncStatus, b: SyncStatus): boolean {
  return (['state', 'reason', 'message', 'conflict', 'pending', 'syncedAt'] as const).every(
    (key) => a[key] === b[key],
  );
}

export interface Listeners<Event> {
  add(listener: (event: Event) => void): Cancel;
  tell(event: Event): void;
  isEmpty(): boolean;
}

export function listeners<Event>(name: string): Listeners<Event> {
  let entries: { listener: (event: Event) => void }[] = [];
  return {
    add(listener) {
      const entry = { listener };
      entries = entries.concat(entry);
      return () => {
        entries = entries.filter((other) => other !== entry);
      };
    },
    tell(event) {
      for (const { listener } of entries) {
        try {
          listener(event);
        } catch (thrown) {
          reportCallbackError(`a ${name} listener`, thrown);
        }
      }
    },
    isEmpty: () => entries.length === 0,
  };
}

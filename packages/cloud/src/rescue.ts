import { type FailedOpen, type OpenResult, upgrade } from '@savekit/core';
import { asBackendError, type CloudCopy } from './backends/backend';
import { withDeadline } from './backends/deadline';
import { readCloudCopy } from './read-copy';
import { syncSave } from './sync';
import type { SyncOptions, SyncReason } from './types';

/** The cloud's save, fetched and not yet taken. */
export interface CloudRescueOffer<Data extends object> {
  ok: true;
  /** The cloud's save, migrated and parsed. */
  data: Data;
  savedAt: number;
  /** Sets the local save aside and downloads. With `isPending` the download failed, and the next sync makes it. */
  open(options?: { discard?: boolean }): Promise<OpenResult<Data> & { isPending?: boolean }>;
}

/** Why the cloud's save cannot be offered. */
export interface CloudRescueFailure {
  ok: false;
  reason: SyncReason | 'no_save';
  message: string;
}

/** The player is looking at the rescue screen meanwhile, so this is far shorter than a sync's own limit. */
const MOST_WAIT_MS = 15_000;

/** Fetches the cloud's save for a rescue screen. Nothing changes until `open` is called. Give it `syncSave`'s options. */
export function cloudRescue<Data extends object>(
  options: SyncOptions<Data>,
): (failed: FailedOpen<Data>) => Promise<CloudRescueOffer<Data> | CloudRescueFailure> {
  async function open(failed: FailedOpen<Data>, replacing?: { discard?: boolean }) {
    // As a reinstall and not an import, so that the player's other devices have nothing to follow or to ask about.
    const opened = failed.startOver(replacing);
    if (!opened.ok) return opened;
    const sync = syncSave(opened.save, { ...options, everyMs: 0, timeoutMs: MOST_WAIT_MS });
    const synced = await sync.now();
    sync.close();
    return synced.ok ? { ...opened, origin: 'recovered' as const } : { ...opened, isPending: true };
  }

  return async (failed) => {
    const { definition, slot } = failed.addon;
    let account: string | null | undefined;
    let copy: CloudCopy | null;
    try {
      account = typeof options.account === 'function' ? options.account() : options.account;
      if (!account) return { ok: false, reason: 'unauthorized', message: 'Nobody is logged in.' };
      const pulled = options.backend.pull({ account, name: definition.name, slot });
      copy = await withDeadline(Promise.resolve(pulled), MOST_WAIT_MS);
    } catch (thrown) {
      const { reason, message } = asBackendError(thrown);
      return { ok: false, reason, message };
    }
    if (!copy) return { ok: false, reason: 'no_save', message: 'The cloud has no save for this player.' };
    const contents = readCloudCopy(copy.text, definition);
    if (!contents.ok) return contents;
    if (contents.account !== account) {
      return { ok: false, reason: 'other_account', message: "The cloud's save belongs to another account." };
    }
    const upgraded = upgrade(definition, contents.snapshot);
    if (!upgraded.ok) return upgraded;
    return {
      ok: true,
      data: upgraded.data,
      savedAt: contents.savedAt,
      open: (replacing) => open(failed, replacing),
    };
  };
}

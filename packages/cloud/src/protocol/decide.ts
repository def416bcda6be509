import type { ConflictCause } from '../types';
import type { Relation } from './receipts';

/** All that a sync's next step depends on. `observe.ts` finds it out. */
export interface Facts {
  /** The cloud's receipts, against those last seen. A cloud with no copy has none. */
  cloud: Relation;
  isSameEpoch: boolean;
  /** An operator has rolled the save back since this device last synced. */
  isRolledBack: boolean;
  /** Receipts that this device saw are now pruned, so the cloud is only presumed to hold their writes. */
  isPresumed: boolean;
  /**
   * This device's latest upload. `unreadable`: in doubt, and its text is gone.
   * `forgotten`: in doubt, and so old that the cloud would have pruned its receipt.
   */
  upload: 'none' | 'landed' | 'in_doubt' | 'unreadable' | 'forgotten';
  /**
   * A write in this install's name that the device has no record of. `descendant`: it was built on the state that
   * this launch began with, and that state is the base for `local`.
   */
  clone: 'none' | 'descendant' | 'unrelated';
  /**
   * The save, against the base. `untouched` and `start_up`: a new install that nobody has played.
   * `replaced`: a pick, reset, import or restore has yet to reach the cloud.
   */
  local: 'untouched' | 'start_up' | 'unchanged' | 'changed' | 'replaced';
  hasNewDeviceValues: boolean;
  /** `none`: there never was one, as for an adopted save. `lost`: it is damaged, or was given up for room. */
  base: 'held' | 'none' | 'lost';
  /** The cloud has a copy, and it is not the very text and tag that the device holds as its base. */
  isOtherCopy: boolean;
  /** An earlier launch had no room for an expendable field. */
  hasLeftOutFields: boolean;
  isMetBefore: boolean;
  /** Which state holds the same progress as the cloud. Looked for only when both sides have moved. */
  cloudEquals: { local: boolean; base: boolean };
}

export interface Download {
  do: 'download';
  /** A new install has no `device` values worth keeping. `owed`: they have changed here, and are still to go up. */
  deviceValues: 'cloud' | 'local' | 'owed';
  /** Whether the replaced state becomes a restore point. With no room for that, the download fails as `full`. */
  keep: boolean;
  /** Whether `once` calls that the cloud lacks run again on its save. `required` asks the player if they cannot. */
  replay: 'no' | 'if_possible' | 'required';
}

export type Action =
  | Download
  | { do: 'ask'; cause: ConflictCause }
  /** The upload in doubt has reached the cloud, and becomes the base. */
  | { do: 'land' }
  /** Puts back the left-out fields, so that their absence never looks like a change. */
  | { do: 'refill' }
  /** The cloud's copy becomes the base, and the data stays. */
  | { do: 'rebase' }
  | { do: 'merge' }
  | { do: 'upload' }
  /** Sends the upload in doubt again, unchanged, since an earlier try may yet arrive. */
  | { do: 'resend' }
  /** Gives a cloud that went back the base as it is. A new receipt would make the devices that are ahead diverge. */
  | { do: 'return_base' }
  | { do: 'nothing' };

const DOWNLOAD: Download = { do: 'download', deviceValues: 'local', keep: false, replay: 'no' };

/** The whole protocol. docs/design/sync.md has it as a table. */
export function decide(facts: Facts): Action {
  if (facts.upload === 'landed') return { do: 'land' };
  if (facts.hasLeftOutFields) return { do: 'refill' };
  return facts.cloud === 'same' || facts.cloud === 'behind' ? whenNothingIsNew(facts) : whenCloudMoved(facts);
}

function whenNothingIsNew({ cloud, upload, local, base, hasNewDeviceValues, isOtherCopy }: Facts): Action {
  if (upload === 'in_doubt') return { do: 'resend' };
  if (upload !== 'none' || local === 'replaced') return { do: 'upload' };
  if (cloud === 'same' && isOtherCopy) return { do: 'rebase' };
  if (local === 'changed' || local === 'start_up' || hasNewDeviceValues) return { do: 'upload' };
  if (cloud === 'behind') return { do: base === 'held' ? 'return_base' : 'upload' };
  return { do: 'nothing' };
}

function whenCloudMoved(facts: Facts): Action {
  const { local, base, isSameEpoch, cloudEquals } = facts;
  if (local === 'untouched') return { ...DOWNLOAD, deviceValues: 'cloud' };
  if (local === 'start_up') return { do: 'download', deviceValues: 'cloud', keep: true, replay: 'required' };
  if (facts.isRolledBack) return { ...DOWNLOAD, keep: true, replay: 'if_possible' };
  if (facts.clone === 'unrelated') return { do: 'ask', cause: 'cloned' };
  if (facts.cloud === 'diverged') return { do: 'ask', cause: 'diverged' };
  if (facts.upload === 'forgotten') return { do: 'ask', cause: 'no_base' };
  if (local === 'unchanged') {
    // Another device may have thrown this progress away, so this may be its only copy.
    const keep = !isSameEpoch || facts.isPresumed;
    return { ...DOWNLOAD, keep, deviceValues: facts.hasNewDeviceValues ? 'owed' : 'local' };
  }
  // With a base, two equal saves still merge: each side may have earned the same amount.
  const isMergeable = local === 'changed' && isSameEpoch;
  if (cloudEquals.local && !(isMergeable && base === 'held')) return DOWNLOAD;
  if (local === 'replaced' && !facts.isMetBefore) return { do: 'ask', cause: 'no_base' };
  // A new install is in epoch 0: in a later one the cloud may hold this very progress, brought over by a code.
  if (!isMergeable) return { do: 'ask', cause: 'replaced' };
  if (base === 'lost') return { do: 'ask', cause: 'no_base' };
  return { do: cloudEquals.base ? 'rebase' : 'merge' };
}

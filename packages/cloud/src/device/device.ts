import type { Save, SaveDefinition, Snapshot } from '@savekit/core';
import { checkCopy } from '../copy';
import { deviceFingerprint, type Rules } from '../merge/index';
import type { StoredState } from '../protocol/ancestry';
import { blankLedger, type Ledger } from '../protocol/ledger';
import { FIRST_DEFAULTS } from '../protocol/ledger-format';
import { idSource } from '../unique';
import { type Contents, openContents } from './contents';
import { partName } from './parts';
import { openStore, type Store } from './store';

/** The stored state that this launch began with, while it holds play that the cloud has not confirmed. */
export interface OpenedState extends StoredState {
  snapshot: Snapshot;
  lineage: string;
  baseTag: string | undefined;
}

/** This device's side of a sync. */
export interface Device {
  readonly save: Save;
  readonly definition: SaveDefinition;
  readonly rules: Rules;
  readonly store: Store;
  readonly contents: Contents;
  newId(content?: string): string;
  /** Expendable fields that an earlier launch had no room for, until they are put back. */
  leftOut: string[];
  /** The save has equalled its base at some moment of this launch, so it has only this launch's play beyond the base. */
  wasInStep: boolean;
  opened: OpenedState | null;
  /** The ledger for a save that has none yet. */
  firstLedger?: Ledger | undefined;
}

export function openDevice(save: Save, rules: Rules): Device {
  const { definition } = save.addon;
  return {
    save,
    definition,
    rules,
    store: openStore(save),
    contents: openContents(definition),
    newId: idSource(),
    leftOut: save.addon.leftOut(),
    wasInStep: false,
    opened: null,
  };
}

/** Names the latest reset, import or restore. */
export function lineageOf({ save }: Device): string {
  const { cause, rev } = save.addon.lineage();
  return `${cause}@${rev}`;
}

/** A pick, reset, import or restore has yet to reach the cloud. */
export const isReplaced = (device: Device, ledger: Ledger): boolean => ledger.lineage !== lineageOf(device);

export function fingerprint({ rules, definition }: Device, { data }: Snapshot): number {
  return deviceFingerprint(data, rules, definition.types);
}

/** The stored ledger, or the one that the save starts with. */
export function ledgerOf(device: Device): Ledger {
  const stored = device.store.ledger();
  if (typeof stored === 'object') return stored;
  device.firstLedger ??= stored === 'none' ? firstLedger(device) : ledgerAfterDamage(device);
  return device.firstLedger;
}

function firstLedger(device: Device): Ledger {
  const { addon } = device.save;
  const { cause, rev, id, startedOver } = addon.lineage();
  // Copies of a save that was played before sync began share its id, and so are seen to be clones.
  const blank = blankLedger(id || device.newId());
  if (cause === 'adopted') return { ...blank, lineage: lineageOf(device) };
  // A restore point that outlived its ledger may be any earlier player's.
  if (cause !== 'new') return { ...blank, isShared: addon.owner() !== '' };
  // A new game in a deleted slot is meant to replace the old one, as a reset is.
  if (rev > 0 && !startedOver) return blank;
  const defaults = addon.firstDefaults();
  return { ...blank, lineage: lineageOf(device), device: defaults ? fingerprint(device, defaults) : 0 };
}

/** A save that 0.1.0 stored names its owner only in the ledger and in the copies beside it. */
function ledgerAfterDamage({ save: { addon }, newId }: Device): Ledger {
  const accounts = (['a', 'b'] as const).map((series) => {
    const read = addon.attachment(partName(series, 0));
    const copy = checkCopy((read.ok && read.text) || '');
    return copy.ok ? copy.account : '';
  });
  const account = accounts.find((name) => name !== '');
  return { ...blankLedger(newId()), owner: account ? { account } : null };
}

/** What `Store.match` gives while the save equals its base. */
export const baseId = (ledger: Ledger): string => ledger.base?.tag ?? FIRST_DEFAULTS;

/** Whether the stored save is known, without comparing, to hold nothing beyond its base. */
export function matchesBase({ save, store }: Device, ledger: Ledger): boolean {
  const { cause, changed } = save.addon.lineage();
  return store.match() === baseId(ledger) || (!ledger.base && cause === 'new' && !changed);
}

/** Whether this device holds progress that the cloud lacks, as far as that is known without comparing. */
export function hasUnsyncedProgress(device: Device): boolean {
  const ledger = ledgerOf(device);
  return ledger.pending !== null || isReplaced(device, ledger) || !matchesBase(device, ledger);
}

/** Notes what the save is like as sync begins, or after something other than a sync has replaced the data. */
export function noteBeginning(device: Device): void {
  const { addon } = device.save;
  device.leftOut = addon.leftOut();
  device.firstLedger = undefined;
  device.opened = null;
  const ledger = ledgerOf(device);
  device.wasInStep = !hasUnsyncedProgress(device);
  if (device.wasInStep || !addon.flush().ok || addon.changeCount() > 0) return;
  const snapshot = addon.snapshot();
  device.opened = { ...addon.opened(), snapshot, lineage: lineageOf(device), baseTag: ledger.base?.tag };
}

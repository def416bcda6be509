import { compressText, copyValue, packSnapshot, put, type Snapshot, upgrade } from '@savekit/core';
import { newCopy } from './copy';
import { baseId, type Device, fingerprint, lineageOf } from './device/device';
import type { Change } from './device/store';
import { unwrap } from './failure';
import { refillFields, withDeviceValues } from './merge/index';
import { cloudOf, isReset, type Scene } from './observe';
import { ownerKey } from './protocol/accounts';
import type { Download } from './protocol/decide';
import {
  accountChanged,
  cloudReplaced,
  cloudTaken,
  installRenamed,
  type Ledger,
  type Owner,
  resetNoted,
} from './protocol/ledger';
import { covers, NO_HISTORY, receiptOf } from './protocol/receipts';

// What each action stores on this device. These functions write nothing: the round commits what they give.

/** `givesUpWrites`: the save is replaced, so uploads that the cloud lacks are no longer in it. */
function namedFor(scene: Scene, givesUpWrites: boolean): Ledger {
  const { device, ledger, facts } = scene;
  const { tag, copy } = cloudOf(scene);
  const { install, count } = ledger.own;
  const hasUnshownWrites = (receiptOf(copy.history, install)?.count ?? 0) !== count;
  const needsNewName = facts.clone !== 'none' || (givesUpWrites && hasUnshownWrites);
  return needsNewName ? installRenamed(ledger, device.newId(tag)) : ledger;
}

/** The cloud's copy becomes the base. What this device adds to it goes up next. `merged` is used up. */
export function rebased(scene: Scene, merged?: Snapshot): Change {
  const { device, ledger, facts } = scene;
  const { tag, copy } = cloudOf(scene);
  const placed = device.store.place(ledger, tag, copy);
  const change = { ledger: cloudTaken(namedFor(scene, false), copy.history, placed.stored), placed };
  if (merged)
    return {
      ...change,
      replace: { snapshot: merged, savedAt: copy.savedAt, isFresh: true, keepAs: 'merge' },
    };
  return facts.local === 'unchanged' && !facts.hasNewDeviceValues ? { ...change, match: tag } : change;
}

/** The cloud's save as this device would take it, in objects of its own. */
export function cloudSave(scene: Scene, deviceValues: Download['deviceValues']): Snapshot {
  const { device } = scene;
  const { save, contents, definition } = device;
  const { copy } = cloudOf(scene);
  // The commit reads the snapshot as any other. Only `device` values need it in this build's shape beforehand.
  const incoming = copy.version === definition.version ? contents.snapshot(copy) : contents.upgraded(copy);
  return deviceValues === 'cloud' ? incoming : withOwnValues(device, incoming, save.addon.view());
}

/** `snapshot` is from `cloudSave`, and is used up. */
export function downloaded(
  scene: Scene,
  { deviceValues, keep }: Pick<Download, 'deviceValues' | 'keep'>,
  snapshot: Snapshot,
): Change {
  const { device, ledger } = scene;
  const { tag, copy } = cloudOf(scene);
  const placed = device.store.place(ledger, tag, copy);
  const taken: Ledger = {
    ...cloudTaken(namedFor(scene, true), copy.history, placed.stored),
    lineage: lineageOf(device),
    device: deviceValues === 'owed' ? ledger.device : fingerprint(device, snapshot),
  };
  return {
    // Writes that the cloud has lost were given up here. A new epoch tells the devices that still hold them.
    ledger: covers(copy.history, ledger.seen)
      ? taken
      : cloudReplaced({ ...taken, seen: ledger.seen }, copy.history),
    placed,
    replace: { snapshot, savedAt: copy.savedAt, isFresh: true, ...(keep && { keepAs: 'conflict' }) },
    match: deviceValues === 'owed' ? undefined : tag,
  };
}

/** The fields that took a `device` value are copied, so that none of the game's own objects is in the result. */
function withOwnValues({ rules, definition }: Device, incoming: Snapshot, local: Snapshot): Snapshot {
  const snapshot = withDeviceValues(incoming, local, rules, definition);
  if (snapshot === incoming) return incoming;
  const data = {};
  for (const [field, value] of Object.entries(snapshot.data)) {
    put(data, field, value === incoming.data[field] ? value : copyValue(value, definition.types));
  }
  return { ...snapshot, data };
}

/** The player chose this device's save. */
export function localChosen(scene: Scene): Change {
  const ledger = cloudReplaced(namedFor(scene, false), cloudOf(scene).copy.history);
  return { ledger: isReset(scene) ? resetNoted(ledger) : ledger };
}

/** With nothing to take the fields from, the data is still replaced, since that is what clears their marks. */
export function refilled(scene: Scene): Change {
  const { device, ledger, remote } = scene;
  const { store, contents, rules, definition, leftOut } = device;
  const pending = store.copy(ledger.pending?.copy);
  const base = scene.base();
  const source = pending ? contents.upgraded(pending) : (base ?? (remote?.copy && scene.cloud()));
  const snapshot = source ? refillFields(scene.local(), source, leftOut, rules, definition) : scene.local();
  // The save forgets its first defaults when its data is replaced.
  const defaults = base && !ledger.base && !ledger.pending ? device.save.addon.firstDefaults() : null;
  return { ...(defaults ? startingFrom(device, ledger, defaults) : { ledger }), replace: { snapshot } };
}

/** The player chose the save of an account that has none. */
export function newGameFor(device: Device, owner: Owner): Change {
  const { definition } = device;
  const { snapshot } = unwrap(
    upgrade(definition, { version: definition.version, data: definition.defaults() }),
  );
  const ledger = { ...accountChanged(owner, device.newId()), lineage: lineageOf(device) };
  const change = startingFrom(device, { ...ledger, device: fingerprint(device, snapshot) }, snapshot);
  return {
    ...change,
    owner: ownerKey(owner),
    replace: { snapshot, keepAs: 'conflict' },
    match: baseId(change.ledger),
  };
}

/** A base that the cloud has never held. */
function startingFrom(device: Device, ledger: Ledger, defaults: Snapshot): Change {
  const { name, types } = device.definition;
  const header = { name, account: '', history: NO_HISTORY, savedAt: 0, version: defaults.version };
  const placed = device.store.place(
    ledger,
    device.newId(),
    newCopy(header, compressText(packSnapshot(defaults, types))),
  );
  return { ledger: { ...ledger, base: placed.stored }, placed };
}

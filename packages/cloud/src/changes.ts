import {
  compressText,
  copyValue,
  type OnceRecord,
  packSnapshot,
  put,
  type Snapshot,
  upgrade,
} from '@savekit/core';
import { type Copy, newCopy } from './copy';
import { baseId, type Device, fingerprint, lineageOf } from './device/device';
import type { Change } from './device/store';
import { unwrap } from './failure';
import {
  type Carrying,
  idsOf,
  isGrant,
  refillFields,
  summedPaths,
  withDeviceValues,
  withEffects,
} from './merge/index';
import type { Scene } from './observe';
import { ownerKey } from './protocol/accounts';
import type { Download } from './protocol/decide';
import {
  accountChanged,
  cloudReplaced,
  cloudTaken,
  installRenamed,
  type Ledger,
  type Owner,
} from './protocol/ledger';
import { covers, NO_HISTORY, receiptOf } from './protocol/receipts';

// What each action stores on this device. These functions write nothing: the round commits what they give.

/** For the actions that are chosen only when the cloud has a copy. */
export function cloudOf({ remote }: Scene): { tag: string; copy: Copy } {
  return remote as { tag: string; copy: Copy };
}

/** `givesUpWrites`: the save is replaced, so uploads that the cloud lacks are no longer in it. */
function namedFor(scene: Scene, givesUpWrites: boolean): Ledger {
  const { device, ledger, facts } = scene;
  const { tag, copy } = cloudOf(scene);
  const { install, count } = ledger.own;
  const hasUnshownWrites = (receiptOf(copy.history, install)?.count ?? 0) !== count;
  const needsNewName = facts.clone !== 'none' || (givesUpWrites && hasUnshownWrites);
  return needsNewName ? installRenamed(ledger, device.newId(tag)) : ledger;
}

/** The cloud's copy becomes the base. What this device adds to it goes up next. */
export function rebased(scene: Scene, merged?: Snapshot): Change {
  const { device, ledger, facts } = scene;
  const { tag, copy } = cloudOf(scene);
  const placed = device.store.place(ledger, tag, copy);
  const change = { ledger: cloudTaken(namedFor(scene, false), copy.history, placed.stored), placed };
  if (merged) return { ...change, replace: { snapshot: merged, savedAt: copy.savedAt, keepAs: 'merge' } };
  return facts.local === 'unchanged' && !facts.hasNewDeviceValues ? { ...change, match: tag } : change;
}

/** How `once` calls come along into the cloud's save: by the recorded effect where that fits, or by running again. */
export interface Calls {
  byEffect?: OnceRecord[];
  replayOnce?: OnceRecord[];
  /** The player has been paid for the calls, so running again must give the same amounts. */
  mustRepeat?: boolean;
}

export function downloaded(
  scene: Scene,
  { deviceValues, keep }: Pick<Download, 'deviceValues' | 'keep'>,
  { byEffect = [], replayOnce = [], mustRepeat = false }: Calls = {},
): Change {
  const { device, ledger } = scene;
  const { save, store, contents, definition } = device;
  const { tag, copy } = cloudOf(scene);
  const local = save.addon.view();
  // The commit reads the snapshot as any other. Only `device` values need it in this build's shape beforehand.
  const incoming =
    copy.version === definition.version ? contents.snapshot(copy) : contents.upgraded(copy).snapshot;
  const inCloud = deviceValues === 'cloud' ? incoming : withOwnValues(device, incoming, local);
  const snapshot =
    byEffect.length > 0 ? withEffects(inCloud, byEffect, carryingFrom(scene, scene.local())) : inCloud;
  const amounts = { paths: summedPaths(replayOnce, device.rules), mustRepeat };
  const placed = store.place(ledger, tag, copy);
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
    replace: {
      snapshot,
      savedAt: copy.savedAt,
      isFresh: true,
      replayOnce,
      amounts,
      ...(keep && { keepAs: 'conflict' }),
    },
    match: deviceValues === 'owed' || replayOnce.length > 0 || snapshot !== inCloud ? undefined : tag,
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

/** This device's `once` calls that a download must not lose. */
export function unsyncedOnce({ device, base, cloud, facts }: Scene): OnceRecord[] {
  const { once = [] } = device.save.addon.view();
  const withEffect = once.filter(({ version }) => version !== undefined);
  if (withEffect.length === 0) return [];
  const inCloud = idsOf(cloud().snapshot);
  const inBase = idsOf(base());
  const unsynced = withEffect.filter(({ id, carried }) => !inCloud.has(id) && (carried || !inBase.has(id)));
  if (!facts.isRolledBack) return unsynced;
  // The server sends a grant again while it is open. A rollback takes back one that another device has settled.
  return unsynced.filter((record) => !isGrant(record)).map((record) => ({ ...record, carried: true }));
}

export function carryingFrom(scene: Scene, source: Snapshot, rules = scene.device.rules): Carrying {
  const { save, store, contents, definition } = scene.device;
  const isEarlier = <State extends { version: number }>(state: State | null): state is State =>
    !!state && state.version < definition.version;
  const copies = [store.copy(scene.ledger.base), cloudOf(scene).copy].filter(isEarlier);
  const earlier = copies.map(contents.snapshot).concat([save.addon.firstDefaults()].filter(isEarlier));
  return { source, earlier, rules, definition };
}

/** The player chose this device's save. */
export function localChosen(scene: Scene): Change {
  return { ledger: cloudReplaced(namedFor(scene, false), cloudOf(scene).copy.history) };
}

/** With nothing to take the fields from, the data is still replaced, since that is what clears their marks. */
export function refilled(scene: Scene): Change {
  const { device, ledger, remote } = scene;
  const { store, contents, rules, definition, leftOut } = device;
  const pending = store.copy(ledger.pending?.copy);
  const base = scene.base();
  const source = pending
    ? contents.upgraded(pending).snapshot
    : (base ?? (remote?.copy && scene.cloud().snapshot));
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

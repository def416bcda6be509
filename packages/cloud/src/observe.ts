import { copyValue, type Snapshot } from '@savekit/core';
import { type Copy, canAppend } from './copy';
import {
  type Device,
  fingerprint,
  isReplaced,
  lineageOf,
  matchesBase,
  type OpenedState,
} from './device/device';
import { isSameProgress, readBase } from './merge/index';
import { isAncestor } from './protocol/ancestry';
import type { Facts } from './protocol/decide';
import { beganAsNewGame, hasMetCloud, type Ledger } from './protocol/ledger';
import { START_UP } from './protocol/ledger-format';
import { covers, type History, isPruned, NO_HISTORY, receiptOf, relate, shows } from './protocol/receipts';

/** What the cloud holds. `copy` is null for a damaged one that the player has chosen to replace. */
export interface Remote {
  tag: string;
  copy: Copy | null;
}

/** Both sides at one moment. Nothing that acts on a scene may wait before it commits. */
export interface Scene {
  device: Device;
  ledger: Ledger;
  remote: Remote | null;
  facts: Facts;
  /** Each is worked out once, and only if it is asked for. The base is null when there is none to read. */
  base(): Snapshot | null;
  local(): Snapshot;
  cloud(): Snapshot;
}

/** For the actions that are chosen only when the cloud has a copy. */
export function cloudOf({ remote }: Scene): { tag: string; copy: Copy } {
  return remote as { tag: string; copy: Copy };
}

/** A reset, import or restore has yet to reach the cloud. A pick leaves the ledger with no lineage. */
export function isReset({ facts, ledger }: Scene): boolean {
  return facts.local === 'replaced' && ledger.lineage !== null;
}

function lazy<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}

/** Reads only. `isStoredWhole` is false while a field is left out, whose changes the save does not count. */
export function observe(
  device: Device,
  ledger: Ledger,
  remote: Remote | null,
  isStoredWhole: boolean,
): Scene {
  const { save, store, rules, definition } = device;
  const cloudCopy = remote?.copy ?? undefined;
  const history = cloudCopy?.history ?? NO_HISTORY;
  const relation = relate(ledger.seen, history);
  const hasCloudMoved = relation === 'ahead' || relation === 'diverged';
  const upload = uploadState(device, ledger, history);
  const { clone, ancestor } = cloneState(device, ledger, history);
  const baseCopy = store.copy(ledger.base, cloudCopy);

  const base = lazy(() => ancestor?.snapshot ?? readStoredBase(device, ledger, baseCopy));
  const local = lazy(() => save.addon.snapshot());
  const cloud = lazy(() => device.contents.upgraded(cloudCopy as Copy));
  const isSame = (a: Snapshot | null, b: () => Snapshot): boolean =>
    !!a && isSameProgress(a, b(), rules, definition);

  const isMatched = isStoredWhole && !ancestor && matchesBase(device, ledger);
  const hasNewDeviceValues = !isMatched && fingerprint(device, save.addon.view()) !== ledger.device;
  // The game has stored a change, and the upload will find out which, so the save need not be compared twice.
  const isSurelyPlayed =
    device.wasInStep && isStoredWhole && !hasCloudMoved && !!baseCopy && isAppendable(device, baseCopy);

  function localState(): Facts['local'] {
    if (!ancestor && isReplaced(device, ledger)) return 'replaced';
    // The next step does not depend on the answer, and the base is about to change.
    if (upload === 'landed' || (upload === 'in_doubt' && !hasCloudMoved)) return 'changed';
    const isNewInstall = !hasMetCloud(ledger) && upload === 'none' && !ancestor;
    const isUnchanged =
      isMatched || (!isSurelyPlayed && isSame(base(), hasCloudMoved ? local : save.addon.view));
    if (isNewInstall && isUnchanged && !hasNewDeviceValues) return 'untouched';
    if (isNewInstall && store.match() === START_UP) return 'start_up';
    return isUnchanged ? 'unchanged' : 'changed';
  }

  const state = localState();
  const haveBothMoved = hasCloudMoved && upload !== 'landed' && (state === 'changed' || state === 'replaced');
  const isBaseHeld = haveBothMoved ? base() !== null : baseCopy !== null;
  const facts: Facts = {
    cloud: relation,
    isSameEpoch: history.epoch === ledger.seen.epoch,
    isRolledBack: hasMetCloud(ledger) && history.rolledBack > ledger.seen.epoch,
    isPresumed: ledger.seen.receipts.some((receipt) => isPruned(history, receipt)),
    upload,
    clone,
    local: state,
    hasNewDeviceValues,
    base: isBaseHeld ? 'held' : ledger.base ? 'lost' : 'none',
    isOtherCopy: !!cloudCopy && (remote?.tag !== ledger.base?.tag || cloudCopy.text !== baseCopy?.text),
    hasLeftOutFields: device.leftOut.length > 0,
    isMetBefore: hasMetCloud(ledger),
    cloudEquals: {
      local: haveBothMoved && isSame(local(), cloud),
      base: haveBothMoved && isSame(base(), cloud),
    },
  };
  return { device, ledger, remote, facts, base, local, cloud };
}

/** Edits cannot cross a migration. */
export function isAppendable({ definition }: Device, base: Copy): boolean {
  return base.version === definition.version && canAppend(base);
}

function uploadState({ store }: Device, { own, pending }: Ledger, cloud: History): Facts['upload'] {
  if (!pending) return 'none';
  if (receiptOf(cloud, own.install)?.tag === pending.copy.tag) return 'landed';
  if (isPruned(cloud, own)) return 'forgotten';
  return store.copy(pending.copy) ? 'in_doubt' : 'unreadable';
}

/** `ancestor` is given when the base is not the stored one, but the state that this launch opened. */
function cloneState(
  device: Device,
  ledger: Ledger,
  cloud: History,
): { clone: Facts['clone']; ancestor?: OpenedState } {
  const receipt = receiptOf(cloud, ledger.own.install);
  if (!receipt || shows(ledger.seen, receipt) || receipt.tag === ledger.pending?.copy.tag)
    return { clone: 'none' };
  if (!covers(cloud, ledger.seen)) return { clone: 'unrelated' };
  const { addon } = device.save;
  if (matchesBase(device, ledger) && !isReplaced(device, ledger)) return { clone: 'descendant' };
  // Storage can also be copied while the game runs, and the clone then has some of this launch's play.
  if (isAncestor({ writer: addon.writer(), rev: 0 }, receipt.from)) return { clone: 'unrelated' };
  if (device.wasInStep && isAncestor(addon.opened(), receipt.from)) return { clone: 'descendant' };
  const { opened } = device;
  const isProven =
    opened &&
    opened.baseTag === ledger.base?.tag &&
    opened.lineage === lineageOf(device) &&
    isAncestor(opened, receipt.from);
  return isProven ? { clone: 'descendant', ancestor: opened } : { clone: 'unrelated' };
}

function readStoredBase(device: Device, ledger: Ledger, copy: Copy | null): Snapshot | null {
  const { save, contents, definition } = device;
  if (ledger.base) return copy && contents.asBase(copy);
  const defaults = beganAsNewGame(ledger) ? save.addon.firstDefaults() : null;
  return defaults && readBase(definition, () => copyValue(defaults, definition.types));
}

import { packSnapshot, type RestorePointCause, type Snapshot, upgrade } from '@savekit/core';
import { appendWrite, type Copy, newCopy, WRITES } from './copy';
import { type Device, fingerprint, lineageOf } from './device/device';
import type { Change, PlacedCopy } from './device/store';
import { stop } from './failure';
import { settleOnce } from './merge/index';
import { isAppendable, isReset, type Scene } from './observe';
import { nameStates } from './protocol/ancestry';
import { type Marks, resetNoted, uploadPrepared } from './protocol/ledger';
import { nextReceipt, type Receipt, withWrite } from './protocol/receipts';

/** How long the appended writes may grow. The share keeps new bases at a fixed multiple of the writes' own bytes. */
const APPENDED_CHARS = { least: 2000, most: 200_000, shareOfBody: 0.75 };
const REPLACING_CAUSES: RestorePointCause[] = ['import', 'reset', 'restore', 'set_aside'];

/** The save at one moment, on its way up. */
export interface Draft extends Marks {
  /** It shares objects with the game's data, so it is of use only before the first wait. */
  snapshot: Snapshot;
  /** The `once` ids whose effects can go when the upload has landed. */
  synced: string[];
  savedAt: number;
  from: string;
  changeCount: number;
}

export type PreparedUpload = Change & { placed: PlacedCopy };

export function draftUpload(device: Device): Draft {
  const { save, definition, rules } = device;
  const { addon } = save;
  const { once, ...view } = addon.view();
  const read = definition.parse && upgrade(definition, view);
  if (read && !read.ok) {
    stop(read.reason, `The save on this device is not synced, as no device could read it: ${read.message}`);
  }
  const { records, synced } = settleOnce(once, rules);
  const snapshot = records.length > 0 ? { ...view, once: records } : view;
  return {
    snapshot,
    synced,
    lineage: lineageOf(device),
    device: fingerprint(device, snapshot),
    savedAt: save.savedAt,
    // The commit that stores the upload takes the next rev.
    from: nameStates([addon.opened(), { writer: addon.writer(), rev: save.rev + 1 }]),
    changeCount: addon.changeCount(),
  };
}

/** The base, if a write can be appended to it. */
export function appendableBase({ device, ledger, facts, remote }: Scene): Copy | null {
  const base =
    facts.local === 'replaced' || !facts.isMetBefore
      ? null
      : device.store.copy(ledger.base, remote?.copy ?? undefined);
  return base && isAppendable(device, base) ? base : null;
}

/** Whether these edits can be appended. On hide there is no time to pack a new base, so it is put off. */
export function hasRoomFor(base: Copy, edits: string, isHiding: boolean): boolean {
  const { least, most, shareOfBody } = APPENDED_CHARS;
  const appendedChars = base.text.length - base.text.indexOf(WRITES) + edits.length;
  return (
    appendedChars <= (isHiding ? 2 : 1) * Math.min(most, Math.max(least, base.body.length * shareOfBody))
  );
}

export function packDraft({ definition }: Device, draft: Draft): string {
  return packSnapshot(draft.snapshot, definition.types);
}

export function appendedUpload(scene: Scene, draft: Draft, base: Copy, edits: string): PreparedUpload {
  const receipt = receiptFor(scene, draft, edits);
  return prepared(scene, draft, receipt, appendWrite(base, receipt, draft.savedAt, edits));
}

export function packedUpload(scene: Scene, draft: Draft, body: string, account: string): PreparedUpload {
  const { device, facts } = scene;
  const ledger = isReset(scene) ? resetNoted(scene.ledger) : scene.ledger;
  const { name, version } = device.definition;
  const receipt = receiptFor(scene, draft, body);
  const epoch = ledger.seen.epoch + (facts.local === 'replaced' ? 1 : 0);
  const history = withWrite({ ...ledger.seen, epoch }, receipt);
  const header = { name, account, history, savedAt: draft.savedAt, version };
  return prepared({ ...scene, ledger }, draft, receipt, newCopy(header, body));
}

function receiptFor({ device, ledger }: Scene, { from }: Draft, content: string): Receipt {
  return { ...nextReceipt(ledger.own, device.newId(content), ledger.seen), from };
}

function prepared({ device, ledger }: Scene, draft: Draft, receipt: Receipt, copy: Copy): PreparedUpload {
  const placed = device.store.place(ledger, receipt.tag, copy);
  const pending = {
    copy: placed.stored,
    epoch: copy.history.epoch,
    lineage: draft.lineage,
    device: draft.device,
  };
  // Only the cloud's copy needs `from`, and the ledger is resent with every flush.
  const { from: _, ...own } = receipt;
  const isCurrent = draft.changeCount === device.save.addon.changeCount();
  return { ledger: uploadPrepared(ledger, own, pending), placed, match: isCurrent ? receipt.tag : undefined };
}

/**
 * A reset, import or restore keeps what it replaces, except when the save would not open. The cloud may then hold
 * the last good copy, and the next write replaces that too.
 */
export function isLastGoodCopy(scene: Scene): boolean {
  if (!isReset(scene)) return false;
  const { save } = scene.device;
  const latest = save.restorePoints().find(({ cause }) => REPLACING_CAUSES.includes(cause));
  return latest?.cause !== save.addon.lineage().cause;
}

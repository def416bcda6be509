import { compressInSteps, finishSteps } from '@savekit/core';
import type { Copy } from '../copy';
import { lineageOf, matchesBase } from '../device/device';
import { asFailure, quietly, unwrap } from '../failure';
import type { Scene } from '../observe';
import { type Ledger, type Upload, uploadDropped, uploadLanded } from '../protocol/ledger';
import { isPruned } from '../protocol/receipts';
import {
  appendableBase,
  appendedUpload,
  type Draft,
  draftUpload,
  hasRoomFor,
  isLastGoodCopy,
  type PreparedUpload,
  packDraft,
  packedUpload,
} from '../upload';
import { claim } from './owner';
import { exchange } from './requests';
import { commit, flush, isLarge, note, noteInStep, type Round, waitOn } from './state';

// The actions that bring this device's progress to the cloud.

/** Too short for so many other installs to write that an upload's receipt is pruned. */
const PROMPT_REPLY_MS = 10_000;

export async function upload(round: Round, scene: Scene): Promise<void> {
  const { session, device, trigger } = round;
  const { save, contents } = device;
  const { ledger, remote } = scene;
  if (remote?.copy && isLastGoodCopy(scene)) save.addon.keep('conflict', contents.snapshot(remote.copy));
  const draft = draftUpload(device);
  const base = session.needsNewBase && trigger !== 'hide' ? null : appendableBase(scene);
  // If the edits cannot be found, packing the save either works or says what is wrong with it.
  const edits = base ? quietly(() => contents.editsTo(base, draft.snapshot)) : undefined;
  if (base && edits !== undefined) {
    if (edits === '' && !ledger.pending && draft.device === ledger.device && !matchesBase(device, ledger)) {
      contents.noteEdited(base);
      round.uploadsLeft = 0;
      return noteInStep(device, ledger);
    }
    if (hasRoomFor(base, edits, trigger === 'hide')) {
      const prepared = appendedUpload(scene, draft, base, edits);
      contents.noteEdited(prepared.placed.copy);
      return commitAndSend(round, draft, prepared);
    }
    if (trigger !== 'hide') {
      // Finding the edits and packing the save are each long enough for a stretch of their own.
      session.needsNewBase = true;
      return waitOn(round, round.link.pause());
    }
  }
  const packed = packDraft(device, draft);
  const steps = compressInSteps(packed);
  const body = trigger === 'hide' ? finishSteps(steps) : await waitOn(round, round.link.work(steps));
  flush(round);
  if (round.remote === undefined || lineageOf(device) !== draft.lineage) return;
  const prepared = packedUpload({ ...scene, ledger: claim(round) }, draft, body, round.owner.account);
  contents.noteBody(body, packed);
  session.needsNewBase = false;
  return commitAndSend(round, draft, prepared);
}

async function commitAndSend(round: Round, draft: Draft, prepared: PreparedUpload): Promise<void> {
  const { stored, copy } = prepared.placed;
  commit(round, prepared);
  round.session.synced = { tag: stored.tag, ids: draft.synced };
  const sentAt = Date.now();
  if (await send(round, prepared.ledger, stored.tag, copy)) round.uploadsLeft--;
  else if (
    Math.abs(Date.now() - sentAt) < PROMPT_REPLY_MS &&
    round.remote?.copy &&
    isPruned(round.remote.copy.history, prepared.ledger.own)
  ) {
    // Pruning hides the fate of an old upload, but this one was refused on its first try. A slow refusal may
    // answer the network's repeat of a request that landed, so that upload stays in doubt.
    flush(round);
    commit(round, { ledger: uploadDropped(claim(round)) });
  }
}

/** True if the cloud took the copy. */
export async function send(round: Round, ledger: Ledger, tag: string, copy: Copy): Promise<boolean> {
  const { session } = round;
  session.writesInFlight++;
  try {
    const isStored = (await exchange(round, ledger, { tag, copy })) === 'stored';
    if (isStored) note(round, 'uploaded');
    return isStored;
  } catch (thrown) {
    if (asFailure(thrown).reason !== 'too_large') throw thrown;
    unwrap(round.device.save.addon.flush());
    const latest = claim(round);
    if (latest.pending?.copy.tag !== tag) throw thrown;
    // Sending it again could never work, and would block a smaller save for good.
    commit(round, { ledger: uploadDropped(latest) });
    session.needsNewBase = true;
    if (copy.edits.length === 0 || round.trigger === 'hide') throw thrown;
    return false;
  } finally {
    session.writesInFlight--;
  }
}

export function land(round: Round, ledger: Ledger, landed: Upload): void {
  const { session, device, trigger } = round;
  const synced = session.synced?.tag === landed.copy.tag ? session.synced.ids : undefined;
  // Any later read shows the landing again, so a large save need not rewrite its long head for it now.
  const isHidden = trigger === 'hide' || !!device.save.addon.host.isHidden?.();
  const canWait = !isHidden && isLarge(landed);
  commit(round, { ledger: uploadLanded(ledger, landed), synced: synced ?? [], canWait });
  // An earlier launch may have reported this one already, and only not stored that.
  if (synced || !canWait) note(round, 'uploaded');
}

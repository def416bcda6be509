import { cloudIdsAtStake, idsAtStake, unsyncedCalls, withCarriedCalls, withStartUpCalls } from '../calls';
import { cloudSave, downloaded, localChosen, newGameFor, rebased } from '../changes';
import { lineageOf } from '../device/device';
import { stop } from '../failure';
import { applyGrant, keepCloudGrants } from '../grants';
import { detach, idsOf, mergeSaves } from '../merge/index';
import { cloudOf, observe, type Scene } from '../observe';
import { completeOwner, ownerKey } from '../protocol/accounts';
import type { Download } from '../protocol/decide';
import { accountChanged, beganAsNewGame } from '../protocol/ledger';
import { answerTo, askPlayer, describeConflict } from '../questions';
import type { ConflictCause, Side } from '../types';
import { claim, recordOwner } from './owner';
import { admit } from './requests';
import { commit, flush, note, type Round, waitOn } from './state';

// The actions that bring the cloud's progress, the player's choice or a grant to this device.

export async function download(round: Round, scene: Scene, action: Download): Promise<void> {
  const calls = action.replay === 'no' ? [] : unsyncedCalls(scene);
  const inCloud = cloudSave(scene, action.deviceValues);
  const snapshot = (action.replay === 'required' ? withStartUpCalls : withCarriedCalls)(
    scene,
    inCloud,
    calls,
  );
  if (!snapshot) return ask(round, scene, { cause: 'once' });
  const change = downloaded(scene, action, snapshot);
  if (snapshot !== inCloud) change.match = undefined;
  if (change.replace) change.replace.prepared = round.ahead?.prepared;
  round.ahead = {};
  const atStake = scene.facts.isSameEpoch && !scene.facts.isPresumed ? [] : idsAtStake(scene, calls);
  commit(round, change);
  reportDropped(round, atStake);
  note(round, action.deviceValues === 'owed' ? 'merged' : 'downloaded');
}

function reportDropped({ device, session }: Round, atStake: string[]): void {
  if (atStake.length === 0) return;
  const kept = idsOf(device.save.addon.view());
  for (const id of atStake) if (!kept.has(id)) session.onDropped(id);
}

export async function merge(round: Round, scene: Scene): Promise<void> {
  const { rules, definition } = round.device;
  const sides = { base: scene.base(), local: scene.local(), cloud: scene.cloud() };
  const isNewInstall = !scene.facts.isMetBefore && scene.facts.clone === 'none';
  const hasOwnBeginning = isNewInstall && beganAsNewGame(scene.ledger);
  const merged = mergeSaves({ ...sides, rules, definition, isNewInstall, hasOwnBeginning });
  if (!merged.ok) return ask(round, scene, merged);
  const snapshot = detach(merged.snapshot, [sides.local, sides.cloud], definition.types);
  if (!round.hasPausedMerge && !(await isUnchangedAfterPause(round))) return;
  commit(round, rebased({ ...scene, ledger: claim(round) }, snapshot));
  note(round, 'merged');
}

/** Merging and committing are each long enough for a stretch of their own. After a change, the round merges again. */
async function isUnchangedAfterPause(round: Round): Promise<boolean> {
  const { addon } = round.device.save;
  const changeCount = addon.changeCount();
  round.hasPausedMerge = true;
  await waitOn(round, round.link.pause());
  flush(round);
  return round.remote !== undefined && addon.changeCount() === changeCount;
}

export async function ask(
  round: Round,
  scene: Scene,
  why: { cause: ConflictCause; path?: string },
): Promise<void> {
  const { session, device, trigger } = round;
  const { questions, options } = session;
  const { tag } = cloudOf(scene);
  const lineage = lineageOf(device);
  let side = answerTo(round.answer, tag);
  round.answer = undefined;
  if (!side) {
    const conflict = describeConflict(scene, why);
    if (tag !== questions.declinedTag) session.health.count(`conflict.${why.cause}`);
    const isWelcome = trigger === 'game' || (trigger === 'timer' && tag !== questions.declinedTag);
    if (options.onConflict && isWelcome) {
      side = await waitOn(
        round,
        round.link.wait(askPlayer(questions, conflict, options.onConflict, session.onQuestion)),
      );
    }
    if (trigger !== 'hide') questions.declinedTag = side ? undefined : tag;
    if (!side) {
      round.unanswered = conflict;
      const where = why.path ? `${why.cause} at ${why.path}` : why.cause;
      stop('conflict', `This device and the cloud cannot be merged (${where}), and neither was chosen.`);
    }
  }
  const isStoredWhole = flush(round);
  const ledger = claim(round);
  // After an import or a reset during the question, the answer is about a save that is gone.
  if (round.remote !== undefined && lineageOf(device) === lineage) {
    pick(round, observe(device, ledger, scene.remote, isStoredWhole), side);
  }
  round.remote = undefined;
}

/** Carries out the player's choice, keeping the other side as a restore point. */
function pick(round: Round, scene: Scene, side: Side): void {
  const owner = ownerKey(completeOwner(scene.ledger, round.owner));
  const { addon } = round.device.save;
  const isSamePlayer = addon.owner() === owner;
  if (side === 'cloud') {
    // Another account's orders are not this player's.
    const atStake = isSamePlayer ? idsAtStake(scene, unsyncedCalls(scene)) : [];
    commit(round, {
      ...downloaded(scene, { deviceValues: 'local', keep: true }, cloudSave(scene, 'local')),
      owner,
    });
    reportDropped(round, atStake);
    note(round, 'downloaded');
  } else if (addon.keep('conflict', scene.cloud(), owner)) {
    const atStake = cloudIdsAtStake(scene);
    if (isSamePlayer) keepCloudGrants(scene, round.session);
    commit(round, { ...localChosen(scene), owner });
    reportDropped(round, atStake);
  } else stop('full', "The cloud's save could not be kept as a restore point, so it was not replaced.");
  round.session.questions.standing = undefined;
}

/** The new account and the choice go in one commit, so that the old account's save is never sent unchosen. */
export async function moveToAccount(round: Round, side: Side): Promise<void> {
  const { session, device, owner } = round;
  const reply = await round.link.exchange({ known: null });
  const remote = reply.copy && 'text' in reply.copy ? admit(round, reply.copy.tag, reply.copy.text) : null;
  flush(round);
  if (recordOwner(session, owner)) return;
  const ledger = accountChanged(owner, device.newId());
  if (remote) pick(round, observe(device, ledger, remote, true), side);
  else if (side === 'local') commit(round, { ledger, owner: ownerKey(owner) });
  else {
    commit(round, newGameFor(device, owner));
    note(round, 'downloaded');
  }
  device.leftOut = [];
  session.remote = remote;
  session.questions.standing = undefined;
}

/** False when there is nothing to tell the cloud about any grant. */
export function takeGrants(round: Round): boolean {
  const { session, device } = round;
  for (const grant of round.grants.splice(0)) {
    if (session.waitingGrants.has(grant.id)) continue;
    const { result, isNew } = applyGrant(device.save, grant, session.options.onGrant);
    round.results.push(result);
    round.isStoredWhole = undefined;
    if (isNew) session.onGranted(grant);
  }
  if (round.results.length > 0) round.uploadsLeft = Math.max(round.uploadsLeft, 1);
  return round.results.length > 0;
}

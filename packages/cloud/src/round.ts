import { compressInSteps, finishSteps, type Steps } from '@savekit/core';
import type { Grant, GrantResult, SyncReply, SyncRequest } from './backends/exchange';
import { applyPatch, makePatch } from './backends/patch';
import { cloudOf, downloaded, localChosen, newGameFor, rebased, refilled } from './changes';
import { type Copy, checkCopy } from './copy';
import {
  baseId,
  type Device,
  hasUnsyncedProgress,
  isReplaced,
  ledgerOf,
  lineageOf,
  matchesBase,
} from './device/device';
import type { Change } from './device/store';
import { asFailure, retryAfterMs, stop, unwrap } from './failure';
import { applyGrant } from './grants';
import { type Link, openLink } from './link';
import { mergeSaves } from './merge/index';
import { isAppendable, observe, type Remote, type Scene } from './observe';
import { completeOwner, ownerKey, ownership } from './protocol/accounts';
import { type Action, type Download, decide } from './protocol/decide';
import {
  accountChanged,
  cloudReplaced,
  hasMetCloud,
  type Ledger,
  type Owner,
  positionOf,
  type Upload,
  uploadDropped,
  uploadLanded,
} from './protocol/ledger';
import { isPruned, NO_HISTORY } from './protocol/receipts';
import { ANSWERABLE, type Answer, answerTo, askPlayer, describeConflict } from './questions';
import { currentAccount, type Session } from './session';
import type { Conflict, ConflictCause, Side, SyncOutcome, SyncResult } from './types';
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
} from './upload';

// One sync: observe, decide, apply, and again until in step. Nothing else in sync commits or waits for the cloud.

export interface Request {
  /** `hide` has seconds to live: its upload starts before the host's callback returns, and it asks nothing. */
  trigger: 'hide' | 'timer' | 'game';
  answer?: Answer | undefined;
}

export interface Report {
  result: SyncResult;
  retryAfterMs: number;
}

interface Round extends Request {
  session: Session;
  device: Device;
  link: Link;
  owner: Owner;
  isPlayerKnown: boolean;
  outcome: SyncOutcome;
  /** The cloud as this round believes it to be. Undefined when it has to be read. */
  remote: Remote | null | undefined;
  /** False while `remote` is only what an earlier round left. Nothing but an upload is done on that belief. */
  isHeard: boolean;
  /** Of the last reply, even if its copy was refused. */
  cloudTag?: string | undefined;
  /** What the last flush found. Undefined when the game may have run since. */
  isStoredWhole?: boolean | undefined;
  requestsLeft: number;
  uploadsLeft: number;
  /** Grants that the last reply brought, and what the next request says about them. */
  grants: Grant[];
  results: GrantResult[];
  unanswered?: Conflict;
}

/** Each request after the second follows a lost race, a question or a grant. */
const MAX_REQUESTS = 12;
/** A game that changes its data on every frame is never in step, so `now` stops after this many uploads. */
const MAX_UPLOADS = 3;
const LARGE_COPY_CHARS = 8000;
const OUTCOMES: SyncOutcome[] = ['unchanged', 'uploaded', 'downloaded', 'merged'];

/** Of two things that one sync did, the one to report. */
export function weightier(a: SyncOutcome, b: SyncOutcome): SyncOutcome {
  return OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b) ? a : b;
}

/** Never rejects. Two rounds may overlap: each drops a reply that the other has overtaken. */
export async function runRound(session: Session, request: Request): Promise<Report> {
  let round: Round | undefined;
  try {
    round = begin(session, request);
    session.links.add(round.link);
    await converge(round);
    session.isTrusted = true;
    return { result: { ok: true, outcome: round.outcome }, retryAfterMs: 0 };
  } catch (thrown) {
    const result = asFailure(thrown);
    const { reason } = result;
    session.isTrusted = false;
    if (round && ANSWERABLE.includes(reason)) {
      const { owner, cloudTag, unanswered } = round;
      session.questions.standing = { reason, account: owner.account, tag: cloudTag, conflict: unanswered };
    }
    return { result, retryAfterMs: retryAfterMs(thrown) };
  } finally {
    if (round) session.links.delete(round.link);
  }
}

function begin(session: Session, { trigger, answer }: Request): Round {
  const { device, options } = session;
  const { save, definition } = device;
  if (session.isClosed) stop('closed', 'The sync was closed.');
  const account = currentAccount(options);
  if (account === null && trigger === 'game') unwrap(save.flush());
  if (account === null) stop('unauthorized', 'Nobody is logged in.');
  const link = openLink({
    backend: options.backend,
    timeoutMs: options.timeoutMs,
    address: { account, name: definition.name, slot: save.addon.slot },
    isHurried: () => trigger === 'hide' || !!save.addon.host.isHidden?.(),
    guard() {
      if (session.isClosed) stop('closed', 'The sync was closed.');
      if (currentAccount(options) !== account) stop('other_account', 'The account changed during the sync.');
      if (!save.addon.isDormant()) return;
      // A flush follows the other tab, or says why it cannot. In the background it could lock that tab out.
      if (trigger === 'game') unwrap(save.flush());
      if (save.addon.isDormant())
        stop('other_writer', 'The save is closed, or another tab has taken it over.');
    },
  });
  return {
    session,
    device,
    link,
    trigger,
    answer: answer?.to.account === account ? answer : undefined,
    owner: { account },
    isPlayerKnown: !options.backend.player,
    outcome: 'unchanged',
    remote: undefined,
    isHeard: false,
    requestsLeft: MAX_REQUESTS,
    uploadsLeft: trigger === 'game' ? MAX_UPLOADS : 1,
    grants: [],
    results: [],
  };
}

async function converge(round: Round): Promise<void> {
  const { session, device, trigger } = round;
  if (trigger !== 'hide' && !round.isPlayerKnown) await identify(round);
  if (round.answer?.to.reason === 'other_account') await moveToAccount(round, round.answer.side);
  else if (!session.questions.standing && (session.isTrusted || trigger === 'hide'))
    round.remote = lastKnown(round);

  for (;;) {
    if (round.remote === undefined) {
      await exchange(round, claim(round));
      continue;
    }
    const isStoredWhole = flush(round);
    const ledger = claim(round);
    const steps = trigger !== 'hide' && preparation(round, ledger, round.remote);
    if (steps) {
      await waitOn(round, round.link.work(steps));
      continue;
    }
    const scene = observe(device, ledger, round.remote, isStoredWhole);
    const action = decide(scene.facts);
    if (!round.isHeard && action.do !== 'upload' && action.do !== 'resend') {
      if (action.do === 'nothing' && trigger === 'hide' && session.isTrusted) return;
      round.remote = undefined;
    } else if (action.do === 'nothing' || (action.do === 'upload' && round.uploadsLeft === 0)) {
      session.questions.standing = undefined;
      if (action.do === 'nothing') noteInStep(device, ledger);
      if (round.results.length > 0) round.remote = undefined;
      else if (!takeGrants(round)) return;
    } else if (action.do === 'land') land(round, ledger, ledger.pending as Upload);
    else {
      await apply(round, scene, action);
      round.isStoredWhole = undefined;
    }
  }
}

async function apply(round: Round, scene: Scene, action: Action): Promise<void> {
  const { session, device } = round;
  const { ledger } = scene;
  switch (action.do) {
    case 'refill':
      commit(round, refilled(scene));
      device.leftOut = [];
      return;
    case 'rebase':
      return commit(round, rebased(scene));
    case 'download':
      return download(round, scene, action);
    case 'merge':
      return merge(round, scene);
    case 'ask':
      return ask(round, scene, action);
    case 'upload':
      session.questions.standing = undefined;
      return upload(round, scene);
    case 'resend': {
      const stored = (ledger.pending as Upload).copy;
      await send(round, ledger, stored.tag, device.store.copy(stored) as Copy);
      return;
    }
    case 'return_base':
      await send(round, ledger, device.newId(), device.store.copy(ledger.base) as Copy);
  }
}

// What the actions do on this device.

/** Stores the game's changes, which takes a look at all the data. False while a field is left out for room. */
function flush(round: Round): boolean {
  round.isStoredWhole ??= !unwrap(round.device.save.addon.flush()).leftOut;
  return round.isStoredWhole;
}

/** The one place where sync writes. */
function commit({ device }: Pick<Round, 'device'>, change: Change): void {
  unwrap(device.store.commit(change));
  device.firstLedger = undefined;
  if (!hasUnsyncedProgress(device)) noteInStep(device, change.ledger);
}

function note(round: Round, outcome: SyncOutcome): void {
  round.outcome = weightier(round.outcome, outcome);
}

function noteInStep(device: Device, ledger: Ledger): void {
  device.store.noteMatch(baseId(ledger));
  device.wasInStep = true;
  device.opened = null;
}

const isLarge = ({ copy }: Upload): boolean => (copy.chars ?? 0) > LARGE_COPY_CHARS;

function land(round: Round, ledger: Ledger, landed: Upload): void {
  const { session, device, trigger } = round;
  const synced = session.synced?.tag === landed.copy.tag ? session.synced.ids : undefined;
  // Any later read shows the landing again, so a large save need not rewrite its long head for it now.
  const isHidden = trigger === 'hide' || !!device.save.addon.host.isHidden?.();
  const canWait = !isHidden && isLarge(landed);
  commit(round, { ledger: uploadLanded(ledger, landed), synced: synced ?? [], canWait });
  // An earlier launch may have reported this one already, and only not stored that.
  if (synced || !canWait) note(round, 'uploaded');
}

async function download(round: Round, scene: Scene, action: Download): Promise<void> {
  if (action.keep === 'if_room') round.device.save.addon.keep('conflict', scene.local());
  try {
    commit(round, downloaded(scene, action));
  } catch (thrown) {
    if (Object(thrown).reason !== 'change_failed') throw thrown;
    if (action.replay === 'required') return ask(round, scene, { cause: 'once' });
    commit(round, downloaded(scene, { ...action, replay: 'no' }));
  }
  note(round, action.deviceValues === 'owed' ? 'merged' : 'downloaded');
}

async function merge(round: Round, scene: Scene): Promise<void> {
  const { rules, definition } = round.device;
  const sides = { base: scene.base(), local: scene.local(), cloud: scene.cloud().snapshot };
  const isNewInstall = !scene.facts.isMetBefore && scene.facts.clone === 'none';
  const merged = mergeSaves({ ...sides, rules, definition, isNewInstall });
  if (!merged.ok) return ask(round, scene, merged);
  commit(round, rebased(scene, merged.snapshot));
  note(round, 'merged');
}

async function ask(round: Round, scene: Scene, why: { cause: ConflictCause; path?: string }): Promise<void> {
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
  if (side === 'cloud') {
    commit(round, { ...downloaded(scene, { deviceValues: 'local', keep: 'required', replay: 'no' }), owner });
    note(round, 'downloaded');
  } else if (round.device.save.addon.keep('conflict', scene.cloud().snapshot, owner)) {
    commit(round, { ...localChosen(scene), owner });
  } else stop('full', "The cloud's save could not be kept as a restore point, so it was not replaced.");
  round.session.questions.standing = undefined;
}

/** False when there is nothing to tell the cloud about any grant. */
function takeGrants(round: Round): boolean {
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

// Accounts.

async function identify(round: Round): Promise<void> {
  round.owner.player = await round.link.player();
  round.isPlayerKnown = true;
}

/** Stores whose save this is, if it is not somebody else's. Call it before play begins, when that is certain. */
export function recordOwner(session: Session, claimant: Owner): boolean {
  const { device } = session;
  const stored = ledgerOf(device);
  session.firstAccount ??= claimant.account;
  const ledger = { ...stored, owner: stored.owner ?? { account: session.firstAccount } };
  const standing = ownership(ledger, device.save.addon.owner(), claimant);
  if (standing === 'recorded') return true;
  unwrap(device.save.addon.flush());
  if (standing === 'foreign' && !isUnplayed(device, ledger)) return false;
  const owner = completeOwner(ledger, claimant);
  const playerId = standing === 'foreign' ? undefined : ledger.playerId;
  commit({ device }, { ledger: { ...ledger, owner, playerId }, owner: ownerKey(owner) });
  return true;
}

/** A save that nobody has played belongs to nobody. */
function isUnplayed(device: Device, ledger: Ledger): boolean {
  return !hasMetCloud(ledger) && observe(device, ledger, null, true).facts.local === 'untouched';
}

/** The ledger, once it is certain that the save is this round's player's. */
function claim({ session, device, owner }: Round): Ledger {
  if (!recordOwner(session, owner))
    stop('other_account', 'The save on this device belongs to another account.');
  return ledgerOf(device);
}

/** The new account and the choice go in one commit, so that the old account's save is never sent unchosen. */
async function moveToAccount(round: Round, side: Side): Promise<void> {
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

// The cloud.

/** Undefined when this device has never seen the cloud's copy, or no longer holds its text. */
function lastKnown({ session, device }: Round): Remote | null | undefined {
  const ledger = ledgerOf(device);
  if (
    session.remote !== undefined &&
    (session.remote?.copy?.account ?? ledger.owner?.account) === ledger.owner?.account
  ) {
    return session.remote;
  }
  const copy = hasMetCloud(ledger) && device.store.copy(ledger.base);
  return copy ? { tag: baseId(ledger), copy } : undefined;
}

/** An upload that an earlier launch left in doubt has mostly landed, if that was a landing which could wait. */
function likelyLanded({ session, device }: Round, { pending }: Ledger): Remote | undefined {
  const copy = pending && isLarge(pending) && session.remote === undefined && device.store.copy(pending.copy);
  return copy ? { tag: pending.copy.tag, copy } : undefined;
}

/** Unpacking is the longest work of a sync, so it is done in steps before anything is decided. */
function preparation(
  { device, isHeard, uploadsLeft }: Round,
  ledger: Ledger,
  remote: Remote | null,
): Steps<unknown> | null {
  const { store, contents } = device;
  const base = matchesBase(device, ledger) || isReplaced(device, ledger) ? null : store.copy(ledger.base);
  const isNews = remote?.tag !== ledger.base?.tag && remote?.tag !== ledger.pending?.copy.tag;
  if (isNews && isHeard && remote?.copy)
    return contents.expansion(remote.copy) ?? (base && contents.expansion(base));
  if (!base || ledger.pending) return null;
  return isAppendable(device, base) && uploadsLeft > 0 ? contents.tracking(base) : contents.expansion(base);
}

/** If another sync of this save moves the ledger during a wait, what this round has heard may be older than that. */
async function waitOn<Value>(round: Round, promise: Promise<Value>): Promise<Value> {
  const before = positionOf(ledgerOf(round.device));
  const value = await promise;
  round.isStoredWhole = undefined;
  if (positionOf(ledgerOf(round.device)) !== before) round.remote = undefined;
  return value;
}

async function upload(round: Round, scene: Scene): Promise<void> {
  const { session, device, trigger } = round;
  const { save, contents } = device;
  const { ledger, remote } = scene;
  if (remote?.copy && isLastGoodCopy(scene)) save.addon.keep('conflict', contents.snapshot(remote.copy));
  const draft = draftUpload(device);
  const base = session.needsNewBase ? null : appendableBase(scene);
  if (base) {
    const edits = contents.editsTo(base, draft.snapshot);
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
  }
  const packed = packDraft(device, draft);
  const steps = compressInSteps(packed);
  const body = trigger === 'hide' ? finishSteps(steps) : await waitOn(round, round.link.work(steps));
  flush(round);
  if (round.remote === undefined || lineageOf(device) !== draft.lineage) return;
  const prepared = packedUpload({ ...scene, ledger: claim(round) }, draft, body);
  contents.noteBody(body, packed);
  session.needsNewBase = false;
  return commitAndSend(round, draft, prepared);
}

async function commitAndSend(round: Round, draft: Draft, prepared: PreparedUpload): Promise<void> {
  const { stored, copy } = prepared.placed;
  commit(round, prepared);
  round.session.synced = { tag: stored.tag, ids: draft.synced };
  if (await send(round, prepared.ledger, stored.tag, copy)) round.uploadsLeft--;
  else if (round.remote?.copy && isPruned(round.remote.copy.history, prepared.ledger.own)) {
    // Pruning hides the fate of an old upload, but this one was refused on its first try.
    flush(round);
    commit(round, { ledger: uploadDropped(claim(round)) });
  }
}

/** True if the cloud took the copy. */
async function send(round: Round, ledger: Ledger, tag: string, copy: Copy): Promise<boolean> {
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
    if (copy.edits.length === 0) throw thrown;
    session.needsNewBase = true;
    return false;
  } finally {
    session.writesInFlight--;
  }
}

/** One request. With no `write` it reads the cloud. It leaves what it hears in `round.remote`. */
async function exchange(
  round: Round,
  ledger: Ledger,
  write?: { tag: string; copy: Copy },
): Promise<SyncReply['state']> {
  const { session } = round;
  const position = positionOf(ledger);
  let known = (write ? round.remote : (likelyLanded(round, ledger) ?? lastKnown(round))) ?? null;
  let reply = await request(round, ledger, known, write);
  if (!round.isPlayerKnown) await identify(round);
  let remote = reply.state === 'changed' ? changedRemote(round, known, reply) : (write ?? known);
  if (remote === undefined) {
    known = null;
    reply = await request(round, ledger, known);
    remote = changedRemote(round, known, reply) ?? null;
  }
  round.isStoredWhole = undefined;
  const latest = claim(round);
  round.remote = undefined;
  if (positionOf(latest) !== position) return reply.state;
  session.remote = remote?.copy === null ? undefined : remote;
  round.remote = remote;
  round.isHeard = true;
  round.cloudTag = remote?.tag;
  round.grants = reply.grants ?? [];
  const playerId = reply.shortId ?? latest.playerId;
  const isReplacingDamage = remote?.copy === null;
  if (isReplacingDamage || playerId !== latest.playerId) {
    flush(round);
    commit(round, {
      ledger: { ...(isReplacingDamage ? cloudReplaced(latest, NO_HISTORY) : latest), playerId },
    });
  }
  return reply.state;
}

async function request(
  round: Round,
  ledger: Ledger,
  known: Remote | null,
  write?: { tag: string; copy: Copy },
): Promise<SyncReply> {
  const { health, waitingGrants } = round.session;
  if (round.requestsLeft-- === 0)
    stop('busy', `The cloud changed, or refused the write, ${MAX_REQUESTS} times in a row.`);
  const report = health.news();
  const results = round.results.splice(0);
  const patch = write && known?.copy ? makePatch(known.copy.text, write.copy.text) : undefined;
  const sent: SyncRequest = {
    known: known?.tag ?? null,
    ...(write && { write: { tag: write.tag, text: write.copy.text, ...(patch && { patch }) } }),
    ...((write || report) && { device: ledger.own.install }),
    ...(report && { report }),
    ...(results.length > 0 && { results }),
  };
  const reply = await round.link.exchange(sent);
  if (report) health.delivered(report);
  for (const { id, state } of results)
    if (state === 'waiting' && reply.state !== 'changed') waitingGrants.add(id);
  return reply;
}

/** Undefined when a patch does not give a whole copy, and the whole text has to be asked for. */
function changedRemote(round: Round, known: Remote | null, { copy }: SyncReply): Remote | null | undefined {
  if (!copy) return null;
  if ('text' in copy) return admit(round, copy.tag, copy.text);
  const checked = checkCopy(
    applyPatch(known?.copy?.text ?? '', copy.patch) ?? '',
    round.device.definition.name,
  );
  return checked.ok ? admit(round, copy.tag, checked) : undefined;
}

function admit(round: Round, tag: string, source: string | Copy): Remote {
  const { definition } = round.device;
  const { answer } = round;
  round.cloudTag = tag;
  const checked = typeof source === 'string' ? checkCopy(source, definition.name) : source;
  if (answer?.to.reason === 'damaged' && answer.side === 'local' && answer.to.tag === tag)
    return { tag, copy: null };
  const copy = unwrap(checked);
  if (copy.history.receipts.length === 0) stop('damaged', 'The cloud copy has no receipt.');
  if (copy.account !== round.owner.account)
    stop('other_account', 'The cloud copy belongs to another account.');
  if (copy.version > definition.version) {
    stop(
      'future_version',
      `The cloud's save has version ${copy.version}; this build has ${definition.version}.`,
    );
  }
  return { tag, copy };
}

/** Stores what only this launch knows so far: a landing that could wait, or that all changes were start-up. */
export function storeRecords(device: Device): void {
  unwrap(device.save.addon.flush());
  commit({ device }, { ledger: ledgerOf(device) });
}

import type { Steps } from '@savekit/core';
import { rebased, refilled } from '../changes';
import type { Copy } from '../copy';
import { isReplaced, ledgerOf, matchesBase } from '../device/device';
import { asFailure, retryAfterMs, stop, unwrap } from '../failure';
import { isAppendable, observe, type Remote, type Scene } from '../observe';
import { type Action, decide } from '../protocol/decide';
import { hasMetCloud, type Ledger, type Upload } from '../protocol/ledger';
import { covers } from '../protocol/receipts';
import { ANSWERABLE } from '../questions';
import { currentAccount, type Session } from '../session';
import type { SyncResult } from '../types';
import { openLink } from './link';
import { claim, identify } from './owner';
import { exchange, lastKnown, MAX_REQUESTS } from './requests';
import { land, send, upload } from './sending';
import { commit, flush, noteInStep, type Request, type Round, waitOn } from './state';
import { ask, download, merge, moveToAccount, takeGrants } from './taking';

// One sync: observe, decide, apply, and again until in step. Only this folder commits, or waits for the cloud.

export interface Report {
  result: SyncResult;
  retryAfterMs: number;
}

/** A game that changes its data on every frame is never in step, so `now` stops after this many uploads. */
const MAX_UPLOADS = 3;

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
    const steps =
      trigger !== 'hide' && (readingOfNews(round, round.remote) ?? readingOfBase(round, round.remote));
    if (steps) {
      await waitOn(round, round.link.work(steps));
      continue;
    }
    const isStoredWhole = flush(round);
    const ledger = claim(round);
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
      if (action.do === 'download' || action.do === 'merge') await waitOn(round, round.link.pause());
    }
  }
}

// Unpacking is the longest work of a sync, so it is done in steps before anything is decided.

function isNews({ base, pending }: Ledger, remote: Remote | null): boolean {
  return remote?.tag !== base?.tag && remote?.tag !== pending?.copy.tag;
}

function readingOfNews(round: Round, remote: Remote | null): Steps<unknown> | null {
  const { device, isHeard } = round;
  const ledger = ledgerOf(device);
  const copy = isHeard && isNews(ledger, remote) && remote?.copy;
  if (!copy || covers(ledger.seen, copy.history)) return null;
  return device.contents.reading(copy) ?? (hasMetCloud(ledger) ? null : preparing(round, copy));
}

/** A first download replaces all the data, which is too much work for one stretch. */
function preparing(round: Round, copy: Copy): Steps<unknown> | null {
  const { save, contents, definition } = round.device;
  const snapshot = contents.peek(copy);
  if (round.ahead || snapshot?.version !== definition.version) return null;
  return () => {
    round.ahead = { prepared: save.addon.prepare(snapshot) };
    return round.ahead;
  };
}

function readingOfBase(round: Round, remote: Remote | null): Steps<unknown> | null {
  const { session, device, uploadsLeft } = round;
  const { store, contents } = device;
  flush(round);
  const ledger = ledgerOf(device);
  const base = matchesBase(device, ledger) || isReplaced(device, ledger) ? null : store.copy(ledger.base);
  if (!base) return null;
  if (isNews(ledger, remote)) {
    const cloud = remote?.copy;
    const mayMerge = cloud && round.isHeard && !covers(ledger.seen, cloud.history);
    return contents.expansion(base) ?? (mayMerge ? contents.readingBoth(cloud, base) : null);
  }
  const willAppend =
    !ledger.pending && uploadsLeft > 0 && !session.needsNewBase && isAppendable(device, base);
  return willAppend ? contents.tracking(base) : null;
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

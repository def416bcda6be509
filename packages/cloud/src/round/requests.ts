import type { SyncReply, SyncRequest } from '../backends/exchange';
import { applyPatch, makePatch } from '../backends/patch';
import { type Copy, checkCopy } from '../copy';
import { baseId, ledgerOf } from '../device/device';
import { stop, unwrap } from '../failure';
import type { Remote } from '../observe';
import { cloudReplaced, hasMetCloud, type Ledger, positionOf } from '../protocol/ledger';
import { NO_HISTORY } from '../protocol/receipts';
import { claim, identify } from './owner';
import { commit, flush, isLarge, type Round } from './state';

// A round's requests, and the checks on what comes back.

/** Each request after the second follows a lost race, a question or a grant. */
export const MAX_REQUESTS = 12;

/** One request. With no `write` it reads the cloud. It leaves what it hears in `round.remote`. */
export async function exchange(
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

/** Undefined when this device has never seen the cloud's copy, or no longer holds its text. */
export function lastKnown({ session, device }: Round): Remote | null | undefined {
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

export function admit(round: Round, tag: string, source: string | Copy): Remote {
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

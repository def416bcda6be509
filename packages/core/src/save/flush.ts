import { readFailure } from '../failure';
import { attempt } from '../kv/attempt';
import { protect } from '../kv/eviction';
import { prune } from '../points/take';
import { type State, withSynced } from '../schema/notes';
import { lacksRoom, type Write } from '../storage/apply';
import { baseChars, FORMAT } from '../storage/head';
import { type Attached, type Attachments, attach, type HeadChange, nextHead } from '../storage/next-head';
import {
  type Edits,
  mustReadHeads,
  type Plan,
  planWrite,
  type Situation,
  type Trigger,
} from '../storage/plan';
import { hasOnlyCopyPoint, type Reach } from '../storage/room';
import { checkHeads, type HeadsCheck, type HeadsState, isStored } from '../storage/store';
import { LIMITS } from '../values/limits';
import { has } from '../values/objects';
import { keepStart, takeDuePoints } from './due-points';
import { faultFailure, oddValues, otherWriterFailure, pointLost, valueFailure } from './failures';
import { type Look, type Observed, observe, restoreDraft } from './observe';
import { nothingUnwritten, type Session } from './session';
import type { FlushFailure, FlushResult } from './types';
import { writeDocument } from './write-document';

// A flush from top to bottom: observe the data and the heads, decide what to write, and apply that.

export interface Request extends Look, HeadsCheck {
  trigger: Trigger;
  /** Stored in place of the game's state. */
  next?: State;
  lineage?: HeadChange['lineage'];
  attachments?: Attachments | undefined;
  owner?: string | undefined;
  /** How much may be given up for it. Default: whatever the player's data needs. */
  yields?: 'to_the_data' | 'to_only_copies';
  discardsStored?: boolean | undefined;
}

/** One try at fitting the state into storage. */
interface Try {
  reach: Reach;
  leftOut?: string[] | undefined;
}

type Outcome = FlushResult & { isOutOfRoom?: boolean };

/** Tries again with less and less, in the order in which room is made. Never throws, and tells nobody. */
export function flush(session: Session, request: Request): FlushResult {
  const { slot, definition, oldKeys } = session;
  // A game may have declared its old keys evictable, but until a head is stored they are the only copy.
  const stopProtecting = oldKeys && protect(slot.kv, (key) => oldKeys.includes(key));
  let outcome = tryFlush(session, request, { reach: 'attachments' });
  if (outcome.isOutOfRoom) {
    const { data } = request.next ?? session.state;
    const expendable = (definition.expendable ?? []).filter((field) => has(data, field));
    const mayLeaveOut = expendable.length > 0 && (request.yields !== 'to_the_data' || session.isMinimal);
    const leftOut = mayLeaveOut ? expendable : undefined;
    if (leftOut) outcome = tryFlush(session, request, { reach: 'attachments', leftOut });
    if (outcome.isOutOfRoom && !request.yields && hasOnlyCopyPoint(slot)) {
      outcome = tryFlush(session, request, { reach: 'everything', leftOut });
    }
  }
  stopProtecting?.();
  if (!outcome.ok) delete outcome.isOutOfRoom;
  return outcome;
}

function tryFlush(session: Session, request: Request, { reach, leftOut }: Try): Outcome {
  const { store, definition } = session;
  const given = request.next ?? session.state;

  // Observe.
  let observed: Observed;
  let attached: Attached;
  try {
    if (!session.draft) restoreDraft(session);
    attached = attach(store, request.attachments);
  } catch (cause) {
    return readFailure(cause);
  }
  try {
    observed = observe(session, given, request, leftOut);
  } catch (cause) {
    return outOfRoomIfTooLarge(valueFailure(cause, given.data, definition.types));
  }
  if (!request.next) session.state = observed.state;
  const situation = situationOf(session, request, attached, observed);
  let heads: HeadsState;
  try {
    heads = mustReadHeads(situation) ? checkHeads(store, request) : 'ours';
  } catch (cause) {
    return readFailure(cause);
  }

  // Decide.
  const plan = planWrite(situation, heads, editsOf(session), LIMITS.encodedChars);
  if (plan === 'yield') return otherWriterFailure();

  // Apply.
  if (plan !== 'nothing') {
    const failure = carryOut(session, request, { plan, heads, observed, attached, reach });
    if (failure) return failure;
  }
  if (observed.hasSyncedIds)
    session.state = { ...session.state, notes: withSynced(session.state.notes, request.synced) };
  if (session.unwritten.odd)
    session.outbox.problems.push(
      ...(attempt(() => oddValues(observed.data, session.model, definition.types)) ?? []),
    );
  session.unwritten.odd = false;
  session.isMinimal = !!leftOut;
  session.hasPlayFromBeforeHide = false;
  if (!leftOut) return { ok: true, rev: store.head.rev };
  // The change may have been to a field that was left out, which add-ons still carry.
  session.changeCount++;
  return { ok: true, rev: store.head.rev, leftOut };
}

const outOfRoomIfTooLarge = (failure: FlushFailure): Outcome => ({
  ...failure,
  isOutOfRoom: failure.reason === 'too_large',
});

function situationOf(
  { store, unwritten, definition, isUnsure }: Session,
  request: Request,
  attached: Attached,
  observed: Observed,
): Situation {
  const { version, contents } = store.head;
  const hasAddonChange =
    attached.attachments !== contents.attachments || (request.owner ?? contents.owner) !== contents.owner;
  return {
    trigger: request.trigger,
    isStored: isStored(store),
    hasChange: unwritten.play || hasAddonChange || !!request.lineage || observed.hasSyncedIds,
    hasReadingChange: unwritten.reading,
    isMigrated: isStored(store) && version !== definition.version,
    isUnsure,
  };
}

function editsOf({ draft, store: { head } }: Session): Edits | undefined {
  if (!draft) return undefined;
  const { isOverflowed, deadChars, chars } = draft.log;
  const documentChars = head.contents.blobs.reduce((sum, blob) => sum + blob.chars, chars);
  return { isOverflowed, deadChars, documentChars, baseChars: baseChars(head) };
}

interface Decided {
  plan: Plan;
  heads: HeadsState;
  observed: Observed;
  attached: Attached;
  reach: Reach;
}

/** Undefined when the state is stored. */
function carryOut(
  session: Session,
  request: Request,
  { plan, heads, observed, attached, reach }: Decided,
): Outcome | undefined {
  const { store, definition, outbox, newGameText } = session;
  const previous = store.head;
  const wasStored = isStored(store);
  const changesData = session.unwritten.play;
  const tookPoints = wasStored && heads === 'ours' && takeDuePoints(session, changesData);
  const head = nextHead(store, {
    version: definition.version,
    nowMs: Date.now(),
    clockOffsetMs: session.clockOffsetMs,
    changesData,
    isRewrite: heads !== 'ours',
    lineage: request.lineage ?? (session.oldKeys && { cause: 'adopted' }),
    attachments: attached.attachments,
    owner: request.owner ?? previous.contents.owner,
  });
  const bothHeads =
    !wasStored || heads !== 'ours' || previous.version !== head.version || previous.format !== FORMAT;
  const write: Write = {
    head,
    blobs: attached.blobs,
    bothHeads,
    reach,
    discardsStored: request.discardsStored,
  };

  const applied = writeDocument(session, plan, write, observed);
  if (!applied.ok) {
    // Edits that did not fit are never carried along.
    session.draft = undefined;
    if (!('failure' in applied)) return outOfRoomIfTooLarge(applied);
    for (const point of applied.lostPoints ?? []) outbox.problems.push(pointLost(point));
    session.isUnsure ||= !lacksRoom(applied.failure);
    return { ...faultFailure(applied), isOutOfRoom: lacksRoom(applied.failure) };
  }

  session.unwritten = nothingUnwritten(session.unwritten.odd || !wasStored);
  session.isUnsure = false;
  session.newGameText = session.oldKeys = undefined;
  outbox.wrote = true;
  outbox.storedChange ||= changesData;
  if (changesData) session.changeCount++;
  if (newGameText && changesData) session.points.unkeptStart = newGameText;
  if (session.points.unkeptStart) keepStart(session);
  const lostPoints = tookPoints ? applied.lostPoints.concat(prune(store)) : applied.lostPoints;
  for (const point of lostPoints) outbox.problems.push(pointLost(point));
  return undefined;
}

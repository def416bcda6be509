import { attempt } from '../kv/attempt';
import { listPoints } from '../points/read';
import { keepHead, prune } from '../points/take';
import type { State } from '../schema/notes';
import type { Draft } from '../storage/document';
import { isUntouched } from '../storage/head';
import { isOnlyCopy } from '../storage/point-keys';
import { checkHeads, isStored } from '../storage/store';
import { faultFailure, otherWriterFailure, pointLost } from './failures';
import { flush, type Request } from './flush';
import { putInPlace, reuseParts } from './in-place';
import { takeDraft } from './prepared';
import type { Session } from './session';
import { flushData } from './store-now';
import type { FlushFailure, FlushResult, Replacement } from './types';

export type Replacing = Pick<Replacement, 'cause' | 'keepAs' | 'discard'> &
  Pick<Request, 'attachments' | 'owner'> & {
    pointId?: string;
    /** A picture of the new data that was made ahead. */
    draft?: Draft | undefined;
    /** Every object of the new data, if the caller has a list of them. */
    objects?: object[] | undefined;
  };

type Kept = { ok: true; keys: string[] } | FlushFailure;

/** Stores the present state, and keeps it as a restore point unless nothing would be lost with it. */
function keepPresent(session: Session, { cause, keepAs }: Replacing): Kept {
  const { store } = session;
  const flushed = flushData(session, { trigger: 'timer', isThorough: true, yields: 'to_only_copies' });
  // Replacing the data is how a player gets away from a value that cannot be saved. What is stored is still kept.
  const isUnsavable =
    !flushed.ok && cause !== 'cloud' && (flushed.reason === 'bad_value' || flushed.reason === 'too_large');
  if (!flushed.ok && !isUnsavable) return flushed;
  const { lineage } = store.head.contents;
  const isUnplayedRestore = keepAs === 'restore' && lineage.cause === 'restore' && !lineage.changed;
  // The point that it came from may have been given up for room. One that is only history may go at any time.
  const isCopyOfPoint =
    isUnplayedRestore &&
    listPoints(session.slot).some((point) => point.id === session.restoredPointId && isOnlyCopy(point));
  if (!isStored(store) || isUntouched(store.head) || isCopyOfPoint) return { ok: true, keys: [] };
  const taken = keepHead(store, keepAs as string, store.head);
  return taken.ok ? taken : faultFailure(taken);
}

/** Stores `next` in place of the present state. On failure the game's data is as it was. */
export function replace(session: Session, next: State, replacing: Replacing): FlushResult {
  const { store, slot } = session;
  const { cause, keepAs, discard, attachments, owner } = replacing;
  const heads = session.stale ? 'other_writer' : attempt(() => checkHeads(store));
  if (heads === 'other_writer') return otherWriterFailure();
  // A restore point of heads that are gone would hold nothing.
  session.isUnsure ||= heads === 'damaged';

  const unchanged = reuseParts(session, next, cause);
  const request: Request = {
    trigger: 'game',
    next,
    attachments,
    owner,
    lineage: cause === 'cloud' ? undefined : { cause },
  };
  const mustKeep = keepAs !== undefined && isOnlyCopy({ cause: keepAs });
  const kept: Kept = keepAs ? keepPresent(session, replacing) : { ok: true, keys: [] };
  if (replacing.draft && unchanged) takeDraft(session, replacing.draft);
  let result =
    kept.ok || !mustKeep
      ? flush(session, mustKeep ? { ...request, yields: 'to_only_copies' } : request)
      : kept;
  if (!result.ok && result.reason === 'full') {
    for (const key of kept.ok ? kept.keys : []) slot.kv.remove(key);
    if (discard) result = flush(session, { ...request, discardsStored: true });
  }
  if (!result.ok) {
    // The draft has been compared with `next`, which is not stored.
    session.draft = undefined;
    return result;
  }
  if (keepAs) session.outbox.problems.push(...prune(store).map(pointLost));
  session.restoredPointId = replacing.pointId;
  putInPlace(session, next, cause, { unchanged, objects: replacing.objects });
  return result;
}

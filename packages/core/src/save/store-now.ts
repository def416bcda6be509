import { refuse } from '../failure';
import { attempt } from '../kv/attempt';
import { checkHeads } from '../storage/store';
import { findStale } from '../values/swapped';
import { otherWriterFailure, valueFailure } from './failures';
import { flush, type Request } from './flush';
import { readBindings } from './live-data';
import type { Session } from './session';
import { keepStalePlay, yieldToOtherWriter } from './tabs';
import type { FlushFailure, FlushResult } from './types';

// A flush of the game's own data, with what goes before and after it.

function reportStaleReferences(session: Session, { isTick }: Request): void {
  const { swapped, state, definition } = session;
  const found = attempt(() => findStale(swapped, state.data, definition.types, isTick));
  if (!found) return;
  session.swapped = found.unchanged;
  for (const { path, isInStore } of found.stale) {
    const message = `the game changed an object that was at "${path}" before the data was replaced, so the change is not saved: read it from ${isInStore ? 'the store' : 'save.data'} again`;
    session.outbox.problems.push({ reason: 'stale_reference', path, message });
  }
}

/** Flushes the game's data. It fails as `other_writer` whenever another writer has written. */
export function flushData(session: Session, request: Request): FlushResult {
  if (session.stale) {
    keepStalePlay(session, request.trigger === 'timer');
    return otherWriterFailure();
  }
  try {
    readBindings(session, request.isTick);
  } catch (cause) {
    return valueFailure(cause, {}, undefined);
  }
  if (session.swapped.length) reportStaleReferences(session, request);
  return flush(session, request);
}

/** Follows another writer if there is one. Undefined when the save can go on. */
export function catchUp(session: Session): FlushFailure | undefined {
  if (session.stale) return otherWriterFailure();
  // A host that cannot be read is the next flush's to report.
  if (attempt(() => checkHeads(session.store)) !== 'other_writer') return undefined;
  const yielded = yieldToOtherWriter(session);
  if (typeof yielded !== 'string') return yielded;
  const rewritten = yielded === 'must_rewrite' ? flushData(session, { trigger: 'timer' }) : undefined;
  return rewritten?.ok === false ? rewritten : undefined;
}

/** Flushes the game's data, and follows another writer if nothing is lost by that. */
export function storeNow(session: Session, request: Request): FlushResult {
  const result = flushData(session, request);
  if (result.ok || result.reason !== 'other_writer' || session.stale) return result;
  const yielded = yieldToOtherWriter(session);
  if (typeof yielded !== 'string') return yielded;
  if (yielded === 'must_rewrite') return flushData(session, request);
  return yielded === 'changes_set_aside' && request.trigger === 'game'
    ? refuse('other_writer', 'another tab had saved, so what this hidden tab changed was set aside')
    : { ok: true, rev: session.store.head.rev };
}

import type { Failure } from '../failure';
import type { Events, Report } from './events';
import { busyFailure, closedFailure, otherWriterFailure } from './failures';
import type { Request } from './flush';
import { emptyOutbox, type Session } from './session';
import { catchUp, storeNow } from './store-now';
import type { FlushFailure, FlushResult } from './types';

/** The one way into an open save: each call is checked, done to the end, and only then told to listeners. */
export interface Calls {
  /** Why no call can be made now, if so. */
  obstacle(): FlushFailure | undefined;
  flush(request: Request): FlushResult;
  /** Follows another tab that has saved. */
  catchUp(): void;
  /** Ends a call that replaces the data. Its failure does not say that the game's own data is unsaved. */
  replaced<Result extends FlushResult | Failure>(result: Result): Result;
  tell(report?: Pick<Report, 'flushed' | 'refused'>): void;
}

const STORAGE_REASONS = ['full', 'write_failed', 'other_writer', 'too_large', 'bad_value'];

export function createCalls(session: Session, events: Events): Calls {
  function obstacle(): FlushFailure | undefined {
    if (session.isClosed) return closedFailure();
    return session.busy && busyFailure();
  }

  function tell(report?: Pick<Report, 'flushed' | 'refused'>): void {
    const { outbox } = session;
    session.outbox = emptyOutbox();
    const lasting = session.isClosed ? closedFailure() : session.stale && otherWriterFailure();
    events.tell({ outbox, flushed: report?.flushed, refused: report?.refused, lasting });
    if (!session.isFlushOwed) return;
    session.isFlushOwed = false;
    flush({ trigger: 'timer' });
  }

  function flush(request: Request): FlushResult {
    if (session.busy) session.isFlushOwed = true;
    // A watcher is flushing in the middle of a replacement, all of which is stored already.
    if (session.busy === 'replacing') return { ok: true, rev: session.store.head.rev };
    const refusal = obstacle();
    if (refusal) return refusal;
    const flushed = storeNow(session, request);
    tell({ flushed });
    return flushed;
  }

  return {
    obstacle,
    flush,
    tell,
    catchUp() {
      if (obstacle() || session.stale) return;
      const failure = catchUp(session);
      const hasFollowed = !!session.outbox.replaced;
      tell({ flushed: failure ?? (hasFollowed ? { ok: true, rev: session.store.head.rev } : undefined) });
    },
    replaced(result) {
      if (result.ok) tell({ flushed: result });
      else tell({ refused: STORAGE_REASONS.includes(result.reason) ? (result as FlushFailure) : undefined });
      return result;
    },
  };
}

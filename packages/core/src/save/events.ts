import type { Cancel } from '../kv/kv';
import { pick } from '../values/objects';
import { callbackFailed } from './failures';
import type { Outbox } from './session';
import type { FlushFailure, FlushResult, HealthCounts, Origin, Problem, SaveStatus } from './types';

declare const console: { warn(message: string): void };

type EventName = 'problem' | 'replaced' | 'status' | 'stored' | 'hidden';
type Listener = (event: never) => void;

/** How a call went, as far as the game's data is concerned. */
export interface Report {
  outbox: Outbox;
  /** The result of a flush of the game's data, if the call made one. */
  flushed?: FlushResult | undefined;
  /** The failure of a call that left the game's data as it was, such as a reset. */
  refused?: FlushFailure | undefined;
  /** Holds whatever the flush said. */
  lasting?: FlushFailure | undefined;
}

/** Tells the game and add-ons what happened, and keeps the status and the counts. */
export interface Events {
  on(event: EventName, listener: Listener): Cancel;
  emit(event: 'hidden'): void;
  tell(report: Report): void;
  /** Nobody listens yet, so it only sets the status and the counts. The next flush tells of what it finds. */
  failedAtOpening(failure: FlushFailure): void;
  status(): SaveStatus;
  counts(): HealthCounts;
}

/** A list of unregistered objects has a path for each of them. */
const MOST_WARNINGS = 20;
const MOST_REMEMBERED = 1000;
/** Each of these is told once for each path. */
const ABOUT_A_VALUE = ['nan', 'lossy_value', 'invalid'];

const SAVED: SaveStatus = { state: 'saved' };

function statusOf({ reason, message }: FlushFailure, isLasting: boolean): SaveStatus {
  if (reason === 'closed') return { state: 'closed' };
  return { state: isLasting ? 'stale' : 'failing', reason, message };
}

export function saveEvents(name: string, origin: Origin): Events {
  const listeners: Record<EventName, Listener[]> = {
    problem: [],
    replaced: [],
    status: [],
    stored: [],
    hidden: [],
  };
  const counts: HealthCounts = { origin, flushes: 0, failures: {}, problems: {} };
  const warned = new Set<string>();
  const toldOfValues = new Set<string>();
  /** Emptied by a flush that works, so that the next run of failures is told again. */
  const toldOfFailures = new Set<string>();
  let status = SAVED;
  let isStatusUntold = false;

  function warnOnce(key: string, { reason, message }: Problem): void {
    if (warned.has(key) || (warned.size >= MOST_WARNINGS && key !== reason)) return;
    warned.add(key);
    console.warn(`savekit "${name}": ${reason}: ${message}`);
  }

  function emit(event: EventName, detail?: unknown): void {
    for (const listener of listeners[event]) {
      try {
        listener(detail as never);
      } catch (cause) {
        const problem = callbackFailed(`a "${event}" listener`, cause);
        if (event === 'problem') warnOnce(problem.reason, problem);
        else warn(problem);
      }
    }
  }

  function announce(problem: Problem, told?: Set<string>): void {
    const key = problem.path ? `${problem.reason} at ${problem.path}` : problem.reason;
    if (!listeners.problem.length) warnOnce(key, problem);
    else if (!told?.has(key) && (told?.size ?? 0) < MOST_REMEMBERED) {
      told?.add(key);
      emit('problem', problem);
    }
  }

  function warn(problem: Problem): void {
    const reason = problem.reason as keyof HealthCounts['problems'];
    counts.problems[reason] = (counts.problems[reason] ?? 0) + 1;
    announce(
      problem,
      reason === 'left_out' ? toldOfFailures : ABOUT_A_VALUE.includes(reason) ? toldOfValues : undefined,
    );
  }

  function fail(failure: FlushFailure): void {
    counts.failures[failure.reason] = (counts.failures[failure.reason] ?? 0) + 1;
    announce(pick(failure, (key) => key !== 'ok') as unknown as Problem, toldOfFailures);
  }

  function nextStatus({ flushed, lasting }: Report): SaveStatus {
    if (lasting) return statusOf(lasting, true);
    if (!flushed) return status;
    return flushed.ok ? SAVED : statusOf(flushed, false);
  }

  return {
    on(event, listener) {
      // Wrapped so that a function added twice is cancelled once; lists are replaced so that emitting is safe.
      const entry: Listener = (detail) => listener(detail);
      listeners[event] = listeners[event].concat(entry);
      return () => {
        listeners[event] = listeners[event].filter((other) => other !== entry);
      };
    },
    emit,
    tell(report) {
      const { outbox, flushed, refused } = report;
      const next = nextStatus(report);
      const hasStatusChanged =
        next.state !== status.state || next.reason !== status.reason || (isStatusUntold && !!flushed);
      isStatusUntold &&= !hasStatusChanged;
      if (hasStatusChanged) status = next;
      if (outbox.wrote) counts.flushes++;
      if (flushed?.ok && !flushed.leftOut && toldOfFailures.size) toldOfFailures.clear();

      if (outbox.replaced) emit('replaced', { cause: outbox.replaced });
      outbox.problems.forEach(warn);
      if (flushed?.ok && flushed.leftOut) {
        const path = flushed.leftOut.join(', ');
        warn({ reason: 'left_out', path, message: `there was no room for the expendable fields ${path}` });
      }
      const failure = flushed?.ok === false ? flushed : refused;
      if (failure) fail(failure);
      // A listener above may have flushed, and told of a later status.
      if (hasStatusChanged && status === next) emit('status', status);
      if (outbox.storedChange) emit('stored');
    },
    failedAtOpening(failure) {
      status = statusOf(failure, false);
      isStatusUntold = true;
      counts.failures[failure.reason] = 1;
    },
    status: () => status,
    counts: () => ({ ...counts, failures: { ...counts.failures }, problems: { ...counts.problems } }),
  };
}

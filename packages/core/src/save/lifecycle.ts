import type { Cancel } from '../kv/kv';
import { headKey } from '../storage/keys';
import { isStored } from '../storage/store';
import { sweep } from '../storage/sweep';
import { startAutosave } from './autosave';
import type { Calls } from './calls';
import { claim, claimIfFree, isSidelined, releaseClaim } from './claim';
import type { Events } from './events';
import type { Session } from './session';
import { addSibling, siblingsOf } from './siblings';
import { keepSidelinedChanges } from './tabs';
import type { AwayClock } from './time-away';

/** Enough for an async hide handler that awaits only what has settled, also when it is compiled to generators. */
const TURNS_FOR_ASYNC_HANDLERS = 32;

function afterPromiseTurns(turns: number, run: () => void): void {
  Promise.resolve().then(() => (turns > 1 ? afterPromiseTurns(turns - 1, run) : run()));
}

const isPowerOfTwo = (count: number): boolean => (count & (count - 1)) === 0;

/** Ties a save to its host's hide, show and storage events, to the timer, and to later opens of its slot. */
export function startLifecycle(
  session: Session,
  { calls, events, clock }: { calls: Calls; events: Events; clock: AwayClock },
  autosaveMs: number,
): Cancel {
  const { host, slot } = session;
  let stopHideHook: Cancel | undefined;
  let hasHadSibling = siblingsOf(session).length > 0;
  let ticks = 0;

  function flushOnHide(wasPlayed: boolean, isThorough: boolean): void {
    if (session.isClosed) return;
    if (!wasPlayed && isSidelined(session)) {
      // A hide of a hidden page is its end, so what it has changed gets no later chance.
      if (calls.obstacle()) return;
      keepSidelinedChanges(session);
      calls.tell();
      return;
    }
    session.hasPlayFromBeforeHide ||= wasPlayed;
    calls.flush({ trigger: 'hide', isThorough, checksBlobs: isThorough });
    events.emit('hidden');
  }

  function onHide(): void {
    const wasPlayed = !session.isHidden;
    if (wasPlayed) clock.hidden();
    session.isHidden = true;
    flushOnHide(wasPlayed, true);
    // The game's own hide handlers may come after this one, and no timer may ever run again.
    afterPromiseTurns(1, () => flushOnHide(wasPlayed, false));
    afterPromiseTurns(TURNS_FOR_ASYNC_HANDLERS, () => session.isHidden && flushOnHide(wasPlayed, false));
    const { head, writerId } = session.store;
    const hasOnlyLooked = head.writer !== writerId && siblingsOf(session).length === 1;
    if (!wasPlayed || hasOnlyLooked) releaseClaim(session);
  }

  /** Where promises wait for a timer, only a hook that runs last sees what the game's own handlers write. */
  function hookHideLast(): void {
    stopHideHook?.();
    stopHideHook = session.isClosed ? undefined : host.onHide?.(onHide);
  }

  function onShow(): void {
    // Before `isHidden` changes, so that what the game changed while hidden does not count as play.
    if (slot.isShared || hasHadSibling) calls.catchUp();
    clock.shown();
    session.isHidden = false;
    claim(session);
    hookHideLast();
  }

  function tick(): void {
    const { rev } = session.store.head;
    if (!isSidelined(session)) calls.flush({ trigger: 'timer', isTick: true });
    // A flush that wrote has just read the heads.
    if ((slot.isShared || hasHadSibling) && session.store.head.rev === rev) calls.catchUp();
    // With no claim, every hidden tab would store and sync. The one that stored last takes it.
    if (session.isHidden && session.store.head.writer === session.store.writerId) claimIfFree(session);
    if (Date.now() >= session.store.sweepAt && !session.stale && !session.isClosed && isStored(session.store))
      sweep(session.store);
    if (isPowerOfTwo(++ticks)) hookHideLast();
  }

  function onStorage(key: string | null): void {
    if (key === null || key === headKey(slot, 0) || key === headKey(slot, 1)) calls.catchUp();
  }

  function flushForSibling(): void {
    hasHadSibling = true;
    if (!isSidelined(session)) calls.flush({ trigger: 'timer', isThorough: true });
  }

  hookHideLast();
  Promise.resolve().then(hookHideLast);
  const cancels = [
    host.onShow?.(onShow),
    host.onStorage?.(onStorage),
    addSibling(session, { flush: flushForSibling, catchUp: calls.catchUp }),
    autosaveMs ? startAutosave(autosaveMs, tick) : undefined,
  ];
  if (!session.isHidden) claim(session);
  return () => {
    for (const cancel of cancels.concat(stopHideHook)) cancel?.();
    stopHideHook = undefined;
    if (!siblingsOf(session).length) releaseClaim(session);
  };
}

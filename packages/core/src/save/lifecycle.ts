import { attempt } from '../kv/attempt';
import { write } from '../kv/eviction';
import type { Cancel } from '../kv/kv';
import { headKey, tabKey } from '../storage/keys';
import { isStored } from '../storage/store';
import { sweep } from '../storage/sweep';
import { startAutosave } from './autosave';
import type { Calls } from './calls';
import type { Events } from './events';
import type { Session } from './session';
import { addSibling, siblingsOf } from './siblings';
import type { AwayClock } from './time-away';

/** Whether the game is hidden while another tab has the save. It then stores nothing by itself. */
export function isSidelined({ isHidden, slot, store }: Session): boolean {
  return (
    isHidden &&
    slot.isShared &&
    (attempt(() => slot.kv.get(tabKey(slot))) || store.writerId) !== store.writerId
  );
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

  function claimTab(): void {
    if (slot.isShared) write(slot.kv, tabKey(slot), session.store.writerId);
  }

  function flushOnHide(wasPlayed: boolean, isThorough: boolean): void {
    if (session.isClosed || (!wasPlayed && isSidelined(session))) return;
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
    Promise.resolve().then(() => flushOnHide(wasPlayed, false));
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
    claimTab();
    hookHideLast();
  }

  function tick(): void {
    const { rev } = session.store.head;
    if (!isSidelined(session)) calls.flush({ trigger: 'timer', isTick: true });
    // A flush that wrote has just read the heads.
    if ((slot.isShared || hasHadSibling) && session.store.head.rev === rev) calls.catchUp();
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
  if (!session.isHidden) claimTab();
  return () => {
    for (const cancel of cancels.concat(stopHideHook)) cancel?.();
    stopHideHook = undefined;
  };
}

import { readFailure } from '../failure';
import { attempt } from '../kv/attempt';
import { HIDDEN_TAB } from '../points/due';
import { keepHead, keepState, prune } from '../points/take';
import { repair } from '../storage/apply';
import { encodeDocument } from '../storage/document';
import { type Head, isUntouched, unframe } from '../storage/head';
import { descendsFrom } from '../storage/next-head';
import { type Found, readDocument } from '../storage/read';
import { isStored, openStore, type Store } from '../storage/store';
import { otherWriterFailure, playLost, pointLost } from './failures';
import { putInPlace } from './in-place';
import { find, interpret, type Loaded } from './load';
import { absorbReading, currentState, hasUnsavedChanges } from './observe';
import { readingOf, type Session } from './session';
import { planYield } from './tab-plan';
import type { FlushFailure, ReplaceResult } from './types';

// What an open save does when another tab, or another open of its slot, has written.

/** Continues from a state that was read from the slot. */
function resumeFrom(session: Session, loaded: Loaded): void {
  // The other state may have a lower rev. A writer that used a rev twice could not tell which of the two a later head descends from.
  if (isStored(loaded.store))
    loaded.store.highestRev = Math.max(loaded.store.highestRev, session.store.highestRev);
  Object.assign(session, readingOf(loaded));
  session.store.headsDiffer = !!loaded.needsRepair;
  session.hasPlayFromBeforeHide = false;
  // The draft takes in what reading changed before a watcher can add changes of its own.
  absorbReading(session, loaded, loaded.isAltered);
  putInPlace(session, loaded, 'reload');
}

/** Keeps the game's data as a restore point beside another writer's state, in place of the one kept before. False if that failed. */
function keepOwnState(session: Session, found: Found, cause: string): boolean {
  const { slot, definition, stale } = session;
  // A deleted slot stays empty, and a newer build's is left as it is.
  if (found.status !== 'good') return true;
  const text = attempt(() => {
    const { data, notes } = currentState(session);
    return encodeDocument(data, notes, definition.types);
  });
  if (text === undefined) return false;
  if (text === stale?.text) return true;
  const theirs = openStore(slot, found, definition.version, session.store.writerId);
  theirs.headsDiffer = true;
  const taken = keepState(theirs, cause, {
    text,
    version: definition.version,
    owner: session.store.head.contents.owner,
  });
  if (!taken.ok) return false;
  for (const key of stale?.keys ?? []) if (!taken.keys.includes(key)) slot.kv.remove(key);
  if (stale) session.stale = { ...stale, text, keys: taken.keys, keptAt: Date.now() };
  session.outbox.problems.push(...prune(theirs).map(pointLost));
  return true;
}

/** A stale save that is still being played writes a whole restore point each time, so the timer does that seldom. */
const KEEP_STALE_PLAY_MS = 30_000;

/** False if the save holds play that is in no restore point. */
function keepPlay(session: Session, cause: string): boolean {
  if (!session.stale?.hasPlay && !hasUnsavedChanges(session)) return true;
  const found = find(session);
  return found.ok && keepOwnState(session, found, cause);
}

export function keepStalePlay(session: Session, isTick: boolean): void {
  if (isTick && Math.abs(Date.now() - (session.stale?.keptAt ?? 0)) < KEEP_STALE_PLAY_MS) return;
  keepPlay(session, 'tab');
}

/** Storing them would make the tab that has the save stale. */
export function keepSidelinedChanges(session: Session): void {
  const cause = session.stale || session.hasPlayFromBeforeHide ? 'tab' : HIDDEN_TAB;
  if (!keepPlay(session, cause)) session.outbox.problems.push(playLost());
}

/** This save's state stands, so it will be written again. The loser's tab may be closed by now, so its state is kept. */
function prepareRewrite(session: Session, found: Found): void {
  const { store, slot } = session;
  for (const text of found.texts) {
    const head = unframe(text)?.head;
    const isLoser = head && head.writer !== store.head.writer && attempt(() => readDocument(slot, head));
    if (head && isLoser) keepHead(store, 'tab', head);
  }
  Object.assign(store, { texts: found.texts.slice(), newest: found.newest, isOverwritten: true });
  store.highestRev = Math.max(store.highestRev, found.highestRev);
  session.isUnsure = true;
}

/**
 * Whether the other writer never saw progress that this save must answer for: its own flush,
 * or a whole game that was cleared from storage before the other writer began a new one.
 */
function isPassedOver({ head, slot, writerId }: Store, theirs: Head): boolean {
  const isOtherGame = theirs.contents.lineage.id !== head.contents.lineage.id && !isUntouched(head);
  // Only heads on shared storage name their ancestors.
  if (!slot.isShared) return isOtherGame && theirs.contents.lineage.rev < head.rev;
  return (head.writer === writerId || isOtherGame) && !descendsFrom(theirs, head);
}

export type Yielded = 'followed' | 'changes_set_aside' | 'must_rewrite' | FlushFailure;

/** Call it when the heads show another writer. */
export function yieldToOtherWriter(session: Session): Yielded {
  const { store } = session;
  const found = find(session);
  if (!found.ok) return readFailure(found.cause);
  const isOurs =
    found.status === 'good' && found.head.writer === store.head.writer && found.head.rev <= store.head.rev;
  const oursStands = isStored(store) && (isOurs || found.status === 'damaged');
  const loaded = oursStands ? undefined : interpret(session, found, store.writerId);
  const lostRace = isPassedOver(store, found.head);
  const hasChanges = !oursStands && hasUnsavedChanges(session);
  const plan = planYield({
    oursStands,
    canReadTheirs: !!loaded?.ok,
    lostRace,
    hasChanges,
    wasPlayed: !session.isHidden || session.hasPlayFromBeforeHide,
  });

  if (plan === 'rewrite') {
    prepareRewrite(session, found);
    return 'must_rewrite';
  }
  if (plan === 'stop' || !loaded?.ok) {
    session.stale = { hasPlay: lostRace || hasChanges };
    if (session.stale.hasPlay) keepOwnState(session, found, 'tab');
    return otherWriterFailure();
  }
  if (plan === 'keep_and_follow' && !keepOwnState(session, found, HIDDEN_TAB))
    session.outbox.problems.push(playLost());
  resumeFrom(session, loaded);
  return plan === 'follow' ? 'followed' : 'changes_set_aside';
}

/** Drops unsaved changes, unless they are a stale save's play, and reads what is stored. */
export function reload(session: Session): ReplaceResult {
  const isPlayKept = !session.stale || keepPlay(session, 'tab');
  const found = find(session);
  const loaded = found.ok ? interpret(session, found, session.store.writerId) : found;
  if (!loaded.ok) return loaded;
  if (!isPlayKept) session.outbox.problems.push(playLost());
  if (loaded.needsRepair) repair(loaded.store);
  resumeFrom(session, { ...loaded, needsRepair: loaded.store.headsDiffer });
  return { ok: true, rev: session.store.head.rev };
}

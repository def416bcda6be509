import { parseLines } from '../diff/edits';
import { compare } from '../diff/tracker';
import { ANY_ACTIVITY, type Notes, refreshNotes, type State, withSynced } from '../schema/notes';
import { compareNotes, draftOfTree, logFor } from '../storage/document';
import { readDocument } from '../storage/read';
import { isStored } from '../storage/store';
import { flattener } from '../values/codec';
import { pick } from '../values/objects';
import { liveFields, missingFinder, readBindings } from './live-data';
import { recheckParse } from './recheck-parse';
import { nothingUnwritten, type Session } from './session';

// Compares the data with what is stored. Nothing here writes to the host.

/** Gives the session a draft again after a failure, unless the stored document cannot be read. Throws when the host cannot say. */
export function restoreDraft(session: Session): void {
  const { store, slot, newGameText } = session;
  const lines = isStored(store) ? readDocument(slot, store.head) : newGameText && [newGameText];
  session.draft = lines
    ? draftOfTree(parseLines(lines), logFor(slot, store.head), session.definition.types)
    : undefined;
  session.unwritten = nothingUnwritten();
}

export interface Look {
  /** Looks inside bound state that is said to be immutable, and at every object for named keys and getters. */
  isThorough?: boolean;
  /** The autosave timer is asking. */
  isTick?: boolean;
  /** Ids of `once` calls that have been synced. Noting that is no play. */
  synced?: string[] | undefined;
}

/** A state as it is to be stored. */
export interface Observed {
  /** The whole state, with its notes up to date. */
  state: State;
  data: object;
  notes: Notes;
  hasSyncedIds: boolean;
}

/**
 * Adds to the draft the edits for this state without its `leftOut` fields, and to `unwritten` what was found.
 * Throws on a value that cannot be saved.
 */
export function observe(
  session: Session,
  given: State,
  { isThorough = false, isTick, synced }: Look,
  leftOut?: string[],
): Observed {
  const { draft, unwritten, definition } = session;
  const data = leftOut ? pick(given.data, (field) => !leftOut.includes(field)) : given.data;
  // A draft that throws is of no more use.
  session.draft = undefined;
  const isNewDraft = !draft?.comparedNotes;
  const comparison = { trusted: session.trustedFields, isThorough, findsRepeats: true };
  const findings = draft && compare(draft.data, data, draft.log, comparison);
  // Bringing the notes up to date walks the data, which must first be known to have no cycle.
  if (!draft) flattener(definition.types)(data, 0);
  const refreshed = refreshNotes(
    given,
    findings && !isNewDraft ? findings : ANY_ACTIVITY,
    missingFinder(session, given !== session.state),
    definition,
  );
  const state = recheckParse(session, refreshed, findings ?? ANY_ACTIVITY, { isTick, isThorough });
  const ownNotes = leftOut ? { ...state.notes, leftOut } : state.notes;
  const haveNotesChanged = !!draft && compareNotes(draft, ownNotes);
  const notes = withSynced(ownNotes, synced);
  if (draft) compareNotes(draft, notes);
  session.draft = draft;

  unwritten.play ||= !findings || findings.changed || haveNotesChanged;
  unwritten.odd ||= !findings || findings.odd;
  if (findings?.newNaN && !unwritten.newNaN)
    Object.assign(unwritten, { newNaN: true, oldNaN: findings.oldNaN });
  if (findings?.changedObjects.length) session.ownership.addChanged(findings.changedObjects);
  return { state, data, notes, hasSyncedIds: notes !== ownNotes };
}

/** The game's state at this moment, with its notes up to date. It makes no host call. Throws on a value that cannot be saved. */
export function currentState(session: Session): State {
  // In the middle of a `once`, the data is ahead of the bound state.
  if (session.busy) liveFields(session);
  else readBindings(session);
  session.state = observe(session, session.state, {}).state;
  return session.state;
}

/** True also when that cannot be told. */
export function hasUnsavedChanges(session: Session): boolean {
  try {
    if (!session.draft) restoreDraft(session);
    readBindings(session);
    session.state = observe(session, session.state, { isThorough: true }).state;
    return session.unwritten.play;
  } catch {
    return true;
  }
}

/**
 * Takes in what reading changed, such as new defaults, so that it does not count as play. Otherwise
 * a tab that was only opened would write, and make the tab being played stale.
 */
export function absorbReading(session: Session, state: State, mayHaveChanged: boolean): void {
  const { draft, unwritten } = session;
  if (!draft) return;
  try {
    const comparison = { trusted: session.trustedFields, isThorough: session.bindings.length > 0 };
    const findings = mayHaveChanged ? compare(draft.data, state.data, draft.log, comparison) : undefined;
    compareNotes(draft, state.notes);
    unwritten.reading ||= !!findings?.changed;
    unwritten.odd ||= !!findings?.odd;
  } catch {
    // The next flush meets the same value, and reports it.
    session.draft = undefined;
  }
}

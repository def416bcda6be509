import { parseLines } from '../diff/edits';
import { editLog } from '../diff/log';
import { compare } from '../diff/tracker';
import { attempt } from '../kv/attempt';
import { NO_NOTES } from '../schema/notes';
import { compareNotes, type Draft, draftOfTree } from '../storage/document';
import type { Session } from './session';

// Half the cost of storing wholly new data is picturing it. That changes nothing, so it can be done a frame earlier.

export interface Prepared {
  data: object;
  draft: Draft;
  /** Every object in the data. Picturing lists them, which spares a walk over the data. */
  objects: object[];
}

/** Undefined when the replacement has to look at the data itself, as it must to report an odd value. */
export function prepareDraft(
  { definition, bindings, trustedFields: trusted }: Session,
  data: object,
): Prepared | undefined {
  if (definition.parse || bindings.length) return undefined;
  // No edits lead from the stored document to this picture, so only a new base can store it.
  const log = { ...editLog([], 0), isOverflowed: true };
  const draft = draftOfTree(parseLines(['[{},{}]']), log, definition.types);
  compareNotes(draft, NO_NOTES);
  const findings = attempt(() => compare(draft.data, data, log, { trusted, findsRepeats: true }));
  if (!findings || findings.odd || findings.repeated) return undefined;
  return { data, draft, objects: draft.data.scanned.map(({ source }) => source) };
}

/** The next flush brings the picture up to date with whatever data it is given, and stores that whole. */
export function takeDraft(session: Session, draft: Draft): void {
  session.draft = draft;
  session.unwritten.play = true;
}

import { parseLines } from '../diff/edits';
import { compare } from '../diff/tracker';
import { readFailure } from '../failure';
import { type Applied, lacksRoom, type Write } from '../storage/apply';
import { draftOfTree, encodeDocument, logFor } from '../storage/document';
import type { Plan } from '../storage/plan';
import { writeBase, writeEdits } from '../storage/write';
import { LIMITS } from '../values/limits';
import { tooLargeFailure, valueFailure } from './failures';
import type { Observed } from './observe';
import type { Session } from './session';
import type { FlushFailure } from './types';

/** Edits that find no room are tried as a new base, which may be shorter. */
export function writeDocument(
  session: Session,
  plan: Plan,
  write: Write,
  { data, notes }: Observed,
): Applied | FlushFailure {
  const { store, slot, definition, draft, trustedFields: trusted } = session;
  const { types } = definition;
  if (plan === 'edits' && draft) {
    const applied = writeEdits(store, write, draft);
    if (applied.ok || !lacksRoom(applied.failure)) return applied;
  }

  let text: string;
  try {
    // The draft must picture exactly what the base holds, even if trusted state was changed in place by mistake.
    if (draft && trusted.length) compare(draft.data, data, draft.log, { trusted, isThorough: true });
    text = encodeDocument(data, notes, types, draft && !draft.data.isTagged);
  } catch (cause) {
    return valueFailure(cause, data, types);
  }
  if (text.length > LIMITS.encodedChars) return tooLargeFailure();
  try {
    const applied = writeBase(store, write, { text, data, notes, types });
    if (!applied.ok) return applied;
    const log = logFor(slot, store.head);
    session.draft = { ...(applied.draft ?? draft ?? draftOfTree(parseLines([text]), log, types)), log };
    return applied;
  } catch (cause) {
    return readFailure(cause);
  }
}

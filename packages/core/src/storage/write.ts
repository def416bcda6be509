import type { Notes } from '../schema/notes';
import type { ValueTypes } from '../values/classes';
import { type Applied, applyWrite, lacksRoom, type Write } from './apply';
import { type BlobRef, makeBlob, readBlob } from './blobs';
import { type Draft, editsFromBase } from './document';
import { fitsInHead } from './plan';
import type { Store } from './store';

// The ways of putting a document into a write.

/** The usual flush: the draft's edits, in the head. */
export function writeEdits(store: Store, write: Write, { log }: Draft): Applied {
  // The head is this write's own, and copying it would cost as much as the rest of a small flush.
  write.head.lines = log.lines.slice();
  return applyWrite(store, write);
}

/** Stores `lines` after the given blobs: in the head if they are short, else as one more blob. */
function writeLines(store: Store, write: Write, before: BlobRef[], lines: string[]): Applied {
  const { slot } = store;
  const { head } = write;
  const text = lines.join('\n');
  const added = fitsInHead(text.length, slot.chunkChars) ? [] : [makeBlob(slot, head.rev, text)];
  const keepsBlobs = !added.length && before.length === head.contents.blobs.length;
  const contents = keepsBlobs
    ? head.contents
    : { ...head.contents, blobs: before.concat(added.map(({ ref }) => ref)) };
  return applyWrite(store, {
    ...write,
    head: { ...head, contents, lines: added.length ? [] : lines },
    blobs: write.blobs.concat(added),
  });
}

export interface WholeDocument {
  text: string;
  data: object;
  notes: Notes;
  types: ValueTypes | undefined;
}

/**
 * Stores a new base. With no room for one, the old base stays, under all the edits made since,
 * and `draft` is then the one that found those edits. Throws when the host cannot say.
 */
export function writeBase(store: Store, write: Write, document: WholeDocument): Applied & { draft?: Draft } {
  const { text, data, notes, types } = document;
  const [baseRef] = write.head.contents.blobs;
  const isFinal = (applied: Applied): boolean => applied.ok || !lacksRoom(applied.failure);
  if (!baseRef || write.discardsStored) return writeLines(store, write, [], [text]);

  // Spares come back by themselves. Nothing else is given up for a new base while edits may do.
  const tidy = writeLines(store, { ...write, reach: 'spare' }, [], [text]);
  if (isFinal(tidy)) return tidy;
  const base = readBlob(store.slot, baseRef).text;
  const draft = base === undefined ? undefined : editsFromBase(base, data, notes, types, text.length);
  return draft
    ? { ...writeLines(store, write, [baseRef], draft.log.lines), draft }
    : writeLines(store, write, [], [text]);
}

import { buildParts, parseLines, type Tree } from '../diff/edits';
import { type EditLog, editLog } from '../diff/log';
import type { Tracker } from '../diff/state';
import { compare, track } from '../diff/tracker';
import { joinNotes, NO_NOTES, type Notes } from '../schema/notes';
import type { ValueTypes } from '../values/classes';
import { copyValue, ENVELOPE, flattener } from '../values/codec';
import { ABSENT, type Key } from '../values/containers';
import { type Fields, pick } from '../values/objects';
import { type Layout, type Path, pathReader } from '../values/paths';
import { notesOf, type Snapshot } from '../values/snapshot';
import { baseChars, type Head } from './head';
import type { Slot } from './keys';
import { editBudget } from './plan';

// A save's document is `[data, notes]`, as one line of JSON followed by edits.

const DATA = 0;
const NOTES = 1;

/** Empty notes are left out. */
const storedNotes = (notes: Notes): Fields => pick(notes, (name) => !!notes[name as keyof Notes]?.length);

type Format1Notes = [deleted: Path[], hidden: [Key[], unknown][], leftOut: string[]];

function readNotes(stored: unknown): Notes {
  if (!Array.isArray(stored)) return { ...NO_NOTES, ...(stored as Partial<Notes>) };
  const [deleted, hidden, leftOut] = stored as Format1Notes;
  return { ...NO_NOTES, deleted, hidden: hidden.map(([path, value]) => ({ path, value })), leftOut };
}

/** Uses up the tree. */
export function snapshotOfTree(
  tree: Tree,
  version: number,
  layout: Layout,
): Snapshot & { leftOut?: string[] } {
  const parts = buildParts(tree, layout.types);
  const notes = readNotes(parts[NOTES]);
  const snapshot = joinNotes(version, parts[DATA] as Fields, notes, layout);
  return notes.leftOut.length ? { ...snapshot, leftOut: notes.leftOut } : snapshot;
}

/** Whether reading the tree leaves its data as it stands. */
export function isPlainDocument({ parts, isTagged }: Tree): boolean {
  const { hidden, adjusted } = readNotes(parts[NOTES]);
  return !isTagged && hidden.length + adjusted.length === 0;
}

/** The document as one line. `isPlain` says that the data is JSON as it stands. Throws on a value that cannot be saved. */
export function encodeDocument(
  data: object,
  notes: Notes,
  types: ValueTypes | undefined,
  isPlain?: boolean,
): string {
  const flatten = flattener(types);
  return JSON.stringify([isPlain ? data : flatten(data, 0), flatten(storedNotes(notes), -ENVELOPE.levels)]);
}

/** A picture of a document, and the lines that bring the stored one up to that picture. */
export interface Draft {
  data: Tracker;
  notes: Tracker;
  /** The notes that were last compared. They are never changed in place. */
  comparedNotes: Notes | undefined;
  log: EditLog;
}

export function draftOfTree(tree: Tree, log: EditLog, types: ValueTypes | undefined): Draft {
  const notes = track(tree, NOTES, types, ENVELOPE.levels);
  return { data: track(tree, DATA, types), notes, comparedNotes: undefined, log };
}

/** Adds the edits for the notes to the log. True if there were any. */
export function compareNotes(draft: Draft, notes: Notes): boolean {
  if (notes === draft.comparedNotes) return false;
  draft.comparedNotes = notes;
  return compare(draft.notes, storedNotes(notes), draft.log, { trusted: true }).changed;
}

/** The edits from a base to this state, unless they are longer than `mostChars`. */
export function editsFromBase(
  base: string,
  data: object,
  notes: Notes,
  types: ValueTypes | undefined,
  mostChars: number,
): Draft | undefined {
  const draft = draftOfTree(parseLines([base]), editLog([], mostChars), types);
  compare(draft.data, data, draft.log);
  compareNotes(draft, notes);
  return draft.log.isOverflowed ? undefined : draft;
}

/** A log that continues the head's own lines. */
export function logFor({ chunkChars }: Slot, head: Head): EditLog {
  const inlineBaseChars = head.contents.blobs.length ? 0 : baseChars(head);
  return editLog(head.lines, inlineBaseChars + editBudget(baseChars(head), chunkChars));
}

/** The document of a snapshot. What `parse` had stripped stays apart from the data, so that it is not used up again. */
export function encodeSnapshot(snapshot: Snapshot, layout: Layout): string {
  const data = copyValue(snapshot.data, layout.types);
  const reader = pathReader(data, layout);
  const byIndex = (paths: Path[]): Key[][] =>
    paths.map(reader.byIndex).filter((path): path is Key[] => !!path);
  const hidden = byIndex(snapshot.hidden ?? [])
    .map((path) => ({ path, value: reader.get(path) }))
    .filter(({ value }) => value !== ABSENT);
  for (const { path } of hidden) reader.set(path, ABSENT);
  return encodeDocument(
    data,
    { ...NO_NOTES, ...notesOf(snapshot), hidden, adjusted: [], shared: (snapshot.shared ?? []).map(byIndex) },
    layout.types,
  );
}

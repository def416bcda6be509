import type { ValueTypes } from './classes';
import { decodeValue, encodeValue } from './codec';
import type { Difference } from './compare';
import { type Fields, isObject } from './objects';
import { isPathList, type Path } from './paths';

/**
 * A call of `save.once` that has been applied.
 * @addon
 */
export interface OnceRecord {
  id: string;
  /** The schema version that it ran on. With `effect`, it is kept only until the id is synced. */
  version?: number;
  effect?: Difference[];
  /** What an add-on needs to make the call again, such as a grant's contents. */
  input?: string;
  /** The call was brought over an operator's rollback, and is brought over the next one too. */
  carried?: boolean;
}

/** What travels with the data so that reading it gives the same game. */
export interface SnapshotNotes {
  /** Defaults that the game deleted, so that reading does not bring them back. */
  deleted: Path[];
  /** Fingerprints of the builds' defaults that this save has been completed with. */
  shapes?: string[];
  /** Defaults that a later build added to this save. */
  added?: Path[];
  /** Fields that were lost while `parse` hid them. The game did not delete those, so their defaults are filled in. */
  unseen?: Path[];
  /** Fields of the data that a `parse` has stripped. */
  hidden?: Path[];
  /** Fields that a `parse` has used up, as for a refund. They stay marked even in a build that gets them back. */
  usedUp?: Path[];
  /** Values that a `parse` changed. The data holds `value`, and the game that wrote it saw `shown`. */
  adjusted?: { path: Path; value: unknown; shown: unknown }[];
  /** Groups of places that hold one object. */
  shared?: Path[][];
  once?: OnceRecord[];
}

/**
 * A whole save as plain values: what codes, cloud copies and add-ons pass around.
 * @addon
 */
export interface Snapshot extends SnapshotNotes {
  version: number;
  /** No object is in it twice. It has the fields that `parse` hid, and the values that `parse` clamped. */
  data: Record<string, unknown>;
}

const NOTE_NAMES = [
  'deleted',
  'shapes',
  'added',
  'unseen',
  'hidden',
  'usedUp',
  'adjusted',
  'shared',
  'once',
] as const;

/** The notes alone, without those that are empty. */
export function notesOf(source: Partial<SnapshotNotes>): SnapshotNotes {
  const notes: Fields = { deleted: [] };
  for (const name of NOTE_NAMES) if (source[name]?.length) notes[name] = source[name];
  return notes as unknown as SnapshotNotes;
}

/**
 * The notes of both sides, for their merged data. Of two records of one `once` id, the first side's is kept.
 * @addon
 */
export function combineNotes(a: SnapshotNotes, b: SnapshotNotes): SnapshotNotes {
  const notes: Fields = {};
  for (const name of NOTE_NAMES) {
    const byKey = new Map<string, unknown>();
    for (const entry of ((a[name] ?? []) as unknown[]).concat(b[name] ?? [])) {
      const { id, path } = Object(entry) as { id?: string; path?: Path };
      const key = JSON.stringify(id ?? path ?? entry);
      if (!byKey.has(key)) byKey.set(key, entry);
    }
    notes[name] = Array.from(byKey.values());
  }
  return notesOf(notes);
}

/**
 * Two lines of text. The data has a line to itself, so that a save at the size or depth limit still fits.
 * @addon
 */
export function packSnapshot(snapshot: Snapshot, types?: ValueTypes): string {
  const header = { version: snapshot.version, ...notesOf(snapshot) };
  return `${encodeValue(header, types)}\n${encodeValue(snapshot.data, types)}`;
}

function areNotes({
  deleted,
  shapes = [],
  added = [],
  unseen = [],
  hidden = [],
  usedUp = [],
  adjusted = [],
  shared = [],
  once = [],
}: Fields): boolean {
  const isListOf = (list: unknown, test: (item: never) => boolean): boolean =>
    Array.isArray(list) && (list as never[]).every(test);
  const hasPath = (entry: { path?: unknown } | null): boolean => isPathList([entry?.path]);
  const isOnceRecord = (record: OnceRecord | null): boolean =>
    typeof record?.id === 'string' && isListOf(record.effect ?? [], hasPath);
  return (
    [deleted, added, unseen, hidden, usedUp].every(isPathList) &&
    isListOf(shapes, (shape) => typeof shape === 'string') &&
    isListOf(adjusted, hasPath) &&
    isListOf(shared, isPathList) &&
    isListOf(once, isOnceRecord)
  );
}

/**
 * Undoes `packSnapshot`. Throws on text that it did not write.
 * @addon
 */
export function unpackSnapshot(text: string, types?: ValueTypes): Snapshot {
  const lineEnd = text.indexOf('\n');
  const header = decodeValue(text.slice(0, Math.max(lineEnd, 0)), types);
  return joinSnapshot(header, decodeValue(text.slice(lineEnd + 1), types));
}

/**
 * The snapshot whose two packed lines hold these values. Throws if they are no snapshot's.
 * @addon
 */
export function joinSnapshot(header: unknown, data: unknown): Snapshot {
  if (!isObject(header) || !areNotes(header as Fields)) throw new Error('its first line is not a header');
  if (!isObject(data)) throw new Error('it holds no save');
  const fields = header as Fields;
  return { version: fields.version as number, data: data as Fields, ...notesOf(fields) };
}

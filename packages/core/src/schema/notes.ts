import { type Anchor, anchorsAt, findAgain, placesOf } from '../values/anchors';
import { copyValue } from '../values/codec';
import { sameValue } from '../values/compare';
import { ABSENT, childOf, type Key, kindFinder, type Place, pathOf } from '../values/containers';
import { type ListContents, listContents } from '../values/moved-records';
import type { Fields } from '../values/objects';
import { type Layout, type Path, pathKey, pathReader } from '../values/paths';
import { areStillShared, findShared } from '../values/sharing';
import { notesOf, type OnceRecord, type Snapshot } from '../values/snapshot';
import type { Adjustment } from './adjusted';
import { addPaths, type DefaultsSeen, type Field } from './defaults';

/** What is stored beside the data so that reading it back gives the same game. Never changed in place. */
export interface Notes extends DefaultsSeen {
  /** Expendable fields that there was no room for. */
  leftOut: string[];
  /** Fields that `parse` stripped. */
  hidden: Field[];
  usedUp: Path[];
  adjusted: Adjustment[];
  shared: Path[][];
  once: OnceRecord[];
}

/** The game's data, with everything that is needed to store it. */
export interface State {
  /** The root's fields. */
  data: Fields;
  notes: Notes;
  /** The objects that hold the hidden fields, then those that hold the adjusted values. */
  holders: (Anchor | undefined)[];
  /** What the lists held when the holders were found. Only if a holder is in a list. */
  lists?: ListContents | undefined;
  /** Hidden fields whose object has left the data and may come back, as an item does while it is dragged. */
  detached?: { field: Field; holder: Anchor }[];
}

/** This build's defaults. They are only looked at, so one call of the game's function serves a whole launch. */
export interface Defaults {
  fields: Fields;
  shape: string;
}

export const NO_NOTES: Notes = {
  deleted: [],
  shapes: [],
  added: [],
  leftOut: [],
  hidden: [],
  usedUp: [],
  adjusted: [],
  shared: [],
  once: [],
};

const keptFromGame = ({ hidden, adjusted }: Notes): Field[] => hidden.concat(adjusted);

/** For notes whose paths are right for this data. `sameLists` may be given while no object has moved. */
export function stateOf(data: Fields, notes: Notes, layout: Layout, sameLists?: ListContents): State {
  const holderPaths = keptFromGame(notes).map(({ path }) => path.slice(0, -1));
  const holders = anchorsAt(data, holderPaths, layout);
  const lists = holders.some(isInList) ? (sameLists ?? listContents(data, layout)) : undefined;
  return { data, notes, holders, lists };
}

/** A game holds few records outside its data at a time. */
const MOST_DETACHED = 100;
const MOST_UNSEEN = 500;

const isInList = (anchor: Anchor | undefined): boolean =>
  !!anchor && (!!anchor.cells || isInList(anchor.parent));

/** The fields at their holders' present places, each place once, but for those that the game has overtaken. */
function placed<Kept extends Field>(
  fields: Kept[],
  found: Place[][],
  places: Map<object, Place[]> | undefined,
  { types }: Layout,
): Kept[] {
  const byPath = new Map<string, Kept>();
  const kindAt = kindFinder(types);
  const keysByObject = new Map<object, Set<Key>>();
  /** Every place of the object, the first time that it is met with this key. */
  const everyPlace = (place: Place, key: Key): Place[] => {
    const all = places?.get(place.object) ?? [];
    if (all.length < 2) return [place];
    const keys = keysByObject.get(place.object) ?? new Set<Key>();
    if (keys.has(key)) return [];
    keysByObject.set(place.object, keys.add(key));
    return all;
  };
  fields.forEach((field, index) => {
    const key = field.path[field.path.length - 1] as Key;
    const shown = 'shown' in field ? field.shown : ABSENT;
    for (const place of ([] as Place[]).concat(
      ...(found[index] ?? []).map((each) => everyPlace(each, key)),
    )) {
      const kind = kindAt(place.object);
      if (!kind) continue;
      const now = childOf(place.object, kind, key);
      const stands = shown === ABSENT || now === ABSENT ? now === shown : sameValue(now, shown, types);
      const path = pathOf(place).concat(key);
      if (stands && !byPath.has(pathKey(path))) byPath.set(pathKey(path), { ...field, path });
    }
  });
  return Array.from(byPath.values());
}

/** A value that the game has put where a used-up field was hidden is a new one, which `parse` may use up too. */
function stillUsedUp({ data, notes }: State, found: Place[][], layout: Layout): Path[] {
  if (!notes.usedUp.length) return notes.usedUp;
  const reader = pathReader(data, layout);
  const overtaken = new Set<string>();
  notes.hidden.forEach((field, at) => {
    for (const place of found[at] ?? []) {
      const path = pathOf(place).concat(field.path.slice(-1));
      if (reader.get(path) !== ABSENT) overtaken.add(pathKey(reader.byId(path)));
    }
  });
  return notes.usedUp.filter((path) => !overtaken.has(pathKey(path)));
}

/** Moves hidden fields and adjusted values along with their holders, and drops those that the game has overtaken. */
function followHolders(state: State, hasMoved: boolean, layout: Layout): State {
  const { data, notes, holders, lists, detached = [] } = state;
  const places = hasMoved
    ? placesOf(data, holders.concat(detached.map(({ holder }) => holder)), layout)
    : undefined;
  const found = places
    ? findAgain(data, holders, places, lists, layout)
    : holders.map((holder) => (holder ? [holder] : []));
  const foundDetached = detached.map(({ holder }) => places?.get(holder.object)?.slice(0, 1) ?? []);
  const hidden = placed(
    notes.hidden.concat(detached.map(({ field }) => field)),
    found.slice(0, notes.hidden.length).concat(foundDetached),
    places,
    layout,
  );
  const adjusted = placed(notes.adjusted, found.slice(notes.hidden.length), places, layout);

  const stillOut = detached.filter((_, at) => !foundDetached[at]?.length);
  const hiddenPaths = new Set(hidden.map(({ path }) => pathKey(path)));
  const gone: Field[] = [];
  notes.hidden.forEach((field, at) => {
    const holder = holders[at];
    if (!holder?.parent) return;
    if (!found[at]?.length) stillOut.push({ field, holder });
    // The game never saw the field, so it did not delete it: a build that has a default for it fills that in.
    if (!hiddenPaths.has(pathKey(field.path)) && !isInList(holder)) gone.push(field);
  });
  const unseen = addPaths(notes.unseen ?? [], gone).slice(-MOST_UNSEEN);
  return {
    ...stateOf(
      data,
      { ...notes, unseen, hidden, usedUp: stillUsedUp(state, found, layout), adjusted },
      layout,
      hasMoved ? undefined : lists,
    ),
    detached: stillOut.slice(-MOST_DETACHED),
  };
}

/**
 * The state of data that was just read. A shared object's hidden fields are listed as a flush would list them,
 * or the first flush would take the new order for a change of the game's.
 */
export function firstStateOf(data: Fields, notes: Notes, layout: Layout): State {
  const state = stateOf(data, notes, layout);
  return notes.shared.length && state.holders.length ? followHolders(state, true, layout) : state;
}

/** Gives the defaults that the data lacks. */
export type FindMissing = (data: Fields) => Field[];

/** Paths that only another build's defaults have are kept. */
function deletedDefaults({ data, notes }: State, findMissing: FindMissing, layout: Layout): Path[] {
  const reader = pathReader(data, layout);
  const hidden = new Set(notes.hidden.map(({ path }) => pathKey(path)));
  const missing = findMissing(data).filter(({ path }) => !hidden.has(pathKey(path)));
  return addPaths(
    notes.deleted.filter((path) => reader.get(path) === ABSENT),
    missing,
  );
}

/** What kinds of change the game has made since the notes were last brought up to date. */
export interface Activity {
  changed: boolean;
  /** Fields or entries came or went. */
  rekeyed: boolean;
  /** Objects came, went or moved. */
  moved: boolean;
  /** An object may be in two places that was not before. */
  repeated: boolean;
}

export const ANY_ACTIVITY: Activity = { changed: true, rekeyed: true, moved: true, repeated: true };

/** Brings the notes up to date with the game's changes. They keep their identity when there is nothing to do. */
export function refreshNotes(
  state: State,
  activity: Activity,
  findMissing: FindMissing,
  layout: Layout,
): State {
  const followed =
    (state.holders.length || state.detached?.length) && (activity.changed || activity.moved)
      ? followHolders(state, activity.moved, layout)
      : state;
  let { notes } = followed;
  if (activity.rekeyed) notes = { ...notes, deleted: deletedDefaults(followed, findMissing, layout) };
  if (activity.repeated || (activity.moved && !areStillShared(state.data, notes.shared, layout))) {
    notes = { ...notes, shared: findShared(state.data, layout.types) };
  }
  return notes === state.notes ? state : { ...followed, notes };
}

/** Puts back what `parse` kept from the game. It changes `data`, and takes the notes' values without copying. */
export function joinNotes(version: number, data: Fields, notes: Notes, layout: Layout): Snapshot {
  const reader = pathReader(data, layout);
  const hidden = notes.hidden.filter(
    ({ path, value }) => reader.get(path) === ABSENT && reader.set(path, value),
  );
  // By id before the adjusted values go back, since one of those may be a list in another order.
  const hiddenPaths = hidden.map(({ path }) => reader.byId(path));
  const shared = notes.shared.map((group) => group.map(reader.byId));
  const adjusted = notes.adjusted.map((entry) => ({ ...entry, path: reader.byId(entry.path) }));
  for (const { path, value } of notes.adjusted) reader.set(path, value);
  return { version, data, ...notesOf({ ...notes, hidden: hiddenPaths, adjusted, shared }) };
}

/** A private copy of a state whose notes are up to date. Throws on a value that cannot be saved. */
export function toSnapshot(version: number, { data, notes }: State, layout: Layout): Snapshot {
  return joinNotes(version, copyValue(data, layout.types), copyValue(notes, layout.types), layout);
}

/** The notes with these ids marked as synced. They are the same notes if none was unsynced. */
export function withSynced(notes: Notes, ids: string[] | undefined): Notes {
  if (!ids) return notes;
  const synced = new Set(ids);
  const isNewlySynced = ({ id, version }: OnceRecord): boolean => version !== undefined && synced.has(id);
  if (!notes.once.some(isNewlySynced)) return notes;
  return { ...notes, once: notes.once.map((record) => (isNewlySynced(record) ? { id: record.id } : record)) };
}

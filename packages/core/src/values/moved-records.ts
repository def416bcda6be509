import { type Place, pathOf, rootPlace, walkObjects } from './containers';
import { idFieldAt } from './ids';
import { type Fields, has, isObject } from './objects';
import { hasSameText } from './pairing';
import { type Layout, pathKey } from './paths';

// Finds a record that left its place, and of which a copy came into another: `chest.push({ ...item })`.

/** The cells that each list of records had at one time, by the list's path. */
export type ListContents = Map<string, unknown[]>;

export function listContents(root: object, layout: Layout): ListContents {
  const contents: ListContents = new Map();
  walkObjects(rootPlace(root), layout.types, (place) => {
    const list = place.object;
    if (Array.isArray(list) && list.some(isObject)) contents.set(pathKey(pathOf(place)), list.slice());
    return true;
  });
  return contents;
}

const idIn = (cell: unknown, idField: string): unknown =>
  isObject(cell) ? (cell as Fields)[idField] : undefined;

/** The objects that have an id, by that id, but for records whose list had that id before. */
function findArrivals(
  root: object,
  before: ListContents | undefined,
  idField: string,
  layout: Layout,
): Map<unknown, Place[]> {
  const arrivals = new Map<unknown, Place[]>();
  const idsByList = new Map<Place, Set<unknown>>();
  const earlierIds = (list: Place): Set<unknown> =>
    idsByList.get(list) ?? new Set(before?.get(pathKey(pathOf(list)))?.map((cell) => idIn(cell, idField)));
  walkObjects(rootPlace(root), layout.types, (place) => {
    const id = idIn(place.object, idField);
    if (id === undefined || !place.parent) return true;
    if (isInArray(place)) idsByList.set(place.parent, earlierIds(place.parent));
    if (idsByList.get(place.parent)?.has(id)) return true;
    if (!arrivals.has(id)) arrivals.set(id, []);
    arrivals.get(id)?.push(place);
    return true;
  });
  return arrivals;
}

const isInArray = ({ parent }: Place): boolean => Array.isArray(parent?.object);

const outline = ({ object }: Place): string => Object.keys(object).sort().join();

/** Outside a list, nothing says which of the game's id fields a record has. */
function idFieldOf(record: Place, { ids }: Layout): string | undefined {
  if (isInArray(record)) return idFieldAt(pathOf(record.parent as Place), ids);
  const fields = Object.values(ids ?? {}).concat('id');
  return fields.find((field) => typeof field === 'string' && has(record.object, field)) as string | undefined;
}

/**
 * Two lists may use one id for different things, so a copy must be new in its list, have the same text, and be the
 * only one. Where a field is involved it is not known what is new, so the copy must also have the same fields.
 */
export function movedCopyFinder(
  root: object,
  before: ListContents | undefined,
  layout: Layout,
): (record: Place) => Place | undefined {
  const byIdField = new Map<string, Map<unknown, Place[]>>();
  return (record) => {
    const idField = idFieldOf(record, layout);
    if (idField === undefined) return undefined;
    if (!byIdField.has(idField)) byIdField.set(idField, findArrivals(root, before, idField, layout));
    const arrivals = byIdField.get(idField)?.get(idIn(record.object, idField)) ?? [];
    const alike = arrivals.filter((arrival) => hasSameText(record.object, arrival.object));
    const betweenLists = isInArray(record) ? alike.filter(isInArray) : [];
    const copies = betweenLists.length
      ? betweenLists
      : alike.filter((arrival) => outline(arrival) === outline(record));
    return copies.length === 1 ? copies[0] : undefined;
  };
}

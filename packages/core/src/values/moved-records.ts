import { type Place, pathOf, rootPlace, walkObjects } from './containers';
import { idFieldAt } from './ids';
import { type Fields, isObject } from './objects';
import { hasSameText } from './pairing';
import { type Layout, pathKey } from './paths';

// Finds a record that left its list, and of which a copy came into another: `chest.push({ ...item })`.

/** The cells that each list of records had at one time, by the list's path. */
export type ListContents = Map<string, unknown[]>;

function forEachList(root: object, { types }: Layout, use: (list: unknown[], place: Place) => void): void {
  walkObjects(rootPlace(root), types, (place) => {
    if (Array.isArray(place.object) && place.object.some(isObject)) use(place.object, place);
    return true;
  });
}

export function listContents(root: object, layout: Layout): ListContents {
  const contents: ListContents = new Map();
  forEachList(root, layout, (list, place) => contents.set(pathKey(pathOf(place)), list.slice()));
  return contents;
}

const idIn = (cell: unknown, idField: string): unknown =>
  isObject(cell) ? (cell as Fields)[idField] : undefined;

/** The records whose list did not have their id before, by id. */
function findArrivals(
  root: object,
  before: ListContents,
  idField: string,
  layout: Layout,
): Map<unknown, Place[]> {
  const arrivals = new Map<unknown, Place[]>();
  forEachList(root, layout, (list, parent) => {
    const known = new Set(before.get(pathKey(pathOf(parent)))?.map((cell) => idIn(cell, idField)));
    list.forEach((cell, key) => {
      const id = idIn(cell, idField);
      if (id === undefined || known.has(id)) return;
      if (!arrivals.has(id)) arrivals.set(id, []);
      arrivals.get(id)?.push({ object: cell as object, parent, key });
    });
  });
  return arrivals;
}

/** Two lists may use one id for different things, so a copy must be new in its list, have the same text, and be the only one. */
export function movedCopyFinder(
  root: object,
  before: ListContents,
  layout: Layout,
): (record: Place) => Place | undefined {
  const byIdField = new Map<string, Map<unknown, Place[]>>();
  return ({ object, parent }) => {
    const idField = parent && idFieldAt(pathOf(parent), layout.ids);
    if (idField === undefined) return undefined;
    if (!byIdField.has(idField)) byIdField.set(idField, findArrivals(root, before, idField, layout));
    const arrivals = byIdField.get(idField)?.get(idIn(object, idField)) ?? [];
    const copies = arrivals.filter((arrival) => hasSameText(object, arrival.object));
    return copies.length === 1 ? copies[0] : undefined;
  };
}

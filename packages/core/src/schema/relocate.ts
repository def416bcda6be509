import { encodeValue } from '../values/codec';
import { type Place, pathOf, placesIn, rootPlace, walkObjects } from '../values/containers';
import { groupBy } from '../values/group-by';
import { type Fields, isObject } from '../values/objects';
import { type Layout, type Path, pathReader } from '../values/paths';
import type { DefaultsSeen } from './defaults';

// Notes name places by path, and a migration may move what is there.

/** Gives the places of the objects that equal one of the models. Only objects of a model's size are compared. */
function equalFinder(
  data: Fields,
  models: (object | undefined)[],
  { types }: Layout,
): (model: object | undefined) => Place[] {
  const sizeOf = (object: object): number => Object.keys(object).length;
  const sizes = new Set(models.filter(isObject).map(sizeOf));
  const places: Place[] = [];
  walkObjects(rootPlace(data), types, (place) => {
    if (place.parent && sizes.has(sizeOf(place.object))) places.push(place);
    return sizes.size > 0;
  });
  const byContents = groupBy(places, ({ object }) => encodeValue(object, types));
  return (model) => (model && byContents.get(encodeValue(model, types))) || [];
}

/** The places of each shared object after a migration. `objects` are what those places held before it. */
export function relocateShared(
  layout: Layout,
  groups: Path[][],
  objects: unknown[][],
  migrated: Fields,
): Path[][] {
  if (!groups.length) return groups;
  const places = placesIn(migrated, layout.types);
  const reader = pathReader(migrated, layout);
  const pathTo = (place: Place): Path => reader.byId(pathOf(place));
  const moved = groups.map((group, groupAt) =>
    group.map((path, at) => {
      const place = places.get(objects[groupAt]?.[at] as object);
      return place ? pathTo(place) : path;
    }),
  );
  // A group that has lost a place may have a copy under a new name. That copy is known by being equal, if nothing else is.
  const models = moved.map((group) => {
    const left = group.map(reader.get).filter(isObject);
    return left.length < group.length ? left[0] : undefined;
  });
  const equalTo = equalFinder(migrated, models, layout);
  return moved.map((group, at) => {
    const equal = equalTo(models[at]);
    return equal.length === group.length ? equal.map(pathTo) : group;
  });
}

/** A migration that moves an object takes along what the game had deleted from it. */
export function relocateDeletions(
  layout: Layout,
  seen: DefaultsSeen,
  holders: unknown[],
  migrated: Fields,
): DefaultsSeen {
  if (!holders.length) return seen;
  const places = placesIn(migrated, layout.types);
  const reader = pathReader(migrated, layout);
  // An object that has left both its place and the data may have a copy under a new name.
  const models = seen.deleted.map((path, at) => {
    const holder = holders[at];
    return isObject(holder) && !places.has(holder) && !isObject(reader.get(path.slice(0, -1)))
      ? holder
      : undefined;
  });
  const equalTo = equalFinder(migrated, models, layout);
  const deleted = seen.deleted.map((path, at): Path => {
    const copies = equalTo(models[at]);
    const place = places.get(holders[at] as object) ?? (copies.length === 1 ? copies[0] : undefined);
    return place ? [...pathOf(place), ...path.slice(-1)] : path;
  });
  return { ...seen, deleted };
}

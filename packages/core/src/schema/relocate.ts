import { encodeValue } from '../values/codec';
import { type Place, pathOf, placesIn, rootPlace, walkObjects } from '../values/containers';
import { groupBy } from '../values/group-by';
import { type Fields, isObject } from '../values/objects';
import { type Layout, type Path, pathReader } from '../values/paths';
import type { DefaultsSeen } from './defaults';

// Notes name places by path, and a migration may move what is there.

/** The places of the objects that have as many children as one of the models, by their contents. */
function placesByContents(data: Fields, models: unknown[], { types }: Layout): Map<string, Place[]> {
  const sizeOf = (value: unknown): number => Object.keys(Object(value)).length;
  const sizes = new Set(models.map(sizeOf));
  const places: Place[] = [];
  walkObjects(rootPlace(data), types, (place) => {
    if (sizes.has(sizeOf(place.object))) places.push(place);
    return true;
  });
  return groupBy(places, ({ object }) => encodeValue(object, types));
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
  if (!models.some(isObject)) return moved;
  const byContents = placesByContents(migrated, models.filter(isObject), layout);
  return moved.map((group, at) => {
    const equal = models[at] && byContents.get(encodeValue(models[at], layout.types));
    return equal?.length === group.length ? equal.map(pathTo) : group;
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
  const deleted = seen.deleted.map((path, at): Path => {
    const place = places.get(holders[at] as object);
    return place ? [...pathOf(place), ...path.slice(-1)] : path;
  });
  return { ...seen, deleted };
}

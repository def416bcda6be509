import { encodeValue } from '../values/codec';
import { type Place, pathOf, placesIn, rootPlace, walkObjects } from '../values/containers';
import { type Fields, isObject } from '../values/objects';
import { type Layout, type Path, pathReader } from '../values/paths';
import type { DefaultsSeen } from './defaults';

// Notes name places by path, and a migration may move what is there.

function placesByContents(data: Fields, { types }: Layout): Map<string, Place[]> {
  const byContents = new Map<string, Place[]>();
  walkObjects(rootPlace(data), types, (place) => {
    const contents = encodeValue(place.object, types);
    if (!byContents.has(contents)) byContents.set(contents, []);
    byContents.get(contents)?.push(place);
    return true;
  });
  return byContents;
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
  let byContents: Map<string, Place[]> | undefined;
  return groups.map((group, groupAt) => {
    const moved = group.map((path, at) => {
      const place = places.get(objects[groupAt]?.[at] as object);
      return place ? pathTo(place) : path;
    });
    const left = moved.map(reader.get).filter(isObject);
    if (!left.length || left.length === group.length) return moved;
    // The migration made a copy under a new name. It is known by being equal, if nothing else is.
    byContents ??= placesByContents(migrated, layout);
    const equal = byContents.get(encodeValue(left[0], layout.types)) ?? [];
    return equal.length === group.length ? equal.map(pathTo) : moved;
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

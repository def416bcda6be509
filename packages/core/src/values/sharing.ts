import type { ValueTypes } from './classes';
import { sameValue } from './compare';
import { containerKind, type Place, pathOf, rootPlace, valuesOf, walkObjects } from './containers';
import { behindProxy, isObject } from './objects';
import { type Layout, type Path, pathReader } from './paths';

// An object that is in several places is stored in each of them, with a note of the places.

/** Games reuse frozen and empty objects as constants, and do not mean the places to change together. */
function comesBackApart(object: object, types: ValueTypes | undefined): boolean {
  const kind = containerKind(object, types);
  return (
    (!ArrayBuffer.isView(object) && Object.isFrozen(object)) || (!!kind && !valuesOf(object, kind).length)
  );
}

/** The places of each object that is in more than one. The data must have no cycle. */
export function findShared(data: object, types: ValueTypes | undefined): Path[][] {
  const firstPlaces = new Map<object, Place>();
  const groups = new Map<object, Path[]>();
  walkObjects(rootPlace(data), types, (place) => {
    const object = behindProxy(place.object);
    const first = firstPlaces.get(object);
    if (!first) firstPlaces.set(object, place);
    if (!first || comesBackApart(object, types)) return true;
    const group = groups.get(object) ?? [pathOf(first)];
    group.push(pathOf(place));
    groups.set(object, group);
    return false;
  });
  return Array.from(groups.values());
}

/** Whether the places of each group still hold one object. It says nothing of other places. */
export function areStillShared(data: object, groups: Path[][], layout: Layout): boolean {
  const reader = pathReader(data, layout);
  return groups.every((group) => {
    const [first, ...others] = group.map(reader.get);
    if (!isObject(first) || comesBackApart(first, layout.types)) return false;
    return others.every((other) => isObject(other) && behindProxy(other) === behindProxy(first));
  });
}

/** Makes the places of each group hold one object again, where they are still equal. */
export function joinShared(data: object, groups: Path[][], layout: Layout): void {
  const reader = pathReader(data, layout);
  for (const group of groups) {
    let first: object | undefined;
    for (const path of group) {
      const value = reader.get(path);
      if (!isObject(value) || value === first) continue;
      if (!first) first = value;
      else if (sameValue(first, value, layout.types)) reader.set(path, first);
    }
  }
}

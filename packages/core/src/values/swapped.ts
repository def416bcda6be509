import type { Assigned } from './assign';
import type { ValueTypes } from './classes';
import { encodeValue } from './codec';
import { containerKind, keysOf, pathOf, placesIn, valuesOf, walkObjects } from './containers';
import { behindProxy } from './objects';

/** An object that a replacement took out of the data. The game may still hold it, and change it in vain. */
export interface Swapped {
  object: object;
  path: string;
  /** Its keys and children when it left, or its encoded text. */
  contents: unknown[];
}

const MOST_SWAPPED = 1000;
/** Every flush looks at all of these values, and they keep old data in memory. */
const MOST_VALUES = 200_000;

function contentsOf(object: object, types: ValueTypes | undefined): unknown[] {
  const kind = containerKind(object, types);
  try {
    return kind ? valuesOf(object, kind).concat(keysOf(object, kind) ?? []) : [encodeValue(object, types)];
  } catch {
    return [];
  }
}

/** The list after a replacement: the latest first. */
export function addSwapped(
  earlier: Swapped[],
  { swapped, kept }: Assigned,
  types: ValueTypes | undefined,
): Swapped[] {
  const added: Swapped[] = [];
  const seen = new Set<object>();
  for (const start of swapped) {
    walkObjects(start, types, (place) => {
      const { object } = place;
      if (added.length >= MOST_SWAPPED || kept.has(object) || seen.has(object)) return false;
      seen.add(object);
      added.push({ object, path: pathOf(place).join('.'), contents: contentsOf(object, types) });
      return true;
    });
  }
  let valuesLeft = MOST_VALUES;
  return added
    .concat(earlier.filter(({ object }) => !seen.has(object)))
    .filter(({ contents }) => {
      if (contents.length > valuesLeft) return false;
      valuesLeft -= contents.length;
      return true;
    })
    .slice(0, MOST_SWAPPED);
}

/** Splits off the objects that the game has changed. Those that it also put back in the data are no fault. */
export function findStale(
  swapped: Swapped[],
  data: object,
  types: ValueTypes | undefined,
): { unchanged: Swapped[]; stale: Swapped[] } {
  const unchanged: Swapped[] = [];
  const changed: Swapped[] = [];
  for (const entry of swapped) {
    const contents = contentsOf(entry.object, types);
    const isSame =
      contents.length === entry.contents.length &&
      contents.every((value, at) => Object.is(value, entry.contents[at]));
    (isSame ? unchanged : changed).push(entry);
  }
  const inData = changed.length ? new Set(Array.from(placesIn(data, types).keys(), behindProxy)) : undefined;
  return { unchanged, stale: changed.filter(({ object }) => !inData?.has(behindProxy(object))) };
}

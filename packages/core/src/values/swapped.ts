import type { Assigned } from './assign';
import type { ValueTypes } from './classes';
import { encodeValue } from './codec';
import { containerKind, type Key, keysOf, pathOf, placesIn, valuesOf, walkObjects } from './containers';
import { behindProxy } from './objects';

/**
 * A store whose objects the save knows only through copies.
 * @addon
 */
export interface CopiedStore {
  /** The store's own object, of which this is the copy. */
  originalOf(copy: object): object;
  /** The path in the save of a path in the copy. */
  pathInSave(path: Key[]): Key[];
  /** Whether the store held this object when it was last read. */
  holds(object: object): boolean;
}

/** An object that a replacement took out of the data. The game may still hold it, and change it in vain. */
export interface Swapped {
  object: object;
  path: string;
  /** Its keys and children when it left, or its encoded text. */
  contents: unknown[];
  /** Set if it left a store, and not `save.data`. */
  isInStore: CopiedStore['holds'] | undefined;
}

const MOST_SWAPPED = 1000;
/** Every flush looks at all of these values, and they keep old data in memory. */
const MOST_VALUES = 200_000;
/** An idle store must cost a tick almost nothing, so its further objects wait for a flush by the game or on hide. */
const MOST_OF_STORES_A_TICK = 16;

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
  store?: CopiedStore,
): Swapped[] {
  const added: Swapped[] = [];
  const seen = new Set<object>();
  for (const start of swapped) {
    walkObjects(start, types, (place) => {
      if (added.length >= MOST_SWAPPED || kept.has(place.object)) return false;
      const object = store ? store.originalOf(place.object) : place.object;
      if (seen.has(object)) return false;
      seen.add(object);
      const path = store ? store.pathInSave(pathOf(place)) : pathOf(place);
      added.push({
        object,
        path: path.join('.'),
        contents: contentsOf(object, types),
        isInStore: store?.holds,
      });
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

function isUnchanged({ object, contents }: Swapped, types: ValueTypes | undefined): boolean {
  const present = contentsOf(object, types);
  return present.length === contents.length && present.every((value, at) => Object.is(value, contents[at]));
}

/** Splits off the objects that the game has changed. Those that it also put back in the data are no fault. */
export function findStale(
  swapped: Swapped[],
  data: object,
  types: ValueTypes | undefined,
  isTick = false,
): { unchanged: Swapped[]; stale: Swapped[] } {
  const unchanged: Swapped[] = [];
  const changed: Swapped[] = [];
  let ofStores = 0;
  for (const entry of swapped) {
    const waits = isTick && entry.isInStore && ++ofStores > MOST_OF_STORES_A_TICK;
    (waits || isUnchanged(entry, types) ? unchanged : changed).push(entry);
  }
  const inData = changed.length ? new Set(Array.from(placesIn(data, types).keys(), behindProxy)) : undefined;
  const isBack = ({ object, isInStore }: Swapped): boolean =>
    !!(inData?.has(behindProxy(object)) || isInStore?.(object));
  return { unchanged, stale: changed.filter((entry) => !isBack(entry)) };
}

import { commonKind, sameValue } from './compare';
import {
  type ContainerKind,
  childOf,
  containerKind,
  type Key,
  keysOf,
  type Place,
  pathOf,
  placesIn,
  refill,
  rootPlace,
  valuesOf,
} from './containers';
import { recordIds } from './ids';
import { isObject, kindOf } from './objects';
import { otherRecordTest } from './other-record';
import type { Ownership } from './ownership';
import type { Layout } from './paths';

export interface Assignment {
  /** The data as the game holds it. */
  present: object;
  /** Data that savekit has just built. It is used up. */
  next: object;
  /** Whether either of the two has an object in more than one place. */
  hasShared: boolean;
  /** The game's own objects that `next` already holds, each in the place that it has in `present`. */
  unchanged?: Set<object> | undefined;
}

export interface Assigned {
  root: object;
  /** The objects that left the data, each with the place that it had. What is inside them is not listed. */
  swapped: Place[];
  /** The game's objects that are still in the data. */
  kept: Set<object>;
}

function objectsInLists(roots: object[], { types }: Layout): Set<unknown> {
  const listed = new Set<unknown>();
  for (const root of roots) {
    placesIn(root, types).forEach((_, object) => {
      if (Array.isArray(object)) for (const item of object) listed.add(item);
    });
  }
  return listed;
}

/** For each new object, the game's object that stands for the same thing. Changes nothing. */
function findCounterparts(
  { present, next, hasShared, unchanged }: Assignment,
  layout: Layout,
): Map<object, Place> {
  const counterparts = new Map<object, Place>();
  const taken = new Set<object>(unchanged);
  // A record that is in a list and is also pointed at, as the active hero is, goes by its place in the list.
  const listed = hasShared ? objectsInLists([present, next], layout) : undefined;
  const isOtherRecord = otherRecordTest([present, next], layout);

  function pairItems(place: Place, sources: unknown[]): void {
    const targets = valuesOf(place.object, 'list');
    const [targetIds, sourceIds] =
      recordIds([targets, sources], layout.ids ? pathOf(place) : [], layout.ids) ?? [];
    const indexes = targetIds && new Map(targetIds.map((id, index) => [id, index]));
    sources.forEach((source, index) => {
      if (!isObject(source)) return;
      const key = indexes ? indexes.get(sourceIds?.[index]) : index;
      const object = key === undefined ? undefined : targets[key];
      if (isObject(object)) pair({ object, parent: place, key: key as number }, source);
    });
  }

  function pair(place: Place, source: object): void {
    const target = place.object;
    if (counterparts.has(source) || taken.has(target)) return;
    const kind = commonKind(target, source, layout.types);
    if (!kind && (kindOf(target) !== kindOf(source) || containerKind(source, layout.types))) return;
    counterparts.set(source, place);
    if (!kind || !Object.isFrozen(target)) taken.add(target);
    if (!kind) return;
    const sources = valuesOf(source, kind);
    const keys = keysOf(source, kind);
    if (!keys) pairItems(place, sources);
    keys?.forEach((key, index) => {
      const child = sources[index];
      const object = isObject(child) && childOf(target, kind, key);
      if (!isObject(child) || !isObject(object) || listed?.has(child) || listed?.has(object)) return;
      if (!isOtherRecord(object, child)) pair({ object, parent: place, key }, child);
    });
  }

  pair(rootPlace(present), next);
  return counterparts;
}

function sameItems(a: unknown[] | null, b: unknown[] | null): boolean {
  if (!a || !b || a.length !== b.length) return a === b;
  for (let index = 0; index < a.length; index++) if (!Object.is(a[index], b[index])) return false;
  return true;
}

/** False for an instance of a class that encodes itself, and for a typed array of another length. */
function overwriteValue(target: object, source: object): boolean {
  if (kindOf(target) === 'Date') (target as Date).setTime(+source);
  else if (ArrayBuffer.isView(target) && (target as Uint8Array).length === (source as Uint8Array).length) {
    (target as Uint8Array).set(source as Uint8Array);
  } else return false;
  return true;
}

/** Makes the game's data equal to the new data, keeping each of the game's objects that can be kept. @addon */
export function assignInPlace(
  assignment: Assignment,
  layout: Layout,
  ownership: Pick<Ownership, 'isOwned' | 'isConstant'>,
): Assigned {
  const { types } = layout;
  const counterparts = findCounterparts(assignment, layout);
  const results = new Map<object, object>();
  const displaced: Place[] = [rootPlace(assignment.present)];

  /** False when the game's object cannot be given these children. */
  function fit(place: Place, kind: ContainerKind, keys: Key[] | null, values: unknown[]): boolean {
    const target = place.object;
    const oldKeys = keysOf(target, kind);
    const oldValues = valuesOf(target, kind);
    const keepsKeys = keys ? sameItems(oldKeys, keys) : oldValues.length === values.length;
    if (keepsKeys && sameItems(oldValues, values)) return true;
    oldValues.forEach((object, index) => {
      if (isObject(object)) displaced.push({ object, parent: place, key: oldKeys?.[index] ?? index });
    });
    if (!ownership.isOwned(target) || !(keepsKeys || Object.isExtensible(target))) return false;
    try {
      refill(target, keys, values);
    } catch {
      // It has a read-only field.
      return false;
    }
    return true;
  }

  function choose(source: object): object {
    if (assignment.unchanged?.has(source)) return source;
    const place = counterparts.get(source);
    const kind = containerKind(source, types);
    if (ownership.isConstant(source) || (kind && Object.isFrozen(source))) return source;
    if (!kind) {
      const target = place?.object;
      const isKept =
        target &&
        (sameValue(target, source, types) || (ownership.isOwned(target) && overwriteValue(target, source)));
      return isKept ? target : source;
    }
    const keys = keysOf(source, kind);
    const ownValues = valuesOf(source, kind);
    const values = ownValues.map((child) => (isObject(child) ? resolve(child) : child));
    if (place && fit(place, kind, keys, values)) return place.object;
    if (!sameItems(ownValues, values)) refill(source, keys, values);
    return source;
  }

  function resolve(source: object): object {
    const result = results.get(source) ?? choose(source);
    results.set(source, result);
    return result;
  }

  const root = resolve(assignment.next);
  const kept = new Set(Array.from(results.values()));
  return { root, kept, swapped: displaced.filter(({ object }) => !kept.has(object)) };
}

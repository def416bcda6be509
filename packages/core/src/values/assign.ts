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
import { idFieldAt, recordIds } from './ids';
import { type Fields, isObject, kindOf, put } from './objects';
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
  /** The game's own objects that `next` already holds, each in the place that it has in `present`. It is used up. */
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

/** The indexes of the objects that the game does not hold already. All further work is on these alone. */
function newObjectsAmong(values: unknown[], unchanged: Set<object> | undefined): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (typeof value === 'object' && value !== null && !unchanged?.has(value)) indexes.push(index);
  }
  return indexes;
}

/** For each new object, the game's object that stands for the same thing. Changes nothing. */
function findCounterparts(
  { present, next, hasShared, unchanged }: Assignment,
  layout: Layout,
): Map<object, Place> {
  const counterparts = new Map<object, Place>();
  const taken = new Set<object>();
  // A record that is in a list and is also pointed at, as the active hero is, goes by its place in the list.
  const listed = hasShared ? objectsInLists([present, next], layout) : undefined;
  const isOtherRecord = otherRecordTest([present, next], layout);

  function pairItems(place: Place, sources: unknown[]): void {
    const targets = valuesOf(place.object, 'list');
    const path = layout.ids ? pathOf(place) : [];
    const idField = idFieldAt(path, layout.ids);
    const cells = newObjectsAmong(sources, unchanged);
    const hasMoved = (index: number): boolean =>
      idField === undefined ||
      !isObject(targets[index]) ||
      (targets[index] as Fields)[idField] !== (sources[index] as Fields)[idField];
    // While no record has moved, ids and positions pair alike, and positions need no look at the whole list.
    const [targetIds, sourceIds] =
      (cells.some(hasMoved) && recordIds([targets, sources], path, layout.ids)) || [];
    const indexes = targetIds && new Map(targetIds.map((id, index) => [id, index]));
    for (const index of cells) {
      const key = indexes ? indexes.get(sourceIds?.[index]) : index;
      const object = key === undefined ? undefined : targets[key];
      if (isObject(object)) pair({ object, parent: place, key: key as number }, sources[index] as object);
    }
  }

  function pair(place: Place, source: object): void {
    const target = place.object;
    if (counterparts.has(source) || taken.has(target) || unchanged?.has(target)) return;
    const kind = commonKind(target, source, layout.types);
    if (!kind && (kindOf(target) !== kindOf(source) || containerKind(source, layout.types))) return;
    counterparts.set(source, place);
    if (!kind || !Object.isFrozen(target)) taken.add(target);
    if (!kind) return;
    const sources = valuesOf(source, kind);
    const keys = keysOf(source, kind);
    if (keys) pairFields(place, kind, keys, sources);
    else pairItems(place, sources);
  }

  function pairFields(place: Place, kind: ContainerKind, keys: Key[], sources: unknown[]): void {
    for (const index of newObjectsAmong(sources, unchanged)) {
      const key = keys[index] as Key;
      const child = sources[index] as object;
      const object = childOf(place.object, kind, key);
      if (!isObject(object) || listed?.has(child) || listed?.has(object)) continue;
      if (!isOtherRecord(object, child)) pair({ object, parent: place, key }, child);
    }
  }

  pair(rootPlace(present), next);
  return counterparts;
}

/** The indexes at which `values` has something that `others` lacks. */
function differingIndexes(values: unknown[], others: unknown[]): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    // `===` spares most values a call. It cannot tell 0 from -0.
    if ((value !== others[index] || value === 0) && !Object.is(value, others[index])) indexes.push(index);
  }
  return indexes;
}

/** False for an instance of a class that encodes itself, and for a typed array of another length. */
export function overwriteValue(target: object, source: object): boolean {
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
  const { unchanged } = assignment;
  const counterparts = findCounterparts(assignment, layout);
  const results = new Map<object, object>();
  const displaced: Place[] = [rootPlace(assignment.present)];

  /** False when the game's object cannot be given these children. */
  function fit(place: Place, kind: ContainerKind, keys: Key[] | null, values: unknown[]): boolean {
    const target = place.object;
    const oldKeys = keysOf(target, kind);
    const oldValues = valuesOf(target, kind);
    const keepsKeys =
      oldValues.length === values.length && !(keys && differingIndexes(keys, oldKeys ?? []).length);
    const changed = differingIndexes(oldValues, values);
    if (keepsKeys && !changed.length) return true;
    for (const index of changed) {
      const object = oldValues[index];
      if (isObject(object)) displaced.push({ object, parent: place, key: oldKeys?.[index] ?? index });
    }
    if (!ownership.isOwned(target) || !(keepsKeys || Object.isExtensible(target))) return false;
    try {
      if (keepsKeys && (kind === 'fields' || Array.isArray(target))) {
        for (const index of changed) put(target, keys?.[index] ?? index, values[index]);
      } else refill(target, keys, values);
    } catch {
      // It has a read-only field.
      return false;
    }
    return true;
  }

  function choose(source: object): object {
    const place = counterparts.get(source);
    // With no object in two places, nothing inside a new object has a counterpart.
    if (!place && unchanged) return source;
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
    const values = ownValues.slice();
    for (const index of newObjectsAmong(values, unchanged)) values[index] = resolve(values[index] as object);
    if (place && fit(place, kind, keys, values)) return place.object;
    if (differingIndexes(ownValues, values).length) refill(source, keys, values);
    return source;
  }

  function resolve(source: object): object {
    const result = results.get(source) ?? choose(source);
    results.set(source, result);
    return result;
  }

  const root = resolve(assignment.next);
  const kept = unchanged ?? new Set<object>();
  results.forEach((result) => void kept.add(result));
  return { root, kept, swapped: displaced.filter(({ object }) => !kept.has(object)) };
}

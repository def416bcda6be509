import { fieldNames, typeNameOf, type ValueTypes } from './classes';
import { type Fields, has, isObject, isPlain, kindOf, put } from './objects';

// One way to look inside everything that holds other values of the game's.

/**
 * `fields` and `map` have named children. `list` has numbered ones: an array's items, a Set's members,
 * or the keys and values, in turn, of a Map whose keys are not all text and numbers.
 */
export type ContainerKind = 'fields' | 'map' | 'list';

export type Key = string | number;

/**
 * Stands for a child that is not there, since `undefined` is a value.
 * @addon
 */
export const ABSENT: unique symbol = Symbol('absent');

type AnyMap = Map<unknown, unknown>;

function hasPlainKeys(map: AnyMap): boolean {
  return Array.from(map.keys()).every((key) => typeof key === 'string' || Number.isFinite(key));
}

/** Undefined for a primitive, a Date, a typed array, and a class that is unregistered or encodes itself. */
export function containerKind(value: unknown, types: ValueTypes | undefined): ContainerKind | undefined {
  if (!isObject(value)) return undefined;
  const typeName = types && typeNameOf(value, types);
  if (typeName !== undefined) return typeof types?.[typeName] === 'function' ? 'fields' : undefined;
  if (Array.isArray(value)) return 'list';
  if (isPlain(value)) return 'fields';
  const kind = kindOf(value);
  if (kind === 'Map') return hasPlainKeys(value as AnyMap) ? 'map' : 'list';
  return kind === 'Set' ? 'list' : undefined;
}

/** `containerKind` for many look-ups in data whose Maps keep their kinds of key meanwhile: a Map's kind costs a pass over it. */
export function kindFinder(types: ValueTypes | undefined): (value: unknown) => ContainerKind | undefined {
  const kinds = new Map<unknown, ContainerKind | undefined>();
  return (value) => {
    if (!isObject(value) || Array.isArray(value) || isPlain(value)) return containerKind(value, types);
    if (!kinds.has(value)) kinds.set(value, containerKind(value, types));
    return kinds.get(value);
  };
}

/** The children's names, in order. Null for a list. */
export function keysOf(container: object, kind: ContainerKind): Key[] | null {
  if (kind === 'list') return null;
  return kind === 'fields' ? fieldNames(container) : (Array.from((container as AnyMap).keys()) as Key[]);
}

/** The children, in order. For an array it is the array itself. */
export function valuesOf(container: object, kind: ContainerKind): unknown[] {
  if (Array.isArray(container)) return container;
  if (kind === 'fields')
    return isPlain(container)
      ? Object.values(container)
      : fieldNames(container).map((name) => (container as Fields)[name]);
  const values: unknown[] = [];
  const withKeys = kind === 'list' && kindOf(container) === 'Map';
  (container as AnyMap).forEach((value, key) => {
    if (withKeys) values.push(key);
    values.push(value);
  });
  return values;
}

export function childOf(container: object, kind: ContainerKind, key: Key): unknown {
  if (kind === 'map') return (container as AnyMap).has(key) ? (container as AnyMap).get(key) : ABSENT;
  if (kind === 'fields') return has(container, key) ? (container as Fields)[key] : ABSENT;
  const items = valuesOf(container, kind);
  return typeof key === 'number' && key >= 0 && key < items.length ? items[key] : ABSENT;
}

/** `ABSENT` removes the child. */
export function setChild(container: object, kind: ContainerKind, key: Key, value: unknown): void {
  if (kind === 'map') {
    if (value === ABSENT) (container as AnyMap).delete(key);
    else (container as AnyMap).set(key, value);
  } else if (kind === 'fields') {
    if (value === ABSENT) delete (container as Fields)[key];
    else put(container, key, value);
  } else {
    const items = valuesOf(container, kind);
    if (value === ABSENT) items.splice(key as number, 1);
    else items[key as number] = value;
    if (items !== container) refill(container, null, items);
  }
}

/** Gives a container exactly these children, in this order, and leaves alone those that are right already. */
export function refill(container: object, keys: Key[] | null, values: unknown[]): void {
  const kind = kindOf(container);
  if (Array.isArray(container)) {
    if (container.length !== values.length) container.length = values.length;
    values.forEach((value, index) => {
      if (!Object.is(container[index], value)) container[index] = value;
    });
  } else if (kind === 'Set' || kind === 'Map') {
    const collection = container as AnyMap & Set<unknown>;
    collection.clear();
    values.forEach((value, index) => {
      if (kind === 'Set') collection.add(value);
      else if (keys) collection.set(keys[index], value);
      else if (index % 2) collection.set(values[index - 1], value);
    });
  } else refillFields(container as Fields, keys as string[], values);
}

function refillFields(target: Fields, keys: string[], values: unknown[]): void {
  const oldKeys = fieldNames(target);
  // Keys are deleted only from the first that is out of order: deleting slows an object down.
  let inOrder = 0;
  while (inOrder < oldKeys.length && oldKeys[inOrder] === keys[inOrder]) inOrder++;
  for (const key of oldKeys.slice(inOrder)) delete target[key];
  keys.forEach((key, index) => {
    if (index >= inOrder || !Object.is(target[key], values[index])) put(target, key, values[index]);
  });
}

/** An object, and the way to it from the root. */
export interface Place {
  object: object;
  parent: Place | undefined;
  key: Key;
}

export function pathOf(place: Place): Key[] {
  const path: Key[] = [];
  for (let at = place; at.parent; at = at.parent) path.unshift(at.key);
  return path;
}

/** Visits each object under `start`, parents first. `visit` says whether to look inside the object. */
export function walkObjects(
  start: Place,
  types: ValueTypes | undefined,
  visit: (place: Place) => boolean,
): void {
  const { object } = start;
  const kind = visit(start) && containerKind(object, types);
  if (!kind) return;
  const values = valuesOf(object, kind);
  let keys: Key[] | null | undefined;
  for (let index = 0; index < values.length; index++) {
    const child = values[index];
    if (typeof child !== 'object' || child === null) continue;
    if (keys === undefined) keys = keysOf(object, kind);
    walkObjects({ object: child, parent: start, key: keys ? (keys[index] as Key) : index }, types, visit);
  }
}

/** Puts what `replace` gives in the place of each object under `root`. It is asked once for an object that is in several places. */
export function replaceObjects(
  root: object,
  types: ValueTypes | undefined,
  replace: (object: object) => object,
): void {
  const results = new Map<object, object>();
  function resolve(child: unknown): unknown {
    if (!isObject(child)) return child;
    if (!results.has(child)) {
      const result = replace(child);
      results.set(child, result);
      visit(result);
    }
    return results.get(child);
  }
  function visit(object: object): void {
    const kind = containerKind(object, types);
    if (!kind) return;
    const values = valuesOf(object, kind);
    const replaced = values.map(resolve);
    const hasChanged = replaced.some((value, index) => !Object.is(value, values[index]));
    if (hasChanged && !Object.isFrozen(object)) refill(object, keysOf(object, kind), replaced);
  }
  visit(root);
}

export const rootPlace = (object: object): Place => ({ object, parent: undefined, key: '' });

/** The first place of each object. Safe on data that has a cycle. */
export function placesIn(root: object, types: ValueTypes | undefined): Map<object, Place> {
  const places = new Map<object, Place>();
  walkObjects(
    rootPlace(root),
    types,
    (place) => !places.has(place.object) && !!places.set(place.object, place),
  );
  return places;
}

import { attempt } from '../kv/attempt';
import { instanceWith, type ValueTypes } from './classes';
import { copyValue } from './codec';
import { sameValue } from './compare';
import { type ContainerKind, containerKind, type Key, keysOf, refill, valuesOf } from './containers';
import { type Fields, isPlain, kindOf } from './objects';

// What the game's objects held at one moment. It costs much less than a copy, and keeps each object's identity.

export interface Picture {
  object: object;
  /** Undefined for an object that is not looked into, such as a Date. Its one value is then a copy of it. */
  kind: ContainerKind | undefined;
  keys: Key[] | null;
  values: unknown[];
  /** The pictures of the values that are objects. */
  children: Picture[];
  /** Its place among its parent's values. */
  index: number;
}

/** The object must have no cycle. */
export function takePicture(object: object, types: ValueTypes | undefined, index = 0): Picture {
  const kind = containerKind(object, types);
  const children: Picture[] = [];
  if (!kind) return { object, kind, keys: null, values: [copyValue(object, types)], children, index };
  const values = Array.isArray(object) ? object.slice() : valuesOf(object, kind);
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (typeof value === 'object' && value !== null) children.push(takePicture(value, types, at));
  }
  return { object, kind, keys: keysOf(object, kind), values, children, index };
}

/** `===` spares most items a call. It cannot tell 0 from -0. */
function areIdentical(a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++)
    if ((a[at] !== b[at] || a[at] === 0) && !Object.is(a[at], b[at])) return false;
  return true;
}

function rebuild({ object, kind, keys }: Picture, values: unknown[]): object {
  if (Array.isArray(object)) return values.slice();
  const container = kind === 'fields' ? {} : kindOf(object) === 'Map' ? new Map() : new Set();
  refill(container, keys, values);
  return kind === 'fields' && !isPlain(object)
    ? instanceWith(Object.getPrototypeOf(object), container as Fields)
    : container;
}

/** The pictured value. Each part that has not changed since is the game's own object, so nothing in it may be changed. */
export function asPictured(picture: Picture, types: ValueTypes | undefined): object {
  const { object, kind, keys, values, children } = picture;
  if (!kind) return attempt(() => sameValue(object, values[0], types)) ? object : (values[0] as object);
  let pictured = values;
  for (const child of children) {
    const value = asPictured(child, types);
    if (value === child.object) continue;
    if (pictured === values) pictured = values.slice();
    pictured[child.index] = value;
  }
  const isUnchanged =
    pictured === values &&
    areIdentical(values, valuesOf(object, kind)) &&
    (!keys || areIdentical(keys, keysOf(object, kind) as Key[]));
  return isUnchanged ? object : rebuild(picture, pictured);
}

/** Visits the pictures of the containers, parents first. */
export function forEachContainer(picture: Picture, visit: (container: Picture) => void): void {
  if (picture.kind) visit(picture);
  for (const child of picture.children) forEachContainer(child, visit);
}

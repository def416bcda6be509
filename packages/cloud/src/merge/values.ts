import { encodeValue, typeNameOf, type ValueTypes } from '@savekit/core';

/** Stands for an entry that a side does not have, since `undefined` is a value like any other. */
export const ABSENT: unknown = () => 'absent';
/** Stands for a part of the base that cannot be known, such as a random default. It equals nothing. */
export const UNKNOWN: unknown = () => 'unknown';

export type Fields = Record<string, unknown>;
export type Kind = 'object' | 'map' | 'list';
export type Entries = Map<unknown, unknown>;

/** A plain object, from this realm or another, that no registered type claims. */
export function isFields(value: unknown, types?: ValueTypes): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return (prototype === null || Object.getPrototypeOf(prototype) === null) && !isRegistered(value, types);
}

/** Null for a value that is merged whole. That includes a Map keyed by objects, which have no identity across devices. */
export function kindOf(value: unknown, types?: ValueTypes): Kind | null {
  if (isFields(value, types)) return 'object';
  if (typeof value !== 'object' || value === null || isRegistered(value, types)) return null;
  if (isList(value)) return 'list';
  return value instanceof Map && Array.from(value.keys()).every(isPrimitive) ? 'map' : null;
}

/** Core reads a class that this build does not know as a list that starts with a symbol. */
export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) && typeof value[0] !== 'symbol';
}

export function isPrimitive(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

export function entriesOf(value: unknown, kind: Kind): Entries {
  if (kind === 'map') return value as Entries;
  const entries: Entries = new Map();
  if (kind === 'list') {
    const list = value as unknown[];
    for (let index = 0; index < list.length; index++) entries.set(index, list[index]);
  } else {
    for (const key of Object.keys(value as Fields)) entries.set(key, (value as Fields)[key]);
  }
  return entries;
}

export function entryOf(entries: Entries, key: unknown): unknown {
  return entries.has(key) ? entries.get(key) : ABSENT;
}

/** Builds a container with `valueAt` each key of the sides. Gives `ABSENT` for a list that would have a gap. */
export function build(kind: Kind, sides: Entries[], valueAt: (key: unknown) => unknown): unknown {
  const keys = new Set<unknown>();
  for (const side of sides) side.forEach((_, key) => void keys.add(key));
  const entries: Entries = new Map();
  keys.forEach((key) => {
    const value = valueAt(key);
    if (value !== ABSENT) entries.set(key, value);
  });
  if (kind === 'map') return entries;
  if (kind === 'list') {
    return Array.from(entries.keys()).every((key, index) => key === index)
      ? Array.from(entries.values())
      : ABSENT;
  }
  const fields: Fields = {};
  entries.forEach((value, key) => {
    if (key !== '__proto__') fields[key as string] = value;
    else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
  });
  return fields;
}

/** The value at a path of object keys. */
export function valueAtPath(root: unknown, path: string[]): unknown {
  return path.reduce((value, key) => (isFields(value) && hasOwn(value, key) ? value[key] : ABSENT), root);
}

/** Equality as a save sees it, except that the order of an object's keys does not count. */
export function same(a: unknown, b: unknown, types?: ValueTypes): boolean {
  if (isPrimitive(a) || isPrimitive(b)) return Object.is(a, b) && a !== UNKNOWN;
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!same(a[index], b[index], types)) return false;
    return true;
  }
  if (isFields(a, types) || isFields(b, types)) {
    if (!isFields(a, types) || !isFields(b, types)) return false;
    const keys = Object.keys(a);
    return (
      keys.length === Object.keys(b).length &&
      keys.every((key) => hasOwn(b, key) && same(a[key], b[key], types))
    );
  }
  return encodeValue(a, types) === encodeValue(b, types);
}

/** What two readings of one base agree on, with `UNKNOWN` wherever they do not. */
export function agreed(a: unknown, b: unknown, types?: ValueTypes): unknown {
  if (!isFields(a, types) || !isFields(b, types)) return same(a, b, types) ? a : UNKNOWN;
  const first = entriesOf(a, 'object');
  const second = entriesOf(b, 'object');
  return build('object', [first, second], (key) => agreed(entryOf(first, key), entryOf(second, key), types));
}

/** Whether no part of a base is `UNKNOWN`. Only objects can hold one. */
export function isKnown(base: unknown): boolean {
  return isFields(base) ? Object.keys(base).every((key) => isKnown(base[key])) : base !== UNKNOWN;
}

function hasOwn(fields: Fields, key: string): boolean {
  // biome-ignore lint/suspicious/noPrototypeBuiltins: Object.hasOwn is past ES2017
  return Object.prototype.hasOwnProperty.call(fields, key);
}

function isRegistered(value: object, types?: ValueTypes): boolean {
  return typeNameOf(value, types) !== undefined;
}

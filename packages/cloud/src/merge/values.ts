import {
  ABSENT,
  commonKind as commonContainer,
  has,
  isPlain,
  isRecord,
  type Layout,
  sameValue,
  typeNameOf,
  type ValueTypes,
} from '@savekit/core';

export { ABSENT };
/** Stands for a part of the base that cannot be known, such as a random default. It equals nothing. */
export const UNKNOWN: unknown = () => 'unknown';

/** What a definition says about its values. */
export type Schema = Layout;
export type Fields = Record<string, unknown>;
export type Kind = 'object' | 'map' | 'list';
export type Entries = Map<unknown, unknown>;

export interface Sides<Value = unknown> {
  /** May be `UNKNOWN`, in whole or in part. */
  base: Value;
  local: Value;
  cloud: Value;
}

/** Null for a value that is merged whole. That includes a Map keyed by objects, which have no identity across devices. */
export function kindOf(value: unknown, types?: ValueTypes): Kind | null {
  if (isPrimitive(value)) return null;
  if (isRecord(value, types)) return 'object';
  if (typeNameOf(value as object, types) !== undefined) return null;
  if (isList(value)) return 'list';
  return value instanceof Map && Array.from(value.keys()).every(isPrimitive) ? 'map' : null;
}

/** The kind of both values, if they can be taken apart side by side. Instances of two classes cannot. */
export function commonKind(a: unknown, b: unknown, types?: ValueTypes): Kind | null {
  const kind = kindOf(a, types);
  return kind === kindOf(b, types) && commonContainer(a, b, types) ? kind : null;
}

/** Core reads a class that this build does not know as a list that starts with a symbol. */
export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) && typeof value[0] !== 'symbol';
}

export function isPrimitive(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

/** Holds nothing to merge against. */
export function isBlank(value: unknown): boolean {
  return value === ABSENT || value === UNKNOWN || value === null || value === undefined;
}

export function entriesOf(value: unknown, kind: Kind): Entries {
  if (isBlank(value)) return new Map();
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

export function fieldOf(value: unknown, key: string): unknown {
  return !isPrimitive(value) && has(value as object, key) ? (value as Fields)[key] : ABSENT;
}

/** An entry for each key of the sides, unless `valueFor` gives `ABSENT`. */
export function collect(sides: Entries[], valueFor: (key: unknown) => unknown): Entries {
  const keys = new Set<unknown>();
  for (const side of sides) side.forEach((_, key) => void keys.add(key));
  const entries: Entries = new Map();
  keys.forEach((key) => {
    const value = valueFor(key);
    if (value !== ABSENT) entries.set(key, value);
  });
  return entries;
}

/** A container of the same kind and class as `model`. Gives `ABSENT` for a list that would have a gap. */
export function rebuild(model: unknown, entries: Entries): unknown {
  if (model instanceof Map) return entries;
  if (Array.isArray(model)) {
    const list: unknown[] = [];
    while (entries.has(list.length)) list.push(entries.get(list.length));
    return list.length === entries.size ? list : ABSENT;
  }
  const fields: Fields = Object.create(isPlain(model) ? Object.prototype : Object.getPrototypeOf(model));
  entries.forEach((value, key) => {
    const name = key as string;
    // Assigning to an inherited name, such as `__proto__`, could run a setter.
    if (name in fields) {
      Object.defineProperty(fields, name, { value, enumerable: true, writable: true, configurable: true });
    } else fields[name] = value;
  });
  return fields;
}

/** Equality as a save sees it. The order of an object's keys does not count. */
export function same(a: unknown, b: unknown, types?: ValueTypes): boolean {
  return isPrimitive(a) || isPrimitive(b) ? Object.is(a, b) && a !== UNKNOWN : sameValue(a, b, types);
}

/** What two readings of one base agree on, with `UNKNOWN` wherever they do not. */
export function agreed(a: unknown, b: unknown, types?: ValueTypes): unknown {
  if (commonKind(a, b, types) !== 'object') return same(a, b, types) ? a : UNKNOWN;
  const first = entriesOf(a, 'object');
  const second = entriesOf(b, 'object');
  return rebuild(
    a,
    collect([first, second], (key) => agreed(entryOf(first, key), entryOf(second, key), types)),
  );
}

/** Whether no part of a base is `UNKNOWN`. Only objects can hold one. */
export function isKnown(base: unknown, types?: ValueTypes): boolean {
  return isRecord(base, types)
    ? Object.keys(base).every((key) => isKnown(base[key], types))
    : base !== UNKNOWN;
}

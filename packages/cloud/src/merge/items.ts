/** Lists and Sets whose items are told apart by their values. */
import { encodeValue, isPlain, type RecordId, recordIds, type ValueTypes } from '@savekit/core';
import { type Place, refuse } from './place';
import { isBlank, isList, isPrimitive, type Sides, same } from './values';

/** By value. A repeated item is numbered, so that a second potion is not taken for the first. */
type Items = Map<string, unknown>;

/** What either side added, less what either side removed. An item that both sides added is there once. */
export function uniteItems(sides: Sides, place: Place): unknown {
  const lists = asLists(sides) ?? refuse('rule_failed', place);
  const { types } = place.schema;
  const united = commonStart(lists, types);
  const base = numbered(lists.base.slice(united.length), types);
  const local = numbered(lists.local.slice(united.length), types);
  const cloud = numbered(lists.cloud.slice(united.length), types);
  // With no id, a record that changed looks like one removed and one added, so two changes would leave two records.
  const isReplacedOnBoth =
    hasRecordOutside(base, [local, cloud]) &&
    (hasRecordOutside(local, [base, cloud]) || hasRecordOutside(cloud, [base, local]));
  if (isReplacedOnBoth) refuse('rule_failed', place);

  cloud.forEach((item, key) => {
    if (local.has(key) || !base.has(key)) united.push(item);
  });
  local.forEach((item, key) => {
    if (!cloud.has(key) && !base.has(key)) united.push(item);
  });
  if (repeatsAnId(united, lists, place)) refuse('rule_failed', place);
  return sides.local instanceof Set ? new Set(united) : united;
}

/** Each item as often as local + cloud − base. */
export function countItems(sides: Sides, place: Place): unknown[] {
  const { base, local, cloud } = (isList(sides.local) && asLists(sides)) || refuse('rule_failed', place);
  return applyChange(cloud, base, local, place.schema.types) ?? refuse('below_zero', place);
}

/** `list`, with the items added and removed that turn `from` into `to`. Undefined if an item to remove is not there. */
export function applyChange(
  list: unknown[],
  from: unknown[],
  to: unknown[],
  types?: ValueTypes,
): unknown[] | undefined {
  const before = numbered(from, types);
  const after = numbered(to, types);
  const owed = tally(outside(before, [after]).map((item) => identify(item, types)));
  const kept: unknown[] = [];
  for (let index = list.length - 1; index >= 0; index--) {
    const key = owed.size > 0 ? identify(list[index], types) : '';
    const count = owed.get(key) ?? 0;
    if (count === 0) kept.push(list[index]);
    else if (count === 1) owed.delete(key);
    else owed.set(key, count - 1);
  }
  return owed.size > 0 ? undefined : kept.reverse().concat(outside(after, [before]));
}

/** Undefined unless both sides are lists, or both are Sets. */
export function asLists({ base, local, cloud }: Sides): Sides<unknown[]> | undefined {
  const isCollection = local instanceof Set ? (value: unknown) => value instanceof Set : isList;
  if (!isCollection(local) || !isCollection(cloud) || !(isBlank(base) || isCollection(base)))
    return undefined;
  const items = (value: unknown): unknown[] => (isBlank(value) ? [] : Array.from(value as unknown[]));
  return { base: items(base), local: items(local), cloud: items(cloud) };
}

/** Lists mostly grow at the end, and comparing items costs less than naming them. */
function commonStart({ base, local, cloud }: Sides<unknown[]>, types?: ValueTypes): unknown[] {
  const shortest = Math.min(base.length, local.length, cloud.length);
  let length = 0;
  while (
    length < shortest &&
    same(base[length], local[length], types) &&
    same(base[length], cloud[length], types)
  ) {
    length++;
  }
  return base.slice(0, length);
}

function outside(items: Items, others: Items[]): unknown[] {
  const found: unknown[] = [];
  items.forEach((item, key) => {
    if (!others.some((other) => other.has(key))) found.push(item);
  });
  return found;
}

function hasRecordOutside(items: Items, others: Items[]): boolean {
  return outside(items, others).some((item) => !isPrimitive(item) && !(item instanceof Date));
}

/** Whether some id has more records than either side gave it. */
function repeatsAnId(
  united: unknown[],
  { local, cloud }: Sides<unknown[]>,
  { path, schema }: Place,
): boolean {
  const idOf = (item: unknown): RecordId | undefined =>
    isPrimitive(item) ? undefined : recordIds([[item]], path, schema.ids)?.[0]?.[0];
  const ours = tally(local.map(idOf));
  const theirs = tally(cloud.map(idOf));
  return Array.from(tally(united.map(idOf))).some(
    ([id, count]) => id !== undefined && count > Math.max(ours.get(id) ?? 0, theirs.get(id) ?? 0),
  );
}

function tally<Key>(keys: Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function numbered(list: unknown[], types?: ValueTypes): Items {
  const items: Items = new Map();
  const repeats = new Map<string, number>();
  for (const item of list) {
    const key = identify(item, types);
    const repeat = repeats.get(key) ?? 0;
    repeats.set(key, repeat + 1);
    items.set(`${repeat}:${key}`, item);
  }
  return items;
}

/** The same text for values that are `same`. */
function identify(value: unknown, types?: ValueTypes): string {
  if (typeof value === 'string' || Number.isFinite(value)) return JSON.stringify(value);
  if (isList(value)) return `[${value.map((item) => identify(item, types))}]`;
  if (!isPlain(value)) return encodeValue(value, types);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${identify(value[key], types)}`)}}`;
}

// A save's data as a tree of named parts. The console has no game definition, so a record is known by its `id`.
import { recordIds } from '@savekit/core';

const SHOWN_CHARS = 200;

export type Part = [name: string, value: unknown];
export type Path = string[];

/** A side that lacks the value has no field here. */
export interface Change {
  path: Path;
  before?: unknown;
  after?: unknown;
}

/** Core reads a class that it does not know as a list of its tag and its stored value. */
function storedClass(value: unknown): { name: string; stored: unknown } | undefined {
  if (!Array.isArray(value) || typeof value[0] !== 'symbol') return undefined;
  return { name: value[0].description?.slice(2) ?? '', stored: value[1] };
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value) && !storedClass(value);

function kindOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return typeof value;
  return storedClass(value)?.name ?? Object.prototype.toString.call(value).slice(8, -1);
}

/** Undefined for a value that has no parts. */
export function partsOf(value: unknown): Part[] | undefined {
  if (typeof value !== 'object' || value === null || value instanceof Date) return undefined;
  const instance = storedClass(value);
  if (instance) return partsOf(instance.stored) ?? [['value', instance.stored]];
  if (value instanceof Map) {
    const hasPlainKeys = [...value.keys()].every((key) => typeof key !== 'object');
    const names = new Set([...value.keys()].map(String));
    if (hasPlainKeys && names.size === value.size)
      return [...value].map(([key, item]) => [String(key), item]);
    return [...value].map(([key, item], index) => [String(index), { key, value: item }]);
  }
  return Object.entries(value instanceof Set ? [...value] : value);
}

/** One line for a value. Text is quoted, so that the text "5" is never taken for the number. */
export function summary(value: unknown, maxChars = SHOWN_CHARS): string {
  const parts = partsOf(value);
  if (!parts) {
    if (value instanceof Date) return Number.isNaN(+value) ? 'Invalid Date' : value.toISOString();
    if (typeof value !== 'string') return typeof value === 'bigint' ? `${value}n` : String(value);
    return JSON.stringify(value.slice(0, maxChars)) + (value.length > maxChars ? '…' : '');
  }
  const kind = kindOf(value);
  const isNumbered = isList(value) || value instanceof Set || ArrayBuffer.isView(value);
  let inside = '';
  for (const [name, item] of parts) {
    const separator = inside ? ', ' : '';
    if (inside.length > maxChars / 3) {
      inside += `${separator}…`;
      break;
    }
    inside += `${separator}${isNumbered ? '' : `${name.slice(0, maxChars)}: `}${typeof item === 'object' && item !== null ? '…' : summary(item, 24)}`;
  }
  return `${kind === 'Object' || kind === 'Array' ? '' : `${kind} `}${isNumbered ? `[${inside}]` : `{${inside}}`}`;
}

/** The parts of several states of one value. Records are named by id if every state allows it. */
function matchedParts(states: unknown[]): (Part[] | undefined)[] {
  const lists = states.every(isList) ? (states as unknown[][]) : undefined;
  const ids =
    lists &&
    recordIds(
      lists.map((list) => list.map((item) => storedClass(item)?.stored ?? item)),
      [],
    );
  if (!lists || !ids) return states.map(partsOf);
  return lists.map((list, side) =>
    list.map((item, index) => [`id=${JSON.stringify(ids[side]?.[index])}`, item]),
  );
}

export function* changesBetween(before: unknown, after: unknown, path: Path = []): Generator<Change> {
  if (
    Object.is(before, after) ||
    (before instanceof Date && after instanceof Date && Object.is(+before, +after))
  )
    return;
  const [oldParts, newParts] = matchedParts([before, after]);
  if (!oldParts || !newParts || kindOf(before) !== kindOf(after)) return yield { path, before, after };
  const [old, next] = [new Map(oldParts), new Map(newParts)];
  for (const [name, value] of old) {
    if (next.has(name)) yield* changesBetween(value, next.get(name), [...path, name]);
    else yield { path: [...path, name], before: value };
  }
  for (const [name, value] of next) if (!old.has(name)) yield { path: [...path, name], after: value };

  if (!isList(before)) return;
  const [oldOrder, newOrder] = [
    [...old.keys()].filter((name) => next.has(name)),
    [...next.keys()].filter((name) => old.has(name)),
  ];
  if (oldOrder.some((name, index) => name !== newOrder[index]))
    yield { path, before: oldOrder.join(' '), after: newOrder.join(' ') };
}

/** Every value that has no parts, with its path. */
export function* leavesOf(value: unknown, path: Path = []): Generator<{ path: Path; value: unknown }> {
  const parts = partsOf(value);
  if (!parts) return yield { path, value };
  for (const [name, item] of parts) yield* leavesOf(item, [...path, name]);
}

/** Follows a path of the tree, or of a change. */
export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => {
    const named = (parts: Part[] | undefined) => parts?.find(([name]) => name === step);
    return (named(partsOf(value)) ?? named(matchedParts([value])[0]))?.[1];
  }, root);
}

/** Stops reading at `limit`, so that a huge save costs no more than what is shown. */
export function firstOf<Item>(
  items: Iterable<Item>,
  limit: number,
  isWanted: (item: Item) => boolean = () => true,
): { items: Item[]; hasMore: boolean } {
  const found: Item[] = [];
  for (const item of items) {
    if (!isWanted(item)) continue;
    if (found.length === limit) return { items: found, hasMore: true };
    found.push(item);
  }
  return { items: found, hasMore: false };
}

import { groupBy } from './group-by';
import { recordIds } from './ids';
import { type Fields, isObject } from './objects';
import type { Layout, Path } from './paths';

// Says which record of one state of a list is which record of another, for data that was copied.

const isText = (value: unknown): boolean => typeof value === 'string';
const isPrimitive = (value: unknown): boolean => !isObject(value);

function signature(record: unknown, keys: Set<string>, counts: (value: unknown) => boolean): string {
  if (!isObject(record)) return `${typeof record} ${String(record)}`;
  const fields = Object.keys(record).filter((key) => keys.has(key) && counts((record as Fields)[key]));
  return JSON.stringify(fields.sort().map((key) => [key, String((record as Fields)[key])]));
}

function keysInBoth(before: unknown[], after: unknown[]): Set<string> {
  const keysIn = (records: unknown[]): Set<string> => {
    const keys = new Set<string>();
    for (const record of records) {
      if (isObject(record) && !Array.isArray(record)) for (const key of Object.keys(record)) keys.add(key);
    }
    return keys;
  };
  const later = keysIn(after);
  return new Set(Array.from(keysIn(before)).filter((key) => later.has(key)));
}

/** Whether a record with no id may be a copy of another: no text field of the one has changed in the other. */
export function hasSameText(before: object, after: object): boolean {
  return Object.keys(before).every((key) => {
    const value = (before as Fields)[key];
    return !isText(value) || (after as Fields)[key] === value;
  });
}

/** The indexes of the records that are not paired yet, by signature. */
function unpaired(
  records: unknown[],
  isPaired: (index: number) => boolean,
  sign: (record: unknown) => string,
): Map<string, number[]> {
  const indexes = records.map((_, index) => index).filter((index) => !isPaired(index));
  return groupBy(indexes, (index) => sign(records[index]));
}

/**
 * For each cell of `before`, the index of the same record in `after`. It goes by id. With no ids it pairs
 * equal records, then records with equal text: in order if as many are on both sides, else by position.
 */
export function pairRecords(
  before: unknown[],
  after: unknown[],
  path: Path,
  { ids: rules }: Layout,
): (number | undefined)[] {
  const [beforeIds, afterIds] = recordIds([before, after], path, rules) ?? [];
  if (beforeIds && afterIds) {
    const indexes = new Map(afterIds.map((id, index) => [id, index]));
    return beforeIds.map((id) => (id === undefined ? undefined : indexes.get(id)));
  }

  const pairs: (number | undefined)[] = before.map(() => undefined);
  const taken = new Set<number>();
  const pair = (from: number, to: number): void => {
    pairs[from] = to;
    taken.add(to);
  };
  const indexOfObject = new Map(after.map((record, index) => [record, index]));
  before.forEach((record, index) => {
    const same = isObject(record) ? indexOfObject.get(record) : undefined;
    if (same !== undefined) pair(index, same);
  });
  const keys = keysInBoth(before, after);
  for (const counts of [isPrimitive, isText]) {
    const sign = (record: unknown): string => signature(record, keys, counts);
    const candidates = unpaired(after, (index) => taken.has(index), sign);
    unpaired(before, (index) => pairs[index] !== undefined, sign).forEach((group, key) => {
      const matches = candidates.get(key) ?? [];
      const positions = new Set(matches);
      group.forEach((from, at) => {
        if (matches.length === group.length) pair(from, matches[at] as number);
        else if (positions.has(from)) pair(from, from);
      });
    });
  }
  return pairs;
}

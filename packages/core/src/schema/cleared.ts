import { ABSENT, type Key } from '../values/containers';
import type { Fields } from '../values/objects';
import { pathKey, pathReader } from '../values/paths';
import { type Adjustment, standingAlone, withValues } from './adjusted';
import type { Field } from './defaults';
import { tryParse } from './run-parse';
import type { SaveDefinition } from './types';

// Not every field that `parse` takes away is unknown to it. It may have started the day's tasks again.

/** A field of the data that went into `parse` and did not come out. */
export interface Stripped extends Field {
  /** Its path before `parse`, which may have sorted or filtered a list. */
  from: Key[];
}

/** The fields that `parse` keeps when they are put back in its result. It knows them, and had cleared them. */
export function clearedAmong(definition: SaveDefinition, data: Fields, stripped: Stripped[]): Stripped[] {
  const again = stripped.length ? tryParse(definition, withValues(definition, data, stripped)) : undefined;
  const reader = pathReader(again, definition);
  return stripped.filter(({ path }) => reader.get(path) !== ABSENT);
}

export const isWithin = (path: Key[], outer: Key[]): boolean => outer.every((key, at) => key === path[at]);

/** Each try costs two runs of `parse`. */
const MOST_TRIES = 32;

/**
 * The objects that `parse` replaced whole, as a schema does with a newer build's pet that it cannot read.
 * Each is the innermost object around a cleared field that, once put back, parses to the same data.
 */
export function replacedObjects(
  definition: SaveDefinition,
  { whole, data }: { whole: Fields; data: Fields },
  { cleared, hidden }: { cleared: Stripped[]; hidden: Field[] },
): Adjustment[] {
  const [before, after] = [pathReader(whole, definition), pathReader(data, definition)];
  const replaced: Adjustment[] = [];
  const tried = new Set<string>();
  for (const field of cleared) {
    const isCovered = (): boolean => replaced.some(({ path }) => isWithin(field.path, path));
    for (
      let length = field.path.length - 1;
      length > 0 && tried.size < MOST_TRIES && !isCovered();
      length--
    ) {
      const path = field.path.slice(0, length);
      // A hidden field is not shown to `parse` again, so an object that holds one may not parse alike next time.
      if (tried.has(pathKey(path)) || hidden.some((other) => isWithin(other.path, path))) continue;
      tried.add(pathKey(path));
      const value = before.get(field.from.slice(0, length));
      replaced.push(...standingAlone(definition, data, [{ path, value, shown: after.get(path) }]));
    }
  }
  return replaced;
}

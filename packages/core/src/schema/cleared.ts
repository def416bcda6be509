import { ABSENT } from '../values/containers';
import type { Fields } from '../values/objects';
import { pathReader } from '../values/paths';
import type { Field } from './defaults';
import { tryParse } from './run-parse';
import type { SaveDefinition } from './types';

// Not every field that `parse` takes away is unknown to it. It may have started the day's tasks again.

/** The fields that `parse` keeps when they are put back in this data. It knows them, and had cleared them. */
export function clearedAmong<Taken extends Field>(
  definition: SaveDefinition,
  data: Fields,
  taken: Taken[],
): Taken[] {
  const again = taken.length ? tryParse(definition, data, taken) : undefined;
  const reader = pathReader(again, definition);
  return taken.filter(({ path }) => reader.get(path) !== ABSENT);
}

/** The hidden fields that `parse` would still strip after the game's changes. It is the same list if that is all of them. */
export function stillHidden(definition: SaveDefinition, data: Fields, hidden: Field[]): Field[] {
  const cleared = new Set(clearedAmong(definition, data, hidden));
  return cleared.size ? hidden.filter((field) => !cleared.has(field)) : hidden;
}

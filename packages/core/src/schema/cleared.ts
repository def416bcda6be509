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

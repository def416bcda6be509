import type { Binding } from '../save/bindings';
import { type Field, missingDefaults } from '../schema/defaults';
import { rootFields } from '../schema/instances';
import type { SaveDefinition } from '../schema/types';
import { ABSENT } from '../values/containers';
import type { Fields } from '../values/objects';
import { pathKey, pathReader } from '../values/paths';
import { copyLive } from '../values/tags';

// Where the definition's defaults do not say, the fields that a manager or a store starts with serve as its defaults.
// What lies deeper does not: it may be a table whose keys were drawn at random, and one look cannot show that.

/**
 * What bound state held before a save was loaded into it.
 * @addon
 */
export interface StartingState {
  /** As top-level fields of the data. */
  fields: Fields;
  /** The length of the longest path that serves as a default: 2 for the own fields of a store that is one field of the save. */
  depth: 1 | 2;
}

/** How a binding finds the fields that the game starts with and the data lacks, and fills in those that are new. */
export function startingFields(
  { fields, depth }: StartingState,
  definition: SaveDefinition,
): Required<Pick<Binding, 'lacking' | 'complete'>> {
  const { types } = definition;
  const lacking = (data: Fields, others: string[]): Field[] =>
    missingDefaults(fields, data, types).filter(
      ({ path }) => path.length <= depth && !others.includes(path[0] as string),
    );

  return {
    lacking,
    complete(data, others, deletedPaths) {
      const deleted = new Set(deletedPaths.map(pathKey));
      const missing = lacking(data, others).filter(({ path }) => !deleted.has(pathKey(path)));
      if (!missing.length) return;
      // Reading the save has decided about each of the definition's own defaults.
      const defaults = pathReader(rootFields(definition.defaults()), definition);
      const writer = pathReader(data, definition);
      for (const { path, value } of missing)
        if (defaults.get(path) === ABSENT)
          writer.set(path, copyLive(value, types, { copiesUnregistered: true }));
    },
  };
}

import type { Binding } from '../save/bindings';
import { type Field, missingDefaults } from '../schema/defaults';
import { rootFields } from '../schema/instances';
import type { SaveDefinition } from '../schema/types';
import { ABSENT, childOf, containerKind, type Key, keysOf } from '../values/containers';
import type { Fields } from '../values/objects';
import { pathKey, pathReader } from '../values/paths';
import { copyLive } from '../values/tags';

// Where the definition's defaults do not say, what a manager or a store starts with serves as its defaults.

/**
 * What bound state held before a save was loaded into it.
 * @addon
 */
export interface StartingState {
  /** As top-level fields of the data. */
  fields: Fields;
  /** Nothing was played or loaded before, so what lies deeper in these fields is a default too. */
  isUntouched: boolean;
}

/** How a binding finds the fields that the game starts with and the data lacks, and fills in those that are new. */
export function startingFields(
  { fields, isUntouched }: StartingState,
  field: string | undefined,
  definition: SaveDefinition,
): Required<Pick<Binding, 'lacking' | 'complete'>> {
  const { types } = definition;
  /** The length of the paths of the state's own top-level fields. */
  const topDepth = field === undefined ? 1 : 2;

  /** An object that has no key in common with its stored form is a table with generated keys, and lacks nothing. */
  function sharesAKey(data: Fields, path: Key[]): boolean {
    const starting = pathReader(fields, definition).get(path) as object;
    const stored = pathReader(data, definition).get(path) as object;
    const kind = containerKind(stored, types);
    return !!kind && !!keysOf(starting, kind)?.some((key) => childOf(stored, kind, key) !== ABSENT);
  }

  function lacking(data: Fields, others: string[]): Field[] {
    return missingDefaults(fields, data, types).filter(
      ({ path }) =>
        !others.includes(path[0] as string) &&
        (path.length === 1 ||
          (isUntouched && (path.length === topDepth || sharesAKey(data, path.slice(0, -1))))),
    );
  }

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

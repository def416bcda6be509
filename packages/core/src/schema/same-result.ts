import { differences, sameValue } from '../values/compare';
import type { Fields } from '../values/objects';
import { pathKey } from '../values/paths';
import { tryParse } from './run-parse';
import type { SaveDefinition } from './types';

/**
 * Whether two results of `parse` are equal, apart from values that it changes on every run,
 * such as the time, a random id or a count of launches.
 */
export function isSameResult(definition: SaveDefinition, result: Fields | undefined, other: Fields): boolean {
  if (!result) return false;
  if (sameValue(result, other, definition.types)) return true;
  const changedPaths = (before: Fields, after: Fields | undefined): string[] =>
    differences(before, after ?? before, definition).map(({ path }) => pathKey(path));
  const unsteadyIn = (data: Fields): string[] => changedPaths(data, tryParse(definition, data));
  const unsteady = new Set(unsteadyIn(result).concat(unsteadyIn(other)));
  return unsteady.size > 0 && changedPaths(other, result).every((path) => unsteady.has(path));
}

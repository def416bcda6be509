import type { Fields } from '../values/objects';
import { pathKey, pathReader } from '../values/paths';
import { copyLive } from '../values/tags';
import { type Adjustment, standingAlone } from './adjusted';
import type { Changed, Stripped } from './parse-changes';
import type { SaveDefinition } from './types';
import { withValues } from './with-values';

// A `parse` that cannot read a newer build's pet may put a fallback in its place. Most of what differs then makes no
// sense alone, so the pet is kept whole. Earnings, refunds and a day's fresh start must not be taken for that.

interface Taken {
  changed: Changed[];
  cleared: Stripped[];
  usedUp: Stripped[];
}

/** The objects around these fields, the root apart, each as the key of its path. */
function holdersOf(fields: Stripped[]): Set<string> {
  const holders = new Set<string>();
  for (const { path } of fields)
    for (let depth = 1; depth < path.length; depth++) holders.add(pathKey(path.slice(0, depth)));
  return holders;
}

/** A number that rose or a date, such as the day of the day's tasks. A value that is unknown or too high is neither. */
const hasMovedOn = ({ value, shown }: Changed): boolean =>
  typeof value === 'string' ? /\d{4}|\d[-/.]\d/.test(value) : (value as number) < (shown as number);

/** Another number. One that `parse` lowered stays between the two, and so within a schema's bounds. */
const nudge = (value: number, shown: unknown): number =>
  value > (shown as number) ? value - 1 : value * 2 + 1;

/** The objects in which `parse` met something that it may not know. One with a used-up field must keep its refund. */
function suspectsOf(standing: Changed[], usedUp: Stripped[]): Set<string> {
  const suspects = holdersOf(standing.filter((field) => !hasMovedOn(field)));
  holdersOf(usedUp).forEach((holder) => void suspects.delete(holder));
  return suspects;
}

/** No schema of a save takes this, unless it catches whatever it cannot read. */
const NONSENSE = [[['?']]];

/** A value that `parse` emptied is worth keeping only if a schema could not read it. Any other has expired or been used. */
function withoutExpired(definition: SaveDefinition, data: Fields, changed: Changed[]): Changed[] {
  const isEmptied = ({ shown }: Changed): boolean => shown === null || shown === undefined;
  const isSchema = '~standard' in Object(definition.parse);
  const tries = isSchema ? changed.filter(isEmptied).map((field) => ({ ...field, value: NONSENSE })) : [];
  const caught = new Set(standingAlone(definition, data, tries).map(({ path }) => path));
  return changed.filter((field) => !isEmptied(field) || caught.has(field.path));
}

/**
 * What is kept of the values that `parse` changed or cleared: each value that stands alone, and for any other the
 * innermost object around it that is a fallback.
 */
export function adjustmentsToKeep(
  definition: SaveDefinition,
  { whole, data }: { whole: Fields; data: Fields },
  taken: Taken,
): Adjustment[] {
  let kept = standingAlone(definition, data, withoutExpired(definition, data, taken.changed));
  const standing = new Set<Stripped>(kept);
  const unsure = taken.changed.filter((field) => !standing.has(field));
  let loose = taken.cleared.concat(unsure);
  const suspects = loose.length ? suspectsOf(kept, taken.usedUp) : new Set<string>();
  if (!suspects.size) loose = [];

  // A fallback is the same whatever numbers the object held, so the objects are tried with other numbers.
  const nudges = (suspects.size ? unsure : [])
    .filter(({ value }) => typeof value === 'number')
    .map(({ from, value, shown }) => ({ path: from, value: nudge(value as number, shown) }));
  const nudged = pathReader(nudges.length ? withValues(definition, whole, nudges) : whole, definition);
  const [before, after] = [pathReader(whole, definition), pathReader(data, definition)];
  const deepest = loose.reduce((most, { path }) => Math.max(most, path.length), 0);
  for (let depth = deepest - 1; depth > 0; depth--) {
    const holderOf = ({ path }: Stripped): string =>
      path.length > depth ? pathKey(path.slice(0, depth)) : '';
    const objects = new Map<string, Changed>();
    for (const field of loose.filter((each) => suspects.has(holderOf(each)))) {
      const [from, path] = [field.from.slice(0, depth), field.path.slice(0, depth)];
      objects.set(holderOf(field), { from, path, value: nudged.get(from), shown: after.get(path) });
    }
    const replaced = standingAlone(definition, data, Array.from(objects.values()));
    const replacedPaths = new Set(replaced.map(({ path }) => pathKey(path)));
    const isOutside = (field: Stripped): boolean => !replacedPaths.has(holderOf(field));
    loose = loose.filter(isOutside);
    kept = kept
      .filter(isOutside)
      .concat(replaced.map((object) => ({ ...object, value: before.get(object.from) })));
  }
  return kept.map(({ path, value, shown }) => ({ path, value, shown: copyLive(shown, definition.types) }));
}

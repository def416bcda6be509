import type { Fields } from '../values/objects';
import { pathKey, pathReader } from '../values/paths';
import { copyLive } from '../values/tags';
import { type Adjustment, standingAlone } from './adjusted';
import type { Changed, Stripped } from './parse-changes';
import type { SaveDefinition } from './types';

// A schema that cannot read a newer build's pet may put a fallback in its place. Most of what differs then makes no
// sense alone, so the pet is kept whole.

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

/**
 * What is kept of the values that `parse` changed or cleared: each value that stands alone, and for any other the
 * innermost object around it that does.
 */
export function adjustmentsToKeep(
  definition: SaveDefinition,
  { whole, data }: { whole: Fields; data: Fields },
  { changed, cleared, usedUp }: Taken,
): Adjustment[] {
  let kept = standingAlone(definition, data, changed);
  const standing = new Set<Stripped>(kept);
  let loose = cleared.concat(changed.filter((field) => !standing.has(field)));
  // An object in which nothing was cleared and nothing stands alone holds earnings or a refund, which must stay.
  const withCause = holdersOf(loose.length ? cleared.concat(kept) : []);
  // A used-up field is not shown to `parse` again, so the object must keep its refund.
  const withUsedUp = holdersOf(usedUp);
  const mayBeFallback = (holder: string): boolean => withCause.has(holder) && !withUsedUp.has(holder);

  const [before, after] = [pathReader(whole, definition), pathReader(data, definition)];
  const deepest = loose.reduce((most, { path }) => Math.max(most, path.length), 0);
  for (let depth = deepest - 1; depth > 0; depth--) {
    const holderOf = ({ path }: Stripped): string =>
      path.length > depth ? pathKey(path.slice(0, depth)) : '';
    const objects = new Map<string, Changed>();
    for (const field of loose.filter((each) => mayBeFallback(holderOf(each)))) {
      const [from, path] = [field.from.slice(0, depth), field.path.slice(0, depth)];
      objects.set(holderOf(field), { from, path, value: before.get(from), shown: after.get(path) });
    }
    const replaced = standingAlone(definition, data, Array.from(objects.values()));
    const replacedPaths = new Set(replaced.map(({ path }) => pathKey(path)));
    const isOutside = (field: Stripped): boolean => !replacedPaths.has(holderOf(field));
    loose = loose.filter(isOutside);
    kept = kept.filter(isOutside).concat(replaced);
  }
  return kept.map(({ path, value, shown }) => ({ path, value, shown: copyLive(shown, definition.types) }));
}

import type { Fields } from '../values/objects';
import { pathKey, pathReader } from '../values/paths';
import { copyLive } from '../values/tags';
import { type Adjustment, hasMovedOn, standingAlone } from './adjusted';
import type { Changed, Stripped } from './parse-changes';
import { caughtAmong } from './schema-catch';
import type { SaveDefinition } from './types';
import { withValues } from './with-values';

// A `parse` that cannot read a newer build's pet may put a fallback in its place. Most of what differs then makes no
// sense alone, so the pet is kept whole. Earnings, refunds and a day's fresh start must not be taken for that.

interface Taken {
  changed: Changed[];
  cleared: Stripped[];
  usedUp: Stripped[];
}

/** The objects around a field, the root apart, each as the key of its path. */
const holdersAround = ({ path }: Stripped): string[] =>
  path.slice(1).map((_, at) => pathKey(path.slice(0, at + 1)));

function holdersOf(fields: Stripped[]): Set<string> {
  const holders = new Set<string>();
  for (const field of fields) for (const holder of holdersAround(field)) holders.add(holder);
  return holders;
}

/** The objects that hold some of `causes`, and no other value that stands alone and so could explain a fallback. */
function explainedBy(causes: Changed[], standing: Changed[]): Set<string> {
  const [explained, known] = [holdersOf(causes), new Set(causes)];
  holdersOf(standing.filter((field) => !known.has(field))).forEach((holder) => void explained.delete(holder));
  return explained;
}

/** Another number. One that `parse` lowered stays between the two, and so within a schema's bounds. */
const nudge = (value: number, shown: unknown): number =>
  value > (shown as number) ? value - 1 : value * 2 + 1;

/** A fallback is the same whatever numbers the object held, so the objects are tried with other numbers. */
function withOtherNumbers(definition: SaveDefinition, whole: Fields, unsure: Changed[]): Fields {
  const nudges = unsure
    .filter(({ value }) => typeof value === 'number')
    .map(({ from, value, shown }) => ({ path: from, value: nudge(value as number, shown) }));
  return nudges.length ? withValues(definition, whole, nudges) : whole;
}

/** A value that `parse` emptied is worth keeping only if a schema could not read it. Any other has expired or been used. */
function expiredAmong(definition: SaveDefinition, data: Fields, changed: Changed[]): Set<Changed> {
  const emptied = changed.filter(({ shown }) => shown === null || shown === undefined);
  const caught = new Set(caughtAmong(definition, data, emptied));
  return new Set(emptied.filter((field) => !caught.has(field)));
}

interface Kept {
  adjusted: Adjustment[];
  /** Whether a field is part of an object that is kept whole. */
  isInFallback(field: Stripped): boolean;
}

/**
 * What is kept of the values that `parse` changed or cleared: each value that stands alone, and for any other the
 * innermost object around it that is a fallback.
 */
export function adjustmentsToKeep(
  definition: SaveDefinition,
  { whole, data }: { whole: Fields; data: Fields },
  taken: Taken,
): Kept {
  const expired = expiredAmong(definition, data, taken.changed);
  let kept = standingAlone(
    definition,
    data,
    taken.changed.filter((field) => !expired.has(field)),
  );
  const standing = new Set<Stripped>(kept);
  const unsure = taken.changed.filter((field) => !standing.has(field));
  const movedOn = kept.filter(hasMovedOn);
  const freshStarts = explainedBy(movedOn, kept);
  let loose = taken.cleared
    .concat(unsure)
    .filter((field) => holdersAround(field).some((holder) => !freshStarts.has(holder)));
  // These are fallbacks only if a schema catches them.
  const deliberate = explainedBy(movedOn.concat(Array.from(expired)), kept);
  // An object with a used-up field must keep its refund.
  holdersOf(taken.usedUp).forEach((holder) => void deliberate.add(holder));
  const [before, after] = [pathReader(whole, definition), pathReader(data, definition)];
  const nudged = loose.length ? pathReader(withOtherNumbers(definition, whole, unsure), definition) : before;

  function fallbacksAmong(objects: Changed[]): Changed[] {
    const caught = new Set(standingAlone(definition, data, caughtAmong(definition, data, objects)));
    const tries = objects
      .filter((object) => !caught.has(object) && !deliberate.has(pathKey(object.path)))
      .map((object) => ({ ...object, value: nudged.get(object.from) }));
    const constant = new Set(standingAlone(definition, data, tries).map(({ path }) => path));
    return objects.filter((object) => caught.has(object) || constant.has(object.path));
  }

  const fallbacks = new Set<string>();
  const deepest = loose.reduce((most, { path }) => Math.max(most, path.length), 0);
  for (let depth = deepest - 1; depth > 0; depth--) {
    const holderOf = ({ path }: Stripped): string =>
      path.length > depth ? pathKey(path.slice(0, depth)) : '';
    const objects = new Map<string, Changed>();
    for (const field of loose) {
      const [from, path, holder] = [field.from.slice(0, depth), field.path.slice(0, depth), holderOf(field)];
      if (holder && !freshStarts.has(holder))
        objects.set(holder, { from, path, value: before.get(from), shown: after.get(path) });
    }
    const replaced = fallbacksAmong(Array.from(objects.values()));
    for (const { path } of replaced) fallbacks.add(pathKey(path));
    const isOutside = (field: Stripped): boolean => !fallbacks.has(holderOf(field));
    loose = loose.filter(isOutside);
    kept = kept.filter(isOutside).concat(replaced);
  }
  return {
    adjusted: kept.map(({ path, value, shown }) => ({
      path,
      value,
      shown: copyLive(shown, definition.types),
    })),
    isInFallback: (field) =>
      fallbacks.size > 0 && holdersAround(field).some((holder) => fallbacks.has(holder)),
  };
}

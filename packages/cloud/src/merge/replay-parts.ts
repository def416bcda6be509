/** A `once` change that runs again on other data may leave out a part of what it did, or give another thing. */
import { type Difference, type Path, pathReader } from '@savekit/core';
import { applyChange } from './items';
import { placeKey } from './place';
import { isAmountValue } from './sum';
import { ABSENT, isBlank, isList, type Schema, same } from './values';

const holderOf = ({ path }: Difference): string => placeKey(path.slice(0, -1));

const placesOn = (path: Path): string[] => path.map((_, at) => placeKey(path.slice(0, at + 1)));

const itemsOf = (value: unknown): unknown[] =>
  isList(value) || value instanceof Set ? Array.from(value) : [];

/** A new entry or record. */
function isAddition({ path, before, after }: Difference): boolean {
  return path.length > 1 && isBlank(before) && !isBlank(after);
}

const isCell = ({ path }: Difference): boolean => typeof path[path.length - 1] === 'number';

/** Another run may give a new record another id, and may find a record in another cell. */
const mayMove = (change: Difference): boolean => isAddition(change) || isCell(change);

/** Tells whether `effect` does something in the place of a change. */
function placeTest(effect: Difference[]): (change: Difference) => boolean {
  const changed = new Set(effect.map(({ path }) => placeKey(path)));
  const around = new Set(([] as string[]).concat(...effect.map(({ path }) => placesOn(path))));
  const holders = new Set(effect.filter(mayMove).map(holderOf));
  return (change) =>
    around.has(placeKey(change.path)) ||
    placesOn(change.path).some((place) => changed.has(place)) ||
    (mayMove(change) && holders.has(holderOf(change)));
}

/** The list or the table that the change takes something out of, if that is all it does. */
function takenFrom(change: Difference): string | undefined {
  if (!('after' in change || change.appended)) return holderOf(change);
  const isShortened = itemsOf(change.after).length < itemsOf(change.before).length;
  return isShortened ? placeKey(change.path) : undefined;
}

/** Whether `held` has the items that are in `items` and not in `apartFrom`. */
function holdsItems(held: unknown, items: unknown, apartFrom: unknown, { types }: Schema): boolean {
  const [list, from, to] = [held, items, apartFrom].map(itemsOf) as [unknown[], unknown[], unknown[]];
  return !!applyChange(list, from, to, types);
}

/**
 * The changes of a call's first run that its second run did not make, and that the data, read by `get`, does not hold already.
 * A removal counts if the second run took something else in its place, as `splice(-1, 1)` does.
 */
function skippedChanges(
  first: Difference[],
  again: Difference[],
  get: (path: Path) => unknown,
  schema: Schema,
): Difference[] {
  const isTouched = placeTest(again);
  const shrunk = new Set(again.map(takenFrom));
  for (const change of again.filter(isAddition)) shrunk.delete(holderOf(change));

  return first.filter((change) => {
    const { path, before, after, appended } = change;
    const held = get(path);
    const source = takenFrom(change);
    if (source !== undefined) {
      const isThere = 'after' in change ? holdsItems(held, before, after, schema) : held !== ABSENT;
      return isThere ? !isTouched(change) : shrunk.has(source);
    }
    if (isTouched(change)) return false;
    return appended ? !holdsItems(held, appended, [], schema) : !same(held, after, schema.types);
  });
}

/** Whether the second run did no more than the first, but added other things. */
function addsOtherThings(first: Difference[], again: Difference[], { types }: Schema): boolean {
  const addedBy = (effect: Difference[]): unknown[] =>
    effect
      .filter((change) => change.appended || isAddition(change))
      .map(({ path, after, appended }) => appended ?? [path, after]);
  return again.every(placeTest(first)) && !same(addedBy(first), addedBy(again), types);
}

/**
 * - `lacking`: the data lacks something that the call changed or took, such as the sword that it strengthened.
 * - `partial`: an item or a mark is missing. An amount may be, since a level need not rise again.
 * - `other`: it gave other things, by a random draw or because their ids come from the data.
 */
export type SecondRun = 'whole' | 'lacking' | 'partial' | 'other';

export function judgeSecondRun(
  first: Difference[],
  again: Difference[],
  data: object,
  schema: Schema,
): SecondRun {
  const { get } = pathReader(data, schema);
  const skipped = skippedChanges(first, again, get, schema);
  const isLacking = (change: Difference): boolean =>
    takenFrom(change) !== undefined ||
    (!isBlank(change.before) && (isCell(change) || get(change.path) === ABSENT));
  if (skipped.some(isLacking)) return 'lacking';
  if (skipped.some(({ after }) => !isAmountValue(after))) return 'partial';
  return addsOtherThings(first, again, schema) ? 'other' : 'whole';
}

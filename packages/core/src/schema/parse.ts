import { attempt } from '../kv/attempt';
import { commonKind, sameValue } from '../values/compare';
import { ABSENT, childOf, containerKind, type Key, keysOf, valuesOf } from '../values/containers';
import { type Fields, isObject, kindOf } from '../values/objects';
import { pairRecords } from '../values/pairing';
import { pathReader } from '../values/paths';
import { type Adjustment, standingAlone, withValues } from './adjusted';
import { clearedAmong, isWithin, replacedObjects, type Stripped } from './cleared';
import type { Field } from './defaults';
import { findConstants, runParse, tryParse } from './run-parse';
import { isSameResult } from './same-result';
import type { SaveDefinition } from './types';

/** What the game gets, and what `parse` kept from it. The paths are those in `data`. */
export interface Parsed {
  data: Fields;
  hidden: Field[];
  adjusted: Adjustment[];
  /** Fields that `parse` stripped for the first time, and whose presence changed its result. The paths are those before `parse`. */
  usedUp: Key[][];
}

/** A change of type, such as numeric text to a number, is a repair that every build wants. */
function isWorthKeeping(before: unknown, after: unknown): boolean {
  return kindOf(before) === kindOf(after) && !Number.isNaN(before);
}

function findChanges(
  definition: SaveDefinition,
  input: Fields,
  output: Fields,
): { stripped: Stripped[]; adjusted: Adjustment[] } {
  const { types } = definition;
  const stripped: Stripped[] = [];
  const adjusted: Adjustment[] = [];

  function compareLists(before: object, after: object, from: Key[], path: Key[]): void {
    const cells = valuesOf(before, 'list');
    const parsedCells = valuesOf(after, 'list');
    const count = adjusted.length;
    const pairs = cells.some(isObject) ? pairRecords(cells, parsedCells, path, definition) : [];
    const taken = new Set(pairs);
    let isInPlace = cells.length === parsedCells.length;
    cells.forEach((cell, index) => {
      // In a list of unchanged length, a record whose text `parse` tidied is still in its place.
      const isOnlyCandidate = cells.length === parsedCells.length && !taken.has(index);
      const to = isObject(cell) ? (pairs[index] ?? (isOnlyCandidate ? index : undefined)) : index;
      isInPlace &&= to === index && (isObject(cell) || Object.is(cell, parsedCells[index]));
      if (to !== undefined && isObject(cell))
        compare(cell, parsedCells[to], from.concat(index), path.concat(to));
    });
    if (isInPlace) return;
    // Sorting a list, or dropping its repeats, loses nothing.
    const remaining = new Set(parsedCells);
    const isLossless = cells.every((cell, index) =>
      isObject(cell) ? pairs[index] !== undefined : remaining.has(cell),
    );
    if (isLossless) return;
    adjusted.length = count;
    adjusted.push({ path, value: before, shown: after });
  }

  function compare(before: unknown, after: unknown, from: Key[], path: Key[]): void {
    // A parse may turn plain fields into an instance, so the class is not compared.
    const kind =
      containerKind(before, types) === 'fields' && containerKind(after, types) === 'fields'
        ? 'fields'
        : commonKind(before, after, types);
    if (kind === 'list') compareLists(before as object, after as object, from, path);
    else if (kind) {
      const values = valuesOf(before as object, kind);
      (keysOf(before as object, kind) as Key[]).forEach((key, index) => {
        const value = values[index];
        const parsed = childOf(after as object, kind, key);
        if (parsed === ABSENT) stripped.push({ from: from.concat(key), path: path.concat(key), value });
        else if (!Object.is(value, parsed)) compare(value, parsed, from.concat(key), path.concat(key));
      });
    } else if (isWorthKeeping(before, after) && !sameValue(before, after, types)) {
      adjusted.push({ path, value: before, shown: after });
    }
  }

  compare(input, output, [], []);
  return { stripped, adjusted };
}

/** The fields that an earlier `parse` stripped. */
export interface AlreadyStripped {
  paths: Key[][];
  /** Recognises such a field, which a migration may have moved. */
  includes(field: Stripped): boolean;
}

const without = (definition: SaveDefinition, data: Fields, paths: Key[][]): Fields =>
  withValues(
    definition,
    data,
    paths.map((path) => ({ path, value: ABSENT })),
  );

/** A field that was stripped before is shown only to a `parse` that keeps it. Throws on a refusal. */
function parseFields(definition: SaveDefinition, whole: Fields, earlier: AlreadyStripped): Parsed {
  const withEveryField = earlier.paths.length ? tryParse(definition, whole) : runParse(definition, whole);
  let data = withEveryField;
  let input = whole;
  let changes = data && findChanges(definition, whole, data);
  const withheld = changes
    ? changes.stripped.filter(earlier.includes).map(({ from }) => from)
    : earlier.paths;
  if (withheld.length) {
    input = without(definition, whole, withheld);
    data = withEveryField ? (tryParse(definition, input) ?? withEveryField) : runParse(definition, input);
    changes = findChanges(definition, whole, data);
  }
  // Only this input brings out a constant that `parse` falls back on.
  if (!sameValue(input, data, definition.types)) findConstants(definition, input);
  const missing = changes?.stripped ?? [];
  const cleared = clearedAmong(
    definition,
    data as Fields,
    missing.filter((field) => !earlier.includes(field)),
  );
  const clearedFields = new Set(cleared);
  const stripped = missing.filter((field) => !clearedFields.has(field));
  const replaced = replacedObjects(
    definition,
    { whole, data: data as Fields },
    { cleared, hidden: stripped },
  );
  const changed = (changes?.adjusted ?? []).filter(
    ({ path }) => !replaced.some((outer) => isWithin(path, outer.path)),
  );
  const fresh = stripped.filter((field) => !earlier.includes(field)).map(({ from }) => from);
  const changesResult = (paths: Key[][]): boolean =>
    paths.length > 0 &&
    !isSameResult(
      definition,
      tryParse(definition, without(definition, whole, withheld.concat(paths))),
      data as Fields,
      input,
    );
  const nameOf = (path: Key[]): Key | undefined => path[path.length - 1];
  // Most stripped fields are only unknown to this build, which one more run of `parse` shows for all of them.
  const suspects = changesResult(fresh) ? Array.from(new Set(fresh.map(nameOf))) : [];
  const usedNames = new Set(
    suspects.filter((name) => changesResult(fresh.filter((path) => nameOf(path) === name))),
  );
  return {
    data: data as Fields,
    usedUp: fresh.filter((path) => usedNames.has(nameOf(path))),
    hidden: stripped.map(({ path, value }) => ({ path, value })),
    adjusted: standingAlone(definition, data as Fields, changed).concat(replaced),
  };
}

/**
 * Parses the whole data, in which each `earlier` adjustment stands at its value from before `parse`.
 * Those values count only if they affect nothing else: a stored day that is put back must not restart the day's tasks.
 */
export function parseWhole(
  definition: SaveDefinition,
  whole: Fields,
  stripped: AlreadyStripped,
  earlier: Adjustment[],
): Parsed {
  if (!earlier.length) return parseFields(definition, whole, stripped);
  const fromBefore = attempt(() => parseFields(definition, whole, stripped));
  const asPlayed = withValues(
    definition,
    whole,
    earlier.map(({ path, shown }) => ({ path, value: shown })),
  );
  const fromShown = fromBefore
    ? attempt(() => parseFields(definition, asPlayed, stripped))
    : parseFields(definition, asPlayed, stripped);
  if (!fromBefore || !fromShown) return (fromBefore ?? fromShown) as Parsed;
  const reader = pathReader(fromShown.data, definition);
  const masked = withValues(
    definition,
    fromBefore.data,
    earlier.map(({ path }) => ({ path, value: reader.get(path) })),
  );
  return isSameResult(definition, masked, fromShown.data) ? fromBefore : fromShown;
}

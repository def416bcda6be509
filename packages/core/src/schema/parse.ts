import { commonKind, sameValue } from '../values/compare';
import { ABSENT, childOf, containerKind, type Key, keysOf, valuesOf } from '../values/containers';
import { type Fields, isObject, isPromise, kindOf } from '../values/objects';
import { pairRecords } from '../values/pairing';
import { pathReader } from '../values/paths';
import { copyLive } from '../values/tags';
import type { Field } from './defaults';
import { rootFields } from './instances';
import type { SaveDefinition, SchemaResult } from './types';

/** A value that `parse` changed. `value` is what was stored, and stands until the game changes `shown`. */
export interface Adjustment extends Field {
  shown: unknown;
}

/** What the game gets, and what `parse` kept from it. The paths are those in `data`. */
export interface Parsed {
  data: Fields;
  hidden: Field[];
  adjusted: Adjustment[];
}

/** A field of the data that went into `parse` and did not come out. */
export interface Stripped extends Field {
  /** Its path before `parse`, which may have sorted or filtered a list. */
  from: Key[];
}

/** Runs the game's `parse` on a copy. Throws when it refuses. */
export function runParse({ parse, types }: SaveDefinition, data: Fields): Fields {
  const input = copyLive(data, types);
  if (!parse) return input;
  // Some schemas are functions too, so the standard's mark is looked for first.
  const result = (
    '~standard' in parse ? parse['~standard'].validate(input) : { value: parse(input) }
  ) as SchemaResult<unknown>;
  if (result.issues) {
    const { path = [], message = 'refused' } = result.issues[0] ?? {};
    throw new Error(`${path.map((part) => String(isObject(part) ? part.key : part)).join('.')}: ${message}`);
  }
  const fields = isPromise(result.value) ? undefined : rootFields(result.value);
  if (!fields) throw new Error('parse must return a plain object, synchronously');
  return fields;
}

function tryParse(definition: SaveDefinition, data: Fields): Fields | undefined {
  try {
    return runParse(definition, data);
  } catch {
    return undefined;
  }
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

/** Each group costs one more run of `parse`. */
const MOST_FINE_GROUPS = 16;

function groupBy(adjusted: Adjustment[], nameOf: (path: Key[]) => string): Adjustment[][] {
  const groups = new Map<string, Adjustment[]>();
  for (const adjustment of adjusted) {
    const name = nameOf(adjustment.path);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(adjustment);
  }
  return Array.from(groups.values());
}

/**
 * The adjustments that stand alone: with the stored value back, `parse` gives the same data, as for a clamp.
 * A refund does not stand alone, and must stay in the data together with the removal that it pays for.
 */
function standingAlone(definition: SaveDefinition, data: Fields, adjusted: Adjustment[]): Adjustment[] {
  const { types } = definition;
  const fine = groupBy(adjusted, (path) =>
    path.map((key) => (typeof key === 'number' ? '*' : key)).join('.'),
  );
  const groups = fine.length <= MOST_FINE_GROUPS ? fine : groupBy(adjusted, (path) => String(path[0]));
  const alone = groups.filter((group) => {
    const reverted = copyLive(data, types);
    const reader = pathReader(reverted, definition);
    for (const { path, value } of group) reader.set(path, value);
    return sameValue(tryParse(definition, reverted), data, types);
  });
  return ([] as Adjustment[])
    .concat(...alone)
    .map((kept) => ({ ...kept, shown: copyLive(kept.shown, types) }));
}

/** The fields that an earlier `parse` stripped. */
export interface AlreadyStripped {
  paths: Key[][];
  /** Recognises such a field, which a migration may have moved. */
  includes(field: Stripped): boolean;
}

/** Parses the whole data. A field that was stripped before is shown only to a `parse` that keeps it. Throws on a refusal. */
export function parseWhole(definition: SaveDefinition, whole: Fields, earlier: AlreadyStripped): Parsed {
  const withEveryField = earlier.paths.length ? tryParse(definition, whole) : runParse(definition, whole);
  let data = withEveryField;
  let changes = data && findChanges(definition, whole, data);
  const withheld = changes
    ? changes.stripped.filter(earlier.includes).map(({ from }) => from)
    : earlier.paths;
  if (withheld.length) {
    const input = copyLive(whole, definition.types);
    const reader = pathReader(input, definition);
    for (const path of withheld) reader.set(path, ABSENT);
    data = withEveryField ? (tryParse(definition, input) ?? withEveryField) : runParse(definition, input);
    changes = findChanges(definition, whole, data);
  }
  return {
    data: data as Fields,
    hidden: (changes?.stripped ?? []).map(({ path, value }) => ({ path, value })),
    adjusted: standingAlone(definition, data as Fields, changes?.adjusted ?? []),
  };
}

import { commonKind, sameValue } from '../values/compare';
import { ABSENT, childOf, containerKind, type Key, keysOf, valuesOf } from '../values/containers';
import { type Fields, isObject, kindOf } from '../values/objects';
import { pairRecords } from '../values/pairing';
import type { Adjustment } from './adjusted';
import type { Field } from './defaults';
import type { SaveDefinition } from './types';

// Compares what went into `parse` with what came out.

/** A field of the data that went into `parse` and did not come out. */
export interface Stripped extends Field {
  /** Its path before `parse`, which may have sorted or filtered a list. */
  from: Key[];
}

export interface Changed extends Adjustment, Stripped {}

export interface ParseChanges {
  stripped: Stripped[];
  changed: Changed[];
}

/** A change of type, such as numeric text to a number, is a repair that every build wants. Emptying a value is none. */
function isWorthKeeping(before: unknown, after: unknown): boolean {
  if (after === null || after === undefined) return !!before;
  return kindOf(before) === kindOf(after) && !Number.isNaN(before);
}

export function findChanges(definition: SaveDefinition, input: Fields, output: Fields): ParseChanges {
  const { types } = definition;
  const stripped: Stripped[] = [];
  const changed: Changed[] = [];

  function compareLists(before: object, after: object, from: Key[], path: Key[]): void {
    const cells = valuesOf(before, 'list');
    const parsedCells = valuesOf(after, 'list');
    const count = changed.length;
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
    changed.length = count;
    changed.push({ from, path, value: before, shown: after });
  }

  function compare(before: unknown, after: unknown, from: Key[], path: Key[]): void {
    // Most of the data comes out as it went in, and this comparison builds no paths.
    if (from.length && sameValue(before, after, types)) return;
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
    } else if (isWorthKeeping(before, after)) changed.push({ from, path, value: before, shown: after });
  }

  compare(input, output, [], []);
  return { stripped, changed };
}

import { sameValue } from '../values/compare';
import type { Key } from '../values/containers';
import type { Fields } from '../values/objects';
import type { Adjustment } from './adjusted';
import { clearedAmong } from './cleared';
import type { Field } from './defaults';
import { adjustmentsToKeep } from './fallbacks';
import { findChanges, type ParseChanges, type Stripped } from './parse-changes';
import { findConstants, runParse, tryParse } from './run-parse';
import type { SaveDefinition } from './types';
import { usedUpAmong } from './used-up';
import { without } from './with-values';

/** What the game gets, and what `parse` kept from it. The paths are those in `data`. */
export interface Parsed {
  data: Fields;
  hidden: Field[];
  adjusted: Adjustment[];
  /** Fields that `parse` stripped for the first time, and whose presence changed its result. The paths are those before `parse`. */
  usedUp: Key[][];
}

/** The fields that an earlier `parse` stripped. */
export interface AlreadyStripped {
  paths: Key[][];
  /** Recognises such a field, which a migration may have moved. */
  includes(field: Stripped): boolean;
}

interface Run extends ParseChanges {
  /** The whole data, less the fields that `parse` was not shown. */
  input: Fields;
  data: Fields;
}

/** A field that was stripped before is shown only to a `parse` that keeps it. Throws on a refusal. */
function runWithholding(definition: SaveDefinition, whole: Fields, earlier: AlreadyStripped): Run {
  const runOf = (input: Fields, data: Fields): Run => ({
    input,
    data,
    ...findChanges(definition, whole, data),
  });
  const withEveryField = earlier.paths.length ? tryParse(definition, whole) : runParse(definition, whole);
  if (!withEveryField) {
    const input = without(definition, whole, earlier.paths);
    return runOf(input, runParse(definition, input));
  }
  const first = runOf(whole, withEveryField);
  const withheld = first.stripped.filter(earlier.includes).map(({ from }) => from);
  if (!withheld.length) return first;
  const input = without(definition, whole, withheld);
  return runOf(input, tryParse(definition, input) ?? withEveryField);
}

/** Runs `parse`, and sorts what it took away or changed. Throws on a refusal. */
export function parseFields(definition: SaveDefinition, whole: Fields, earlier: AlreadyStripped): Parsed {
  const { input, data, stripped, changed } = runWithholding(definition, whole, earlier);
  // Only this input brings out a constant that `parse` falls back on.
  if (!sameValue(input, data, definition.types)) findConstants(definition, input);
  const fresh = stripped.filter((field) => !earlier.includes(field));
  const cleared = clearedAmong(definition, data, fresh);
  const clearedFields = new Set(cleared);
  const isHidden = (field: Stripped): boolean => !clearedFields.has(field);
  const usedUp = usedUpAmong(definition, { input, data }, fresh.filter(isHidden));
  const { adjusted, isInFallback } = adjustmentsToKeep(
    definition,
    { whole, data },
    { changed, cleared, usedUp },
  );
  const hidden = stripped.filter((field) => isHidden(field) && !isInFallback(field));
  return {
    data,
    usedUp: usedUp.filter((field) => !isInFallback(field)).map(({ from }) => from),
    hidden: hidden.map(({ path, value }) => ({ path, value })),
    adjusted,
  };
}

import { attempt } from '../kv/attempt';
import { isRecord } from '../values/classes';
import { sameValue } from '../values/compare';
import type { Fields } from '../values/objects';
import { pathKey, pathReader } from '../values/paths';
import { type Adjustment, groupsOf, hasMovedOn } from './adjusted';
import { type AlreadyStripped, type Parsed, parseFields } from './parse';
import { tryParse } from './run-parse';
import { isSameResult } from './same-result';
import type { SaveDefinition } from './types';
import { withValues } from './with-values';

// Where an earlier `parse` changed a value, this one may read either the value from before or the one that the game was shown.

/** Whether a result from these values from before differs from `asShown` in their own places only. */
function affectsNothingElse(
  definition: SaveDefinition,
  adjusted: Adjustment[],
  result: Fields | undefined,
  asShown: Fields,
): boolean {
  const reader = pathReader(asShown, definition);
  const masks = adjusted.map(({ path }) => ({ path, value: reader.get(path) }));
  return isSameResult(definition, result && withValues(definition, result, masks), asShown);
}

/**
 * The values that were taken for clamps or fallbacks, but that `parse` builds on, as on a day or a streak.
 * The value from before is still replaced, while the value that the game was shown has moved on.
 */
function inPlayAmong(
  definition: SaveDefinition,
  earlier: Adjustment[],
  fromBefore: Parsed,
  fromShown: Parsed,
): Set<Adjustment> {
  const { types } = definition;
  const replaced = new Set(fromBefore.adjusted.map(({ path }) => pathKey(path)));
  const reader = pathReader(fromShown.data, definition);
  function isInPlay({ path, shown }: Adjustment): boolean {
    const next = reader.get(path);
    if (!replaced.has(pathKey(path)) || sameValue(next, shown, types)) return false;
    return isRecord(shown, types) || hasMovedOn({ path, value: shown, shown: next });
  }
  return new Set(earlier.filter(isInPlay));
}

function harmlessAmong(definition: SaveDefinition, asPlayed: Fields, adjusted: Adjustment[]): Adjustment[] {
  const asShown = tryParse(definition, asPlayed);
  const harmless = groupsOf(adjusted).filter(
    (group) =>
      asShown && affectsNothingElse(definition, group, tryParse(definition, asPlayed, group), asShown),
  );
  return ([] as Adjustment[]).concat(...harmless);
}

/**
 * The values from before that `parse` does not take as they are. A later version that takes one may build on it,
 * as on a level. That also lets through a day of the month that comes round again on the day of the update.
 */
export function stillChanged(definition: SaveDefinition, whole: Fields, earlier: Adjustment[]): Adjustment[] {
  if (!earlier.length) return earlier;
  const reader = pathReader(tryParse(definition, whole), definition);
  return earlier.filter(({ path, value }) => !sameValue(reader.get(path), value, definition.types));
}

/**
 * Parses the whole data, in which each `earlier` adjustment stands at its value from before `parse`.
 * Such a value counts only if it affects nothing else: a stored day that is put back must not restart the day's tasks.
 */
export function parseWhole(
  definition: SaveDefinition,
  whole: Fields,
  stripped: AlreadyStripped,
  earlier: Adjustment[],
): Parsed {
  const parse = (data: Fields): Parsed => parseFields(definition, data, stripped);
  if (!earlier.length) return parse(whole);
  const fromBefore = attempt(() => parse(whole));
  const shownValues = earlier.map(({ path, shown }) => ({ path, value: shown }));
  const asPlayed = withValues(definition, whole, shownValues);
  if (!fromBefore) return parse(asPlayed);
  const fromShown = attempt(() => parse(asPlayed));
  if (!fromShown) return fromBefore;
  const inPlay = inPlayAmong(definition, earlier, fromBefore, fromShown);
  if (!inPlay.size && affectsNothingElse(definition, earlier, fromBefore.data, fromShown.data))
    return fromBefore;

  // The day that must stay as it was shown does not take a newer build's level with it.
  const others = earlier.filter((adjustment) => !inPlay.has(adjustment));
  const harmless = earlier.length > 1 ? harmlessAmong(definition, asPlayed, others) : [];
  const fromBoth = harmless.length
    ? attempt(() => parse(withValues(definition, asPlayed, harmless)))
    : undefined;
  return fromBoth && affectsNothingElse(definition, harmless, fromBoth.data, fromShown.data)
    ? fromBoth
    : fromShown;
}

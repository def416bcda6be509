import { sameValue } from '../values/compare';
import { ABSENT } from '../values/containers';
import { groupBy } from '../values/group-by';
import { type Fields, kindOf } from '../values/objects';
import { pathReader } from '../values/paths';
import type { Field } from './defaults';
import { tryParse } from './run-parse';
import { isSameResult } from './same-result';
import type { SaveDefinition } from './types';

// An older build's `parse` may clamp a value that a newer build stored. The value from before is kept beside the data.

/** A value that `parse` changed. `value` is what was stored, and stands until the game changes `shown`. */
export interface Adjustment extends Field {
  shown: unknown;
}

/** As in `2027-01-02`, `20270102`, `2027-W01`, `1/2/2027` and `Sat Jan 02 2027`, but not in an id such as `hero_2001`. */
const DATE_TEXT = /^20\d\d(\D{1,2}\d|\d{2,4}$)|\d[ /.-]20\d\d\b/;

/** A Date that `parse` moved back is a clamp. */
function isNewDate({ value, shown }: Adjustment): boolean {
  if (typeof shown === 'string') return DATE_TEXT.test(shown);
  return kindOf(shown) === 'Date' && (value as Date) < (shown as Date);
}

/** NaN unless it is a number, or digits as in `1-10`. */
function orderOf(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^[\d/.-]+$/.test(value)
    ? Number(value.replace(/\D/g, ''))
    : Number.NaN;
}

/** A date or a number that rose, such as the day of the day's tasks. A value that is unknown or too high is neither. */
export const hasMovedOn = (adjustment: Adjustment): boolean =>
  isNewDate(adjustment) || orderOf(adjustment.value) < orderOf(adjustment.shown);

/** Each group costs one more run of `parse`. */
const MOST_FINE_GROUPS = 16;

/** The adjustments that are tried together, such as the level of every record in a list. */
export function groupsOf<Each extends Adjustment>(adjusted: Each[]): Each[][] {
  const fine = groupBy(adjusted, ({ path }) =>
    path.map((key) => (typeof key === 'number' ? '*' : key)).join('.'),
  );
  const groups = fine.size <= MOST_FINE_GROUPS ? fine : groupBy(adjusted, ({ path }) => String(path[0]));
  return Array.from(groups.values());
}

function leavesDataAsItIs(definition: SaveDefinition, data: Fields, adjusted: Adjustment[]): boolean {
  return isSameResult(definition, tryParse(definition, data, adjusted), data);
}

/**
 * The adjustments that stand alone: with the value from before back, `parse` gives the same data, as for a clamp.
 * A refund does not stand alone, and must stay in the data together with the removal that it pays for.
 */
export function standingAlone<Each extends Adjustment>(
  definition: SaveDefinition,
  data: Fields,
  adjusted: Each[],
): Each[] {
  if (!adjusted.length) return adjusted;
  // A value that `parse` changes again on every run, such as a count of launches, is no clamp.
  const [now, again] = [pathReader(data, definition), pathReader(tryParse(definition, data), definition)];
  const steady = adjusted.filter(({ path }) => sameValue(now.get(path), again.get(path), definition.types));
  const standing = groupsOf(steady).filter((group) => leavesDataAsItIs(definition, data, group));
  return ([] as Each[]).concat(...standing);
}

/**
 * The adjustments that `parse` would still make after the game's changes. Once the game raises the limit that
 * a value was clamped to, the next launch must not bring the higher value back. It is the same list if all stand.
 */
export function stillAdjusted(
  definition: SaveDefinition,
  data: Fields,
  adjusted: Adjustment[],
): Adjustment[] {
  if (leavesDataAsItIs(definition, data, adjusted)) return adjusted;
  const standing = standingAlone(definition, data, adjusted);
  return standing.length === adjusted.length ? adjusted : standing;
}

/** What `parse` put in the place of a placeholder, such as the day on which the game began, is the player's value. */
export function withoutPlaceholders(
  definition: SaveDefinition,
  adjusted: Adjustment[],
  defaults: Fields,
): Adjustment[] {
  const reader = pathReader(defaults, definition);
  function isPlaceholder({ path, value }: Adjustment): boolean {
    const initial = reader.get(path);
    if (initial === ABSENT) return value === 0 || value === '';
    // A default such as `'auto'`, 0 or -1 is one. An amount is none.
    return !(typeof value === 'number' && value > 0) && sameValue(initial, value, definition.types);
  }
  return adjusted.filter((adjustment) => !isPlaceholder(adjustment));
}

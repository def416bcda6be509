/** Rules that are the game's own functions. */
import { copyValue } from '@savekit/core';
import { attempt, type Place, refuse } from './place';
import type { MergedSaves, MergeFunction } from './types';
import { ABSENT, isKnown, isPrimitive, type Sides, same } from './values';

export function callRule(rule: MergeFunction<unknown>, { base, local, cloud }: Sides, place: Place): unknown {
  const { types } = place.schema;
  // Copying three whole saves is costly, so only a function that declares the parameter gets them.
  const saves = rule.length > 3 ? place.saves : undefined;
  if (!isKnown(base, types) || !isKnown(saves?.base, types)) return refuse('no_base', place);
  const copy = (value: unknown): unknown => {
    if (value === ABSENT) return undefined;
    return isPrimitive(value) ? value : copyValue(value, types);
  };
  let merged: unknown;
  try {
    const whole = saves && { base: copy(saves.base), local: copy(saves.local), cloud: copy(saves.cloud) };
    merged = rule(copy(base), copy(local), copy(cloud), whole as MergedSaves);
  } catch {
    return refuse('rule_failed', place);
  }
  if (merged === undefined && (local === ABSENT || cloud === ABSENT)) return ABSENT;
  // A forgotten `return`, an async function or arithmetic on an absent value would otherwise erase the field.
  const isMistake =
    merged instanceof Promise ||
    ((merged === undefined || Number.isNaN(merged)) &&
      !Object.is(merged, local) &&
      !Object.is(merged, cloud));
  return isMistake ? refuse('rule_failed', place) : merged;
}

/** Whether the function counts a change that both sides made once, as `max` does, or twice, as `sum` does. */
export function countsOnce(
  rule: MergeFunction<unknown>,
  before: unknown,
  after: unknown,
  place: Place,
): boolean {
  const merged = attempt(() => callRule(rule, { base: before, local: after, cloud: after }, place));
  return merged.ok && same(merged.value, after, place.schema.types);
}

/** The rules for numbers: `sum`, `max` and `min`. */
import type { RecordId, Step } from '@savekit/core';
import { compare } from './compare';
import type { MergePlace } from './facts';
import { descend, type Place, refuse, stepTo } from './place';
import { usesRule } from './rules';
import { addChanges, isNegative } from './sum';
import { entriesOf, fieldOf, kindOf, type Sides, UNKNOWN } from './values';

export function add(sides: Sides, place: Place): unknown {
  if (sides.base === UNKNOWN) return refuse('no_base', place);
  const total = addChanges(sides) ?? refuse('rule_failed', place);
  return isNegative(total) ? refuse('below_zero', place) : total;
}

export function extreme({ base, local, cloud }: Sides, place: MergePlace): unknown {
  const direction = place.scope.rule === 'max' ? 1 : -1;
  const lead = direction * compare(local, cloud);
  if (Number.isNaN(lead)) return refuse('rule_failed', place);
  // One side went back, as in a prestige, while the other went on. Either value would undo what the other side did.
  const areOpposed = compare(local, base) * compare(cloud, base) < 0;
  if (areOpposed && !place.facts.isNewInstall) return refuse('rule_failed', place);
  return lead >= 0 ? local : cloud;
}

/** Whether a record holds anything that is summed, which two sides cannot both have used up. */
export function holdsAmount(value: unknown, id: RecordId, place: Place): boolean {
  if (!usesRule(place.scope, 'sum')) return false;
  const kind = kindOf(value, place.schema.types);
  if (kind === null) return place.scope.rule === 'sum' && isAmount(value, id, place) && (value as number) > 0;
  return Array.from(entriesOf(value, kind)).some(([key, entry]) =>
    holdsAmount(entry, id, descend(place, stepTo(key))),
  );
}

/** A number that is not the record's own id, which `sum` on a whole list also reaches. */
export function isAmount(value: unknown, id: RecordId, { path, schema: { ids = {} } }: Place): boolean {
  const field = path[path.length - 1] as Step;
  const isId =
    value === id && (field === 'id' || Object.keys(ids).some((list) => fieldOf(ids, list) === field));
  return (typeof value === 'number' || typeof value === 'bigint') && !isId;
}

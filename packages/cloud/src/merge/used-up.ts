/** One item that both sides sold is removed once, but a sum would pay for it twice. */
import { differences, type RecordId } from '@savekit/core';
import { countsOnce } from './custom';
import { standingOf } from './generations';
import { asLists, isRemovedOnBoth } from './items';
import { descend, type Place, refuse, stepTo } from './place';
import { readRecords } from './records';
import { generationField, usesRule } from './rules';
import { ABSENT, commonKind, type Entries, entriesOf, entryOf, type Sides, same } from './values';

/**
 * Refuses if both sides removed one thing and changed an amount. The amount may have fallen, since a side may
 * have spent more than the sale brought in.
 */
export function checkUsedUp(sides: Sides, root: Place): void {
  const place = findRemoved(sides, root);
  if (place && [sides.local, sides.cloud].every((side) => changesAmount(sides.base, side, root)))
    refuse('below_zero', place);
}

function findRemoved(sides: Sides, place: Place): Place | undefined {
  const { base, local, cloud } = sides;
  const { scope, schema } = place;
  const { rule, deeper } = scope;
  if (same(base, local, schema.types) || same(base, cloud, schema.types)) return undefined;
  if (deeper.length === 0 && (rule === 'device' || typeof rule === 'function')) return undefined;
  // Games delete a counter that is at zero.
  if (local === ABSENT && cloud === ABSENT) return base === 0 ? undefined : place;
  const field = generationField(scope);
  if (field !== undefined && standingOf(sides, field) !== 'unchanged') return undefined;

  const lists = asLists(sides);
  if (lists) {
    const records = readRecords([lists.base, lists.local, lists.cloud], place)?.map((list) => list.records);
    if (records) return findInside(records, (id) => descend(place, { id: id as RecordId }));
    const holdsItems = rule === 'union' || rule === 'either';
    return holdsItems && isRemovedOnBoth(lists, schema.types) ? place : undefined;
  }
  const kind = commonKind(base, local, schema.types);
  if (!kind || !commonKind(base, cloud, schema.types)) return undefined;
  const entries = [base, local, cloud].map((side) => entriesOf(side, kind));
  return findInside(entries, (key) => descend(place, stepTo(key)));
}

function findInside(entries: Entries[], placeOf: (key: unknown) => Place): Place | undefined {
  let found: Place | undefined;
  entries[0]?.forEach((_, key) => {
    const [base, local, cloud] = entries.map((side) => entryOf(side, key));
    if (base !== local && base !== cloud) found ??= findRemoved({ base, local, cloud }, placeOf(key));
  });
  return found;
}

function changesAmount(base: unknown, side: unknown, root: Place): boolean {
  return differences(base, side, root.schema).some((change) => {
    if (!('after' in change) && !change.appended) return false;
    const place = change.path.reduce(descend, root);
    const { rule } = place.scope;
    if (typeof rule === 'function') return !countsOnce(rule, change.before, change.after, place);
    return usesRule(place.scope, 'sum') || usesRule(place.scope, 'count');
  });
}

/** Takes a `once` call's change out of the one value that it changed. */
import type { Difference, Path } from '@savekit/core';
import { callRule, countsOnce } from './custom';
import { applyChange, asLists, uniteItems } from './items';
import { attempt, type Place, refuse } from './place';
import { addChanges } from './sum';
import type { MergeFunction } from './types';
import { isList, isPrimitive, type Sides, same } from './values';

export interface UndoPlace extends Place {
  /** The value that a new game has at a path. */
  defaultAt(path: Path): unknown;
  /** The rule is a function for a value further up, and cannot be called with this one. */
  isInsideFunction?: boolean;
  /** Both sides restarted a generation here, and an effect does not say whether it came before that or after. */
  isAfterRestart?: boolean;
  /** Of the changes that are being undone in the whole save, those that stay, since `max` and `min` count them once. */
  staying?: Difference[];
}

/** A difference to undo. */
export interface Change extends Difference {
  /** The `once` id that it belongs to. */
  id: string;
  /** It added an amount, whatever the field's rule. */
  isAmount: boolean;
  /** It stands for taking `appended` away, so undoing it appends them. */
  isReversed?: boolean;
}

/** Undoes one difference, or several that each appended to this list. */
export function undoHere({ local, cloud }: Sides, differences: Change[], place: UndoPlace): unknown {
  const { scope, schema } = place;
  const { rule } = scope;
  const difference = differences[0] as Change;
  const { before, after } = difference;
  if (difference.isAmount && !place.isAfterRestart && rule !== 'device') {
    return addChanges({ base: after, local, cloud: before }) ?? refuse('once', place);
  }
  const isSingle =
    !difference.appended && [before, after].every((value) => isPrimitive(value) || value instanceof Date);

  // These rules cannot count an effect twice, and undoing it could take back what was played since.
  const isExtreme = (rule === 'max' || rule === 'min') && isSingle;
  const custom = difference.appended ? undefined : ownFunction(place);
  const isKeptAnyway =
    !difference.isAmount && (isExtreme || (custom && countsOnce(custom, before, after, place)));
  if (scope.deeper.length === 0 && (rule === 'device' || isKeptAnyway)) return local;
  if (place.isAfterRestart) {
    const addsUp =
      difference.isAmount ||
      rule === 'sum' ||
      rule === 'count' ||
      typeof rule === 'function' ||
      scope.deeper.length > 0;
    return !addsUp && same(local, cloud, schema.types) ? local : refuse('once', place);
  }

  if (difference.appended) {
    const appended: unknown[] = [];
    for (const each of differences) for (const item of each.appended ?? []) appended.push(item);
    const items = local instanceof Set ? Array.from(local) : local;
    if (!isList(items)) return refuse('once', place);
    const undone = difference.isReversed
      ? append(items, appended, place)
      : applyChange(items, appended, [], schema.types);
    const rest = undone ?? refuse('once', place);
    return local instanceof Set ? new Set(rest) : rest;
  }
  if (same(local, after, schema.types)) return before;
  return reverseChange({ base: after, local, cloud: before }, place) ?? refuse('once', place);
}

function append(list: unknown[], items: unknown[], place: Place): unknown[] {
  if (place.scope.rule !== 'union') return list.concat(items);
  return uniteItems({ base: [], local: items, cloud: list }, place) as unknown[];
}

/** Makes the change from `base` to `cloud` to a value that has been played with since. Undefined if it cannot. */
function reverseChange(sides: Sides, place: UndoPlace): unknown {
  const { rule } = place.scope;
  const { types } = place.schema;
  if (rule === 'union' || rule === 'count') {
    const lists = asLists(sides);
    const items = lists && applyChange(lists.local, lists.base, lists.cloud, types);
    return items && sides.local instanceof Set ? new Set(items) : items;
  }
  const total = rule === 'sum' || typeof rule === 'function' ? addChanges(sides) : undefined;
  const custom = ownFunction(place);
  return total === undefined && custom ? reverseByFunction(custom, sides, place) : total;
}

/** For amounts that only the game can add up, such as a Decimal. Making the change again must give the value back. */
function reverseByFunction(rule: MergeFunction<unknown>, sides: Sides, place: Place): unknown {
  const reversed = attempt(() => callRule(rule, sides, place));
  if (!reversed.ok) return undefined;
  const again = attempt(() =>
    callRule(rule, { base: sides.cloud, local: reversed.value, cloud: sides.base }, place),
  );
  return again.ok && same(again.value, sides.local, place.schema.types) ? reversed.value : undefined;
}

export function ownFunction({
  scope: { rule, deeper },
  isInsideFunction,
}: UndoPlace): MergeFunction<unknown> | undefined {
  return typeof rule === 'function' && deeper.length === 0 && !isInsideFunction ? rule : undefined;
}

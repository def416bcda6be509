/** The three-way merge of two values against their base. It changes none of them, and the result may share their parts. */
import type { RecordId } from '@savekit/core';
import { callRule } from './custom';
import { isSameButForDevice, keepDeviceValues } from './device';
import type { MergePlace } from './facts';
import { dependsOnBase, standingOf, startOfGeneration } from './generations';
import { countItems, uniteItems } from './items';
import { add, extreme, holdsAmount, isAmount } from './numbers';
import { holdsOnceEffect } from './once';
import { descend, type Place, refuse, stepTo } from './place';
import { arrange, type RecordList, readRecords } from './records';
import { generationField, usesRule } from './rules';
import {
  ABSENT,
  collect,
  commonKind,
  type Entries,
  entriesOf,
  entryOf,
  fieldOf,
  isBlank,
  isPrimitive,
  type Kind,
  kindOf,
  rebuild,
  type Sides,
  same,
  UNKNOWN,
} from './values';

export function mergeValue(sides: Sides, place: MergePlace): unknown {
  const { base, local, cloud } = sides;
  const { scope, schema } = place;
  const isLocalSame = same(base, local, schema.types);
  const isCloudSame = same(base, cloud, schema.types);
  if (isLocalSame && isCloudSame) return local;
  if (base === UNKNOWN && same(local, cloud, schema.types))
    return isEarnedTwice(local, place) ? refuse('no_base', place) : local;

  const kind = sharedKind(sides, place);
  const field = generationField(scope);
  if (kind === 'object' && field !== undefined) return mergeGenerations(sides, field, place);
  const isNested = scope.deeper.length > 0;
  if (isNested && kind) return mergeInside(sides, kind, place);

  const { rule } = scope;
  if (rule === 'device') return local;
  if (place.mayCarryOver && dependsOnBase(sides, place)) return refuse('no_base', place);
  if (typeof rule === 'function') return callRule(rule, sides, place);
  if (rule === undefined) {
    if (isLocalSame && place.facts.needsNoRule?.(place.path)) return cloud;
    if (kind === 'object') return mergeInside(sides, kind, place);
    // Rules for the inside of an entry also cover one side adding or removing it whole.
    const isCovered =
      isNested &&
      (isLocalSame || isCloudSame) &&
      kindOf(base, schema.types) !== kindOf(isLocalSame ? cloud : local, schema.types);
    if (!isCovered) return refuse(base === UNKNOWN ? 'no_base' : 'no_rule', place);
  }
  if (isLocalSame) return cloud;
  if (isCloudSame) return local;
  return mergeChanges(sides, kind, place);
}

function isEarnedTwice(value: unknown, { facts, scope, schema, path }: MergePlace): boolean {
  if (!facts.hasOwnBeginning || facts.hasBase) return false;
  const addsUp = usesRule(scope, 'sum') || usesRule(scope, 'count');
  return addsUp && !same(value, facts.defaultAt?.(path), schema.types);
}

/** Both sides changed a value that has a named rule. */
function mergeChanges(sides: Sides, kind: Kind | null, place: MergePlace): unknown {
  const { base, local, cloud } = sides;
  const { rule } = place.scope;
  const areEqual = same(local, cloud, place.schema.types);
  if (rule === 'either') return areEqual ? local : refuse('rule_failed', place);
  if (kind === 'object' || kind === 'map') return mergeInside(sides, kind, place);
  if (rule === 'count') {
    if (base === UNKNOWN) return refuse('no_base', place);
    // A list that is gone, or not begun, holds nothing.
    const orEmpty = (list: unknown): unknown => (list === ABSENT ? [] : list);
    return countItems({ base, local: orEmpty(local), cloud: orEmpty(cloud) }, place);
  }
  if (kind === 'list') return mergeInside(sides, kind, place);
  if (rule === 'sum') return add(sides, place);
  if (areEqual) return local;
  if (isBlank(base) && (local === ABSENT || cloud === ABSENT)) return local === ABSENT ? cloud : local;
  if (rule !== 'union') return extreme(sides, place);
  return typeof local === 'boolean' && typeof cloud === 'boolean' ? true : uniteItems(sides, place);
}

function sharedKind({ base, local, cloud }: Sides, { schema: { types } }: Place): Kind | null {
  const kind = commonKind(local, cloud, types);
  return isBlank(base) || commonKind(base, local, types) ? kind : null;
}

function mergeInside(sides: Sides, kind: Kind, place: MergePlace): unknown {
  if (kind === 'list') return mergeLists(sides, place);
  if (kind === 'object' && isSwapped(sides, place)) return takeChangedSide(sides, place);
  return mergeEntries(sides, kind, place);
}

function mergeEntries(sides: Sides, kind: Kind, place: MergePlace): unknown {
  const entries = {
    base: entriesOf(sides.base, kind),
    local: entriesOf(sides.local, kind),
    cloud: entriesOf(sides.cloud, kind),
  };
  const merged = collectSides(entries, sides.base === UNKNOWN, (entry, key) =>
    mergeValue(entry, descend(place, stepTo(key))),
  );
  const built = rebuild(sides.local, merged);
  return built === ABSENT ? refuse('rule_failed', place) : built;
}

function collectSides(
  { base, local, cloud }: Sides<Entries>,
  isBaseUnknown: boolean,
  mergeEntry: (entry: Sides, key: unknown) => unknown,
): Entries {
  // The base's keys are visited too: an item that both sides spent is in neither.
  return collect([local, cloud, base], (key) => {
    const entry = {
      base: isBaseUnknown ? UNKNOWN : entryOf(base, key),
      local: entryOf(local, key),
      cloud: entryOf(cloud, key),
    };
    const isUntouched = Object.is(entry.base, entry.local) && Object.is(entry.base, entry.cloud);
    return isUntouched ? entry.local : mergeEntry(entry, key);
  });
}

/** A side put another record in this place, such as another weapon in the hand, so the fields are not of one thing. */
function isSwapped({ base, local, cloud }: Sides, place: MergePlace): boolean {
  const { facts, scope, path } = place;
  const idPlace = descend(place, 'id');
  const { rule } = idPlace.scope;
  // With a rule of its own, such as `max`, the field named `id` is progress like any other.
  const isProgress = rule !== scope.rule && rule !== 'either';
  const isDrawnAtInstall =
    fieldOf(base, 'id') !== ABSENT &&
    same(fieldOf(base, 'id'), fieldOf(local, 'id')) &&
    facts.needsNoRule?.(idPlace.path);
  const hasRules = scope.rule !== undefined || scope.deeper.length > 0;
  if (path.length === 0 || !hasRules || isProgress || isDrawnAtInstall) return false;
  const isOther = (other: unknown): boolean =>
    !isPrimitive(other) && !!facts.isOtherRecord?.(local as object, other as object);
  // If both sides put the same record here, the base's amounts are still another record's.
  return isOther(cloud) || (isOther(base) && (usesRule(scope, 'sum') || hasFunction(place)));
}

/** For a value whose parts cannot be matched up. */
function takeChangedSide({ base, local, cloud }: Sides, place: MergePlace): unknown {
  if (isSameButForDevice(base, local, place)) return keepDeviceValues(cloud, local, place);
  if (isSameButForDevice(base, cloud, place)) return local;
  return refuse(base === UNKNOWN ? 'no_base' : 'rule_failed', place);
}

function mergeLists(sides: Sides, place: MergePlace): unknown {
  const { rule, deeper } = place.scope;
  const lists = [isBlank(sides.base) ? [] : sides.base, sides.local, sides.cloud] as unknown[][];
  const holdsRecords = lists.some((list) => !list.every(isPrimitive));
  // A migration that draws ids at random gave each side's records other ids, so a union would hold them all twice.
  if (holdsRecords && sides.base === UNKNOWN && place.facts.hasBase) return refuse('no_base', place);
  const [base, local, cloud] = readRecords(lists, place) ?? [];
  if (base && local && cloud) return mergeRecords({ base, local, cloud }, sides.base === UNKNOWN, place);
  if (rule === 'union' && deeper.length === 0) {
    return same(sides.local, sides.cloud, place.schema.types) ? sides.local : uniteItems(sides, place);
  }
  // Positions identify the entries of a list of numbers. In a list of objects they may not.
  if (!holdsRecords) return mergeEntries(sides, 'list', place);
  const mayCountTwice = usesRule(place.scope, 'sum') || usesRule(place.scope, 'count') || hasFunction(place);
  if (!mayCountTwice && same(sides.local, sides.cloud, place.schema.types)) return sides.local;
  return takeChangedSide(sides, place);
}

function hasFunction({ scope }: Place): boolean {
  return [scope, ...scope.deeper].some(({ rule }) => typeof rule === 'function');
}

function mergeRecords(lists: Sides<RecordList>, isBaseUnknown: boolean, place: MergePlace): unknown {
  const entries = { base: lists.base.records, local: lists.local.records, cloud: lists.cloud.records };
  const records = collectSides(entries, isBaseUnknown, (record, key) => {
    const id = key as RecordId;
    return mergeRecord(record, id, descend(place, { id }));
  });
  return arrange(records, lists, place) ?? refuse('rule_failed', place);
}

export function mergeRecord(sides: Sides, id: RecordId, place: MergePlace): unknown {
  const { base, local, cloud } = sides;
  const { rule, deeper } = place.scope;
  const isCovered = rule !== undefined || deeper.length > 0;
  const isDecidedWhole = deeper.length === 0 && (typeof rule === 'function' || rule === 'device');
  if (base === UNKNOWN || !isCovered || isDecidedWhole) return mergeValue(sides, place);

  if (base === ABSENT) {
    if (local === ABSENT || cloud === ABSENT) return local === ABSENT ? cloud : local;
    return joinNewRecords(local, cloud, id, place);
  }
  if (local !== ABSENT && cloud !== ABSENT) return mergeValue(sides, place);
  const kept = local === ABSENT ? cloud : local;
  if (kept === ABSENT) return holdsAmount(base, id, place) ? refuse('below_zero', place) : ABSENT;
  // Bringing the record back would undo a sale whose gold is kept. Dropping it would lose the other side's play.
  return isSameButForDevice(base, kept, place) ? ABSENT : refuse('rule_failed', place);
}

/** Both sides added a record of one id. It is one stack, whose amounts add up, only if all else about it is equal. */
function joinNewRecords(local: unknown, cloud: unknown, id: RecordId, place: MergePlace): unknown {
  const { scope, schema } = place;
  const sides = { base: ABSENT, local, cloud };
  const kind = commonKind(local, cloud, schema.types);
  const isAdded = scope.rule === 'sum' && [local, cloud].some((value) => isAmount(value, id, place));
  const isCounted = scope.rule === 'count' && kind === 'list';
  if (scope.deeper.length === 0 && (isAdded || isCounted)) return mergeChanges(sides, kind, place);
  if (scope.deeper.length === 0 && typeof scope.rule === 'function')
    return callRule(scope.rule, sides, place);
  if (scope.deeper.length === 0 && scope.rule === 'device') return local;
  if (kind === null || (scope.deeper.length === 0 && scope.rule !== 'sum')) {
    return same(local, cloud, schema.types) ? local : refuse('rule_failed', place);
  }
  if (kind === 'list' && !(local as unknown[]).concat(cloud).every(isPrimitive))
    return mergeValue(sides, place);
  const ours = entriesOf(local, kind);
  const theirs = entriesOf(cloud, kind);
  const joined = collect([ours, theirs], (key) =>
    joinNewRecords(entryOf(ours, key), entryOf(theirs, key), id, descend(place, stepTo(key))),
  );
  return rebuild(local, joined);
}

function mergeGenerations(sides: Sides, field: string, place: MergePlace): unknown {
  const standing = standingOf(sides, field);
  if (standing === 'unchanged') return mergeEntries(sides, 'object', place);
  if (standing === 'both restarted') {
    const mayCarryOver = place.mayCarryOver || place.path.length === 0;
    const base = startOfGeneration(sides, field, place);
    return mergeEntries({ ...sides, base }, 'object', { ...place, mayCarryOver });
  }
  if (standing === 'unordered') {
    const isOneSided = [sides.local, sides.cloud].some((side) => isSameButForDevice(sides.base, side, place));
    return isOneSided ? takeChangedSide(sides, place) : refuse('rule_failed', descend(place, field));
  }
  const loser = standing === 'local is later' ? 'cloud' : 'local';
  const atRisk = place.facts.onceAtRisk?.[loser];
  const hasPlayed = !isSameButForDevice(sides.base, sides[loser], place);
  if (atRisk && hasPlayed && holdsOnceEffect(atRisk, place.path)) return refuse('once', place);
  return loser === 'cloud' ? sides.local : keepDeviceValues(sides.cloud, sides.local, place);
}

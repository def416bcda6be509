/** Brings the effect of a `once` call from a save that is being replaced into the save that replaces it. */
import {
  copyValue,
  type Difference,
  differences,
  type OnceRecord,
  otherRecordTest,
  type Path,
  pathReader,
  type SaveDefinition,
  type Snapshot,
  upgrade,
} from '@savekit/core';
import { readBase } from './base';
import type { MergePlace } from './facts';
import { countItems, uniteItems } from './items';
import { mergeRecord, mergeValue } from './merge';
import { attempt, descend, type Place, placeKey, refuse, rootOf } from './place';
import { generationField, type Scope } from './rules';
import { isAmountText } from './sum';
import { ABSENT, type Fields, isKnown, isList, isPrimitive, same } from './values';

export interface Carrying {
  /** The save that holds the effects, in this build's version. */
  source: Snapshot;
  /** States as they were stored, of earlier versions. */
  earlier: Snapshot[];
  rules: Scope;
  definition: SaveDefinition;
}

/** Changes `data` in place. False, with nothing changed, if the effect does not fit the data. */
export function applyEffect(data: object, record: OnceRecord, carrying: Carrying): boolean {
  const effect = currentEffect(record, carrying);
  return !!effect && write(data, effect, carrying.source.data, carrying);
}

/** Undefined if the effect does not fit `target`. Changes none of its input. */
export function withEffect(target: Snapshot, record: OnceRecord, carrying: Carrying): Snapshot | undefined {
  const { definition, source } = carrying;
  const { version, types } = definition;
  const effect = currentEffect(record, carrying);
  if (!effect || !isSharedAlike(effect, source, target)) return undefined;
  const touched: Fields = {};
  for (const { path } of effect) {
    const field = path[0] as string;
    if (field in target.data) touched[field] = target.data[field];
  }
  const changed = copyValue(touched, types);
  if (!write(changed, effect, source.data, carrying)) return undefined;
  const carried = copyValue(differences(touched, changed, definition), types);
  const data = { ...target.data, ...changed };
  for (const field of Object.keys(touched)) if (!(field in changed)) delete data[field];
  const next = {
    ...target,
    data,
    once: (target.once ?? []).concat({ ...record, version, effect: carried }),
  };
  return !definition.parse || upgrade(definition, next).ok ? next : undefined;
}

/** A place such as the hand may hold another object in the target, which must not get this object's changes. */
export function isSharedAlike(effect: Difference[], source: Snapshot, target: Snapshot): boolean {
  const holdsEffect = (place: Path): boolean =>
    effect.some(
      ({ path }) => path.length > place.length && placeKey(path.slice(0, place.length)) === placeKey(place),
    );
  const groupsOf = ({ shared = [] }: Snapshot): string =>
    `${shared
      .filter((group) => group.some(holdsEffect))
      .map((group) => group.map(placeKey).sort())
      .sort()}`;
  return groupsOf(source) === groupsOf(target);
}

/** An older version's effect is made in a state of that version, which is then migrated with and without it. */
function currentEffect(
  { version, effect }: OnceRecord,
  { definition, earlier }: Carrying,
): Difference[] | undefined {
  // An upload may leave only the paths of an effect.
  if (!effect?.every((change) => 'before' in change || 'after' in change || change.appended))
    return undefined;
  if (version === definition.version || effect.length === 0) return effect;
  for (const stored of earlier.filter((state) => state.version === version)) {
    const before = migratedWith(stored, effect, 'before', definition);
    const after = before && migratedWith(stored, effect, 'after', definition);
    const migrated = before && after && differences(before.data, after.data, definition);
    if (migrated?.length && migrated.every((change) => isKnown(change.after, definition.types)))
      return migrated;
  }
  return undefined;
}

/** The state with the values that the call found, or left. Null if it has no place for one. */
function migratedWith(
  stored: Snapshot,
  effect: Difference[],
  moment: 'before' | 'after',
  definition: SaveDefinition,
): Snapshot | null {
  const data = copyValue(stored.data, definition.types);
  const places = pathReader(data, definition);
  for (const change of copyValue(effect, definition.types)) {
    const { path, appended } = change;
    const held = places.get(path);
    if (!places.byIndex(path)) return null;
    if (!appended) places.set(path, valueAtMoment(change, moment));
    else if (isList(held) || held instanceof Set) {
      // The state may hold the appended items already.
      const others = Array.from(held).filter(
        (item) => !appended.some((each) => same(each, item, definition.types)),
      );
      const items = moment === 'after' ? others.concat(appended) : others;
      places.set(path, isList(held) ? items : new Set(items));
    } else return null;
  }
  return readBase(definition, () => copyValue({ ...stored, data }, definition.types));
}

function valueAtMoment(change: Difference, moment: 'before' | 'after'): unknown {
  return moment in change ? change[moment] : ABSENT;
}

/** Every value is worked out before any is written, since two paths may lead to one object. */
function write(data: object, effect: Difference[], source: object, { rules, definition }: Carrying): boolean {
  const target = pathReader(data, definition);
  const inSource = pathReader(source, definition).get;
  const isOtherRecord = otherRecordTest([data, source], definition);
  const byPath = new Map(effect.map((change) => [placeKey(change.path), change]));

  function plan(change: Difference): unknown {
    let place = rootOf(rules, definition, source);
    let isRestart = false;
    for (const step of change.path) {
      const field = generationField(place.scope);
      if (field !== undefined) {
        const path = place.path.concat(field);
        const rise = byPath.get(placeKey(path));
        // Values may carry over a prestige on the root.
        const isBound = !!rise || place.path.length > 0;
        if (isBound && !same(target.get(path), rise ? rise.before : inSource(path))) refuse('once', place);
        isRestart ||= !!rise && place.path.length > 0;
      }
      const [here, there] = [target.get(place.path), inSource(place.path)];
      const areObjects = place.path.length > 0 && !isPrimitive(here) && !isPrimitive(there);
      if (areObjects && isOtherRecord(here as object, there as object)) refuse('once', place);
      place = descend(place, step);
    }
    if (!target.byIndex(change.path)) refuse('once', place);
    const held = target.get(change.path);
    return isRestart && 'after' in change
      ? change.after
      : changedValue(held, change, { ...place, facts: { isOtherRecord } });
  }

  const planned = attempt(() => effect.map(plan));
  if (!planned.ok) return false;
  effect.forEach(({ path }, at) => {
    const held = target.get(path);
    const value = planned.value[at];
    if (value === held) return;
    const own = value === ABSENT ? value : copyValue(value, definition.types);
    if (!refill(held, own)) target.set(path, own);
  });
  return true;
}

/** The call's change is merged with the target's value, as if another device had made it. */
function changedValue(held: unknown, change: Difference, place: MergePlace): unknown {
  const { rule } = place.scope;
  const { types } = place.schema;
  if (change.appended) return withItems(held, change.appended, place);
  const before = valueAtMoment(change, 'before');
  const after = valueAtMoment(change, 'after');
  if (same(held, before, types) || rule === 'device') return after;
  const step = place.path[place.path.length - 1];
  // With no id, the cell may hold another record.
  if (typeof step === 'number' && !isPrimitive(held)) refuse('once', place);
  const isMark = typeof after === 'boolean' || (typeof after === 'string' && !isAmountText(after));
  if (isMark && held === after && rule !== 'sum') return held;

  const sides = { base: before, local: held, cloud: after };
  const merged = typeof step === 'object' ? mergeRecord(sides, step.id, place) : mergeValue(sides, place);
  // An equal number or record may be chance, and the call would then have given nothing.
  const mayGiveNothing = rule === 'max' || rule === 'min' || typeof rule === 'function';
  return same(merged, held, types) && !mayGiveNothing ? refuse('once', place) : merged;
}

function withItems(held: unknown, items: unknown[], place: Place): unknown {
  const sides = { base: ABSENT, local: held instanceof Set ? new Set(items) : items, cloud: held };
  if (place.scope.rule === 'count') return countItems(sides, place);
  const united = uniteItems(sides, place);
  // Nothing says whether this list may hold an item twice.
  const isUnsure =
    isList(held) && place.scope.rule !== 'union' && (united as unknown[]).length < held.length + items.length;
  return isUnsure ? refuse('once', place) : united;
}

/** The game may hold on to a list, so a list that only grew stays the same object, with the same items. */
function refill(held: unknown, value: unknown): boolean {
  if (isList(held) && isList(value) && same(held, value.slice(0, held.length))) {
    for (const item of value.slice(held.length)) held.push(item);
    return true;
  }
  if (!(held instanceof Set) || !(value instanceof Set)) return false;
  held.clear();
  value.forEach((item) => {
    held.add(item);
  });
  return true;
}

/** Brings the effect of a `once` call from a save that is being replaced into the save that replaces it. */
import {
  copyValue,
  type Difference,
  differences,
  type OnceRecord,
  type Path,
  pathReader,
  type SaveDefinition,
  type Snapshot,
  upgrade,
  valueAt,
} from '@savekit/core';
import { compare } from './compare';
import { callRule } from './custom';
import { applyChange, asLists, uniteItems } from './items';
import { addsAmounts, idsOf } from './once';
import { attempt, descend, type Place, pathKey, refuse, rootOf } from './place';
import { generationField, type Scope } from './rules';
import { readBase } from './saves';
import { addChanges, isNegative } from './sum';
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

/** `target` with each record whose effect fits it. Changes none of its input. */
export function withEffects(target: Snapshot, records: OnceRecord[], carrying: Carrying): Snapshot {
  return records.reduce((snapshot, record) => withEffect(snapshot, record, carrying) ?? snapshot, target);
}

function withEffect(target: Snapshot, record: OnceRecord, carrying: Carrying): Snapshot | undefined {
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
    once: (target.once ?? []).concat({ id: record.id, version, effect: carried }),
  };
  return !definition.parse || upgrade(definition, next).ok ? next : undefined;
}

/** A place such as the hand may hold another object in the target, which must not get this object's changes. */
export function isSharedAlike(effect: Difference[], source: Snapshot, target: Snapshot): boolean {
  const holdsEffect = (place: Path): boolean =>
    effect.some(
      ({ path }) => path.length > place.length && pathKey(path.slice(0, place.length)) === pathKey(place),
    );
  const groupsOf = ({ shared = [] }: Snapshot): string =>
    `${shared
      .filter((group) => group.some(holdsEffect))
      .map((group) => group.map(pathKey).sort())
      .sort()}`;
  return groupsOf(source) === groupsOf(target);
}

/** An older version's effect is what it changes in a state of that version, once both are migrated. */
function currentEffect(record: OnceRecord, carrying: Carrying): Difference[] | undefined {
  const { version, effect } = record;
  const { definition, earlier } = carrying;
  // An upload may leave only the paths of an effect.
  if (!effect?.every((change) => 'before' in change || 'after' in change || change.appended))
    return undefined;
  if (version === definition.version || effect.length === 0) return effect;
  for (const stored of earlier.filter((state) => state.version === version)) {
    const holdsEffect = idsOf(stored).has(record.id);
    const other = { ...stored, data: copyValue(stored.data, definition.types) };
    if (!write(other.data, holdsEffect ? effect.map(reversed) : effect, stored.data, carrying)) continue;
    const states = holdsEffect ? [other, stored] : [stored, other];
    const [before, after] = states.map((state) => readBase(definition, state));
    const migrated = before && after && differences(before.data, after.data, definition);
    if (migrated?.every((change) => isKnown(change.after, definition.types))) return migrated;
  }
  // The amounts then go to the same paths, as they would if the grant had arrived only now.
  const hasPaths = effect.every(
    ({ path }) => typeof valueAt(carrying.source.data, path, definition) === 'number',
  );
  return addsAmounts(record) && hasPaths ? effect : undefined;
}

function reversed(change: Difference): Difference {
  const { path, before, after, appended } = change;
  if (appended) return { path, before: appended, after: [] };
  return { path, ...('after' in change && { before: after }), ...('before' in change && { after: before }) };
}

/** Every value is worked out before any is written, since two paths may lead to one object. */
function write(data: object, effect: Difference[], source: object, { rules, definition }: Carrying): boolean {
  const target = pathReader(data, definition);
  const inSource = pathReader(source, definition).get;
  const byPath = new Map(effect.map((change) => [pathKey(change.path), change]));

  function plan(change: Difference): unknown {
    let place = rootOf(rules, definition);
    let isRestart = false;
    for (const step of change.path) {
      const field = generationField(place.scope);
      if (field !== undefined) {
        const path = place.path.concat(field);
        const rise = byPath.get(pathKey(path));
        // Values may carry over a prestige on the root.
        const isBound = !!rise || place.path.length > 0;
        if (isBound && !same(target.get(path), rise ? rise.before : inSource(path))) refuse('once', place);
        isRestart ||= !!rise && place.path.length > 0;
      }
      place = descend(place, step);
    }
    if (!target.byIndex(change.path)) refuse('once', place);
    const held = target.get(change.path);
    return isRestart && 'after' in change ? change.after : changedValue(held, change, place);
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

function changedValue(held: unknown, change: Difference, place: Place): unknown {
  const { rule } = place.scope;
  const { types } = place.schema;
  const before = 'before' in change ? change.before : ABSENT;
  const after = 'after' in change ? change.after : ABSENT;
  if (!change.appended && (same(held, before, types) || rule === 'device')) return after;

  const sides = { base: before, local: held, cloud: after };
  const lists = change.appended
    ? asLists({
        base: ABSENT,
        local: held,
        cloud: held instanceof Set ? new Set(change.appended) : change.appended,
      })
    : asLists(sides);
  if (lists) {
    const isSet = held instanceof Set || rule === 'union';
    const items = isSet
      ? uniteItems({ ...lists, local: lists.cloud, cloud: lists.local }, place)
      : applyChange(lists.local, lists.base, lists.cloud, types);
    return held instanceof Set ? new Set(items as unknown[]) : (items ?? refuse('once', place));
  }
  if (change.appended) return refuse('once', place);
  if (typeof rule === 'function') return callRule(rule, sides, place);
  if ((rule === 'max' || rule === 'min') && held !== ABSENT && after !== ABSENT) {
    return compare(after, held) > 0 === (rule === 'max') ? after : held;
  }
  // A list's cell with no rule may as well hold an item's number as an amount.
  const isCell = typeof place.path[place.path.length - 1] === 'number';
  const total = rule === 'sum' || (!rule && !isCell) ? addChanges(sides) : undefined;
  if (total !== undefined) return isNegative(total) && !isNegative(after) ? refuse('once', place) : total;
  if (same(held, after, types)) return held;
  const isSingle = [held, after].every((value) => isPrimitive(value) || value instanceof Date);
  return isSingle && !isCell && typeof after !== 'number' ? after : refuse('once', place);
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

/** Takes the effects of `once` calls out of a side's data, or puts them into merged data. */
import { copyValue, type OnceRecord, type Path, pathReader, type Step } from '@savekit/core';
import { callRule, countsOnce } from './custom';
import { standingOf } from './generations';
import { addsAmounts } from './once';
import { attempt, descend, type Place, refuse } from './place';
import { emptyList, type RecordList, readRecords, relist } from './records';
import { generationField, scopeAt } from './rules';
import { isNegative } from './sum';
import { type Change, ownFunction, type UndoPlace, undoHere } from './undo-value';
import {
  ABSENT,
  collect,
  commonKind,
  type Entries,
  entriesOf,
  entryOf,
  isList,
  kindOf,
  rebuild,
  type Sides,
  same,
} from './values';

export interface Undone {
  value: unknown;
  /** Amounts that are below zero without the effects. The cloud's side must make up for them. */
  overdrawn: Path[];
}

/** Refuses as `once` if an effect cannot be told apart from what was played since. */
export function undoOnce(sides: Sides, records: OnceRecord[], version: number, root: UndoPlace): Undone {
  const changes = changesOf(records, version, root).reverse();
  const staying = changes.filter(({ path }) => {
    const { rule } = scopeAt(root.scope, path);
    return rule === 'max' || rule === 'min';
  });
  return undoAll(sides, changes, { ...root, staying });
}

/** Applies effects to data that lacks them. Refuses as `once` if a value is no longer one that the effect fits. */
export function redoOnce(data: unknown, records: OnceRecord[], version: number, root: UndoPlace): Undone {
  const reversed = changesOf(records, version, root).map((change) => ({
    ...change,
    before: change.after,
    after: change.before,
    isReversed: true,
  }));
  return undoAll({ base: data, local: data, cloud: data }, reversed, root);
}

function changesOf(records: OnceRecord[], version: number, root: Place): Change[] {
  const changes: Change[] = [];
  for (const record of records) {
    const { effect } = record;
    if (!effect || (record.version !== version && effect.length > 0)) return refuse('once', root);
    for (const difference of effect) {
      changes.push({
        before: ABSENT,
        after: ABSENT,
        ...difference,
        id: record.id,
        isAmount: addsAmounts(record),
      });
    }
  }
  return changes;
}

/** `differences` lie at this place or inside it, the latest first. */
function undoAll(sides: Sides, differences: Change[], place: UndoPlace): Undone {
  const { schema, scope } = place;
  const field = generationField(scope);
  if (field !== undefined && commonKind(sides.local, sides.cloud, schema.types) === 'object') {
    const standing = standingOf(sides, field);
    if (standing === 'both restarted') {
      return undoInTurn(sides, withoutRestarts(differences, field, place), {
        ...place,
        isAfterRestart: true,
      });
    }
    // The later side will win whole, with the effects that it has.
    if (standing !== 'unchanged') return { value: sides.local, overdrawn: [] };
  }
  const rule = ownFunction(place);
  if (!rule) return undoInTurn(sides, differences, place);
  const undone = undoInTurn(sides, differences, place);
  // A function that takes the better side whole would pass over a side that had lost the effect.
  const mayBeKept = !differences.some(({ isAmount, isReversed }) => isAmount || isReversed);
  const informed = rule.length > 3 ? { ...place, saves: savesAroundEffects(place) } : place;
  if (mayBeKept && countsOnce(rule, undone.value, sides.local, informed))
    return { value: sides.local, overdrawn: [] };
  // The function sees a part of the effects in other fields, and would take that part out a second time.
  const repeated = { base: undone.value, local: sides.local, cloud: sides.local };
  const resultAt = (at: Place): unknown => attempt(() => callRule(rule, repeated, at));
  return informed === place || same(resultAt(informed), resultAt(place), schema.types)
    ? undone
    : refuse('once', place);
}

/** The whole saves as a function would see them if the changes that stay were all that both sides had made. */
function savesAroundEffects({ saves, staying = [], schema }: UndoPlace): Sides {
  const base = copyValue(saves.local, schema.types);
  const places = pathReader(base, schema);
  for (const { path, before, after } of staying) {
    const held = places.get(path);
    if (typeof held === 'number' && typeof before === 'number' && typeof after === 'number')
      places.set(path, held - after + before);
  }
  return { ...saves, base };
}

/** A call that began the generation added nothing to it by putting values back to their defaults. */
function withoutRestarts(
  differences: Change[],
  field: string,
  { path, schema, defaultAt }: UndoPlace,
): Change[] {
  const isRise = (change: Change): boolean => change.path[path.length] === field;
  const restarts = new Set(differences.filter(isRise).map(({ id }) => id));
  return differences.filter(
    (change) =>
      !restarts.has(change.id) ||
      !!change.appended ||
      !same(change.after, defaultAt(change.path), schema.types),
  );
}

function undoInTurn(sides: Sides, differences: Change[], place: UndoPlace): Undone {
  const { path } = place;
  let value = sides.local;
  let overdrawn: Path[] = [];
  for (let start = 0; start < differences.length; ) {
    const current = { ...sides, local: value };
    const first = differences[start] as Change;
    let end = start + 1;
    if (first.path.length === path.length) {
      // Many calls may each have pushed onto one list, which is then walked once for all of them.
      while (first.appended && differences[end]?.appended && differences[end]?.path.length === path.length)
        end++;
      value = undoHere(current, differences.slice(start, end), place);
    } else {
      while (end < differences.length && (differences[end] as Change).path.length > path.length) end++;
      const undone = undoInside(current, differences.slice(start, end), place);
      value = undone.value;
      overdrawn = overdrawn.concat(undone.overdrawn);
    }
    start = end;
  }
  return { value, overdrawn: isNegative(value) && !isNegative(sides.local) ? [path] : overdrawn };
}

function undoInside(sides: Sides, differences: Change[], place: UndoPlace): Undone {
  const { types } = place.schema;
  if (place.scope.rule === 'device' && place.scope.deeper.length === 0)
    return { value: sides.local, overdrawn: [] };
  if (sides.local instanceof Set) {
    const undone = undoInside({ ...sides, local: Array.from(sides.local) }, differences, place);
    return { ...undone, value: new Set(undone.value as unknown[]) };
  }
  const kind = kindOf(sides.local, types) ?? refuse('once', place);
  const stepOf = ({ path }: Change): Step => path[place.path.length] as Step;
  const isById = typeof stepOf(differences[0] as Change) === 'object';
  const read = (value: unknown): RecordList | undefined =>
    isList(value) ? (readRecords([value], place)?.[0] ?? emptyList(value)) : undefined;
  const list = isById ? (read(sides.local) ?? refuse('once', place)) : undefined;
  const open = (value: unknown): Entries => {
    if (kindOf(value, types) !== kind) return new Map();
    return isById ? (read(value)?.records ?? new Map()) : entriesOf(value, kind);
  };

  const byKey = new Map<unknown, Change[]>();
  for (const difference of differences) {
    const step = stepOf(difference);
    if ((typeof step === 'object') !== isById) refuse('once', place);
    const key = typeof step === 'object' ? step.id : step;
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key)?.push(difference);
  }

  const [base, local, cloud] = [sides.base, sides.local, sides.cloud].map(open) as [
    Entries,
    Entries,
    Entries,
  ];
  const overdrawn: Path[] = [];
  const isInsideFunction = place.isInsideFunction || !!ownFunction(place);
  const entries = collect([local, byKey], (key) => {
    const inside = byKey.get(key);
    if (!inside) return entryOf(local, key);
    const entry = { base: entryOf(base, key), local: entryOf(local, key), cloud: entryOf(cloud, key) };
    const undone = undoAll(
      entry,
      inside,
      descend({ ...place, isInsideFunction }, stepOf(inside[0] as Change)),
    );
    for (const path of undone.overdrawn) overdrawn.push(path);
    return undone.value;
  });
  const value = list ? relist(list, entries, place) : rebuild(sides.local, entries);
  return value === ABSENT ? refuse('once', place) : { value, overdrawn };
}

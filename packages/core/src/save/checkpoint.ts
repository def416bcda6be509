import { attempt } from '../kv/attempt';
import { overwriteValue } from '../values/assign';
import type { ValueTypes } from '../values/classes';
import { copyValue } from '../values/codec';
import { type Difference, differences, sameValue } from '../values/compare';
import {
  ABSENT,
  childOf,
  containerKind,
  type Key,
  keysOf,
  type Place,
  placesIn,
  refill,
  rootPlace,
  setChild,
  valuesOf,
} from '../values/containers';
import { type Fields, has, isObject, put } from '../values/objects';
import { addSwapped } from '../values/swapped';
import { fieldsOf } from './bindings';
import { writeBindings } from './bound-fields';
import { liveFields, readBindings } from './live-data';
import type { Session } from './session';

/** The game's data at one moment, to compare with and to go back to. */
export interface Checkpoint {
  root: object;
  copy: Fields;
  /** The children of each of the game's objects, so that going back keeps the references that the game holds. */
  containers: { object: object; keys: Key[] | null; values: unknown[] }[];
}

/** Throws on a value that cannot be saved. */
export function takeCheckpoint(session: Session): Checkpoint {
  const { types } = session.definition;
  const data = readBindings(session);
  const copy = copyValue(data, types);
  const containers: Checkpoint['containers'] = [];
  placesIn(data, types).forEach((_, object) => {
    const kind = containerKind(object, types);
    if (kind) containers.push({ object, keys: keysOf(object, kind), values: valuesOf(object, kind).slice() });
  });
  return { root: session.root, copy, containers };
}

/** Throws on a value that cannot be saved. */
export function changesSince(session: Session, { copy }: Checkpoint): Difference[] {
  const { definition } = session;
  return copyValue(differences(copy, liveFields(session), definition), definition.types);
}

/** The bindings that stand for a field which differs from the checkpoint. */
export function changedBindings(session: Session, { copy }: Checkpoint): Session['bindings'] {
  const { bindings, definition } = session;
  const data = liveFields(session);
  const differs = (field: string): boolean =>
    has(copy, field) !== has(data, field) ||
    !attempt(() => sameValue(copy[field], data[field], definition.types));
  return bindings.filter((binding) => fieldsOf(bindings, binding, { ...copy, ...data }).some(differs));
}

/**
 * Undoes the changes inside Dates, typed arrays and classes that encode themselves, in data whose containers are as in `before`.
 * Gives the objects that could not be written into, and have been swapped for copies.
 */
function restoreValues(
  parent: Place,
  before: object,
  types: ValueTypes | undefined,
  swapped: Place[] = [],
): Place[] {
  const kind = containerKind(parent.object, types);
  if (!kind) return swapped;
  const keys = keysOf(parent.object, kind);
  const oldItems = keys ? [] : valuesOf(before, kind);
  valuesOf(parent.object, kind).forEach((object, index) => {
    if (!isObject(object)) return;
    const key = keys?.[index] ?? index;
    const old = keys ? childOf(before, kind, key) : oldItems[index];
    const place = { object, parent, key };
    attempt(() => {
      if (containerKind(object, types)) restoreValues(place, old as object, types, swapped);
      else if (old !== ABSENT && !sameValue(object, old, types) && !overwriteValue(object, old as object)) {
        setChild(parent.object, kind, key, copyValue(old, types));
        swapped.push(place);
      }
    });
  });
  return swapped;
}

export function goBackTo(session: Session, checkpoint: Checkpoint): void {
  const { definition, bindings } = session;
  const { root, copy, containers } = checkpoint;
  session.root = root;
  for (const { object, keys, values } of containers)
    if (!Object.isFrozen(object)) attempt(() => refill(object, keys, values));
  const mirror = containers[0];
  if (mirror && mirror.object !== root) refill(root, mirror.keys, mirror.values);
  attempt(() => {
    const swapped = restoreValues(rootPlace(liveFields(session)), copy, definition.types);
    session.swapped = addSwapped(session.swapped, { root, swapped, kept: new Set() }, definition.types);
    if (root !== session.state.data)
      refill(root, Object.keys(session.state.data), Object.values(session.state.data));
  });
  // The game's own state may have been changed directly, and not through the data.
  attempt(() => readBindings(session));
  const changed = changedBindings(session, checkpoint);
  for (const binding of changed) {
    for (const field of fieldsOf(bindings, binding, root as Fields)) {
      if (has(copy, field)) put(root, field, copyValue(copy[field], definition.types));
      else delete (root as Fields)[field];
    }
  }
  writeBindings(session, changed);
}

import { attempt } from '../kv/attempt';
import { overwriteValue } from '../values/assign';
import type { ValueTypes } from '../values/classes';
import { copyValue } from '../values/codec';
import { type Difference, differences, sameValue } from '../values/compare';
import {
  ABSENT,
  childOf,
  containerKind,
  keysOf,
  type Place,
  refill,
  rootPlace,
  setChild,
  valuesOf,
} from '../values/containers';
import { type Fields, has, isObject, put } from '../values/objects';
import type { Path } from '../values/paths';
import { asPictured, forEachContainer, type Picture, takePicture } from '../values/picture';
import { findShared } from '../values/sharing';
import { addSwapped } from '../values/swapped';
import { type Binding, fieldsOf } from './bindings';
import { detachFields, writeBindings } from './bound-fields';
import { liveFields, readBindings } from './live-data';
import { currentState } from './observe';
import type { Session } from './session';

/** The game's data at one moment, to compare with and to go back to. */
export interface Checkpoint {
  root: object;
  picture: Picture;
}

/** Throws on a value that cannot be saved. */
export function takeCheckpoint(session: Session): Checkpoint {
  readBindings(session);
  // Comparing with what is stored is the quickest way to find such a value.
  const { data } = currentState(session);
  return { root: session.root, picture: takePicture(data, session.definition.types) };
}

/** The data as it was. It shares what has not changed with the game, so read it at once. */
export function dataAt(session: Session, { picture }: Checkpoint): Fields {
  liveFields(session);
  return asPictured(picture, session.definition.types) as Fields;
}

/** Throws on a value that cannot be saved. */
export function changesSince(session: Session, checkpoint: Checkpoint): Difference[] {
  const { definition } = session;
  return copyValue(
    differences(dataAt(session, checkpoint), liveFields(session), definition),
    definition.types,
  );
}

/** Adds the bindings that share an object with these, since that object must stay one when it is replaced. */
function withSharers(session: Session, changed: Binding[]): Binding[] {
  const { bindings, definition } = session;
  if (!changed.length || changed.length === bindings.length) return changed;
  const data = liveFields(session);
  const ownerOf = ([field]: Path): Binding | undefined =>
    bindings.find((binding) => fieldsOf(bindings, binding, data).includes(field as string));
  const groups = findShared(data, definition.types).map((places) => places.map(ownerOf));
  const chosen = changed.slice();
  for (let at = 0; at < chosen.length; at++) {
    for (const owners of groups.filter((group) => group.includes(chosen[at]))) {
      for (const owner of owners) if (owner && !chosen.includes(owner)) chosen.push(owner);
    }
  }
  return chosen;
}

/** The bindings that stand for a field which differs from the checkpoint, and those that share an object with them. */
export function changedBindings(session: Session, checkpoint: Checkpoint): Binding[] {
  const { bindings, definition } = session;
  if (!bindings.length) return bindings;
  const copy = dataAt(session, checkpoint);
  const data = liveFields(session);
  const differs = (field: string): boolean =>
    has(copy, field) !== has(data, field) ||
    !attempt(() => sameValue(copy[field], data[field], definition.types));
  const changed = bindings.filter((binding) =>
    fieldsOf(bindings, binding, { ...copy, ...data }).some(differs),
  );
  return withSharers(session, changed);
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
  const { root, picture } = checkpoint;
  session.root = root;
  forEachContainer(picture, ({ object, keys, values }) => {
    if (!Object.isFrozen(object)) attempt(() => refill(object, keys, values));
  });
  if (picture.object !== root) refill(root, picture.keys, picture.values);
  attempt(() => {
    const swapped = restoreValues(
      rootPlace(liveFields(session)),
      dataAt(session, checkpoint),
      definition.types,
    );
    session.swapped = addSwapped(session.swapped, { root, swapped, kept: new Set() }, definition.types);
    if (root !== session.state.data)
      refill(root, Object.keys(session.state.data), Object.values(session.state.data));
  });
  // The game's own state may have been changed directly, and not through the data.
  attempt(() => readBindings(session));
  const changed = changedBindings(session, checkpoint);
  const copy = { ...dataAt(session, checkpoint) };
  for (const binding of changed) {
    for (const field of fieldsOf(bindings, binding, root as Fields)) {
      if (has(copy, field)) put(root, field, copy[field]);
      else delete (root as Fields)[field];
    }
  }
  if (!changed.length) return;
  liveFields(session);
  detachFields(session, changed);
  writeBindings(session, changed);
}

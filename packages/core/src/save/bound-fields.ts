import { attempt } from '../kv/attempt';
import { encodeDocument } from '../storage/document';
import type { ValueTypes } from '../values/classes';
import { commonKind } from '../values/compare';
import { replaceObjects, valuesOf } from '../values/containers';
import { restoreMethods } from '../values/methods';
import { type Fields, isObject, pick, put } from '../values/objects';
import { findShared, joinShared } from '../values/sharing';
import { copyLive } from '../values/tags';
import { type Binding, completeBinding, fieldsOf, writeBinding } from './bindings';
import { callbackFailed } from './failures';
import { readBindings, withFreshNotes } from './live-data';
import { absorbReading, hasUnsavedChanges } from './observe';
import type { Session } from './session';

// Moves state between an open save and its bindings.

/** Hands the data to each binding. One that throws is given the data again before it is next read. */
export function writeBindings(session: Session, chosen: Binding[]): void {
  for (const binding of chosen) {
    try {
      writeBinding(session.bindings, binding, session.root as Fields);
    } catch (cause) {
      session.outbox.problems.push(callbackFailed("a binding's set", cause));
    }
  }
}

/** Gives new data the fields that bound state starts with, and then hands it to each binding. */
export function replaceBound(session: Session): void {
  const { bindings, root, state } = session;
  for (const binding of bindings)
    attempt(() => completeBinding(bindings, binding, root as Fields, state.notes.deleted));
  writeBindings(session, bindings);
  absorbBindings(session);
}

/** Reads back what the bindings were just given. What they added or tidied is no play. */
function absorbBindings(session: Session): void {
  attempt(() => {
    readBindings(session);
    session.state = withFreshNotes(session, session.state);
    absorbReading(session, session.state, true);
  });
}

/** The fields that these bindings stand for. */
const fieldsOfAll = ({ bindings, state }: Session, chosen: Binding[]): string[] =>
  ([] as string[]).concat(...chosen.map((binding) => fieldsOf(bindings, binding, state.data)));

/** Notes each object's counterpart in a copy. A frozen object is a constant, whose places come back apart. */
function pairObjects(
  object: unknown,
  copy: unknown,
  types: ValueTypes | undefined,
  pairs: Map<object, object>,
): void {
  if (!isObject(object) || !isObject(copy) || Object.isFrozen(object) || pairs.has(object)) return;
  pairs.set(object, copy);
  const kind = commonKind(object, copy, types);
  if (!kind) return;
  const copies = valuesOf(copy, kind);
  valuesOf(object, kind).forEach((child, index) => {
    pairObjects(child, copies[index], types, pairs);
  });
}

/** Makes the fields that nobody has bound hold the counterparts of these objects. */
export function relinkUnbound(session: Session, counterparts: Map<object, object>): void {
  if (!counterparts.size) return;
  const root = session.root as Fields;
  const bound = fieldsOfAll(session, session.bindings);
  const unbound = pick(root, (field) => isObject(root[field]) && !bound.includes(field));
  replaceObjects(unbound, session.definition.types, (object) => counterparts.get(object) ?? object);
  for (const field of Object.keys(unbound))
    if (root[field] !== unbound[field]) put(root, field, unbound[field]);
}

/** The copy of each of the game's objects, by the binding that holds the object. */
export type Detached = Map<Binding, Map<object, object>>;

/** Gives the data its own copy of these bindings' fields, in place of the game's objects. Unbound fields share the copy. */
export function detachFields(session: Session, chosen: Binding[]): Detached {
  const { root, state, definition, trustedFields } = session;
  const { types } = definition;
  const fields = fieldsOfAll(session, chosen);
  const bound = pick(state.data, (field) => fields.includes(field));
  const copy = copyLive(bound, types, { copiesUnregistered: true });
  restoreMethods(copy, types);
  joinShared(copy, findShared(bound, types), definition);
  for (const field of fields) put(root, field, copy[field]);
  const detached: Detached = new Map();
  for (const binding of chosen) {
    const copies = new Map<object, object>();
    // An immutable store's objects never change, so no other field changes together with them.
    for (const field of fieldsOfAll(session, [binding]))
      if (!trustedFields.includes(field)) pairObjects(bound[field], copy[field], types, copies);
    relinkUnbound(session, copies);
    detached.set(binding, copies);
  }
  return detached;
}

/** Hands a binding the stored value, and takes what it then holds as the starting point. Throws what the binding throws. */
export function startBinding(session: Session, binding: Binding): void {
  const { bindings, definition } = session;
  const isTaken = bindings.some((other) => other.field === binding.field);
  if (isTaken)
    throw new TypeError(
      `bind: ${binding.field === undefined ? 'the data' : `"${binding.field}"`} is bound already`,
    );
  const wasIdle = !hasUnsavedChanges(session);
  const joined = bindings.concat(binding);
  const { busy } = session;
  session.busy = 'replacing';
  try {
    // A binding of all the data has held this field until now, and its store may have frozen it.
    if (bindings.some((other) => other.field === undefined)) detachFields(session, [binding]);
    if (fieldsOf(joined, binding, session.root as Fields).length) {
      completeBinding(joined, binding, session.root as Fields, session.state.notes.deleted);
      writeBinding(joined, binding, session.root as Fields);
    }
    session.bindings = joined;
    if (wasIdle) absorbBindings(session);
  } finally {
    session.busy = busy;
  }
  if (wasIdle && session.newGameText) {
    session.newGameText =
      attempt(() => encodeDocument(session.state.data, session.state.notes, definition.types)) ??
      session.newGameText;
  }
}

/** The data keeps the binding's state as it is now. */
export function stopBinding(session: Session, binding: Binding): void {
  if (!session.bindings.includes(binding)) return;
  attempt(() => {
    readBindings(session);
    detachFields(session, [binding]);
  });
  session.bindings = session.bindings.filter((other) => other !== binding);
}

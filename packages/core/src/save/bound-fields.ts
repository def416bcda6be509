import { attempt } from '../kv/attempt';
import { encodeDocument } from '../storage/document';
import { type Fields, pick, put } from '../values/objects';
import { findShared, joinShared } from '../values/sharing';
import { copyLive } from '../values/tags';
import { type Binding, fieldsOf, writeBinding } from './bindings';
import { callbackFailed } from './failures';
import { readBindings, withFreshNotes } from './live-data';
import { absorbReading, hasUnsavedChanges } from './observe';
import type { Session } from './session';

// Moves state between an open save and its bindings.

/** Hands the data to each binding. One that throws is given the data again before it is next read. */
export function writeBindings(session: Session, chosen = session.bindings): void {
  for (const binding of chosen) {
    try {
      writeBinding(session.bindings, binding, session.root as Fields);
    } catch (cause) {
      session.outbox.problems.push(callbackFailed("a binding's set", cause));
    }
  }
}

/** Reads back what the bindings were just given. What they added or tidied is no play. */
export function absorbBindings(session: Session): void {
  attempt(() => {
    readBindings(session);
    session.state = withFreshNotes(session, session.state);
    absorbReading(session, session.state, true);
  });
}

/** Gives the data its own copy of these bindings' fields, in place of the game's objects. */
export function detachFields({ bindings, root, state, definition }: Session, chosen: Binding[]): void {
  const fields = ([] as string[]).concat(...chosen.map((binding) => fieldsOf(bindings, binding, state.data)));
  const bound = pick(state.data, (field) => fields.includes(field));
  const copy = copyLive(bound, definition.types);
  joinShared(copy, findShared(bound, definition.types), definition);
  for (const field of fields) put(root, field, copy[field]);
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
    if (fieldsOf(joined, binding, session.root as Fields).length)
      writeBinding(joined, binding, session.root as Fields);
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

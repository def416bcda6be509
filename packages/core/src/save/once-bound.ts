import { copyValue } from '../values/codec';
import { type Difference, differences } from '../values/compare';
import { stepName } from '../values/ids';
import type { Fields } from '../values/objects';
import { overlap, removeAt, setAt, valueAt } from '../values/paths';
import { readBinding, writeBinding } from './bindings';
import { type Detached, relinkUnbound } from './bound-fields';
import { type Checkpoint, changedBindings, changesSince, dataAt } from './checkpoint';
import type { Session } from './session';

// Passes what a `once` change did to its argument on to the game's managers and stores.

const collide = (a: Difference, b: Difference): boolean =>
  !(a.appended && b.appended) && overlap(a.path, b.path);

/** What the change did through the managers' own methods. */
function directChanges(session: Session, checkpoint: Checkpoint): Difference[] {
  const { bindings, definition } = session;
  const before = dataAt(session, checkpoint);
  const held: Fields = { ...before };
  for (const binding of bindings) readBinding(bindings, binding, held);
  return copyValue(differences(before, held, definition), definition.types);
}

function refuseCollisions(direct: Difference[], throughData: Difference[]): void {
  const twice = direct.find((change) => throughData.some((other) => collide(change, other)));
  if (!twice) return;
  throw new Error(
    `"${twice.path.map(stepName).join('.')}" was changed both in the data and in its bound store`,
  );
}

/** Puts those changes into the data too. `set` would otherwise undo them, and a binding removes a field at one read only. */
function addDirectChanges({ definition, root }: Session, direct: Difference[]): void {
  for (const change of direct) {
    const { path, appended } = change;
    if (appended) for (const item of appended) addItem(valueAt(root as Fields, path, definition), item);
    else if ('after' in change) setAt(root as Fields, path, change.after, definition);
    else removeAt(root as Fields, path, definition);
  }
}

function addItem(list: unknown, item: unknown): void {
  if (Array.isArray(list)) list.push(item);
  else (list as Set<unknown>).add(item);
}

/**
 * True if the change also worked on bound state directly.
 * Throws what a binding throws, and when one value was changed in both ways.
 */
export function passChangesOn(session: Session, checkpoint: Checkpoint, detached: Detached): boolean {
  const { bindings } = session;
  const chosen = changedBindings(session, checkpoint);
  // The other bindings keep their own objects, so what unbound fields share with them has to be those again.
  const originals = new Map<object, object>();
  detached.forEach((copies, binding) => {
    if (!chosen.includes(binding)) copies.forEach((copy, original) => void originals.set(copy, original));
  });
  relinkUnbound(session, originals);
  const direct = bindings.length ? directChanges(session, checkpoint) : [];
  // Only a binding whose fields were changed in the data can have a value that was changed in both ways.
  if (chosen.length && direct.length) refuseCollisions(direct, changesSince(session, checkpoint));
  addDirectChanges(session, direct);
  for (const binding of chosen) writeBinding(bindings, binding, session.root as Fields);
  return direct.length > 0;
}

import { copyValue } from '../values/codec';
import { type Difference, differences } from '../values/compare';
import { stepName } from '../values/ids';
import type { Fields } from '../values/objects';
import { overlap, removeAt, setAt, valueAt } from '../values/paths';
import { type Binding, readBinding, writeBinding } from './bindings';
import { type Detached, relinkUnbound } from './bound-fields';
import { type Checkpoint, changedBindings, changesSince, dataAt } from './checkpoint';
import type { Session } from './session';

// Passes what a `once` change did to its argument on to the game's managers and stores.

const collide = (a: Difference, b: Difference): boolean =>
  !(a.appended && b.appended) && overlap(a.path, b.path);

/** The change may also have called a manager's own methods, and `set` must not undo what those did. */
function addDirectChanges(session: Session, checkpoint: Checkpoint, chosen: Binding[]): void {
  const { bindings, definition, root } = session;
  const before = dataAt(session, checkpoint);
  const held: Fields = { ...before };
  for (const binding of chosen) readBinding(bindings, binding, held);
  const direct = copyValue(differences(before, held, definition), definition.types);
  const throughData = direct.length ? changesSince(session, checkpoint) : [];
  for (const change of direct) {
    const { path, appended } = change;
    if (throughData.some((other) => collide(change, other))) {
      throw new Error(
        `"${path.map(stepName).join('.')}" was changed both in the data and in its bound store`,
      );
    }
    if (appended) for (const item of appended) addItem(valueAt(root as Fields, path, definition), item);
    else if ('after' in change) setAt(root as Fields, path, change.after, definition);
    else removeAt(root as Fields, path, definition);
  }
}

function addItem(list: unknown, item: unknown): void {
  if (Array.isArray(list)) list.push(item);
  else (list as Set<unknown>).add(item);
}

/** Throws what a binding throws, and when one value was changed in both ways. */
export function passChangesOn(session: Session, checkpoint: Checkpoint, detached: Detached): void {
  const chosen = changedBindings(session, checkpoint);
  // The other bindings keep their own objects, so what unbound fields share with them has to be those again.
  const originals = new Map<object, object>();
  detached.forEach((copies, binding) => {
    if (!chosen.includes(binding)) copies.forEach((copy, original) => void originals.set(copy, original));
  });
  relinkUnbound(session, originals);
  if (!chosen.length) return;
  addDirectChanges(session, checkpoint, chosen);
  for (const binding of chosen) writeBinding(session.bindings, binding, session.root as Fields);
}

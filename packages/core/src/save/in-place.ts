import { attempt } from '../kv/attempt';
import { withClassOf } from '../schema/instances';
import { type State, stateOf } from '../schema/notes';
import { findConstants } from '../schema/run-parse';
import { assignInPlace } from '../values/assign';
import { refill } from '../values/containers';
import { type Fields, put } from '../values/objects';
import { addSwapped } from '../values/swapped';
import { reuseUnchanged } from '../values/unchanged';
import { fieldsOf } from './bindings';
import { replaceBound } from './bound-fields';
import { liveFields } from './live-data';
import type { Session } from './session';
import type { ReplaceCause } from './types';

/**
 * A download seldom changes much. Giving it the game's own object wherever it holds an equal one spares those parts
 * all later work. Only sync flushes just before it replaces, so only then are the notes on shared objects sure.
 */
export function reuseParts(session: Session, next: State, cause: ReplaceCause): Set<object> | undefined {
  const { state, bindings, definition } = session;
  const hasShared = state.notes.shared.length + next.notes.shared.length > 0;
  if (cause !== 'cloud' || hasShared || bindings.length || definition.parse) return undefined;
  return reuseUnchanged(state.data, next.data, definition);
}

/** What is known of the new data's objects. */
interface Known {
  /** Those that are the game's own. */
  unchanged?: Set<object> | undefined;
  /** All that savekit has built. */
  objects?: object[] | undefined;
}

function assign(session: Session, next: State, { unchanged, objects }: Known): void {
  const { definition, ownership, bindings, root } = session;
  // Data that is no object cannot be written into, and is swapped whole.
  const present = attempt(() => liveFields(session)) ?? {};
  if (!session.areConstantsKnown) findConstants(definition, present);
  findConstants(definition, next.data);
  session.areConstantsKnown = true;
  // Bound fields hold the game's own objects, which only its `set` may replace.
  for (const binding of bindings)
    for (const field of fieldsOf(bindings, binding, present)) put(present, field, undefined);
  if (objects) ownership.addListed(objects);
  else ownership.addMade(next.data, unchanged);
  const hasShared = session.state.notes.shared.length + next.notes.shared.length > 0;
  const assigned = assignInPlace({ present, next: next.data, hasShared, unchanged }, definition, ownership);
  const data = assigned.root as Fields;
  session.swapped = addSwapped(session.swapped, assigned, definition.types);
  session.state = stateOf(data, next.notes, definition);
  if (data !== present) session.root = session.mirroredRoot = withClassOf(session.model, data);
  else if (root !== data) refill(root, Object.keys(data), Object.values(data));
}

/** Makes the game's data equal to a state that is stored. To a watcher that flushes meanwhile, it is one step. */
export function putInPlace(session: Session, next: State, cause: ReplaceCause, known: Known = {}): void {
  session.busy = 'replacing';
  try {
    try {
      assign(session, next, known);
    } catch {
      // A getter or a watcher of the game's threw. The game must still get the state that is stored.
      session.state = stateOf(next.data, next.notes, session.definition);
      session.root = session.mirroredRoot = withClassOf(session.model, next.data);
    }
    if (session.bindings.length) replaceBound(session);
  } finally {
    session.busy = undefined;
  }
  session.changeCount++;
  session.outbox.replaced = cause;
}

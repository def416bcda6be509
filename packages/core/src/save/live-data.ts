import { missingDefaults } from '../schema/defaults';
import { rootFields } from '../schema/instances';
import { ANY_ACTIVITY, type FindMissing, refreshNotes, type State } from '../schema/notes';
import { flattener } from '../values/codec';
import { refill } from '../values/containers';
import { type Fields, isPlain } from '../values/objects';
import { deletedFromBindings, readBinding, trustedFields } from './bindings';
import type { Session } from './session';

// The game's data as it is at this moment.

/** The root's fields. An instance is mirrored in one plain object, so that the tracker sees changes in place. */
export function liveFields(session: Session): Fields {
  const { root, state } = session;
  if (root === state.data) return state.data;
  const fields = rootFields(root);
  if (!fields) throw new TypeError('save.data is not an object');
  if (root === session.mirroredRoot && !isPlain(root))
    refill(state.data, Object.keys(fields), Object.values(fields));
  else session.state = { ...state, data: fields };
  session.mirroredRoot = root;
  return session.state.data;
}

/** Puts bound state into the data. Throws what a binding throws. */
export function readBindings(session: Session, isTick = false): Fields {
  const { bindings } = session;
  if (bindings.length || session.trustedFields.length) {
    for (const binding of bindings) {
      const problems = readBinding(bindings, binding, session.root as Fields, isTick);
      // While the save is busy, savekit itself puts copies in the bound fields.
      if (!session.busy) session.outbox.problems.push(...problems);
    }
    session.trustedFields = trustedFields(bindings, session.trustedFields);
  }
  return liveFields(session);
}

/** Bound state has defaults of its own. New data gets those only when it is handed to the game, so until then it lacks none. */
export function missingFinder({ defaults, definition, bindings }: Session, isNewData = false): FindMissing {
  return (data) =>
    (isNewData ? [] : deletedFromBindings(bindings, data)).concat(
      missingDefaults(defaults.fields, data, definition.types),
    );
}

/** For a caller that has not compared the data, and so does not know what changed. Throws on a value that cannot be saved. */
export function withFreshNotes(session: Session, state: State, isNewData = false): State {
  const { definition } = session;
  // Bringing the notes up to date walks the data, which must first be known to have no cycle.
  flattener(definition.types)(state.data, 0);
  return refreshNotes(state, ANY_ACTIVITY, missingFinder(session, isNewData), definition);
}

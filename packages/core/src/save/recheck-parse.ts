import { stillAdjusted } from '../schema/adjusted';
import { stillHidden } from '../schema/cleared';
import type { Field } from '../schema/defaults';
import { type Activity, type State, stateOf } from '../schema/notes';
import { baseChars } from '../storage/head';
import { containerKind, valuesOf } from '../values/containers';
import { pathReader } from '../values/paths';
import type { Session } from './session';

// What `parse` clamped or dropped may depend on other data. Once the game has changed that data, the next launch
// must not bring the old value back. Checking runs `parse`, so it is done as seldom as is safe.

/** For a larger save the check is too slow for the autosave timer. It then waits for the next other flush. */
const MOST_CHARS_TO_PARSE_ON_A_TICK = 20_000;

/** An entry of what the defaults have as an empty table is the game's data, and not a field of another build. */
function hasTableEntry({ defaults, definition }: Session, hidden: Field[]): boolean {
  const reader = pathReader(defaults.fields, definition);
  return hidden.some(({ path }) => {
    const model = path.length > 1 && reader.get(path.slice(0, -1));
    const kind = containerKind(model, definition.types);
    return !!kind && !valuesOf(model as object, kind).length;
  });
}

/** The state without the notes that `parse` would no longer cause. It is the same state if all of them hold. */
export function recheckParse(
  session: Session,
  state: State,
  activity: Activity,
  { isTick, isThorough }: { isTick: boolean | undefined; isThorough: boolean },
): State {
  const { definition, store, unchecked } = session;
  const { data, notes } = state;
  if (!notes.adjusted.length && !notes.hidden.length) return state;
  unchecked.adjusted ||= activity.changed;
  unchecked.hidden ||= activity.changed;
  unchecked.entries ||= activity.rekeyed && hasTableEntry(session, notes.hidden);
  if (isTick && baseChars(store.head) > MOST_CHARS_TO_PARSE_ON_A_TICK) return state;

  let { adjusted, hidden } = notes;
  if (unchecked.adjusted && adjusted.length) adjusted = stillAdjusted(definition, data, adjusted);
  unchecked.adjusted = false;
  if (unchecked.entries || (unchecked.hidden && isThorough)) {
    hidden = stillHidden(definition, data, hidden);
    unchecked.hidden = unchecked.entries = false;
  }
  const isSame = adjusted === notes.adjusted && hidden === notes.hidden;
  return isSame ? state : { ...state, ...stateOf(data, { ...notes, adjusted, hidden }, definition) };
}

import { type Failure, refuseThrown } from '../failure';
import { withClassOf } from '../schema/instances';
import { type Notes, toSnapshot } from '../schema/notes';
import { read } from '../schema/read';
import type { ValueTypes } from '../values/classes';
import { copyValue, encodeValue } from '../values/codec';
import { differences } from '../values/compare';
import { has, isPlain, isPromise, pick } from '../values/objects';
import type { OnceRecord, Snapshot } from '../values/snapshot';
import { detachFields } from './bound-fields';
import { type Checkpoint, changesSince, goBackTo, takeCheckpoint } from './checkpoint';
import { valueFailure } from './failures';
import { readBindings, withFreshNotes } from './live-data';
import { passChangesOn } from './once-bound';
import type { Session } from './session';
import { catchUp, storeNow } from './store-now';
import type { FlushFailure, OnceResult, Replayed } from './types';

type Change = (data: object) => unknown;

/** Only a launch's first calls can be start-up, which sync runs again on the cloud's save. */
const MOST_CALLS_KEPT = 200;
/** A game with no sync would keep every effect for good. Without its effect, an id that two devices applied is a question. */
const MOST_EFFECT_CHARS = 100_000;

const effectChars = new WeakMap<OnceRecord, number>();

function withRecord(notes: Notes, added: OnceRecord, types: ValueTypes | undefined): Notes {
  const once = notes.once.concat(added);
  let charsLeft = MOST_EFFECT_CHARS;
  for (let at = once.length - 1; at >= 0; at--) {
    const record = once[at] as OnceRecord;
    if (!record.effect) continue;
    if (!effectChars.has(record)) effectChars.set(record, encodeValue(record, types).length);
    charsLeft -= effectChars.get(record) as number;
    if (charsLeft < 0) once[at] = pick(record, (key) => key !== 'effect') as unknown as OnceRecord;
  }
  return { ...notes, once };
}

function run(change: Change, data: object): unknown {
  const returned = change(data);
  if (!isPromise(returned)) return returned;
  returned.then(undefined, () => undefined);
  throw new TypeError('the change returned a promise, but it must not be async');
}

/** Whether a change gave back another whole state, as a reducer does. */
function isNewData(returned: unknown, data: object): boolean {
  return returned !== data && isPlain(returned) && Object.keys(data).every((field) => has(returned, field));
}

function apply(
  session: Session,
  id: string,
  change: Change,
  input: string | undefined,
): Failure<'change_failed'> | FlushFailure | undefined {
  const { definition, bindings } = session;
  let checkpoint: Checkpoint;
  try {
    checkpoint = takeCheckpoint(session);
  } catch (cause) {
    return valueFailure(cause, session.state.data, definition.types);
  }
  try {
    // Bound state may be frozen, and must change only through its `set`.
    const detached = detachFields(session, bindings);
    const returned = run(change, session.root);
    const hasUsedManagers = passChangesOn(session, checkpoint, detached);
    readBindings(session);
    const effect = changesSince(session, checkpoint);
    const record = { id, version: definition.version, effect, ...(input && { input }) };
    if (!effect.length && isNewData(returned, session.root))
      throw new TypeError('the change returned new data, but it must change the data that it is given');
    session.state = { ...session.state, notes: withRecord(session.state.notes, record, definition.types) };
    // Run again on another save, it would write to a manager that holds the result already, and that part would be lost.
    if (!hasUsedManagers && session.onceCalls.size < MOST_CALLS_KEPT) session.onceCalls.set(id, change);
    else session.onceCalls.delete(id);
    return undefined;
  } catch (cause) {
    goBackTo(session, checkpoint);
    return refuseThrown('change_failed', cause, `once("${id}") changed nothing`);
  }
}

export function once(session: Session, id: string, change: Change, input?: string): OnceResult {
  // Another tab may have applied this id.
  const behind = catchUp(session);
  if (behind) return behind;
  const applied = !session.state.notes.once.some((record) => record.id === id);
  if (applied) {
    session.busy = 'once';
    const failure = apply(session, id, change, input);
    session.busy = undefined;
    if (failure) return failure;
  }
  const result = storeNow(session, { trigger: 'game' });
  return result.ok ? { ...result, applied } : result;
}

/** Runs a call of this launch on a copy of `target`. The game's data is left as it was. */
export function replayOnce(session: Session, call: OnceRecord, target: Snapshot): Replayed | undefined {
  const { definition } = session;
  const { version, types } = definition;
  const change = session.onceCalls.get(call.id);
  const state = change && read(definition, target);
  if (!change || !state?.ok) return undefined;
  let checkpoint: Checkpoint | undefined;
  session.busy = 'once';
  try {
    checkpoint = takeCheckpoint(session);
    const before = state.isAltered ? copyValue(state.data, types) : target.data;
    session.root = withClassOf(session.model, state.data);
    run(change, session.root);
    const data = pick(session.root);
    session.root = checkpoint.root;
    readBindings(session);
    if (changesSince(session, checkpoint).length)
      throw new Error('the change went round the data that it was given');
    const effect = copyValue(differences(before, data, definition), types);
    const notes = withRecord(state.notes, { ...call, version, effect }, types);
    return {
      effect,
      snapshot: toSnapshot(version, withFreshNotes(session, { ...state, data, notes }, true), definition),
    };
  } catch {
    if (checkpoint) goBackTo(session, checkpoint);
    return undefined;
  } finally {
    session.busy = undefined;
  }
}

import { attempt } from '../kv/attempt';
import type { Cancel } from '../kv/kv';
import type { Save } from '../save/types';
import { sameValue } from '../values/compare';
import { type Fields, has, pick } from '../values/objects';
import { copyLive } from '../values/tags';
import { type BindOptions, bindState, copyOfState, type StateAccess, setFields } from './bind-state';
import {
  earlierBindings,
  guardedAccess,
  isLive,
  type Manager,
  recordManager,
  release,
  takeOver,
} from './same-manager';

/** Ties one top-level field to state that the game keeps elsewhere. `set` gets the stored value at once. */
export function bind<Data extends object, Field extends keyof Data & string>(
  save: Save<Data>,
  options: BindOptions<Data[Field]> & { field: Field },
): Cancel;
/** Ties all the data to state that the game keeps elsewhere. Fields that `get` has never given are kept. */
export function bind<Data extends object>(
  save: Save<Data>,
  options: BindOptions<Data> & { field?: undefined },
): Cancel;
/** Ties a field that the defaults do not have. */
export function bind<Data extends object, Value, Field extends string>(
  save: Save<Data>,
  options: BindOptions<Value> & { field: Field extends keyof Data ? never : Field },
): Cancel;
export function bind(save: Save, access: StateAccess): Cancel {
  const { field } = access;
  if (typeof access.get !== 'function' || typeof access.set !== 'function') {
    throw new TypeError('bind: get and set must be functions');
  }
  const { types } = save.addon.definition;
  const isStored = field === undefined ? Object.keys(save.data).length > 0 : has(save.data, field);
  // A manager may have no state before its first `set`.
  const state = isStored ? (attempt(() => copyOfState(access, types)) ?? {}) : copyOfState(access, types);
  const starting = startingStateOf(save, access, state);
  const attach = (): Cancel => bindState(save, guardedAccess(manager), { fields: starting, depth: 1 });
  const manager: Manager = { save, access, starting, attach };
  takeOver(manager, state, (isBoundElsewhere) => {
    // With nothing stored `set` is not called, and the manager would take the earlier slot's progress along.
    if (isBoundElsewhere && !isStored && Object.keys(starting).length)
      setFields(access, copyLive(starting, types, { copiesUnregistered: true }), save.data);
    manager.cancel = attach();
  });
  recordManager(manager);
  const stopListening = save.on('status', ({ state }) => state === 'closed' && release(manager));
  return () => {
    stopListening();
    release(manager);
  };
}

/** What the manager holds now, but for progress that it has from this save or an earlier one. */
function startingStateOf(save: Save, access: StateAccess, state: Fields): Fields {
  const { types } = save.addon.definition;
  if (attempt(() => access.get(false)) === save.data) return {};
  const [earlier] = earlierBindings(save, access);
  if (!earlier) return state;
  const last = isLive(earlier) ? attempt(() => copyOfState(earlier.access, types)) : earlier.save.data;
  const isLeftOver = (name: string): boolean =>
    has(state, name) && sameValue(state[name], Object(last)[name], types);
  return { ...pick(state, (name) => !isLeftOver(name)), ...pick(earlier.starting, isLeftOver) };
}

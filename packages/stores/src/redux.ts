import type { Cancel, Save } from '@savekit/core';
import { bindStore } from './bind-store';
import { immutableAccess } from './immutable';
import type { StoreOptions } from './options';

/** What is used of a Redux store. */
export interface ReduxStore {
  getState(): unknown;
  dispatch(action: never): unknown;
}

const REPLACE = 'savekit/replaced';
const CHECK = 'savekit/bound';

/** The states that `savedReducer` was given with a check. One of them must be the store's whole state. */
let checkedStates: unknown[] = [];

/** Wraps the root reducer, so that `bindRedux` can replace the state in one action. */
export function savedReducer<Reducer extends (state: never, action: never) => unknown>(
  reducer: Reducer,
): Reducer {
  const wrapped = (state: unknown, action: { type: string; payload?: unknown }): unknown => {
    if (action.type === CHECK) checkedStates.push(state);
    // The reducer still runs, so that a slice which the save lacks gets its initial state.
    return reducer((action.type === REPLACE ? action.payload : state) as never, action as never);
  };
  return wrapped as unknown as Reducer;
}

/** A store that ignored a download would then store its old state over it, so this is found out at once. */
function demandSavedReducer(store: ReduxStore): void {
  const state = store.getState();
  store.dispatch({ type: CHECK } as never);
  const isWrapped = checkedStates.includes(state);
  checkedStates = [];
  if (!isWrapped) throw new TypeError("bindRedux: wrap the store's root reducer in savedReducer()");
}

/** Keeps a Redux store in the save. Its root reducer must be wrapped in `savedReducer`. Returns its cancel. */
export function bindRedux<Data extends object>(
  save: Save<Data>,
  store: ReduxStore,
  options: StoreOptions = {},
): Cancel {
  demandSavedReducer(store);
  const access = immutableAccess(
    () => store.getState(),
    (payload) => store.dispatch({ type: REPLACE, payload } as never),
    options,
    save.addon.definition.types,
  );
  return bindStore(save, store, options, access);
}

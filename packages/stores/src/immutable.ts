import { has, isPlain, put, sameValue, type ValueTypes } from '@savekit/core';
import { addActions, findActions, withoutActions } from './actions';
import type { StoreAccess } from './bind-store';
import type { Fields, StoreOptions } from './options';

/** Keeps each of the store's objects that the new state equals, so that a view of it is not drawn again. */
function reuseEqual(next: Fields, present: Fields, types: ValueTypes | undefined): Fields {
  const seen = new Set<unknown>();
  const hasShared = (value: unknown): boolean => {
    if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return false;
    if (seen.has(value)) return true;
    seen.add(value);
    const isCollection = value instanceof Map || value instanceof Set;
    return (isCollection ? Array.from((value as Set<unknown>).values()) : Object.values(value)).some(
      hasShared,
    );
  };
  // Keeping one place of a shared object and not the other would split that object in two.
  if (hasShared(next)) return next;
  for (const key of Object.keys(next)) {
    if (has(present, key) && sameValue(next[key], present[key], types)) put(next, key, present[key]);
  }
  return next;
}

/** Access to a store whose state is replaced and never changed. */
export function immutableAccess(
  getState: () => unknown,
  replaceState: (state: unknown) => void,
  { field, omit }: StoreOptions,
  types: ValueTypes | undefined,
): StoreAccess {
  const first = getState();
  const places = isPlain(first) ? findActions(first) : undefined;
  // With no field, `bind` itself passes over top-level actions.
  const needsCopy = field !== undefined || !!places?.size || !!omit?.length;
  let last: { state: unknown; data: unknown } | undefined;

  return {
    get(quick) {
      const state = getState();
      if (!isPlain(state) || !needsCopy) return state;
      // Other reads copy the top again, since a game may have assigned to a field of the state by mistake.
      if (!quick || last?.state !== state) last = { state, data: withoutActions(state, places, omit) };
      return last.data;
    },
    set(value) {
      const state = getState();
      const areFields = isPlain(value) && isPlain(state);
      replaceState(areFields ? addActions(reuseEqual(value, state, types), state, places, omit) : value);
    },
  };
}

import { has, isPlain, put } from '@savekit/core';
import type { Fields } from './options';

// An immutable store may keep its actions beside its data: at the top, under `actions`, or in each slice.

/** Where the actions are: the nested objects that hold some, by field. */
export type ActionPlaces = Map<string, ActionPlaces>;

const isAction = (value: unknown): boolean => typeof value === 'function';

/** Undefined if the object holds no action at any depth. */
export function findActions(state: Fields, visited = new Set<object>()): ActionPlaces | undefined {
  const places: ActionPlaces = new Map();
  let holdsAction = false;
  visited.add(state);
  for (const key of Object.keys(state)) {
    const value = state[key];
    const nested = isPlain(value) && !visited.has(value) && findActions(value, visited);
    if (nested) places.set(key, nested);
    if (nested || isAction(value)) holdsAction = true;
  }
  return holdsAction ? places : undefined;
}

/** The data alone. Only the objects that hold actions are copied, so the others keep their identity. */
export function withoutActions(state: Fields, places?: ActionPlaces, omit?: readonly string[]): Fields {
  const data: Fields = {};
  for (const key of Object.keys(state)) {
    const value = state[key];
    if (isAction(value) || omit?.includes(key)) continue;
    const nested = places?.get(key);
    if (!nested || !isPlain(value)) put(data, key, value);
    else {
      const slice = withoutActions(value, nested);
      if (Object.keys(slice).length || !Object.keys(value).length) put(data, key, slice);
    }
  }
  return data;
}

/** Puts the state's actions and omitted fields into `data`, which the caller owns. */
export function addActions(
  data: Fields,
  state: Fields,
  places?: ActionPlaces,
  omit?: readonly string[],
): Fields {
  for (const key of Object.keys(state)) {
    const value = state[key];
    const nested = places?.get(key);
    const slice = has(data, key) ? data[key] : {};
    if (isAction(value) || omit?.includes(key)) put(data, key, value);
    else if (nested && isPlain(value) && isPlain(slice)) put(data, key, addActions(slice, value, nested));
  }
  return data;
}

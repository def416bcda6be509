import { attempt } from '../kv/attempt';
import type { Cancel } from '../kv/kv';
import type { Save } from '../save/types';
import { rootFields, withClassOf } from '../schema/instances';
import { restoreMethods } from '../values/methods';
import { type Fields, has, isPromise, pick, put } from '../values/objects';
import { copyLive } from '../values/tags';

/** How a save reads and replaces state that the game keeps in a manager, a module or a store. */
export interface BindOptions<Value> {
  /** Gives the state. It is called before each flush; `isTick` is true on the autosave timer. */
  get(isTick: boolean): Value;
  /** Replaces the state, synchronously. It gets fresh objects, and may keep them. */
  set(value: Value): void;
  /** Promises that an object which `get` gave once never changes, so that a flush looks only at new objects. */
  immutable?: boolean;
}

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
export function bind(save: Save, options: BindOptions<unknown> & { field?: string | undefined }): Cancel {
  const { field, immutable } = options;
  if (typeof options.get !== 'function' || typeof options.set !== 'function') {
    throw new TypeError('bind: get and set must be functions');
  }
  const { types, defaults } = save.addon.definition;

  /** The game's state, as fields of the data. */
  function getFields(isTick: boolean): Fields {
    const value = options.get(isTick);
    if (isPromise(value)) throw new TypeError('bind: get must not be async');
    if (field !== undefined) return value === undefined ? {} : { [field]: value };
    const fields = rootFields(value);
    if (!fields) throw new TypeError('bind: with no field, get must return an object');
    return fields;
  }

  const isStored = field === undefined ? Object.keys(save.data).length > 0 : has(save.data, field);
  /** A module or a store that is bound whole has its functions beside its state. */
  const isAction = (value: unknown): boolean => field === undefined && typeof value === 'function';
  function copyOfState(): Fields {
    const fields = getFields(false);
    return copyLive(
      pick(fields, (name) => !isAction(fields[name])),
      types,
      { copiesUnregistered: true },
    );
  }
  /** What a new game starts from, wherever the defaults do not say. A manager may have no state before its first `set`. */
  const initial = isStored ? (attempt(copyOfState) ?? {}) : copyOfState();
  /** The fields that `get` last gave, and those of them that no other binding names. */
  let given = Object.keys(initial);
  let known = given;
  let lastOthers: string[] = [];
  /** Data that `set` has refused. Reading the game's older state would then undo a download or a reset. */
  let isBehind = false;
  let hasBeenSet = false;
  let lastRead: { fields: Fields; data: Fields } | undefined;

  /** The fields that the game starts with and the data lacks. A default that is missing was deleted, and stays so. */
  function missingFields(stored: Fields, others: string[]): Fields {
    const missing = pick(initial, (name) => !has(stored, name) && !others.includes(name));
    const defaultFields = field === undefined && Object.keys(missing).length ? defaults() : {};
    return copyLive(
      pick(missing, (name) => !has(defaultFields, name)),
      types,
      { copiesUnregistered: true },
    );
  }

  function write(data: Fields, others: string[]): void {
    const stored = pick(data, (name) => (field === undefined ? !others.includes(name) : name === field));
    const fields = Object.assign(missingFields(stored, others), stored);
    restoreMethods(fields, types);
    isBehind = true;
    lastRead = undefined;
    const outcome: unknown = options.set(field === undefined ? withClassOf(data, fields) : fields[field]);
    if (isPromise(outcome)) throw new TypeError('bind: set must not be async');
    isBehind = false;
    if (hasBeenSet) return;
    hasBeenSet = true;
    // Otherwise a `get` that forgets to return would erase the stored value at the next flush.
    const held = getFields(false);
    if (field !== undefined && stored[field] !== undefined && !has(held, field)) {
      throw new TypeError(`bind: get returned nothing for "${field}", straight after set`);
    }
  }

  function read(data: Fields, others: string[], isTick: boolean): void {
    if (isBehind) write(data, others);
    const fields = getFields(isTick);
    if (immutable && isTick && lastRead?.fields === fields && lastRead.data === data) return;
    lastRead = { fields, data };
    const names = Object.keys(fields);
    // A store may have hundreds of top-level fields, and their names seldom change.
    if (!sameNames(names, given) || !sameNames(others, lastOthers)) {
      for (const name of known) if (!has(fields, name) && !others.includes(name)) delete data[name];
      known = names.filter((name) => !others.includes(name));
      given = names;
      lastOthers = others;
    }
    // Engines read an object's fields fastest inside `for…in`.
    for (const name in fields) {
      const value = fields[name];
      if (isAction(value) || (others.length > 0 && others.includes(name))) continue;
      if (!Object.is(data[name], value) || (value === undefined && !has(data, name))) put(data, name, value);
    }
  }

  return save.addon.attach({ field, trustedFields: () => (immutable ? known : []), read, write });
}

function sameNames(a: string[], b: string[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

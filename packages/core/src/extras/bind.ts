import type { Cancel } from '../kv/kv';
import type { Save } from '../save/types';
import { rootFields } from '../schema/instances';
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
  const { types } = save.addon.definition;

  /** The game's state, as fields of the data. */
  function getFields(isTick: boolean): Fields {
    const value = options.get(isTick);
    if (isPromise(value)) throw new TypeError('bind: get must not be async');
    const fields = field === undefined ? rootFields(value) : { [field]: value };
    if (!fields) throw new TypeError('bind: with no field, get must return an object');
    return fields;
  }

  /** What a new game starts from, wherever the defaults do not say. */
  const initial = copyLive(getFields(false), types);
  let known = Object.keys(initial);
  /** Data that `set` has refused. Reading the game's older state would then undo a download or a reset. */
  let isBehind = false;

  function write(data: Fields, others: string[]): void {
    const stored = pick(data, (name) => (field === undefined ? !others.includes(name) : name === field));
    const fields = pick(initial, (name) => !has(stored, name) && !others.includes(name));
    const value = Object.assign(copyLive(fields, types), stored);
    isBehind = true;
    const outcome: unknown = options.set(field === undefined ? value : value[field]);
    if (isPromise(outcome)) throw new TypeError('bind: set must not be async');
    isBehind = false;
  }

  function read(data: Fields, others: string[], isTick: boolean): void {
    if (isBehind) write(data, others);
    const fields = getFields(isTick);
    for (const name of known) if (!has(fields, name) && !others.includes(name)) delete data[name];
    known = Object.keys(fields).filter((name) => !others.includes(name));
    for (const name of known)
      if (!has(data, name) || !Object.is(data[name], fields[name])) put(data, name, fields[name]);
  }

  return save.addon.attach({ field, trustedFields: () => (immutable ? known : []), read, write });
}

import type { Cancel } from '../kv/kv';
import type { Problem, Save } from '../save/types';
import { rootFields, withClassOf } from '../schema/instances';
import type { ValueTypes } from '../values/classes';
import { sameValue } from '../values/compare';
import { restoreMethods } from '../values/methods';
import { type Fields, has, isPromise, pick, put } from '../values/objects';
import { copyLive } from '../values/tags';
import { boundFieldWritten, type DirectWrites, watchDirectWrites } from './direct-writes';
import { type StartingState, startingFields } from './starting-state';

/** How a save reads and replaces state that the game keeps in a manager, a module or a store. */
export interface BindOptions<Value> {
  /** Gives the state. It is called before each flush; `isTick` is true on the autosave timer. */
  get(isTick: boolean): Value;
  /** Replaces the state, synchronously. It gets fresh objects, and may keep them. */
  set(value: Value): void;
  /** Promises that an object which `get` gave once never changes, so that a flush looks only at new objects. */
  immutable?: boolean;
}

export type StateAccess = BindOptions<unknown> & { field?: string | undefined };

/** The game's state, as fields of the data. */
function getFields(access: StateAccess, isTick = false): Fields {
  const value = access.get(isTick);
  if (isPromise(value)) throw new TypeError('bind: get must not be async');
  if (access.field !== undefined) return value === undefined ? {} : { [access.field]: value };
  const fields = rootFields(value);
  if (!fields) throw new TypeError('bind: with no field, get must return an object');
  return fields;
}

/** Hands these fields to the game. A whole state gets the class of `model`. */
export function setFields(access: StateAccess, fields: Fields, model: object): void {
  const { field } = access;
  const outcome: unknown = access.set(field === undefined ? withClassOf(model, fields) : fields[field]);
  if (isPromise(outcome)) throw new TypeError('bind: set must not be async');
}

/** A module or a store that is bound whole has its functions beside its state. */
const isAction = ({ field }: StateAccess, value: unknown): boolean =>
  field === undefined && typeof value === 'function';

export function copyOfState(access: StateAccess, types: ValueTypes | undefined): Fields {
  const fields = getFields(access);
  const state = pick(fields, (name) => !isAction(access, fields[name]));
  return copyLive(state, types, { copiesUnregistered: true });
}

/**
 * What `bind` and the bindings of state libraries are built on.
 * @addon
 */
export function bindState(save: Save, access: StateAccess, starting: StartingState): Cancel {
  const { field, immutable } = access;
  const { definition } = save.addon;
  /** The fields that `get` last gave, and those of them that no other binding names. */
  let given = Object.keys(starting.fields);
  let known = given;
  let lastOthers: string[] = [];
  /** Data that `set` has refused. Reading the game's older state would then undo a download or a reset. */
  let isBehind = false;
  let hasBeenSet = false;
  let directWrites: DirectWrites | undefined;
  let lastRead: { fields: Fields; data: Fields } | undefined;

  function write(data: Fields, others: string[]): void {
    const fields = pick(data, (name) => (field === undefined ? !others.includes(name) : name === field));
    const isStored = field !== undefined && fields[field] !== undefined;
    restoreMethods(fields, definition.types);
    isBehind = true;
    lastRead = directWrites = undefined;
    setFields(access, fields, data);
    isBehind = false;
    if (hasBeenSet) return;
    hasBeenSet = true;
    // Otherwise a `get` that forgets to return would erase the stored value at the next flush.
    const held = getFields(access);
    if (isStored && !has(held, field))
      throw new TypeError(`bind: get returned nothing for "${field}", straight after set`);
  }

  function read(data: Fields, others: string[], isTick: boolean): Problem[] {
    if (isBehind) write(data, others);
    const undone: Problem[] = [];
    const fields = getFields(access, isTick);
    if (immutable && isTick && lastRead?.fields === fields && lastRead.data === data) return undone;
    if (lastRead?.data !== data) directWrites = undefined;
    lastRead = { fields, data };
    const names = Object.keys(fields);
    // A store may have hundreds of top-level fields, and their names seldom change.
    if (!sameNames(names, given) || !sameNames(others, lastOthers)) {
      for (const name of known) if (!has(fields, name) && !others.includes(name)) delete data[name];
      known = names.filter((name) => !others.includes(name));
      given = names;
      lastOthers = others;
      directWrites = undefined;
    }
    // Engines read an object's fields fastest inside `for…in`.
    for (const name in fields) {
      const value = fields[name];
      if (isAction(access, value) || (others.length > 0 && others.includes(name))) continue;
      if (Object.is(data[name], value) && (value !== undefined || has(data, name))) continue;
      if (directWrites?.wasWritten(name) && !sameValue(data[name], value, definition.types))
        undone.push(boundFieldWritten(name));
      put(data, name, value);
      directWrites?.note(name, value);
    }
    directWrites ??= watchDirectWrites(data, field, () => getFields(access));
    return undone;
  }

  return save.addon.attach({
    field,
    trustedFields: () => (immutable ? known : []),
    ...startingFields(starting, definition),
    read,
    write,
  });
}

function sameNames(a: string[], b: string[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

import { type Fields, isObject, isPlain, kindOf, pick } from './objects';

/** Teaches saves one of the game's classes. `encode` may return any value that a save can hold. */
export interface ValueType<Value = unknown> {
  is(value: object): boolean;
  encode(value: Value): unknown;
  decode(encoded: never): Value;
}

/** A class registered alone. It is stored as its own fields. Its constructor is run again only to make methods that are fields. */
export type Class = (new (...args: never[]) => object) & { prototype: object };

/** The game's classes, by the names that they are stored under. */
// biome-ignore lint/suspicious/noExplicitAny: each entry has its own class, and `is` is what proves it
export type ValueTypes = Record<string, ValueType<any> | Class>;

/**
 * The name under which the value's class is registered.
 * @addon
 */
export function typeNameOf(value: object, types: ValueTypes | undefined): string | undefined {
  for (const name in types) {
    const type = types[name];
    if (typeof type === 'function' ? Object.getPrototypeOf(value) === type.prototype : type?.is(value)) {
      return name;
    }
  }
  return undefined;
}

/**
 * A plain object, or an instance of a class registered alone: a value that is made of named fields.
 * @addon
 */
export function isRecord(value: unknown, types?: ValueTypes): value is Fields {
  if (!isObject(value) || Array.isArray(value)) return false;
  const name = types && typeNameOf(value, types);
  return name === undefined ? isPlain(value) : typeof types?.[name] === 'function';
}

/** Defines the fields, because assigning them would run the class's setters. @addon */
export function instanceWith(prototype: object, fields: object): Fields {
  return Object.create(prototype, Object.getOwnPropertyDescriptors(fields));
}

/** Compilers for older engines turn `this.#gold` into a call of a helper with one of these names. */
const USES_PRIVATE_FIELDS = /this\.#|privateAdd\(|classPrivateField|class_private_field/;

const privateByPrototype = new WeakMap<object, boolean>();

function usesPrivateFields(prototype: object): boolean {
  let answer = privateByPrototype.get(prototype);
  if (answer === undefined) {
    const parent = Object.getPrototypeOf(prototype);
    answer =
      USES_PRIVATE_FIELDS.test(String(prototype.constructor)) || (!!parent && usesPrivateFields(parent));
    privateByPrototype.set(prototype, answer);
  }
  return answer;
}

/** `hit = () =>`, `this.hit = function`, `this.hit = this.hit.bind(` or a compiler's `(this, "hit", () =>`, but no variable. */
const METHOD_FIELD =
  /(?:[.;{}\n]\s*([\w$]+)\s*=|["']([\w$]+)["'],)\s*(?:\/\*.*?\*\/\s*)?(?:async\b\s*)?(?:function\b|\((?:[^()]|\([^()]*\))*\)\s*=>|[\w$]+\s*=>|[\w$.]+\.bind\()/g;

const methodFieldsByPrototype = new WeakMap<object, string[]>();

/** The fields to which the class's source gives a function. Reading the source spares other classes a run of their constructor. */
export function methodFieldNames(prototype: object): string[] {
  const known = methodFieldsByPrototype.get(prototype);
  if (known) return known;
  const parent = Object.getPrototypeOf(prototype);
  const names = parent ? methodFieldNames(parent).slice() : [];
  const source = String(prototype.constructor);
  for (let match = METHOD_FIELD.exec(source); match; match = METHOD_FIELD.exec(source))
    names.push((match[1] ?? match[2]) as string);
  methodFieldsByPrototype.set(prototype, names);
  return names;
}

/** Whether this field of an instance is one of its class's methods, and so no data. */
const isMethodField = (instance: object, name: string): boolean =>
  typeof (instance as Fields)[name] === 'function' &&
  methodFieldNames(Object.getPrototypeOf(instance)).includes(name);

/** The names of a record's data. */
export function fieldNames(record: object): string[] {
  const names = Object.keys(record);
  return isPlain(record) ? names : names.filter((name) => !isMethodField(record, name));
}

export const instanceFields = (instance: object): Fields =>
  pick(instance, (name) => !isMethodField(instance, name));

/** Whether an instance's own fields are all that it holds, and all that a save stores of it. */
export const isMadeOfFields = (instance: object): boolean =>
  kindOf(instance) === 'Object' &&
  !('toJSON' in instance) &&
  !usesPrivateFields(Object.getPrototypeOf(instance));

function hasGetter(prototype: object): boolean {
  return Object.getOwnPropertyNames(prototype).some(
    (name) => !!Object.getOwnPropertyDescriptor(prototype, name)?.get,
  );
}

/**
 * Throws if storing an instance as its own fields would lose what it holds.
 * An instance that must come back with working methods can have no private field at all.
 */
export function demandOwnFields(instance: object, needsMethods: boolean): void {
  const prototype = Object.getPrototypeOf(instance);
  const isBuiltIn = kindOf(instance) !== 'Object';
  const isEmpty = Object.keys(instance).length === 0;
  const hidesState = isBuiltIn
    ? needsMethods
    : (isEmpty && hasGetter(prototype)) || ((isEmpty || needsMethods) && usesPrivateFields(prototype));
  if (hidesState) {
    throw new TypeError(
      `class ${prototype.constructor?.name} keeps its state in private fields, which cannot be read: register it in types with is, encode and decode`,
    );
  }
}

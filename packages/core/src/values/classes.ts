import { type Fields, isObject, isPlain, kindOf } from './objects';

/** Teaches saves one of the game's classes. `encode` may return any value that a save can hold. */
export interface ValueType<Value = unknown> {
  is(value: object): boolean;
  encode(value: Value): unknown;
  decode(encoded: never): Value;
}

/** A class registered alone. It is stored as its own fields, and comes back without its constructor being run. */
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

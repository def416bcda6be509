import { attempt } from '../kv/attempt';
import { fieldNames, methodFieldNames, type ValueTypes } from './classes';
import { replaceObjects } from './containers';
import { type Fields, has, isPlain } from './objects';

// A method that is a field, such as `hit = () => {…}`, is tied to the object that its constructor made. It cannot be
// stored or copied, so an instance that is handed to the game has to come from the constructor again.

declare const console: { warn(message: string): void };

/** The methods that each class's constructor was seen to make. */
const madeByPrototype = new WeakMap<object, string[]>();
/** Classes whose constructor always gives one object. That object is the game's own, and must not be written into. */
const singletonPrototypes = new WeakSet<object>();
const warnedPrototypes = new WeakSet<object>();

/**
 * Runs the constructor of the instance's class: with no argument, else with the instance's fields as one object, else
 * with their values in order. Undefined if it throws each time. The class's static fields stay as they were.
 * @addon
 */
export function constructLike(instance: object): Fields | undefined {
  const Type = Object.getPrototypeOf(instance).constructor;
  // A constructor may count ids, or name itself the singleton.
  const statics = Object.getOwnPropertyDescriptors(Type) as PropertyDescriptorMap;
  const tryWith = (args: unknown[]): Fields | undefined => attempt(() => Reflect.construct(Type, args));
  const made = tryWith([]) ?? tryWith([{ ...instance }]) ?? tryWith(Object.values(instance));
  for (const name of Object.keys(Type)) {
    if (has(statics, name)) Reflect.defineProperty(Type, name, statics[name] as PropertyDescriptor);
    else Reflect.deleteProperty(Type, name);
  }
  return made;
}

/** For a constructor that gives no new instance. A method that the constructor only binds can be bound without it. */
function withoutConstructor(instance: object, prototype: Fields): object {
  const missing: string[] = [];
  for (const name of methodFieldNames(prototype).filter((name) => !has(instance, name))) {
    const method = prototype[name];
    if (typeof method !== 'function') missing.push(name);
    else
      Object.defineProperty(instance, name, {
        value: method.bind(instance),
        writable: true,
        configurable: true,
      });
  }
  // Not an error: the data is whole, and the class may assign these functions later, outside its constructor.
  if (missing.length && !warnedPrototypes.has(prototype)) {
    warnedPrototypes.add(prototype);
    console.warn(
      `savekit: class ${prototype.constructor.name} came back without ${missing.join(', ')}, because its constructor cannot be run again: register it in types with is, encode and decode`,
    );
  }
  return instance;
}

function rebuild(instance: object, prototype: Fields): object {
  const made = singletonPrototypes.has(prototype) ? undefined : constructLike(instance);
  if (!made || Object.getPrototypeOf(made) !== prototype) return withoutConstructor(instance, prototype);
  if (!madeByPrototype.has(prototype) && made === constructLike(instance)) {
    singletonPrototypes.add(prototype);
    return withoutConstructor(instance, prototype);
  }
  const fields = fieldNames(made);
  const methods = Object.keys(made).filter((name) => !fields.includes(name));
  madeByPrototype.set(prototype, methods);
  if (methods.every((name) => has(instance, name))) return instance;
  for (const name of fields) delete made[name];
  // Not enumerable, so that `Object.assign(manager, data)` leaves a manager its own methods.
  for (const name of methods) Object.defineProperty(made, name, { enumerable: false });
  return Object.defineProperties(made, Object.getOwnPropertyDescriptors(instance));
}

/** The instance itself, or if it lacks methods that are fields, an equal one that has them. */
export function withMethods<Instance extends object>(instance: Instance): Instance {
  if (isPlain(instance)) return instance;
  const prototype = Object.getPrototypeOf(instance);
  const methods = madeByPrototype.get(prototype) ?? methodFieldNames(prototype);
  if (methods.every((name) => has(instance, name))) return instance;
  return (attempt(() => rebuild(instance, prototype)) ?? instance) as Instance;
}

/**
 * Gives the instances in a copy back their methods that are fields, before the game gets the copy.
 * @addon
 */
export function restoreMethods(data: object, types: ValueTypes | undefined): void {
  const prototypes = Object.values(types ?? {})
    .map((type) => typeof type === 'function' && type.prototype)
    .filter((prototype) => prototype && methodFieldNames(prototype).length);
  if (!prototypes.length) return;
  replaceObjects(data, types, (object) =>
    prototypes.includes(Object.getPrototypeOf(object)) ? withMethods(object) : object,
  );
}

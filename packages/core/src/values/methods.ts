import { attempt } from '../kv/attempt';
import { fieldNames, methodFieldNames, type ValueTypes } from './classes';
import { replaceObjects } from './containers';
import { type Fields, has, isPlain } from './objects';

// A method that is a field, such as `hit = () => {…}`, is tied to the object that its constructor made. It cannot be
// stored or copied, so an instance that is handed to the game has to come from the constructor again.

type Constructor = new (fields?: object) => Fields;

/** The methods that each class's constructor was seen to make. */
const madeByPrototype = new WeakMap<object, string[]>();

/** Leaves the static fields as they were, since a constructor may count ids or name itself the singleton. */
function construct(Type: Constructor, fields: object): Fields | undefined {
  const statics = Object.getOwnPropertyDescriptors(Type) as PropertyDescriptorMap;
  const made = attempt(() => new Type()) ?? attempt(() => new Type({ ...fields }));
  for (const name of Object.keys(Type)) {
    if (has(statics, name)) Reflect.defineProperty(Type, name, statics[name] as PropertyDescriptor);
    else Reflect.deleteProperty(Type, name);
  }
  return made;
}

function rebuild(instance: object, prototype: object): object {
  const made = construct(prototype.constructor as Constructor, instance);
  if (!made || Object.getPrototypeOf(made) !== prototype) return instance;
  const isFirst = !madeByPrototype.has(prototype);
  // A constructor that always gives one object gives the game's own, which must not be written into.
  if (isFirst && made === construct(prototype.constructor as Constructor, instance)) {
    madeByPrototype.set(prototype, []);
    return instance;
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

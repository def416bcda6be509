import {
  demandOwnFields,
  fieldNames,
  instanceFields,
  instanceWith,
  typeNameOf,
  type ValueType,
  type ValueTypes,
} from '../values/classes';
import { sameValue } from '../values/compare';
import { ABSENT, childOf, containerKind, type Key, keysOf, setChild, valuesOf } from '../values/containers';
import { withMethods } from '../values/methods';
import { type Fields, has, isObject, isPlain, kindOf } from '../values/objects';

// Data from before a class was registered holds plain values. The defaults show where instances belong.

/** The root's own fields. A root that is an instance is stored as those, and gets its class from the defaults. */
export function rootFields(root: unknown): Fields | undefined {
  if (isPlain(root)) return root;
  if (!isObject(root) || kindOf(root) !== 'Object') return undefined;
  demandOwnFields(root, true);
  return instanceFields(root);
}

export function withClassOf(model: object, fields: Fields): Fields {
  return isPlain(model) ? fields : withMethods(instanceWith(Object.getPrototypeOf(model), fields));
}

/** Undefined unless the old value is what the class encodes to, or has all of an instance's fields. */
function decodeOld(type: ValueType, model: object, old: unknown, types: ValueTypes): unknown {
  try {
    const decoded = type.decode(old as never);
    if (type.is(decoded as object) && sameValue(type.encode(decoded), old, types)) return decoded;
  } catch {
    // The old game stored it some other way.
  }
  return hasFieldsOf(model, old) ? withClassOf(model, old) : undefined;
}

function hasFieldsOf(model: object, value: unknown): value is Fields {
  const keys = fieldNames(model);
  return isPlain(value) && keys.length > 0 && keys.every((key) => has(value, key));
}

/**
 * Turns plain values into instances wherever the defaults have an instance of a registered class. In a save that
 * has known these classes, or beside instances, a plain value may be meant, so only a copy of an instance's fields is turned.
 */
export function restoreInstances(
  defaults: Fields,
  data: Fields,
  types: ValueTypes,
  knowsClasses: boolean,
): void {
  function convert(model: object, value: unknown): unknown {
    const name = typeNameOf(model, types);
    const type = name === undefined ? undefined : types[name];
    if (!type || value === null || value === undefined || (isObject(value) && typeNameOf(value, types)))
      return value;
    if (typeof type === 'function') return isPlain(value) ? withClassOf(model, value) : value;
    return decodeOld(type, model, value, types) ?? value;
  }

  function visit(model: unknown, holder: unknown): void {
    const kind = containerKind(model, types);
    if (!kind || containerKind(holder, types) !== kind) return;
    const models = valuesOf(model as object, kind);
    // The first record of a default list stands for all of the list's records, if they are all of one class.
    const isUniform =
      kind === 'list' && models.every((other) => Object(other).constructor === Object(models[0]).constructor);
    if (kind === 'list' && !(isUniform && isObject(models[0]))) return;
    const holdsInstances =
      kind === 'list' &&
      valuesOf(holder as object, kind).some((cell) => isObject(cell) && typeNameOf(cell, types));
    const keys: Key[] =
      keysOf(model as object, kind) ?? valuesOf(holder as object, kind).map((_, index) => index);
    keys.forEach((key, index) => {
      const childModel = models[isUniform ? 0 : index];
      const child = isObject(childModel) ? childOf(holder as object, kind, key) : ABSENT;
      if (child === ABSENT) return;
      const isMeant = (knowsClasses || holdsInstances) && !hasFieldsOf(childModel as object, child);
      const converted = isMeant ? child : convert(childModel as object, child);
      if (!Object.is(converted, child)) setChild(holder as object, kind, key, converted);
      visit(childModel, converted);
    });
  }

  visit(defaults, data);
}

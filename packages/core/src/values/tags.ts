/// <reference lib="es2020.bigint" />
import {
  demandOwnFields,
  instanceFields,
  instanceWith,
  isMadeOfFields,
  typeNameOf,
  type ValueTypes,
} from './classes';
import { LIMITS } from './limits';
import { type Fields, has, isObject, isPlain, kindOf, pick, put } from './objects';

// How values that JSON lacks are spelled in JSON. docs/format.md has the table.
//
// In memory a tag is a registered symbol, so it cannot be mistaken for a player's text, and a
// class that this build does not know stays a tagged list that is written back as it was read.

const TYPED_ARRAYS: Record<string, (new (items: never[]) => unknown) | false> = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array: typeof BigInt64Array !== 'undefined' && BigInt64Array,
  BigUint64Array: typeof BigUint64Array !== 'undefined' && BigUint64Array,
};

/** Thrown from deep inside a value. `flattener` turns it into an error that names the path. */
export const PAST_LIMITS = new RangeError('the value is past the limits of a save');

const tagOf = (value: unknown): string | undefined => {
  const name = typeof value === 'symbol' && Symbol.keyFor(value);
  return name && name[0] === '~' ? name : undefined;
};

/** One level of a value as a primitive, a list or a plain object. Its children are left as they are. */
export function unwrap(value: unknown, types: ValueTypes | undefined, onLossy: () => void): unknown {
  if (!isObject(value)) {
    if (typeof value !== 'function' && (typeof value !== 'symbol' || tagOf(value))) return value;
    onLossy();
    return undefined;
  }
  const name = types && typeNameOf(value, types);
  const type = name === undefined ? undefined : types?.[name];
  if (type) {
    if (typeof type !== 'function') return [Symbol.for(`~@${name}`), type.encode(value)];
    demandOwnFields(value, true);
    return [Symbol.for(`~@${name}`), instanceFields(value)];
  }
  const { toJSON } = value as Fields;
  const isList = Array.isArray(value);
  if (isList || isPlain(value)) {
    // Hosts hand out lists from other realms, so a subclass is told by its name.
    if (isList && value.constructor !== Array && value.constructor?.name !== 'Array') onLossy();
    // A copy keeps `JSON.stringify` from calling it and storing something other than what was compared.
    return typeof toJSON !== 'function' ? value : isList ? Array.from(value) : pick(value);
  }

  const kind = kindOf(value);
  const list: unknown[] = [Symbol.for(`~#${kind}`)];
  if (kind === 'Date') list.push(+value);
  else if (kind === 'Map' || kind === 'Set' || TYPED_ARRAYS[kind]) {
    // Listing a typed array takes eight times its memory, so its length is checked first.
    if ((value as unknown[]).length > LIMITS.encodedChars / 2) throw PAST_LIMITS;
    (value as Map<unknown, unknown>).forEach((item, key) => {
      if (kind === 'Map') list.push(key);
      list.push(item);
    });
  } else {
    onLossy();
    const isBoxed = /^(Number|String|Boolean)$/.test(kind);
    const json = typeof toJSON === 'function' ? toJSON.call(value) : isBoxed ? value.valueOf() : value;
    if (json !== value) return unwrap(json, types, onLossy);
    demandOwnFields(value, false);
    return pick(value, (key) => typeof (value as Fields)[key] !== 'function');
  }
  // A subclass comes back as what it extends, and without any fields of its own.
  if (value.constructor.name !== kind || (!TYPED_ARRAYS[kind] && Object.keys(value).length > 0)) onLossy();
  return list;
}

export function encodeLeaf(value: unknown): unknown {
  switch (typeof value) {
    case 'number':
      return Object.is(value, -0) ? '~-0' : Number.isFinite(value) ? value : `~${value}`;
    case 'string':
      return value[0] === '~' ? `~${value}` : value;
    case 'undefined':
      return '~undefined';
    case 'bigint':
      return `~${value}n`;
    default:
      return tagOf(value) ?? value;
  }
}

function decodeLeaf(value: unknown): unknown {
  if (typeof value !== 'string' || value[0] !== '~') return value;
  const rest = value.slice(1);
  if (rest[0] === '~') return rest;
  if (rest === 'undefined') return undefined;
  if (/^-?\d+n$/.test(rest)) return BigInt(rest.slice(0, -1));
  return /^(NaN|-?Infinity|-0)$/.test(rest) ? Number(rest) : Symbol.for(value);
}

/** Reads the tags of parsed JSON, in place. What stands for a Map, a Date or a class is still a tagged list. */
export function decodeLeaves(tree: unknown): unknown {
  if (!isObject(tree)) return decodeLeaf(tree);
  replaceChildren(tree, decodeLeaves);
  return tree;
}

/** Builds what the tagged lists stand for, in place, so plain objects and lists keep their identity. */
export function buildTagged(tree: unknown, types?: ValueTypes): unknown {
  const build = (value: unknown): unknown => {
    if (!isObject(value)) return value;
    replaceChildren(value, build);
    return Array.isArray(value) ? construct(value, types) : value;
  };
  return build(tree);
}

function replaceChildren(parent: object, replace: (child: unknown) => unknown): void {
  const keys = Array.isArray(parent) ? null : Object.keys(parent);
  const count = (keys ?? (parent as unknown[])).length;
  for (let index = 0; index < count; index++) {
    const key = keys ? (keys[index] as string) : index;
    const child = (parent as Fields)[key];
    if (typeof child === 'number' || typeof child === 'boolean') continue;
    const replaced = replace(child);
    if (replaced !== child) put(parent, key, replaced);
  }
}

/** The value that a tagged list stands for. Any other list is itself. */
function construct(tree: unknown[], types: ValueTypes = {}): unknown {
  const tag = tagOf(tree[0]);
  if (!tag) return tree;

  const name = tag.slice(2);
  if (tag[1] === '@') {
    const type = has(types, name) ? types[name] : undefined;
    if (typeof type !== 'function') return type ? type.decode(tree[1] as never) : tree;
    if (!isPlain(tree[1]))
      throw new TypeError(`${name} was stored by an encode function, and needs its decode`);
    return instanceWith(type.prototype, tree[1]);
  }
  const items = tree.slice(1) as never[];
  if (name === 'Date') return new Date(tree[1] as number);
  if (name === 'Set') return new Set(items);
  if (name === 'Map') {
    const map = new Map();
    for (let index = 0; index < items.length; index += 2) map.set(items[index], items[index + 1]);
    return map;
  }
  const TypedArray = has(TYPED_ARRAYS, name) && TYPED_ARRAYS[name];
  return TypedArray ? new TypedArray(items) : tree;
}

// Without a JIT a call costs more than copying a value does, so these two make calls only for objects.

function copyItems(items: unknown[], copy: (item: unknown) => unknown): unknown[] {
  const copied: unknown[] = [];
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    copied[at] = typeof item === 'object' ? copy(item) : item;
  }
  return copied;
}

function copyFields(fields: Fields, copy: (value: unknown) => unknown): Fields {
  const copied: Fields = {};
  const keys = Object.keys(fields);
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] as string;
    const value = fields[key];
    if (typeof value === 'object' || key === '__proto__') put(copied, key, copy(value));
    else copied[key] = value;
  }
  return copied;
}

/**
 * A deep copy that shares only what a save cannot rebuild: functions and unregistered classes.
 * With `copiesUnregistered`, an instance that is stored as its own fields is copied too, and keeps its class.
 */
export function copyLive<Value>(
  value: Value,
  types?: ValueTypes,
  { copiesUnregistered = false } = {},
): Value {
  let isLossy = false;
  const onLossy = (): void => {
    isLossy = true;
  };
  const copy = (source: unknown): unknown => {
    if (!isObject(source)) return source;
    isLossy = false;
    const view = unwrap(source, types, onLossy) as object;
    if (isLossy) {
      if (!copiesUnregistered || !isMadeOfFields(source)) return source;
      return instanceWith(Object.getPrototypeOf(source), copyFields(source as Fields, copy));
    }
    return Array.isArray(view) ? construct(copyItems(view, copy), types) : copyFields(view as Fields, copy);
  };
  return copy(value) as Value;
}

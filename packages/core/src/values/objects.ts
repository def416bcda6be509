export type Fields = Record<string, unknown>;

/**
 * Whether the value is an object of any kind, and not null.
 * @addon
 */
export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/**
 * Asks the prototype chain, not `Object.prototype`, because hosts hand out objects from other realms.
 * @addon
 */
export function isPlain(value: unknown): value is Fields {
  if (!isObject(value)) return false;
  const prototype = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

export const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/**
 * Whether the object has this key of its own.
 * @addon
 */
export const has = (object: object, key: string | number): boolean =>
  // biome-ignore lint/suspicious/noPrototypeBuiltins: Object.hasOwn is newer than the hosts
  Object.prototype.hasOwnProperty.call(object, key);

/**
 * Sets a field. Plain assignment to `__proto__` would change the prototype instead of storing the value.
 * @addon
 */
export function put(object: object, key: string | number, value: unknown): void {
  if (key === '__proto__') {
    Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
  } else (object as Fields)[key] = value;
}

export function pick(object: object, keep: (key: string) => boolean = () => true): Fields {
  const picked: Fields = {};
  for (const key of Object.keys(object)) if (keep(key)) put(picked, key, (object as Fields)[key]);
  return picked;
}

/** A getter comes back as the value that it gave. One with a setter is how Vue 2 and MobX observe an ordinary field. */
export function isComputedField(object: object, key: string): boolean {
  const field = Object.getOwnPropertyDescriptor(object, key);
  return !!field?.get && !field.set;
}

export const isPromise = (value: unknown): value is Promise<unknown> =>
  isObject(value) && typeof (value as Fields).then === 'function';

const ARGUMENTS_A_CALL = 4096;

/** `splice` that takes any number of items: engines limit the arguments of one call. */
export function spliceItems(list: unknown[], start: number, removed: number, items: unknown[]): void {
  list.splice(start, removed);
  for (let at = 0; at < items.length; at += ARGUMENTS_A_CALL) {
    list.splice(start + at, 0, ...items.slice(at, at + ARGUMENTS_A_CALL));
  }
}

/** Vue hands out a proxy for each object, and names the object behind it by this key. */
export const behindProxy = (object: object): object => {
  const raw = (object as Fields).__v_raw;
  return isObject(raw) ? raw : object;
};

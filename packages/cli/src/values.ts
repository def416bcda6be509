import {
  differences,
  encodeValue,
  isRecord,
  type Path,
  sameValue,
  stepName,
  type ValueTypes,
} from '@savekit/core';

export type Child = [key: string, value: unknown];

/** What is inside an object, list, Map, Set or class registered alone. Null for a value that counts as one thing. */
export function childrenOf(value: unknown, types?: ValueTypes): Child[] | null {
  if (Array.isArray(value) || value instanceof Set) {
    return Array.from(value, (item, index) => [String(index), item]);
  }
  if (value instanceof Map) {
    return Array.from(value, ([key, item]) => [
      typeof key === 'string' ? key : encodeValue(key, types),
      item,
    ]);
  }
  return isRecord(value, types) ? Object.entries(value) : null;
}

export const dotted = (path: Path): string => path.map(stepName).join('.');

/** The paths at which two saves' data differ. The order of keys is no difference, but the order of records is. */
export function differingPaths(left: object, right: object, types?: ValueTypes): string[] {
  const found = differences({ ...left }, { ...right }, { types }).map(({ path }) => path);
  const fields = new Set(found.map(([field]) => field));
  const reordered = Object.entries(left).filter(
    ([field, value]) => !fields.has(field) && !sameValue(value, Reflect.get(right, field), types),
  );
  return [...found.map(dotted), ...reordered.map(([field]) => field)];
}

import { ABSENT, type Key } from '../values/containers';
import type { Fields } from '../values/objects';
import { type Layout, pathReader } from '../values/paths';
import { copyLive } from '../values/tags';
import type { Field } from './defaults';

/** A copy of the data with copies of these values set. */
export function withValues(layout: Layout, data: Fields, fields: Field[]): Fields {
  const copy = copyLive(data, layout.types);
  const reader = pathReader(copy, layout);
  for (const { path, value } of fields) reader.set(path, copyLive(value, layout.types));
  return copy;
}

/** What `withValues` takes to remove the fields at these paths. */
export const removals = (paths: Key[][]): Field[] => paths.map((path) => ({ path, value: ABSENT }));

/** A copy of the data without these fields. */
export const without = (layout: Layout, data: Fields, paths: Key[][]): Fields =>
  withValues(layout, data, removals(paths));

import { copyValue, isPlain, put, type Snapshot, type ValueTypes } from '@savekit/core';
import { fieldOf, isList, isPrimitive } from './values';

/**
 * A merged save that holds no object twice, and none of the game's. The sides must be private copies, and are used up:
 * what the merge left in its place on a side is taken as it is, so only the changes are copied.
 */
export function detach({ data, ...notes }: Snapshot, sides: Snapshot[], types?: ValueTypes): Snapshot {
  function own(value: unknown, inSides: unknown[]): unknown {
    if (isPrimitive(value) || inSides.includes(value)) return value;
    const ownEntry = (entry: unknown, key: string | number): unknown =>
      isPrimitive(entry)
        ? entry
        : own(
            entry,
            inSides.map((side) => fieldOf(side, `${key}`)),
          );
    if (isList(value)) return value.map(ownEntry);
    if (!isPlain(value)) return copyValue(value, types);
    const fields = {};
    for (const key of Object.keys(value)) put(fields, key, ownEntry(value[key], key));
    return fields;
  }
  return {
    ...copyValue(notes, types),
    data: own(
      data,
      sides.map((side) => side.data),
    ) as Snapshot['data'],
  };
}

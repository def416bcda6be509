import type { Problem } from '../save/types';
import { type Fields, has, isPlain, pick, put } from '../values/objects';

// A bound field belongs to its manager, so reading the manager undoes what the game wrote there through `save.data`.

export const boundFieldWritten = (path: string): Problem => ({
  reason: 'stale_reference',
  path,
  message: `the game changed "${path}" through save.data, but that field is bound, so the change is not saved: make it in the manager or store, or in save.once`,
});

export interface DirectWrites {
  /** Whether the game has written to this field of the data since it was noted. */
  wasWritten(name: string): boolean;
  /** Notes a value that a read has put in the data. */
  note(name: string, value: unknown): void;
}

/** `data` is as a read has just left it. `getFields` reads the manager again. */
export function watchDirectWrites(
  data: Fields,
  field: string | undefined,
  getFields: () => Fields,
): DirectWrites {
  const noted = pick(data);
  const copyOf = (value: unknown): Fields | undefined => (isPlain(value) ? pick(value) : undefined);
  /** What the bound field's own fields held. */
  let inside = field === undefined ? undefined : copyOf(data[field]);

  /** A change to an object that the manager holds is the manager's own. */
  function isBuiltByGet(name: string): boolean {
    const first = getFields()[name];
    return first !== getFields()[name];
  }

  return {
    wasWritten(name) {
      if (!has(noted, name)) return false;
      const held = data[name] as Fields;
      if (!Object.is(held, noted[name])) return true;
      const hasChanged = (key: string): boolean => !Object.is(held[key], inside?.[key]);
      return !!inside && Object.keys(held).some(hasChanged) && isBuiltByGet(name);
    },
    note(name, value) {
      put(noted, name, value);
      if (name === field) inside = copyOf(value);
    },
  };
}

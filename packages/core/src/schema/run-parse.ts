import { type Fields, isObject, isPromise } from '../values/objects';
import { markConstants } from '../values/ownership';
import { copyLive } from '../values/tags';
import { rootFields } from './instances';
import type { SaveDefinition, SchemaResult } from './types';

/** Runs the game's `parse` on a copy. Throws when it refuses. */
export function runParse({ parse, types }: SaveDefinition, data: Fields): Fields {
  const input = copyLive(data, types);
  if (!parse) return input;
  // Some schemas are functions too, so the standard's mark is looked for first.
  const result = (
    '~standard' in parse ? parse['~standard'].validate(input) : { value: parse(input) }
  ) as SchemaResult<unknown>;
  if (result.issues) {
    const { path = [], message = 'refused' } = result.issues[0] ?? {};
    throw new Error(`${path.map((part) => String(isObject(part) ? part.key : part)).join('.')}: ${message}`);
  }
  const fields = isPromise(result.value) ? undefined : rootFields(result.value);
  if (!fields) throw new Error('parse must return a plain object, synchronously');
  return fields;
}

/** Undefined when `parse` refuses. */
export function tryParse(definition: SaveDefinition, data: Fields): Fields | undefined {
  try {
    return runParse(definition, data);
  } catch {
    return undefined;
  }
}

/** A `parse` may put the game's constants in the data. They are the objects that another run on its input gives again. */
export function findConstants(definition: SaveDefinition, input: Fields): void {
  const parsed = definition.parse && tryParse(definition, input);
  if (parsed) markConstants(parsed, definition.types);
}

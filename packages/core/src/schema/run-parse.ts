import { attempt } from '../kv/attempt';
import { type Fields, isObject, isPromise } from '../values/objects';
import { markConstants } from '../values/ownership';
import type { Field } from './defaults';
import { rootFields } from './instances';
import { withLostClasses } from './lost-classes';
import type { SaveDefinition, SchemaResult } from './types';
import { withValues } from './with-values';

/** Runs the game's `parse` on a copy of the data, in which `fields` are set. Throws when it refuses. */
export function runParse(definition: SaveDefinition, data: Fields, fields: Field[] = []): Fields {
  const { parse } = definition;
  const input = withValues(definition, data, fields);
  if (!parse) return input;
  // Some schemas are functions too, so the standard's mark is looked for first.
  const result = (
    '~standard' in parse ? parse['~standard'].validate(input) : { value: parse(input) }
  ) as SchemaResult<unknown>;
  if (result.issues) {
    const { path = [], message = 'refused' } = result.issues[0] ?? {};
    throw new Error(`${path.map((part) => String(isObject(part) ? part.key : part)).join('.')}: ${message}`);
  }
  const parsed = isPromise(result.value) ? undefined : rootFields(result.value);
  if (!parsed) throw new Error('parse must return a plain object, synchronously');
  return withLostClasses(definition, data, parsed);
}

/** Undefined when `parse` refuses. */
export function tryParse(definition: SaveDefinition, data: Fields, fields?: Field[]): Fields | undefined {
  return attempt(() => runParse(definition, data, fields));
}

/** A `parse` may put the game's constants in the data. They are the objects that another run on its input gives again. */
export function findConstants(definition: SaveDefinition, input: Fields): void {
  const parsed = definition.parse && tryParse(definition, input);
  if (parsed) markConstants(parsed, definition.types);
}

import { ABSENT, type Key } from '../values/containers';
import { pathReader } from '../values/paths';
import type { Field } from './defaults';
import { rootFields } from './instances';
import type { SaveDefinition } from './types';

// `defaults` may make up a key, as in `heroes: { [newId()]: starter }`. No save has that entry, yet none lacks it.

/** A key that is picked from only two comes out the same this many times once in 65,000 launches. */
const CALLS_TO_TRUST_A_KEY = 16;

/** Whether a key holds this time to about a second, in digits or in base 36. */
function holdsTime(key: Key | undefined, timeMs: number): boolean {
  const forms = [String(Math.floor(timeMs / 1000)), timeMs.toString(36).slice(0, -2)];
  // A clock that a test has set to the start of 1970 gives texts that any key may hold.
  return forms.some((form) => form.length > 5 && String(key).includes(form));
}

/** The defaults whose keys come from the clock, or are gone in another call. They were made just after `madeAtMs`. */
export function generatedAmong<Default extends Field>(
  definition: SaveDefinition,
  defaults: Default[],
  madeAtMs: number,
): Default[] {
  const times = [madeAtMs, Date.now()];
  let steady = defaults.filter(({ path }) => !times.some((time) => holdsTime(path[path.length - 1], time)));
  for (let call = 0; call < CALLS_TO_TRUST_A_KEY && steady.length; call++) {
    const again = pathReader(rootFields(definition.defaults()), definition);
    steady = steady.filter(({ path }) => again.get(path) !== ABSENT);
  }
  const trusted = new Set(steady);
  return defaults.filter((field) => !trusted.has(field));
}

import { ABSENT, type Key } from '../values/containers';
import { pathReader } from '../values/paths';
import type { Field } from './defaults';
import { rootFields } from './instances';
import type { SaveDefinition } from './types';

// `defaults` may make up a key, as in `heroes: { [newId()]: starter }`. No save has that entry, yet none lacks it.

/** A key that is picked from only two comes out the same this many times once in 65,000 launches. */
const CALLS_TO_TRUST_A_KEY = 16;

/** Whether a key holds this time to about a second, in one of the usual spellings. */
function holdsTime(key: Key | undefined, timeMs: number): boolean {
  const forms = [
    String(timeMs).slice(0, -3),
    timeMs.toString(16).slice(0, -3),
    timeMs.toString(36).slice(0, -2),
    new Date(timeMs).toISOString().slice(0, -5),
  ];
  // A clock that a test has set to the start of 1970 gives texts that any key may hold.
  return forms.some((form) => form.length > 5 && String(key).toLowerCase().includes(form.toLowerCase()));
}

/** More than fit in a millisecond. The limit is for a clock that a test has stopped. */
const MOST_CLOCK_READS = 50_000;

/** A key that holds only the last digits of the time differs only once the clock has moved. */
function waitForClock(sinceMs: number): void {
  let reads = 0;
  while (Date.now() === sinceMs && reads < MOST_CLOCK_READS) reads++;
}

/** The defaults whose keys come from the clock, or are gone in another call. They were made just after `madeAtMs`. */
export function generatedAmong<Default extends Field>(
  definition: SaveDefinition,
  defaults: Default[],
  madeAtMs: number,
): Default[] {
  const nowMs = Date.now();
  const times = [madeAtMs, nowMs];
  let steady = defaults.filter(({ path }) => !times.some((time) => holdsTime(path[path.length - 1], time)));
  if (steady.some(({ path }) => /\d/.test(String(path[path.length - 1])))) waitForClock(nowMs);
  for (let call = 0; call < CALLS_TO_TRUST_A_KEY && steady.length; call++) {
    const again = pathReader(rootFields(definition.defaults()), definition);
    steady = steady.filter(({ path }) => again.get(path) !== ABSENT);
  }
  const trusted = new Set(steady);
  return defaults.filter((field) => !trusted.has(field));
}

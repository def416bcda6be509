import { differences, sameValue } from '../values/compare';
import { groupBy } from '../values/group-by';
import type { Fields } from '../values/objects';
import { pathReader } from '../values/paths';
import type { Stripped } from './parse-changes';
import { tryParse } from './run-parse';
import type { SaveDefinition } from './types';
import { removals } from './with-values';

// Finds the stripped fields that `parse` made use of, as for a refund or a rename.

interface InputAndResult {
  input: Fields;
  data: Fields;
}

/** Earnings by the clock move a number a little between two runs. A refund moves it this many times further. */
const TIMES_THE_DRIFT = 100;

/** Whether two runs with the field and two without it gave a value that the field explains, and chance does not. */
function isEffectOfField({ types }: SaveDefinition, values: unknown[]): boolean {
  const [withField, withFieldAgain, lacking, lackingAgain] = values as [number, number, number, number];
  if (!values.every(Number.isFinite))
    return sameValue(withField, withFieldAgain, types) && sameValue(lacking, lackingAgain, types);
  const drift = Math.max(Math.abs(withField - withFieldAgain), Math.abs(lacking - lackingAgain));
  return Math.abs(withField - lacking) > drift * TIMES_THE_DRIFT;
}

function changesResult(
  definition: SaveDefinition,
  { input, data }: InputAndResult,
  fields: Stripped[],
): boolean {
  const gone = removals(fields.map(({ from }) => from));
  const lacking = tryParse(definition, input, gone);
  if (!lacking) return true;
  if (sameValue(data, lacking, definition.types)) return false;
  // The run with the fields comes last, so that its drift spans the time of all four runs.
  const lackingAgain = tryParse(definition, input, gone);
  const readers = [data, tryParse(definition, input), lacking, lackingAgain].map((result) =>
    pathReader(result, definition),
  );
  return differences(data, lacking, definition).some(({ path }) =>
    isEffectOfField(
      definition,
      readers.map((reader) => reader.get(path)),
    ),
  );
}

/** The fields without which `parse` gives other data. */
export function usedUpAmong(
  definition: SaveDefinition,
  run: InputAndResult,
  stripped: Stripped[],
): Stripped[] {
  // Most stripped fields are only unknown to this build, which one more run of `parse` shows for all of them.
  if (!stripped.length || !changesResult(definition, run, stripped)) return [];
  const byName = Array.from(groupBy(stripped, ({ from }) => from[from.length - 1]).values());
  const used = byName.filter((fields) => changesResult(definition, run, fields));
  return ([] as Stripped[]).concat(...used);
}

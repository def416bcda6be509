import type { Fields } from '../values/objects';
import { type Adjustment, standingAlone } from './adjusted';
import type { SaveDefinition } from './types';

// A schema's `catch` stands in for whatever the schema cannot read. That tells its fallback from a deliberate change.

/** No schema of a save takes this, unless it catches it. */
const nonsense = (): unknown => [[['?']]];

/** Whether `parse` is a schema, or calls one as `(data) => schema.parse(data)` does. Schemas refuse with `issues`. */
function usesSchema({ parse }: SaveDefinition): boolean {
  if (!parse || '~standard' in parse) return !!parse;
  try {
    parse(nonsense());
    return false;
  } catch (refusal) {
    return Array.isArray(Object(refusal).issues);
  }
}

/** The values for which a schema gives what it gave, even if they hold nonsense. */
export function caughtAmong<Each extends Adjustment>(
  definition: SaveDefinition,
  data: Fields,
  adjusted: Each[],
): Each[] {
  if (!adjusted.length || !usesSchema(definition)) return [];
  const tries = adjusted.map((each) => ({ ...each, value: nonsense() }));
  const caught = new Set(standingAlone(definition, data, tries).map(({ path }) => path));
  return adjusted.filter(({ path }) => caught.has(path));
}

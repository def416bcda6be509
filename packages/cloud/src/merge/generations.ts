import { compareGenerations } from './compare';
import { countsOnce } from './custom';
import type { MergePlace } from './facts';
import { descend } from './place';
import { ABSENT, entriesOf, fieldOf, isBlank, kindOf, rebuild, type Sides, same, UNKNOWN } from './values';

export type Standing =
  | 'local is later'
  | 'cloud is later'
  /** Both sides are still in the base's generation. */
  | 'unchanged'
  /** Both sides have started the same new generation. */
  | 'both restarted'
  | 'unordered';

/** How the generations of an object's sides compare. `field` numbers them. */
export function standingOf(sides: Sides, field: string): Standing {
  const base = fieldOf(sides.base, field);
  const local = fieldOf(sides.local, field);
  const cloud = fieldOf(sides.cloud, field);
  const difference = compareOrBlank(local, cloud);
  if (difference > 0) return 'local is later';
  if (difference < 0) return 'cloud is later';
  if (difference !== 0) return 'unordered';
  // An unknown base stays the base: the two sides may share progress in this generation.
  const isBaseUnknown = sides.base === UNKNOWN || base === UNKNOWN;
  return isBaseUnknown || (sides.base !== ABSENT && compareOrBlank(base, local) === 0)
    ? 'unchanged'
    : 'both restarted';
}

/** Null is the usual "not begun", and comes before every generation. */
function compareOrBlank(a: unknown, b: unknown): number {
  return isBlank(a) || isBlank(b) ? Number(isBlank(b)) - Number(isBlank(a)) : compareGenerations(a, b);
}

/** The base of a generation that both sides began on their own. */
export function startOfGeneration({ base, local, cloud }: Sides, field: string, place: MergePlace): unknown {
  const { facts, path, schema } = place;
  const defaults = facts.defaultAt?.(path);
  const start = entriesOf(kindOf(defaults, schema.types) === 'object' ? defaults : ABSENT, 'object');
  start.set(field, fieldOf(local, field));
  // A field with no rule that neither side touched, such as the player's name, has simply carried over.
  entriesOf(base, 'object').forEach((value, key) => {
    const { rule, deeper } = descend(place, key as string).scope;
    const isKept = [local, cloud].every((side) => same(value, fieldOf(side, key as string), schema.types));
    if (isKept && rule === undefined && deeper.length === 0) start.set(key, value);
  });
  return rebuild(local, start);
}

/** Whether the rule would count what carried over into a generation once for each side. */
export function dependsOnBase({ base, local, cloud }: Sides, place: MergePlace): boolean {
  const { rule } = place.scope;
  if (typeof rule !== 'function') return rule === 'sum' || rule === 'count';
  return ![local, cloud].every((side) => countsOnce(rule, base, side, place));
}

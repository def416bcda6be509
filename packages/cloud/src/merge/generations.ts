import { compareGenerations } from './compare';
import { ABSENT, fieldOf, isBlank, type Sides, UNKNOWN } from './values';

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

import { checksum, hex } from '../values/checksum';
import type { ValueTypes } from '../values/classes';
import { ABSENT, childOf, containerKind, type Key, keysOf, valuesOf } from '../values/containers';
import { isObject } from '../values/objects';
import { type Path, pathKey } from '../values/paths';

// A missing default is either new to this save, and is filled in, or was deleted by the game, and stays away.

export interface Field {
  path: Key[];
  value: unknown;
}

/** What a save remembers of the defaults. */
export interface DefaultsSeen {
  deleted: Path[];
  shapes: string[];
  added: Path[];
  /** Fields that were lost while `parse` hid them from the game. */
  unseen?: Path[];
}

export interface MissingDefault extends Field {
  isInMap: boolean;
}

/** The fields and Map entries of `defaults` that `data` lacks. Lists are taken whole, and not looked into. */
export function missingDefaults(
  defaults: unknown,
  data: unknown,
  types: ValueTypes | undefined,
): MissingDefault[] {
  const found: MissingDefault[] = [];
  const search = (model: unknown, actual: unknown, path: Key[], isUnderMap: boolean): void => {
    const kind = containerKind(model, types);
    if (!kind || kind === 'list' || containerKind(actual, types) !== kind) return;
    const isInMap = isUnderMap || kind === 'map';
    const values = valuesOf(model as object, kind);
    (keysOf(model as object, kind) as Key[]).forEach((key, index) => {
      const value = values[index];
      const child = childOf(actual as object, kind, key);
      if (child === ABSENT) found.push({ path: path.concat(key), value, isInMap });
      else if (isObject(value)) search(value, child, path.concat(key), isInMap);
    });
  };
  search(defaults, data, [], false);
  return found;
}

/** A fingerprint of which defaults and classes there are, whatever their values. */
export function shapeOf(defaults: object, types: ValueTypes | undefined): string {
  const outline = (model: unknown): string => {
    const kind = containerKind(model, types);
    if (!kind || kind === 'list') return '';
    let text = `{${keysOf(model as object, kind)}`;
    valuesOf(model as object, kind).forEach((child, index) => {
      if (isObject(child)) text += `;${index}${outline(child)}`;
    });
    return `${text}}`;
  };
  return hex(checksum(outline(defaults) + Object.keys(types ?? {})));
}

export interface Completion {
  missing: MissingDefault[];
  /** Of this build's defaults. */
  shape: string;
  /** Undefined for a new game and for adopted data, which get every missing default. */
  seen: DefaultsSeen | undefined;
  /** Top-level fields that there was no room for. The game did not delete those. */
  leftOut: string[];
}

const MOST_SHAPES = 8;
const MOST_ADDED = 500;

/** Decides which missing defaults to fill in, and what to remember afterwards. */
export function planCompletion({ missing, shape, seen, leftOut }: Completion): {
  fill: Field[];
  seen: DefaultsSeen;
} {
  if (!seen) return { fill: missing, seen: { deleted: [], shapes: [shape], added: [] } };
  const known = new Set(seen.deleted.concat(seen.added).map(pathKey));
  // A build that lacks a default cannot note its deletion, so the fingerprint speaks for all of that build's.
  const isComplete = seen.shapes.includes(shape);
  const unseen = new Set(seen.unseen?.map(pathKey));
  const deletedByName = new Set(seen.deleted.map(pathKey));
  const isDeleted = ({ path, isInMap }: MissingDefault): boolean => {
    if (path.length === 1 && leftOut.includes(path[0] as string)) return false;
    if (unseen.has(pathKey(path))) return deletedByName.has(pathKey(path));
    // Format 1 has no fingerprint, and did not note the deleted entries of a Map.
    return isComplete || known.has(pathKey(path)) || (isInMap && !seen.shapes.length);
  };
  const fill = missing.filter((field) => !isDeleted(field));
  const added = addPaths(seen.added, fill).slice(-MOST_ADDED);
  const shapes = isComplete ? seen.shapes : seen.shapes.concat(shape).slice(-MOST_SHAPES);
  const deleted = addPaths(seen.deleted, missing.filter(isDeleted));
  const filled = new Set(fill.map(({ path }) => pathKey(path)));
  const stillUnseen = seen.unseen && { unseen: seen.unseen.filter((path) => !filled.has(pathKey(path))) };
  return { fill, seen: { deleted, shapes, added, ...stillUnseen } };
}

/** The paths, followed by those of the fields that are not among them. */
export function addPaths(paths: Path[], fields: Field[]): Path[] {
  if (!fields.length) return paths;
  const known = new Set(paths.map(pathKey));
  return paths.concat(fields.map(({ path }) => path).filter((path) => !known.has(pathKey(path))));
}

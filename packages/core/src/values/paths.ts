import type { ValueTypes } from './classes';
import { ABSENT, childOf, type Key, kindFinder, setChild, valuesOf } from './containers';
import { type IdRules, type RecordId, recordIds, type Step, stepName } from './ids';

/**
 * The way from the root of a save's data to one value.
 * @addon
 */
export type Path = Step[];

/**
 * The part of a definition that says how to look inside its data.
 * @addon
 */
export interface Layout {
  types?: ValueTypes | undefined;
  ids?: IdRules | undefined;
}

/** Follows paths in one piece of data. It remembers each list's ids, so the lists must not be reordered meanwhile. */
export interface PathReader {
  /** The same path with an index for each id. Undefined if it leads nowhere; its last step may be vacant. */
  byIndex(path: Path): Key[] | undefined;
  /** The same path with an id for each index of a record that has one. */
  byId(path: Path): Path;
  /** `ABSENT` when nothing is there. */
  get(path: Path): unknown;
  /** `ABSENT` removes. False when there is no container for the value. */
  set(path: Path, value: unknown): boolean;
}

interface ListIds {
  ids: (RecordId | undefined)[];
  indexes: Map<RecordId | undefined, number>;
}

/**
 * Reads and writes values by path in one piece of data.
 * @addon
 */
export function pathReader(root: unknown, { types, ids: rules }: Layout): PathReader {
  const idsByList = new Map<object, ListIds | undefined>();
  const kindAt = kindFinder(types);

  function idsOf(list: object, path: Path): ListIds | undefined {
    if (!idsByList.has(list)) {
      const ids = recordIds([valuesOf(list, 'list')], path, rules)?.[0];
      idsByList.set(list, ids && { ids, indexes: new Map(ids.map((id, index) => [id, index])) });
    }
    return idsByList.get(list);
  }

  /** An id that the list lacks stands for the place after its end. */
  function follow(path: Path): { holder: unknown; value: unknown; keys: Key[]; steps: Path } | undefined {
    const keys: Key[] = [];
    const steps: Path = [];
    let holder: unknown;
    let value = root;
    for (const step of path) {
      holder = value;
      const kind = kindAt(holder);
      if (!kind) return undefined;
      const list = kind === 'list' ? idsOf(holder as object, steps) : undefined;
      const key = typeof step === 'object' ? (list?.indexes.get(step.id) ?? list?.ids.length) : step;
      if (key === undefined || (kind === 'list' && typeof key !== 'number')) return undefined;
      const id = list?.ids[key as number];
      keys.push(key);
      steps.push(id === undefined ? step : { id });
      value = childOf(holder as object, kind, key);
    }
    return { holder, value, keys, steps };
  }

  return {
    byIndex: (path) => follow(path)?.keys,
    byId: (path) => follow(path)?.steps ?? path,
    get(path) {
      const found = follow(path);
      return found ? found.value : ABSENT;
    },
    set(path, value) {
      const found = follow(path);
      const kind = kindAt(found?.holder);
      if (!found || !kind || (value === ABSENT && found.value === ABSENT)) return false;
      const holder = found.holder as object;
      setChild(holder, kind, found.keys[path.length - 1] as Key, value);
      if (value === ABSENT || found.value === ABSENT) idsByList.delete(holder);
      return true;
    },
  };
}

/**
 * Undefined when nothing is there.
 * @addon
 */
export function valueAt(data: unknown, path: Path, layout: Layout): unknown {
  const value = pathReader(data, layout).get(path);
  return value === ABSENT ? undefined : value;
}

/**
 * A record whose id the list lacks is appended. False when there is no container for the value.
 * @addon
 */
export const setAt = (data: unknown, path: Path, value: unknown, layout: Layout): boolean =>
  pathReader(data, layout).set(path, value);

/** False when nothing was there. */
export const removeAt = (data: unknown, path: Path, layout: Layout): boolean =>
  setAt(data, path, ABSENT, layout);

/** One text for each path, to keep paths in a Set. */
export const pathKey = (path: Path): string => JSON.stringify(path);

/** Whether one path leads to the other, or both to the same value. */
export const overlap = (a: Path, b: Path): boolean =>
  a.every((step, at) => at >= b.length || stepName(step) === stepName(b[at] as Step));

function isStep(step: unknown): boolean {
  const key = typeof step === 'object' ? (step as { id?: unknown } | null)?.id : step;
  return typeof key === 'string' || typeof key === 'number';
}

/**
 * Whether untrusted input is a list of paths.
 * @addon
 */
export function isPathList(value: unknown): value is Path[] {
  return Array.isArray(value) && value.every((path) => Array.isArray(path) && path.every(isStep));
}

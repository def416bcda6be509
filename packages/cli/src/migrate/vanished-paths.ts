import {
  copyValue,
  isRecord,
  type SaveDefinition,
  type Snapshot,
  type Step,
  upgrade,
  type ValueTypes,
} from '@savekit/core';
import { differingPaths, dotted } from '../values';
import { isUntouched, kindOf, leavesNotIn, nudged, setLeaf } from './leaves';
import { ANY_ITEM, firstMatch, renamedInRecords } from './record-renames';

type Fields = Record<string, unknown>;

/** Trial runs for one save. Each costs a whole migration, so the suspects past this count are reported untried. */
const MOST_TRIALS = 50;
const UNKNOWN_FIELD = 'a field that no game knows';

/** The path of each field of the defaults, at any depth. Lists are not looked into. */
export function defaultPaths(definition: SaveDefinition): string[] {
  const pathsIn = (value: unknown, prefix: string): string[] =>
    isRecord(value, definition.types)
      ? Object.keys(value).flatMap((key) => [prefix + key, ...pathsIn(value[key], `${prefix}${key}.`)])
      : [];
  return pathsIn({ ...definition.defaults() }, '');
}

/**
 * The fields that stay in the save while the game no longer looks at them, as after a rename with no migration.
 * With the defaults as they were recorded at this version, that is known. Otherwise, and in lists, it is judged from the save.
 */
export function vanishedPaths(
  definition: SaveDefinition,
  stored: Snapshot,
  formerDefaults?: string[],
): string[] {
  const result = upgrade(definition, stored);
  const gone = formerDefaults ? goneFromDefaults(definition, formerDefaults) : [];
  if (!result.ok) return gone;
  const { types } = definition;
  const data = {
    defaults: { ...definition.defaults() },
    stored: Object(stored.data),
    result: result.snapshot.data,
  };
  const inFields = formerDefaults ? [] : suspectsIn(data, [], stored.version === definition.version, types);
  const inRecords = renamedInRecords(
    { defaults: [data.defaults], stored: [data.stored], result: [data.result] },
    types,
  );
  // A field that an earlier release's parse has stripped was dealt with in that release.
  const settled = new Set(stored.hidden?.map((path) => dotted(path.map(withoutPosition))));
  const suspects = [...inFields, ...inRecords]
    .filter((path) => !settled.has(dotted(path)))
    .filter((path, index) => index >= MOST_TRIALS || !isInUse(definition, stored, result.data, path));
  return [...gone, ...suspects.map((path) => path.join('.'))];
}

function goneFromDefaults(definition: SaveDefinition, formerDefaults: string[]): string[] {
  const present = new Set(defaultPaths(definition));
  const gone = new Set(formerDefaults.filter((path) => !present.has(path)));
  return [...gone].filter((path) => !path.includes('.') || !gone.has(path.slice(0, path.lastIndexOf('.'))));
}

const withoutPosition = (step: Step): string => (typeof step === 'string' ? step : ANY_ITEM);

/**
 * The stored fields that the defaults lack. At the top level of a save of this version, every one is a suspect.
 * Elsewhere a game adds keys as it goes, so they are suspects only if enough new defaults could be their new names.
 */
function suspectsIn(
  { defaults, stored, result }: Record<'defaults' | 'stored' | 'result', Fields>,
  path: string[],
  suspectsAll: boolean,
  types?: ValueTypes,
): string[][] {
  const known = Object.keys(defaults);
  if (known.length === 0) return [];
  const unknown = Object.keys(stored).filter(
    (key) =>
      !Object.hasOwn(defaults, key) &&
      Object.hasOwn(result, key) &&
      leavesNotIn([stored[key]], [], types).size > 0,
  );
  const untouched = known.filter(
    (key) =>
      !Object.hasOwn(stored, key) &&
      Object.hasOwn(result, key) &&
      isUntouched(result[key], defaults[key], types),
  );
  const newKinds = countByKind(untouched.flatMap((key) => withFieldsInside(defaults[key], types)));
  const oldKinds = countByKind(unknown.map((key) => stored[key]));
  const suspects = unknown.filter((key) => {
    const kind = kindOf(stored[key]);
    const needed = path.length === 0 ? 1 : (oldKinds.get(kind) ?? 0);
    return suspectsAll || (newKinds.get(kind) ?? 0) + (newKinds.get('empty') ?? 0) >= needed;
  });

  const deeper = known.flatMap((key) => {
    const [inDefaults, inStored, inResult] = [defaults[key], stored[key], result[key]];
    return isRecord(inDefaults, types) && isRecord(inStored, types) && isRecord(inResult, types)
      ? suspectsIn({ defaults: inDefaults, stored: inStored, result: inResult }, [...path, key], false, types)
      : [];
  });
  return [...suspects.map((key) => [...path, key]), ...deeper];
}

function withFieldsInside(value: unknown, types?: ValueTypes): unknown[] {
  return [
    value,
    ...(isRecord(value, types)
      ? Object.values(value).flatMap((field) => withFieldsInside(field, types))
      : []),
  ];
}

function countByKind(values: unknown[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(kindOf(value), (counts.get(kindOf(value)) ?? 0) + 1);
  return counts;
}

/** Whether a migration or `parse` reads the field: another field follows it, or `parse` keeps it by name. */
function isInUse(definition: SaveDefinition, stored: Snapshot, seen: object, suspect: string[]): boolean {
  const path = firstMatch(stored.data, suspect);
  if (!path) return false;
  const { types } = definition;
  const read = (change: (data: unknown) => void): object | undefined => {
    const data = copyValue(stored.data, types);
    change(data);
    const result = upgrade(definition, { ...stored, data });
    return result.ok ? result.data : undefined;
  };
  const fieldOf = (data: unknown, steps: string[]): unknown =>
    steps.reduce((value, key) => Object(value)[key], data);

  const probe = [...path.slice(0, -1), UNKNOWN_FIELD];
  const probed = read((data) => setLeaf(data, probe, 1, types));
  if (fieldOf(seen, path) !== undefined && fieldOf(probed, probe) === undefined) return true;

  const changed = read((data) => {
    for (const leaf of leavesNotIn([fieldOf(data, path)], [], types).values()) {
      setLeaf(data, [...path, ...leaf.path.slice(1)], nudged(leaf.value, 1), types);
    }
  });
  const removed = read((data) =>
    Reflect.deleteProperty(Object(fieldOf(data, path.slice(0, -1))), path.at(-1) ?? ''),
  );
  // A list that has no ids differs as a whole, so records are compared leaf by leaf.
  const differing = (left: object, right: object): string[] =>
    suspect.includes(ANY_ITEM)
      ? [...leavesNotIn(left, right, types).values(), ...leavesNotIn(right, left, types).values()].map(
          (leaf) => leaf.path.join('.'),
        )
      : differingPaths(left, right, types);
  // A default such as the time or a random seed differs between any two runs.
  const unsteady = new Set([seen, read(() => {})].flatMap((run) => differing(probed ?? {}, run ?? {})));
  const isElsewhere = (other: string): boolean =>
    !unsteady.has(other) && !`${other}.`.startsWith(`${path.join('.')}.`);
  return [changed, removed].some((run) => !run || differing(seen, run).some(isElsewhere));
}

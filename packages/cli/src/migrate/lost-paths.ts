import { ABSENT, copyValue, pathReader, type SaveDefinition, type Snapshot } from '@savekit/core';
import { upgradeAndPlay } from '../input/checked-upgrade';
import { type Leaf, type Leaves, leavesNotIn, nudged, setLeaf } from './leaves';

/** The leaves that a trial run changed on the way in, and those that changed on the way out. */
interface Trial {
  inputs: Leaves;
  outputs: Leaves;
}

/** Leaves of equal value are paired when this gives the same for both. `trace` is what each trial made of the leaf. */
type Matcher = (trace: (string | undefined)[], name: string | undefined) => unknown;

const EXACT: Matcher[] = [(trace, name) => [trace, name], (trace) => trace];
/** A clamp or a sort may keep a value from following exactly. */
const LOOSE: Matcher[] = [(trace, name) => [trace.some(Boolean), name], (trace) => trace.some(Boolean)];

/** A field that `parse` has used up lives on as its refund or its new name, so losing the field loses nothing. */
function withoutUsedUp(definition: SaveDefinition, snapshot: Snapshot): Snapshot {
  if (!snapshot.usedUp?.length) return snapshot;
  const data = copyValue(snapshot.data, definition.types);
  const reader = pathReader(data, definition);
  for (const path of snapshot.usedUp) reader.set(path, ABSENT);
  return { ...snapshot, data };
}

/**
 * The paths of `stored` whose value is nowhere in `after`. A value that turns up at another path was moved,
 * provided that the new path follows when the old value is nudged: a dropped `gems: 0` is not a new `pets: 0`.
 */
export function lostPaths(definition: SaveDefinition, stored: Snapshot, after: Snapshot): string[] {
  const before = withoutUsedUp(definition, stored);
  const gone = leavesNotIn(before.data, after.data, definition.types);
  if (gone.size === 0) return [];
  const arrived = leavesNotIn(after.data, before.data, definition.types);
  const arrivedValues = new Set(Array.from(arrived.values(), (leaf) => leaf.identity));
  const movers: Leaves = new Map([...gone].filter(([, leaf]) => arrivedValues.has(leaf.identity)));
  const trials: Trial[] = [];

  function pair(matcher: Matcher): void {
    if (movers.size === 0) return;
    const keyOf = (side: keyof Trial, id: string, { identity, path }: Leaf): string => {
      const trace = trials.map((run) => run[side].get(id)?.identity);
      return JSON.stringify([identity, matcher(trace, path.at(-1))]);
    };
    const places = new Map<string, string[]>();
    for (const [id, leaf] of arrived) {
      const key = keyOf('outputs', id, leaf);
      if (!places.get(key)?.push(id)) places.set(key, [id]);
    }
    for (const [id, leaf] of movers) {
      const place = places.get(keyOf('inputs', id, leaf))?.pop();
      if (place === undefined) continue;
      arrived.delete(place);
      movers.delete(id);
      gone.delete(id);
    }
  }

  // Up and down, because a value may sit at the edge of a clamp.
  for (const sign of movers.size > 0 ? [1, -1] : [])
    trials.push(...trial(definition, before, after, movers, sign));
  for (const matcher of [...EXACT, ...LOOSE]) pair(matcher);
  return Array.from(gone.values(), (leaf) => leaf.path.join('.'));
}

/** Migrates a copy with the movers nudged, equal ones by different amounts. A refusal tells nothing, and gives no trial. */
function trial(
  definition: SaveDefinition,
  before: Snapshot,
  after: Snapshot,
  movers: Leaves,
  sign: number,
): Trial[] {
  const { types } = definition;
  const data = copyValue(before.data, types);
  const ranks = new Map<string, number>();
  for (const { path, value, identity } of movers.values()) {
    const rank = (ranks.get(identity) ?? 0) + 1;
    ranks.set(identity, rank);
    setLeaf(data, path, nudged(value, sign * rank), types);
  }
  const result = upgradeAndPlay(definition, { ...before, data });
  if (!result.ok) return [];
  const outputs = leavesNotIn(result.played.data, after.data, types);
  return [{ inputs: leavesNotIn(data, before.data, types), outputs }];
}

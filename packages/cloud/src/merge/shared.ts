/** Objects that the game keeps in several places, such as a sword that is in the bag and in the hand. */
import { copyValue, isRecord, type Path, pathReader, type Snapshot, typeNameOf } from '@savekit/core';
import { isDeviceValue } from './device';
import { type Place, placeKey, refuse } from './place';
import { ABSENT, isPrimitive, same } from './values';

/**
 * The groups of places that hold one object after a merge. Refuses as `shared` if the merge gave the places of such
 * a group different values, since the game would go on with two objects where it expects one.
 */
export function mergeShared(
  data: object,
  { base, local, cloud }: { base: Snapshot | null; local: Snapshot; cloud: Snapshot },
  root: Place,
): Path[][] {
  const inBase = groupsByPlace(base);
  const read = pathReader(data, root.schema).get;
  const groups = new Map<string, Path[]>();

  function keepGroupsOf(side: Snapshot, other: Snapshot): void {
    const inOther = groupsByPlace(other);
    for (const group of syncedGroups(side, root)) {
      for (const { places, isNew } of splitAsOtherDid(group, inBase, inOther)) {
        const [first, ...rest] = places.filter((path) => read(path) !== ABSENT);
        if (!first || isSingleValue(read(first), root)) continue;
        // One side took the sword in hand while the other sold it.
        if (isNew && rest.length + 1 < places.length) refuse('shared', { path: first });
        const differing = rest.find((path) => !same(read(first), read(path), root.schema.types));
        if (differing) refuse('shared', { path: differing });
        if (rest.length > 0) groups.set(places.map(placeKey).sort().join(), [first, ...rest]);
      }
    }
  }
  keepGroupsOf(local, cloud);
  keepGroupsOf(cloud, local);
  return Array.from(groups.values());
}

/** A snapshot's groups, without the places that each device keeps for itself. */
export function syncedGroups({ shared = [] }: Snapshot, root: Place): Path[][] {
  return shared
    .map((group) => group.filter((path) => !isDeviceValue(path, root)))
    .filter((group) => group.length > 1);
}

/** A `device` field that held a synced object, such as the selected hero, holds that same object afterwards. */
export function followShared(next: Snapshot, local: Snapshot, root: Place): Snapshot {
  const groups = (local.shared ?? []).filter((group) => group.some((path) => isDeviceValue(path, root)));
  if (groups.length === 0) return next;
  const { types } = root.schema;
  const data = copyValue(next.data, types);
  const reader = pathReader(data, root.schema);
  const joined = groups.map((group) => {
    const own = group.filter((path) => isDeviceValue(path, root));
    // A position in a list with no ids may now hold another record.
    const source = group.find(
      (path) =>
        !own.includes(path) && path.every((step) => typeof step !== 'number') && reader.get(path) !== ABSENT,
    );
    if (!source || isSingleValue(reader.get(source), root)) return group;
    for (const path of own) reader.set(path, copyValue(reader.get(source), types));
    return [source, ...own];
  });
  return { ...next, data, shared: (next.shared ?? []).concat(joined) };
}

/** A Date or a Decimal in two places, as after `best = gold`, is a value that the game replaces and never changes. */
function isSingleValue(value: unknown, { schema: { types } }: Place): boolean {
  if (isPrimitive(value) || value instanceof Date) return true;
  return typeNameOf(value as object, types) !== undefined && !isRecord(value, types);
}

function groupsByPlace(snapshot: Snapshot | null): Map<string, number> {
  const groups = new Map<string, number>();
  snapshot?.shared?.forEach((group, index) => {
    for (const path of group) groups.set(placeKey(path), index);
  });
  return groups;
}

interface Part {
  places: Path[];
  /** It has a place that was joined since the base. */
  isNew: boolean;
}

/** Places that held one object in the base stay together unless the other side has parted them. */
function splitAsOtherDid(group: Path[], inBase: Map<string, number>, inOther: Map<string, number>): Part[] {
  const baseGroups = group.map((path) => inBase.get(placeKey(path)));
  const sizes = new Map<number | undefined, number>();
  for (const index of baseGroups) sizes.set(index, (sizes.get(index) ?? 0) + 1);

  const parts = new Map<string | number, Path[]>();
  const newlyJoined: Path[] = [];
  group.forEach((path, at) => {
    const wasJoined = baseGroups[at] !== undefined && (sizes.get(baseGroups[at]) ?? 0) > 1;
    const part = inOther.get(placeKey(path)) ?? placeKey(path);
    if (!wasJoined) newlyJoined.push(path);
    else if (parts.has(part)) parts.get(part)?.push(path);
    else parts.set(part, [path]);
  });
  const [largest = [], ...others] = Array.from(parts.values()).sort((a, b) => b.length - a.length);
  return [
    { places: largest.concat(newlyJoined), isNew: newlyJoined.length > 0 },
    ...others.map((places) => ({ places, isNew: false })),
  ];
}

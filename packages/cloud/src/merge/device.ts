import { checksum, encodeValue, type Path, type RecordId, type ValueTypes } from '@savekit/core';
import { descend, type Place, rootOf, stepTo } from './place';
import { readRecords } from './records';
import { type Scope, scopeAt, usesRule } from './rules';
import { ABSENT, collect, commonKind, entriesOf, entryOf, rebuild, same } from './values';

export function isDeviceValue(path: Path, root: Place): boolean {
  return scopeAt(root.scope, path).rule === 'device';
}

/** Shares what it does not change. */
export function keepDeviceValues(incoming: unknown, local: unknown, place: Place): unknown {
  return overlay(incoming, local, place, (value) => value);
}

export function isSameButForDevice(a: unknown, b: unknown, place: Place): boolean {
  return same(keepDeviceValues(a, b, place), b, place.schema.types);
}

/** Changes when a `device` value does. Those differ from the cloud's for good, so the base cannot tell. */
export function deviceFingerprint(data: unknown, rules: Scope, types?: ValueTypes): number {
  const values: string[] = [];
  overlay(data, data, rootOf(rules, { types }), (value) => values.push(encodeValue(value, types)));
  return checksum(values.join());
}

function overlay(
  incoming: unknown,
  local: unknown,
  place: Place,
  take: (local: unknown) => unknown,
): unknown {
  const { scope, schema } = place;
  if (!usesRule(scope, 'device')) return incoming;
  const kind = scope.deeper.length > 0 ? commonKind(incoming, local, schema.types) : null;
  if (kind === null) return scope.rule === 'device' ? take(local) : incoming;

  const [theirList, ourList] =
    (kind === 'list' && readRecords([incoming, local] as unknown[][], place)) || [];
  if (theirList && ourList) {
    // The list that the device keeps for itself decides which records there are.
    const { ids, cells } = scope.rule === 'device' ? ourList : theirList;
    return ids.map((id: RecordId | undefined, index) =>
      id !== undefined && theirList.records.has(id) && ourList.records.has(id)
        ? overlay(theirList.records.get(id), ourList.records.get(id), descend(place, { id }), take)
        : cells[index],
    );
  }
  const theirs = entriesOf(incoming, kind);
  const ours = entriesOf(local, kind);
  const entries = collect([theirs, ours], (key) =>
    overlay(entryOf(theirs, key), entryOf(ours, key), descend(place, stepTo(key)), take),
  );
  const built = rebuild(incoming, entries);
  return built === ABSENT ? incoming : built;
}

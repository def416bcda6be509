/** Merges and compares whole saves: their data, and the notes and `once` ids that go with it. */
import {
  combineNotes,
  type OnceRecord,
  otherRecordTest,
  type Path,
  pathReader,
  type SaveDefinition,
  type Snapshot,
  upgrade,
} from '@savekit/core';
import { isDeviceValue, isSameButForDevice, keepDeviceValues } from './device';
import type { Facts } from './facts';
import { mergeValue } from './merge';
import { addsAmounts, atRisk, combineOnce, idsOf, isGrant, type NewOnce, newOnce } from './once';
import { attempt, descend, type Place, placeKey, refuse, rootOf } from './place';
import { type Scope, usesRule } from './rules';
import { followShared, mergeShared, syncedGroups } from './shared';
import { isNegative } from './sum';
import type { Unmerged } from './types';
import { redoOnce, undoOnce } from './undo';
import { ABSENT, fieldOf, isKnown, type Schema, type Sides, same, UNKNOWN } from './values';

/** Every snapshot is of the definition's version. */
export interface MergeInput {
  /** From `readBase`. Null if the sides have no state in common. */
  base: Snapshot | null;
  local: Snapshot;
  cloud: Snapshot;
  rules: Scope;
  definition: SaveDefinition;
  /** The base is the new game that this install began with. */
  isNewInstall?: boolean;
  /** The local save began as a new game, though the record of that may be lost. */
  hasOwnBeginning?: boolean;
}

export type MergeResult = { ok: true; snapshot: Snapshot } | Unmerged;

/** Changes none of its input. The result may share parts with it. */
export function mergeSaves(input: MergeInput): MergeResult {
  const merged = mergeAroundGrants(input);
  if (!merged.ok) return merged;
  if (!input.definition.parse) return { ok: true, snapshot: merged.value };
  const read = upgrade(input.definition, merged.value);
  return read.ok ? { ok: true, snapshot: read.snapshot } : { ok: false, cause: 'invalid' };
}

/**
 * A grant is not the player's doing, so it should raise no question. It is set aside while the play is merged, and
 * applied again afterwards. That is exact for amounts. Any other grant is set aside only if the rules cannot merge it.
 */
function mergeAroundGrants(input: MergeInput): { ok: true; value: Snapshot } | Unmerged {
  const once = newOnce(input.base, input.local, input.cloud);
  const grants = input.base
    ? once.onlyLocal.concat(once.inCloud).filter((each) => isGrant(each) && each.effect)
    : [];
  const amounts = grants.filter(addsAmounts);
  const withAside = (aside: OnceRecord[]) => attempt(() => mergeSnapshots(input, once, new Set(aside)));

  let merged = withAside(amounts);
  if (!merged.ok && grants.length > amounts.length) merged = withAside(grants);
  if (!merged.ok && grants.length > 0) merged = withAside([]);
  return merged;
}

function mergeSnapshots(input: MergeInput, once: NewOnce, aside: Set<OnceRecord>): Snapshot {
  const { base, local, cloud, rules, definition } = input;
  const { version } = definition;
  const facts = factsOf(input);
  const root = { ...rootOf(rules, definition, local.data), defaultAt: facts.defaultAt };
  const sides = { base: base ? base.data : UNKNOWN, local: local.data, cloud: cloud.data };
  const isAside = (record: OnceRecord): boolean => aside.has(record);
  const without = (records: OnceRecord[], data: unknown): unknown =>
    undoOnce({ base: sides.base, local: data, cloud: data }, records.filter(isAside), version, root).value;

  // With no base nothing is added up, and equal saves are already one.
  const repeated = !base && isSameButForDevice(sides.cloud, sides.local, root) ? [] : once.onBoth;
  const undone = undoOnce(sides, repeated, version, root);
  const played = {
    base: sides.base,
    local: without(once.onlyLocal, undone.value),
    cloud: without(once.inCloud, sides.cloud),
  };
  const onceAtRisk = {
    local: atRisk(
      once.onlyLocal.filter((record) => !isAside(record)),
      version,
    ),
    cloud: atRisk(
      once.onlyCloud.filter((record) => !isAside(record)),
      version,
    ),
  };
  const redone = redoOnce(
    mergeData(played, root, { ...facts, onceAtRisk }),
    Array.from(aside),
    version,
    root,
  );
  const data = redone.value as Snapshot['data'];

  const read = pathReader(data, definition).get;
  const overdrawn = undone.overdrawn.concat(redone.overdrawn).find((path) => isNegative(read(path)));
  if (overdrawn) refuse('below_zero', { path: overdrawn });
  const merged = {
    ...combineNotes(local, cloud),
    ...defaultsSeen(input),
    version,
    data,
    shared: mergeShared(data, input, root),
    once: combineOnce(local, cloud),
  };
  return followShared(merged, local, root);
}

/**
 * A new install's base may have a later build's default that the cloud's save has never had. The merge drops that
 * field as if the cloud had deleted it, so the notes must not say that the save has seen it: it has to be filled in again.
 */
function defaultsSeen({ base, local, cloud }: MergeInput): Pick<Snapshot, 'shapes' | 'added'> {
  const combine = <Note>(inBase: Note[] = [], ours: Note[] = [], theirs: Note[] = []): Note[] => {
    const known = new Set(inBase.concat(theirs).map((note) => JSON.stringify(note)));
    return theirs.concat(ours.filter((note) => !known.has(JSON.stringify(note))));
  };
  return {
    shapes: combine(base?.shapes, local.shapes, cloud.shapes),
    added: combine(base?.added, local.added, cloud.added),
  };
}

/** The cloud's save for a download, with this device's own values wherever the rule is `device`. */
export function withDeviceValues(
  incoming: Snapshot,
  local: Snapshot,
  rules: Scope,
  schema: Schema,
): Snapshot {
  if (!usesRule(rules, 'device')) return incoming;
  const root = rootOf(rules, schema);
  const data = keepDeviceValues(incoming.data, local.data, root) as Snapshot['data'];
  // Without this device's note of a default that it deleted, reading would bring the default back.
  const deleted = incoming.deleted.concat(local.deleted.filter((path) => isDeviceValue(path, root)));
  return followShared({ ...incoming, data, deleted, shared: syncedGroups(incoming, root) }, local, root);
}

function mergeData(sides: Sides, root: Place, facts: Facts): unknown {
  const { base, local, cloud } = sides;
  // When only one side has played, that side is a state that the game made, and needs no rules.
  if (isSameButForDevice(base, local, root)) return keepDeviceValues(cloud, local, root);
  if (isSameButForDevice(base, cloud, root)) return local;
  // Between two equal saves there is nothing to ask, so equal values need no rule. Sums still count both sides.
  const scope: Scope = isSameButForDevice(cloud, local, root)
    ? { ...root.scope, rule: 'either' }
    : root.scope;
  return mergeValue(sides, { ...root, scope, saves: sides, facts });
}

function factsOf({
  base,
  local,
  cloud,
  definition,
  isNewInstall = false,
  hasOwnBeginning = false,
}: MergeInput): Required<Omit<Facts, 'onceAtRisk'>> {
  const { version, types } = definition;
  // Most merges never look at the defaults.
  let defaults: ReturnType<typeof pathReader> | undefined;
  const defaultAt = (path: Path): unknown => {
    if (!defaults) {
      const newGame = upgrade(definition, { version, data: definition.defaults() });
      defaults = pathReader(newGame.ok ? newGame.snapshot.data : UNKNOWN, definition);
    }
    return defaults.get(path);
  };
  const baseAt = pathReader(base ? base.data : UNKNOWN, definition).get;
  const hidden = new Set((cloud.hidden ?? []).concat(local.hidden ?? []).map(placeKey));
  return {
    defaultAt,
    isNewInstall,
    hasOwnBeginning,
    isOtherRecord: otherRecordTest([local.data, cloud.data], definition),
    hasBase: base !== null,
    // A game cannot be expected to have a rule for a later build's field, or for one that is only drawn at install.
    needsNoRule: (path: Path) =>
      hidden.has(placeKey(path)) ||
      (path.length === 1 && defaultAt(path) === ABSENT) ||
      (isNewInstall && !same(baseAt(path), defaultAt(path), types)),
  };
}

/** Equal but for the values that each device keeps for itself. */
export function isSameProgress(a: Snapshot, b: Snapshot, rules: Scope, schema: Schema): boolean {
  const ids = idsOf(a);
  const others = b.once ?? [];
  const hasSameOnce = ids.size === others.length && others.every(({ id }) => ids.has(id));
  return hasSameOnce && isSameButForDevice(a.data, b.data, rootOf(rules, schema));
}

/**
 * Puts back expendable fields that a full storage left out, so that their absence never looks like a change.
 * The fields began this launch at their defaults, and what has been added to them since is kept.
 */
export function refillFields(
  local: Snapshot,
  source: Snapshot,
  fields: string[],
  rules: Scope,
  definition: SaveDefinition,
): Snapshot {
  const defaults = definition.defaults();
  const data = { ...local.data };
  for (const field of fields) {
    const sides = {
      base: fieldOf(defaults, field),
      local: fieldOf(data, field),
      cloud: fieldOf(source.data, field),
    };
    if (sides.cloud === ABSENT || !isKnown(sides.cloud, definition.types)) continue;
    const place = descend(rootOf(rules, definition, data), field);
    const { rule, deeper } = place.scope;
    const scope: Scope =
      rule === 'sum' || rule === 'count' || deeper.length > 0 ? place.scope : { rule: 'union', deeper };
    const merged = attempt(() => mergeValue(sides, { ...place, scope, facts: { isNewInstall: true } }));
    if (merged.ok && merged.value !== ABSENT) data[field] = merged.value;
  }
  return { ...local, data };
}

/** Which `once` ids each side has gained, and what their records say. */
import type { OnceRecord, Path, Snapshot } from '@savekit/core';
import { descend, placeKey, rootOf } from './place';
import { generationField, type Scope } from './rules';

/** An upload says where this many of the latest effects lie. A device that lacks an earlier one also lacks these. */
const RECENT_EFFECTS = 8;
/** An upload carries the effects of enough calls of each kind for two months of daily gifts. */
const RECENT_CALLS = 64;

const GRANT = 'grant:';
const AMOUNTS_GRANT = 'grant+:';

/**
 * The id under which an operator's grant goes through `once`. It tells a merge how the grant can be applied again.
 * @addon
 */
export function grantOnceId(grantId: string, onlyAddsAmounts: boolean): string {
  return (onlyAddsAmounts ? AMOUNTS_GRANT : GRANT) + grantId;
}

export function addsAmounts({ id }: OnceRecord): boolean {
  return id.startsWith(AMOUNTS_GRANT);
}

export function isGrant(record: OnceRecord): boolean {
  return addsAmounts(record) || record.id.startsWith(GRANT);
}

export interface NewOnce {
  /** This device's records of the ids that both sides gained. */
  onBoth: OnceRecord[];
  onlyLocal: OnceRecord[];
  onlyCloud: OnceRecord[];
  /** The cloud's records of all the ids that it gained. */
  inCloud: OnceRecord[];
}

/** Where the effects lie that one side has and the other lacks. */
export interface OnceAtRisk {
  /** Each path that leads to an effect. */
  paths: Set<string>;
  /** An effect of another version names fields that may have moved since, and one that was too large is not kept. */
  isAnywhere: boolean;
}

export function idsOf(snapshot: Snapshot | null): Set<string> {
  return new Set((snapshot?.once ?? []).map(({ id }) => id));
}

export function newOnce(base: Snapshot | null, local: Snapshot, cloud: Snapshot): NewOnce {
  const inBase = idsOf(base);
  const inLocal = idsOf(local);
  const inCloud = idsOf(cloud);
  const gained = ({ once = [] }: Snapshot): OnceRecord[] => once.filter(({ id }) => !inBase.has(id));
  return {
    onBoth: gained(local).filter(({ id }) => inCloud.has(id)),
    onlyLocal: gained(local).filter(({ id }) => !inCloud.has(id)),
    onlyCloud: gained(cloud).filter(({ id }) => !inLocal.has(id)),
    inCloud: gained(cloud),
  };
}

/** The cloud's records come first, and only an id that the cloud lacks keeps this device's effect. */
export function combineOnce(local: Snapshot, cloud: Snapshot): OnceRecord[] {
  const inCloud = idsOf(cloud);
  return (cloud.once ?? []).concat((local.once ?? []).filter(({ id }) => !inCloud.has(id)));
}

export function atRisk(records: OnceRecord[], version: number): OnceAtRisk {
  const paths = new Set<string>();
  let isAnywhere = false;
  for (const record of records) {
    // A record with no version left changed something outside every nested generation.
    if (record.version === undefined) paths.add(placeKey([]));
    else if (!record.effect || (record.version !== version && record.effect.length > 0)) isAnywhere = true;
    for (const { path } of record.effect ?? []) {
      for (let length = 0; length <= path.length; length++) paths.add(placeKey(path.slice(0, length)));
    }
  }
  return { paths, isAnywhere };
}

export function holdsOnceEffect({ paths, isAnywhere }: OnceAtRisk, path: Path): boolean {
  return isAnywhere || paths.has(placeKey(path));
}

/**
 * `records` is what an upload carries, and `synced` names the effects that can go once that upload has landed.
 * An effect inside a nested generation leaves its path behind, so that a device in a later generation knows to ask.
 * A grant keeps its whole effect, so that another device can merge it with no rule. So does a call that was carried over
 * a rollback, so that undoing the rollback cannot lose it.
 */
export function settleOnce(
  once: OnceRecord[] | undefined,
  rules: Scope,
): { records: OnceRecord[]; synced: string[] } {
  const records: OnceRecord[] = [];
  const synced: string[] = [];
  const seen = new Map<string, number>();
  const isRecent = (path: Path): boolean => {
    const count = seen.get(placeKey(path)) ?? 0;
    seen.set(placeKey(path), count + 1);
    return count < RECENT_EFFECTS;
  };
  const left = { amounts: RECENT_CALLS, payloads: RECENT_CALLS, carried: RECENT_CALLS };
  for (const record of (once ?? []).slice().reverse()) {
    const { id, version, effect } = record;
    const kind = record.carried
      ? 'carried'
      : isGrant(record) && (addsAmounts(record) ? 'amounts' : 'payloads');
    if (effect && kind && left[kind]-- > 0) {
      records.push(record);
      continue;
    }
    const paths = effect ? generationsOf(effect, rules).filter(isRecent) : [];
    records.push(paths.length > 0 ? { id, version, effect: paths.map((path) => ({ path })) } : { id });
    if (version !== undefined && paths.length === 0) synced.push(id);
  }
  return { records: records.reverse(), synced };
}

/** The paths of the nested objects with generations that an effect lies in. */
function generationsOf(effect: { path: Path }[], rules: Scope): Path[] {
  const found = new Map<string, Path>();
  for (const { path } of effect) {
    let place = rootOf(rules, {});
    for (const step of path) {
      place = descend(place, step);
      if (generationField(place.scope) !== undefined) found.set(placeKey(place.path), place.path);
    }
  }
  return Array.from(found.values());
}

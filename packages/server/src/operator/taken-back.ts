// The console's page imports this file too.
import { type Grant, grantOnceId } from '@savekit/cloud';
import type { Snapshot } from '@savekit/core';

const GRANT_PREFIXES = [grantOnceId('', true), grantOnceId('', false)];

export interface TakenBack {
  /** By the ids that the operator gave. */
  grants: string[];
  /** The game's own `once` ids, such as paid orders. */
  rewards: string[];
}

/** What a rollback from the latest state to an earlier one removes. Devices bring back the `carried` calls. */
export function takenBack(latest: Snapshot, earlier: Snapshot): TakenBack {
  const kept = new Set(earlier.once?.map(({ id }) => id));
  const lost: TakenBack = { grants: [], rewards: [] };
  for (const { id, carried } of latest.once ?? []) {
    if (carried || kept.has(id)) continue;
    const prefix = GRANT_PREFIXES.find((start) => id.startsWith(start));
    if (prefix) lost.grants.push(id.slice(prefix.length));
    else lost.rewards.push(id);
  }
  return lost;
}

export function holdsGrant({ once = [] }: Snapshot, { id, payload }: Grant): boolean {
  const onceId = grantOnceId(id, payload === undefined);
  return once.some((record) => record.id === onceId);
}

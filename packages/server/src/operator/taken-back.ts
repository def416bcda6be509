import type { Snapshot } from '@savekit/core';

/** The `once` ids, such as grants and paid orders, that the latest state has and an earlier state lacks. Devices bring back the `carried` ones. */
export function takenBack(latest: Snapshot, earlier: Snapshot): string[] {
  const kept = new Set(earlier.once?.map(({ id }) => id));
  return (latest.once ?? []).filter(({ id, carried }) => !carried && !kept.has(id)).map(({ id }) => id);
}

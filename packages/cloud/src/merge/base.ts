import { type SaveDefinition, type Snapshot, upgradeFresh } from '@savekit/core';
import { agreed, same } from './values';

/**
 * A stored state as the base of a merge, or null if this build cannot read it. Whatever a migration or a new default
 * draws at random is marked as unknown, so the result must never be stored. `stored` gives fresh objects each time.
 */
export function readBase(definition: SaveDefinition, stored: () => Snapshot): Snapshot | null {
  const { types } = definition;
  const first = upgradeFresh(definition, stored());
  if (!first.ok) return null;
  if (!first.isAltered) return first.snapshot;
  const again = stored();
  if (same(again.data, first.snapshot.data, types)) return first.snapshot;
  const second = upgradeFresh(definition, again);
  if (!second.ok) return null;
  return {
    ...first.snapshot,
    data: agreed(first.snapshot.data, second.snapshot.data, types) as Snapshot['data'],
  };
}

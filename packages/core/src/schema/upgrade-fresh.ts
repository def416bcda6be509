import type { Result } from '../result';
import type { Snapshot } from '../values/snapshot';
import { joinNotes, toSnapshot } from './notes';
import { readOwned } from './read';
import type { MigrateFailure, SaveDefinition } from './types';

/**
 * `upgrade` for a snapshot whose objects nothing else holds, which is used up. A save that reading leaves as it was is not copied.
 * @addon
 */
export function upgradeFresh(
  definition: SaveDefinition,
  fresh: Snapshot,
): Result<{ ok: true; snapshot: Snapshot; isAltered: boolean }, MigrateFailure> {
  const { version } = definition;
  const read = readOwned(definition, fresh);
  if (!read.ok) return read;
  const { data, notes, isAltered } = read;
  const snapshot = isAltered
    ? toSnapshot(version, read, definition)
    : joinNotes(version, data, notes, definition);
  return { ok: true, snapshot, isAltered };
}

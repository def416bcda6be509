import {
  ABSENT,
  copyValue,
  encodeValue,
  LIMITS,
  type MigrateFailure,
  pathReader,
  type SaveDefinition,
  type Snapshot,
  upgrade,
} from '@savekit/core';
import { refusal } from '../errors';

export interface CheckedUpgrade {
  from: number;
  steps: string[];
  /** As the game would store it at once: it still has the values that `parse` changed. */
  snapshot: Snapshot;
  /** As the game would store it after play: what the game sees, with the fields that `parse` hides. */
  played: Snapshot;
  /** What reading `played` gives, as the game's next launch would. */
  secondRun: Snapshot;
  /** Of the first run alone. */
  timeMs: number;
}

/** Core's `upgrade`, which also says what the player is left with. */
export function upgradeAndPlay(
  definition: SaveDefinition,
  held: Snapshot,
): ({ ok: true } & Omit<CheckedUpgrade, 'secondRun'>) | MigrateFailure {
  const startMs = performance.now();
  const result = upgrade(definition, held);
  const timeMs = performance.now() - startMs;
  if (!result.ok) return result;
  const { from, steps, snapshot } = result;
  const data = copyValue({ ...result.data }, definition.types);
  const stored = pathReader(snapshot.data, definition);
  const seen = pathReader(data, definition);
  for (const path of snapshot.hidden ?? []) {
    if (seen.get(path) === ABSENT) seen.set(path, stored.get(path));
  }
  return { ok: true, from, steps, snapshot, played: { ...snapshot, data }, timeMs };
}

/** Throws unless the game would open this save, store it, and open it again. */
export function checkedUpgrade(label: string, definition: SaveDefinition, held: Snapshot): CheckedUpgrade {
  const first = upgradeAndPlay(definition, held);
  if (!first.ok) {
    const found =
      held.version === undefined ? 'there is no "version"' : `it is ${JSON.stringify(held.version)}`;
    throw refusal(
      label,
      first.reason === 'unversioned' ? { ...first, message: `${first.message}: ${found}` } : first,
    );
  }
  if (encodeValue(first.snapshot.data, definition.types).length > LIMITS.encodedChars) {
    const message = `It is over ${LIMITS.encodedChars} characters, the most that a save may hold.`;
    throw refusal(label, { reason: 'too_large', message });
  }
  const second = upgradeAndPlay(definition, first.played);
  if (!second.ok) {
    throw refusal(label, {
      ...second,
      message: `It migrates, but would not open at the next launch: ${second.message}`,
    });
  }
  return { ...first, secondRun: second.played };
}

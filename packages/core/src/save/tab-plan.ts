/** What an open save knows when it finds that another writer has written. */
export interface Encounter {
  /** A reader would still get this save's state: the other writer's is older, or cannot be read. */
  oursStands: boolean;
  canReadTheirs: boolean;
  /** The other writer did not see a flush of this save that said ok. */
  lostRace: boolean;
  /** The data has changes that are not stored. */
  hasChanges: boolean;
  /** The player could see the game while those changes were made. */
  wasPlayed: boolean;
}

/** `stop` makes the save stale. */
export type YieldPlan = 'rewrite' | 'follow' | 'keep_and_follow' | 'stop';

export function planYield({
  oursStands,
  canReadTheirs,
  lostRace,
  hasChanges,
  wasPlayed,
}: Encounter): YieldPlan {
  if (oursStands) return 'rewrite';
  if (!canReadTheirs || lostRace) return 'stop';
  if (!hasChanges) return 'follow';
  // A game that earns in the background must not lock out the tab being played.
  return wasPlayed ? 'stop' : 'keep_and_follow';
}

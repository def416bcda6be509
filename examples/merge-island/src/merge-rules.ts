import type { MergeRules } from '@savekit/cloud';
import { mergeEnergy } from './rules/energy';
import { mergeBoards } from './rules/merge-boards';
import type { GameState } from './rules/state';

/** How two devices' progress is combined. Where it cannot be, the player picks one. */
export const MERGE_RULES: MergeRules<GameState> = {
  // Spending the same gold on both devices can take the sum below zero, which is a conflict.
  gold: 'sum',
  xp: 'sum',
  planted: 'sum',
  // Orders go through `save.once`, so one that both devices delivered counts once.
  delivered: 'sum',
  // `parse` then raises it to what the summed `xp` is worth.
  level: 'max',
  unlocked: 'union',
  // Energy refills anyway, so it is not worth the question that `max` asks when one side went down.
  energy: mergeEnergy,
  energyAt: (_, local, cloud) => Math.max(local, cloud),
  island: (base, local, cloud) => (local === base ? cloud : local),
  board: mergeBoards,
  settings: 'device',
};

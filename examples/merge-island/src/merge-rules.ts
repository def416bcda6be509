import type { MergedSaves, MergeFunction, MergeRules } from '@savekit/cloud';
import { mergeEnergy } from './rules/energy';
import { mergeBoards, piecesAfterBoth } from './rules/merge-boards';
import { mergeReward } from './rules/moves';
import type { GameState } from './rules/state';

/** Like `sum`, but a merge that both devices made from the same pieces is paid once. */
function sumOfRewards(field: 'gold' | 'xp'): MergeFunction<number> {
  return (base, local, cloud, saves: MergedSaves<GameState>) => {
    let total = local + cloud - base;
    for (const tier of piecesAfterBoth(saves.base.board, saves.local.board, saves.cloud.board).split) {
      // Islands pay differently, and the player keeps the better of the two rewards.
      total -= Math.min(mergeReward(saves.local, tier)[field], mergeReward(saves.cloud, tier)[field]);
    }
    if (total < 0) throw new Error(`Both devices spent the same ${field}`);
    return total;
  };
}

/** How two devices' progress is combined. Where it cannot be, the player picks one. */
export const MERGE_RULES: MergeRules<GameState> = {
  gold: sumOfRewards('gold'),
  xp: sumOfRewards('xp'),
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

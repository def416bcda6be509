import { drawBoardMap } from '../art/scenery';
import { THEMES } from '../art/themes';
import { countPieces } from '../rules/board';
import { currentIsland } from '../rules/islands';
import type { GameState } from '../rules/state';
import type { Choice } from '../ui/dialog';
import { formatTime, type Words } from '../words';

/** One state of the game, and when it was stored. */
export interface DatedIsland {
  data: GameState;
  /** 0 if it never was. */
  savedAt: number;
}

/** Enough of a save for the player to tell it from another. */
export function portrait(words: Words, label: string, { data, savedAt }: DatedIsland): Choice {
  const { id } = currentIsland(data);
  return {
    label,
    details: [
      words.summary(data.level, data.gold, words.islands[id]),
      words.progress(data.xp, countPieces(data.board), data.delivered),
    ].concat(savedAt > 0 ? formatTime(savedAt) : []),
    picture: (pen) => drawBoardMap(pen, THEMES[id], data.board),
  };
}

/** Whether the player has nothing to choose between: the same progress, and the same piece in each cell. */
export function areAlike(a: GameState, b: GameState): boolean {
  const looksOf = (data: GameState): string =>
    String([data.level, data.gold, data.xp, data.delivered, currentIsland(data).id, data.board]);
  return looksOf(a) === looksOf(b);
}

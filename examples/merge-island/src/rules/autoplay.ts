import { findPair } from './board';
import { accessTo, ISLANDS, sailTo } from './islands';
import { canDeliver, deliver, drop, plant } from './moves';
import type { GameState } from './state';

/** One move of a sensible player. */
export function playOneMove(state: GameState, now: number): void {
  const island = ISLANDS.find((each) => accessTo(state, each) === 'ready');
  const pair = findPair(state.board);
  if (canDeliver(state)) deliver(state);
  else if (pair) drop(state, pair[0], pair[1]);
  else if (island) sailTo(state, island);
  else plant(state, now);
}

import { EMPTY, freeCell, TOP_TIER, worthOf } from './board';
import { spendEnergy } from './energy';
import { currentIsland } from './islands';
import { levelForXp } from './levels';
import type { GameState } from './state';

export const SHOP_TIER = 4;
const LUCKY_EVERY = 6;
const ORDER_TIERS = [4, 3, 4, 5, 3, 5, 4, 6];

export type Refusal = 'no_energy' | 'no_gold' | 'board_full' | 'no_piece' | 'paid_before';

export type Outcome =
  | { kind: 'placed' | 'moved'; cell: number }
  | { kind: 'merged' | 'delivered'; cell: number; gold: number; levelledUp: boolean }
  | { kind: 'refused'; why: Refusal };

const refuse = (why: Refusal): Outcome => ({ kind: 'refused', why });
const goldFor = (state: GameState, tier: number): number => worthOf(tier) * currentIsland(state).goldFactor;

function reward(state: GameState, gold: number, xp: number): { gold: number; levelledUp: boolean } {
  const before = state.level;
  state.gold += gold;
  state.xp += xp;
  state.level = Math.max(before, levelForXp(state.xp));
  return { gold, levelledUp: state.level > before };
}

/** Spends one energy on a seed. Every sixth comes up as a sprout. */
export function plant(state: GameState, now: number): Outcome {
  const cell = freeCell(state.board);
  if (cell === undefined) return refuse('board_full');
  if (!spendEnergy(state, now)) return refuse('no_energy');
  state.planted += 1;
  state.board[cell] = state.planted % LUCKY_EVERY === 0 ? 2 : 1;
  return { kind: 'placed', cell };
}

export const shopPrice = (state: GameState): number => 6 * goldFor(state, SHOP_TIER);

export function buy(state: GameState): Outcome {
  const cell = freeCell(state.board);
  if (cell === undefined) return refuse('board_full');
  if (state.gold < shopPrice(state)) return refuse('no_gold');
  state.gold -= shopPrice(state);
  state.board[cell] = SHOP_TIER;
  return { kind: 'placed', cell };
}

/** What merging a pair of this tier pays. */
export function mergeReward(state: GameState, tier: number): { gold: number; xp: number } {
  return { gold: goldFor(state, tier + 1) * (tier === TOP_TIER ? 4 : 1), xp: 2 * tier };
}

/** Two of a tier become one of the next, and two of the top tier are cashed in. Anything else swaps. */
export function drop(state: GameState, from: number, to: number): Outcome {
  const { board } = state;
  const held = board[from];
  const target = board[to];
  if (!held || target === undefined) return refuse('no_piece');
  if (from === to || held !== target) {
    board[from] = target;
    board[to] = held;
    return { kind: 'moved', cell: to };
  }
  board[from] = EMPTY;
  board[to] = held === TOP_TIER ? EMPTY : held + 1;
  const { gold, xp } = mergeReward(state, held);
  return { kind: 'merged', cell: to, ...reward(state, gold, xp) };
}

/** What the visiting boat wants, and what it pays. */
export function currentOrder(state: GameState): { tier: number; gold: number } {
  const tier = ORDER_TIERS[state.delivered % ORDER_TIERS.length] ?? SHOP_TIER;
  return { tier, gold: 4 * goldFor(state, tier) };
}

export const canDeliver = (state: GameState): boolean => state.board.includes(currentOrder(state).tier);

export function deliver(state: GameState): Outcome {
  const { tier, gold } = currentOrder(state);
  const cell = state.board.indexOf(tier);
  if (cell < 0) return refuse('no_piece');
  state.board[cell] = EMPTY;
  state.delivered += 1;
  return { kind: 'delivered', cell, ...reward(state, gold, 2 * tier) };
}

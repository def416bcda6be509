import { CELLS, EMPTY, freeCell, TOP_TIER } from './board';

const countOf = (board: number[], tier: number): number => board.filter((each) => each === tier).length;

/**
 * Each side's gains and losses, tier by tier. When both sides used up one piece, a merge that it went into is
 * taken back. Pieces that neither side touched always stay, and none are fused to make room.
 * `split` has the tier of each pair that is apart again.
 */
export function piecesAfterBoth(
  base: number[],
  local: number[],
  cloud: number[],
): { pieces: number[]; split: number[] } {
  const split: number[] = [];
  const pieces: number[] = [];
  let takenBack = 0;
  for (let tier = 1; tier <= TOP_TIER; tier++) {
    const [inBase, inLocal, inCloud] = [countOf(base, tier), countOf(local, tier), countOf(cloud, tier)];
    const gross = inLocal + inCloud - inBase;
    const untouched = Math.max(0, Math.min(gross, inBase, inLocal, inCloud));
    const left = gross - takenBack;
    takenBack = Math.ceil(Math.max(0, untouched - left) / 2);
    for (let n = 0; n < left + 2 * takenBack; n++) pieces.unshift(tier);
    for (let n = 0; n < takenBack; n++) split.push(tier);
  }
  if (takenBack > 0) throw new Error('Both devices sold the same pieces');
  if (pieces.length > CELLS) throw new Error('The two boards do not fit on one');
  return { pieces, split };
}

/**
 * One board from two that both started as `base`, worth exactly local + cloud − base in seeds.
 * Throws when there is no such board, and the player is then asked.
 */
export function mergeBoards(base: number[], local: number[], cloud: number[]): number[] {
  const unplaced = piecesAfterBoth(base, local, cloud).pieces;
  const take = (tier = EMPTY): number => {
    const at = unplaced.indexOf(tier);
    return at < 0 ? EMPTY : (unplaced.splice(at, 1)[0] ?? EMPTY);
  };
  // Pieces stay where a player put them, as far as they can.
  const board = local
    .map((tier, cell) => take(tier === base[cell] ? cloud[cell] : tier))
    .map((tier, cell) => tier || take(local[cell]) || take(cloud[cell]));
  for (const tier of unplaced) board[freeCell(board) as number] = tier;
  return board;
}

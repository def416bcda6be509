export const SIDE = 5;
export const CELLS = SIDE * SIDE;
export const EMPTY = 0;
export const TOP_TIER = 8;

export const columnOf = (cell: number): number => cell % SIDE;
export const rowOf = (cell: number): number => Math.floor(cell / SIDE);

const MIDDLE = (SIDE - 1) / 2;
const distanceFromMiddle = (cell: number): number =>
  Math.hypot(columnOf(cell) - MIDDLE, rowOf(cell) - MIDDLE);
const CELLS_FROM_MIDDLE = Array.from({ length: CELLS }, (_, cell) => cell).sort(
  (a, b) => distanceFromMiddle(a) - distanceFromMiddle(b) || a - b,
);

export function startingBoard(): number[] {
  // biome-ignore format: one line a row
  return [
    0, 0, 0, 0, 0,
    0, 2, 0, 0, 0,
    0, 1, 0, 1, 0,
    0, 0, 0, 3, 0,
    0, 0, 0, 0, 0,
  ];
}

/** The empty cell nearest the middle. */
export function freeCell(board: number[]): number | undefined {
  return CELLS_FROM_MIDDLE.find((cell) => board[cell] === EMPTY);
}

/** Two cells that would merge, of the lowest tier that has a pair. */
export function findPair(board: number[]): [number, number] | undefined {
  for (let tier = 1; tier <= TOP_TIER; tier++) {
    const first = board.indexOf(tier);
    const last = board.lastIndexOf(tier);
    if (first !== last) return [first, last];
  }
  return undefined;
}

export const countPieces = (board: number[]): number => board.filter((tier) => tier !== EMPTY).length;

/** How many seeds went into a piece. */
export const worthOf = (tier: number): number => (tier === EMPTY ? 0 : 2 ** (tier - 1));

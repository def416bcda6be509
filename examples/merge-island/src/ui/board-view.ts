import { coin, sparkle } from '../art/icons';
import { grow, middleOf, type Point } from '../art/pen';
import { drawPiece } from '../art/pieces';
import type { Theme } from '../art/themes';
import { EMPTY, findPair } from '../rules/board';
import type { Outcome } from '../rules/moves';
import type { Frame } from './frame';
import { cellAt, cellRect } from './layout';

/** A move that is still being animated. */
export interface Flourish {
  outcome: Exclude<Outcome, { kind: 'refused' }>;
  atMs: number;
}

export interface BoardView {
  board: number[];
  /** The cell whose piece is under the finger. */
  held: number | undefined;
  flourishes: Flourish[];
  /** Whether to show the player a pair to merge. */
  hint: boolean;
}

export const FLOURISH_MS = 900;
const POP_MS = 320;
const PIECE_SCALE = 0.56;

/** From 0 to 1, overshooting on the way. */
const spring = (t: number): number => (t >= 1 ? 1 : 1 + 3.2 * (t - 1) ** 3 + 2.2 * (t - 1) ** 2);

function drawReward({ pen }: Frame, { x, y }: Point, gold: number, progress: number): void {
  const reach = 14 + 38 * Math.sqrt(progress);
  for (let ray = 0; ray < 9; ray++) {
    const angle = (ray * 2 * Math.PI) / 9;
    const at = {
      x: x + reach * Math.cos(angle),
      y: y + reach * Math.sin(angle),
      scale: 0.9 * (1 - progress),
    };
    pen.place(at, () => sparkle(pen, ray % 2 ? '#ffffff' : '#ffd23f'));
  }
  pen.place({ x, y: y - 24 - 30 * progress, alpha: Math.min(1, 3 * (1 - progress)) }, () => {
    pen.place({ x: -14, y: 0, scale: 0.75 }, () => coin(pen));
    pen.text(`+${gold}`, -2, 0, { size: 17, color: '#ffffff', outline: '#a8620a', align: 'left' });
  });
}

function drawHint({ pen, timeMs }: Frame, from: Point, to: Point): void {
  const t = (1 - Math.cos(Math.PI * Math.min(1, (timeMs % 1800) / 1200))) / 2;
  pen.place({ x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t + 6 }, () => {
    pen.circle('rgba(255, 255, 255, 0.45)', 0, 0, 16);
    pen.circle('#ffffff', 0, 0, 8);
  });
}

export function drawBoard(frame: Frame, theme: Theme, { board, held, flourishes, hint }: BoardView): void {
  const { pen, layout, timeMs, finger } = frame;
  const middle = (cell: number) => middleOf(cellRect(layout, cell));
  const heldTier = held === undefined ? EMPTY : (board[held] ?? EMPTY);
  const hovered = heldTier && finger ? cellAt(layout, finger) : held;
  const pair = hint && !heldTier ? findPair(board) : undefined;

  board.forEach((tier, cell) => {
    const matches = (tier !== EMPTY && tier === heldTier && cell !== held) || pair?.includes(cell);
    const ground = theme.ground[cell % 2 ? 2 : 1];
    pen.box(
      cell === hovered ? '#ffffff' : matches ? '#fff3a6' : ground,
      grow(cellRect(layout, cell), -1.5),
      12,
    );
  });
  board.forEach((tier, cell) => {
    if (tier === EMPTY) return;
    const arrival = flourishes.filter(({ outcome }) => outcome.cell === cell).pop();
    const scale = PIECE_SCALE * (arrival ? 0.4 + 0.6 * spring((timeMs - arrival.atMs) / POP_MS) : 1);
    pen.place({ ...middle(cell), scale, alpha: cell === held && finger ? 0.25 : 1 }, () =>
      drawPiece(pen, tier, timeMs),
    );
  });
  for (const { outcome, atMs } of flourishes) {
    if ('gold' in outcome)
      drawReward(frame, middle(outcome.cell), outcome.gold, (timeMs - atMs) / FLOURISH_MS);
  }
  if (pair) drawHint(frame, middle(pair[0]), middle(pair[1]));
  if (heldTier && finger) {
    pen.place({ x: finger.x, y: finger.y - 10, scale: 1.3 * PIECE_SCALE }, () =>
      drawPiece(pen, heldTier, timeMs),
    );
  }
}

import { contains, type Point, type Rect, rect } from '../art/pen';
import { columnOf, rowOf, SIDE } from '../rules/board';

/** In CSS pixels. The insets are what a notch, the host's menu or a home bar covers. */
export interface ScreenSize {
  width: number;
  height: number;
  pixelRatio: number;
  insetTop: number;
  insetBottom: number;
}

export const STAGE_WIDTH = 360;
const CELL = 58;
const BOARD_SIDE = SIDE * CELL;
const UPRIGHT = { width: STAGE_WIDTH, height: 660 };
/** The meters and buttons on the left, and the board beside them. */
const WIDE = { width: 2 * STAGE_WIDTH, height: 380 };

/** In stage units. The stage is centred, and the sea fills whatever is beside it. */
export interface Layout {
  /** CSS pixels in a stage unit. */
  scale: number;
  isWide: boolean;
  screen: Rect;
  top: number;
  bottom: number;
  horizon: number;
  boatY: number;
  toastBottom: number;
  board: Rect;
}

export function layOut({ width, height, insetTop, insetBottom }: ScreenSize): Layout {
  const fit = (stage: typeof WIDE) =>
    Math.min(width / stage.width, (height - insetTop - insetBottom) / stage.height);
  // The upright stage stays for as long as its text is at full size.
  const isWide = fit(UPRIGHT) < Math.min(1, fit(WIDE));
  const stage = isWide ? WIDE : UPRIGHT;
  const scale = fit(stage);
  const top = insetTop / scale;
  const bottom = (height - insetBottom) / scale;
  const boardTop = top + (isWide ? 42 : 224) + 0.6 * (bottom - top - stage.height);
  return {
    scale,
    isWide,
    screen: rect((stage.width - width / scale) / 2, 0, width / scale, height / scale),
    top,
    bottom,
    horizon: boardTop - (isWide ? -40 : 92),
    boatY: boardTop + (isWide ? 136 : -62),
    toastBottom: isWide ? bottom - 90 : boardTop - 12,
    board: rect(stage.width - (STAGE_WIDTH + BOARD_SIDE) / 2, boardTop, BOARD_SIDE, BOARD_SIDE),
  };
}

export const toStage = ({ scale, screen }: Layout, { x, y }: Point): Point => ({
  x: x / scale + screen.x,
  y: y / scale,
});

export const cellRect = ({ board }: Layout, cell: number): Rect =>
  rect(board.x + columnOf(cell) * CELL, board.y + rowOf(cell) * CELL, CELL, CELL);

export function cellAt({ board }: Layout, point: Point): number | undefined {
  if (!contains(board, point)) return undefined;
  return Math.floor((point.y - board.y) / CELL) * SIDE + Math.floor((point.x - board.x) / CELL);
}

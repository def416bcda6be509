import { grow, middleOf } from '../art/pen';
import type { Key } from '../platform/platform';
import { type Frame, INK, type Target } from './frame';

type Move = Exclude<Key, 'press' | 'escape'>;

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;
/** A target straight ahead wins over a nearer one to the side. */
const SIDEWAYS_COST = 3;

function costOfStep(from: Target, to: Target, [dx, dy]: readonly [number, number]): number {
  const [start, end] = [middleOf(from.area), middleOf(to.area)];
  const ahead = (end.x - start.x) * dx + (end.y - start.y) * dy;
  const aside = Math.abs((end.x - start.x) * dy + (end.y - start.y) * dx);
  return ahead > 1 ? ahead + SIDEWAYS_COST * aside : Infinity;
}

/** Tab goes through the buttons and then leaves the canvas. Arrows go by position, and reach the board too. */
export function moveFocus(targets: Target[], focus: number | undefined, move: Move): number | undefined {
  const indexes = targets.map((_, index) => index);
  const buttons = indexes.filter((index) => !targets[index]?.only);
  if (move === 'next') return buttons.find((index) => index > (focus ?? -1));
  if (move === 'previous') return buttons.filter((index) => index < (focus ?? Infinity)).pop();
  const from = focus === undefined ? undefined : targets[focus];
  if (!from) return indexes.find((index) => targets[index]?.only === 'keys') ?? buttons[0];
  const costs = targets.map((to) =>
    to.only === 'touch' ? Infinity : costOfStep(from, to, DIRECTIONS[move]),
  );
  const least = Math.min(...costs);
  return least === Infinity ? focus : costs.indexOf(least);
}

export function drawFocus({ pen, targets }: Frame, focus: number | undefined): void {
  const target = focus === undefined ? undefined : targets[focus];
  if (!target) return;
  const { x, y, width, height } = grow(target.area, 2);
  const outline = [x, y, x + width, y, x + width, y + height, x, y + height, x, y];
  pen.line('#ffffff', 6, outline);
  pen.line(INK, 3, outline);
}

import { columnOf, EMPTY, rowOf, SIDE } from '../rules/board';
import { sparkle } from './icons';
import { grow, lower, type Pen, type Rect, rect } from './pen';
import { blossom, drawPiece } from './pieces';
import type { Theme } from './themes';

/** The same scatter in every frame, from 0 to 1. */
const scatter = (n: number): number => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

function cloud(pen: Pen): void {
  pen.shape('#ffffff', [-34, 8, -38, -6, -20, -6, -14, -24, 4, -14, 18, -18, 22, -4, 38, -4, 34, 8]);
}

function nightSky(pen: Pen, sky: Rect, timeMs: number): void {
  for (let star = 1; star < 24; star++) {
    const twinkle = 0.22 + 0.1 * Math.sin(timeMs / 500 + star);
    const at = { x: sky.x + scatter(star) * sky.width, y: scatter(star + 50) * sky.height, scale: twinkle };
    pen.place(at, () => sparkle(pen, '#ffffff'));
  }
  const sway = 10 * Math.sin(timeMs / 2200);
  const glow = pen.gradient(-70, 16, ['rgba(170, 120, 255, 0)', 'rgba(90, 255, 190, 0.55)']);
  pen.place({ x: sky.x, y: sky.height - 36, scale: sky.width / 360, scaleY: 1 }, () => {
    pen.shape(glow, [
      0,
      0,
      80,
      30 + sway,
      180,
      -8,
      270,
      -40 - sway,
      360,
      4,
      360,
      -70,
      360,
      -70,
      0,
      -70,
      0,
      -70,
    ]);
  });
}

export function drawSea(pen: Pen, theme: Theme, screen: Rect, horizon: number, timeMs: number): void {
  const { x, width, height } = screen;
  const sky = rect(x, 0, width, horizon + 1);
  pen.box(pen.gradient(0, horizon, theme.sky), sky);
  pen.place({ x: 300, y: horizon - 22, alpha: 0.3 }, () => pen.circle(theme.sun, 0, 0, 30));
  pen.circle(theme.sun, 300, horizon - 22, 19);
  if (theme.night) nightSky(pen, sky, timeMs);
  for (let n = 0; n < (theme.night ? 0 : width / 130); n++) {
    const drift = (timeMs / 320 + n * 160) % (width + 100);
    const at = {
      x: x - 50 + drift,
      y: horizon - 26 - 21 * (n % 3),
      scale: 0.7 + 0.15 * (n % 3),
      alpha: 0.75,
    };
    pen.place(at, () => cloud(pen));
  }
  pen.place({ x: 0, y: horizon + 1 }, () => {
    pen.shape(theme.hills, [-30, 0, 4, -34, 34, -9, 52, -20, 84, 0]);
    pen.shape(theme.hills, [296, 0, 322, -20, 340, -8, 366, -30, 400, 0]);
  });
  pen.box(pen.gradient(horizon, height, theme.sea), rect(x, horizon, width, height - horizon));
  for (let wave = 1; wave < (width * height) / 5200; wave++) {
    const phase = timeMs / 1100 + wave;
    const at = {
      x: x + scatter(wave) * width + 4 * Math.sin(phase),
      y: horizon + 8 + scatter(wave + 99) * (height - horizon),
      alpha: 0.25 + 0.2 * Math.cos(phase),
    };
    pen.place(at, () => pen.curve('#ffffff', 1.8, [-10, 0, -5, 4, 0, 0, 5, 4, 10, 0]));
  }
}

/** A rounded square with an uneven edge, as the points of `pen.shape`. */
function coast({ x, y, width, height }: Rect): number[] {
  const steps = 28;
  const corner = (step: number): [number, number] => {
    const angle = (2 * Math.PI * (step + 0.5)) / steps;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = (cos ** 6 + sin ** 6) ** (-1 / 6) * (0.98 + 0.05 * scatter((step % steps) + 7));
    return [x + (width / 2) * (1 + reach * cos), y + (height / 2) * (1 + reach * sin)];
  };
  const points: number[] = [];
  for (let step = 0; step <= steps; step++) {
    const [here, next] = [corner(step), corner(step + 1)];
    if (step > 0) points.push(here[0], here[1]);
    points.push((here[0] + next[0]) / 2, (here[1] + next[1]) / 2);
  }
  return points;
}

export function drawLand(pen: Pen, theme: Theme, board: Rect, timeMs: number): void {
  const beach = grow(board, 26);
  const tide = 2.5 * Math.sin(timeMs / 900);
  pen.shape('rgba(255, 255, 255, 0.16)', coast(lower(grow(beach, 15 + tide), 9)));
  pen.shape('rgba(255, 255, 255, 0.7)', coast(lower(grow(beach, 4 + tide / 2), 11)));
  pen.shape(theme.cliff, coast(lower(beach, 11)));
  pen.shape(theme.sand, coast(beach));
  pen.box('rgba(60, 50, 20, 0.14)', lower(grow(board, 6), 4), 20);
  pen.box(theme.ground[0], grow(board, 6), 20);
  const [right, bottom] = [board.x + board.width, board.y + board.height];
  blossom(pen, theme.flowers, board.x + 44, board.y - 13, 0.5);
  blossom(pen, theme.flowers, board.x + 58, board.y - 16, 0.36);
  blossom(pen, theme.flowers, right - 62, bottom + 16, 0.5);
  blossom(pen, theme.flowers, right + 15, board.y + 96, 0.42);
  pen.oval(theme.cliff, board.x + 70, bottom + 18, 6, 3.5);
  pen.oval(theme.cliff, board.x + 82, bottom + 20, 3.5, 2.2);
  pen.oval(theme.cliff, board.x - 16, board.y + 170, 4, 3);
}

export function drawBoat(pen: Pen): void {
  pen.oval('rgba(255, 255, 255, 0.45)', 0, 17, 44, 5);
  pen.line('#744322', 3, [0, 2, 0, -54]);
  pen.shape('#fffaf0', [3, -50, 30, -30, 31, -5, 16, -8, 3, -5]);
  pen.shape('#ff8a65', [-3, -42, -12, -20, -27, -5, -14, -7, -3, -5]);
  pen.polygon('#ef5350', [0, -58, -13, -54, 0, -50]);
  pen.shape('#a9693a', [-39, -2, 0, 3, 41, -4, 35, 17, 20, 17, 0, 18, -22, 17, -34, 15, -39, -2]);
  pen.curve('#fff6e3', 3.5, [-38, -1, 0, 4, 40, -3]);
  for (const x of [-15, 0, 15]) pen.circle('#5a3218', x, 10, 2.4);
}

/** A picture of an island, 40 across, around the origin. */
export function drawPostcard(pen: Pen, theme: Theme, landmark: () => void): void {
  pen.box(pen.gradient(-20, 20, theme.sky.concat(theme.sea)), rect(-20, -20, 40, 40), 10);
  pen.oval(theme.sand, 0, 11, 16, 5);
  pen.place({ x: 0, y: 0, scale: 0.3 }, landmark);
}

/** The whole board in a postcard's room, so that two islands with equal figures still look different. */
export function drawBoardMap(pen: Pen, theme: Theme, board: number[]): void {
  pen.box(theme.ground[1], rect(-23, -23, 46, 46), 7);
  const offsetOf = (place: number): number => (place - (SIDE - 1) / 2) * 8.6;
  board.forEach((tier, cell) => {
    const place = { x: offsetOf(columnOf(cell)), y: offsetOf(rowOf(cell)), scale: 0.11 };
    if (tier !== EMPTY) pen.place(place, () => drawPiece(pen, tier));
  });
}

import { bolt, coin, map, shield } from '../art/icons';
import { grow, lower, middleOf, type Pen, type Rect, rect } from '../art/pen';
import { drawPiece } from '../art/pieces';
import { drawBoat } from '../art/scenery';
import { MAX_ENERGY } from '../rules/energy';
import { accessTo, ISLANDS } from '../rules/islands';
import { shareOfLevel } from '../rules/levels';
import { canDeliver, currentOrder, SHOP_TIER, shopPrice } from '../rules/moves';
import type { GameState } from '../rules/state';
import { button, FAINT_INK, type Frame, GLASS, INK } from './frame';
import { STAGE_WIDTH } from './layout';

export interface Badge {
  label: string;
  mood: 'good' | 'waiting' | 'bad';
}

export interface Controls {
  plant(): void;
  buy(): void;
  deliver(): void;
  showIslands(): void;
  showSaveMenu(): void;
}

const WHITE = '#ffffff';
const MOODS = { good: '#6ff09a', waiting: '#ffd23f', bad: '#ff8a80' };

function meter(pen: Pen, area: Rect, icon: (pen: Pen) => void, label: string, share = 0): void {
  const y = area.y + area.height / 2;
  pen.box('rgba(255, 255, 255, 0.22)', grow(area, 1.5), 18);
  pen.box(GLASS, area, 16);
  if (share > 0) pen.box('#2f9df0', { ...grow(area, -3), width: 24 + (area.width - 30) * share }, 13);
  pen.place({ x: area.x + 15, y, scale: 1.1 }, () => icon(pen));
  pen.text(label, area.x + area.width / 2 + 11, y, { size: 16, color: WHITE, maxWidth: area.width - 42 });
}

export function drawMeters({ pen, layout, words }: Frame, state: GameState, energy: number): void {
  pen.place({ x: 40, y: layout.top + 42 }, () => {
    pen.circle(GLASS, 0, 0, 29);
    pen.ring('#ffd23f', 4.5, 24.5, Math.max(0.01, shareOfLevel(state.xp)));
    pen.circle(WHITE, 0, 0, 20);
    pen.text(words.level, 0, -10, { size: 10, color: FAINT_INK });
    pen.text(String(state.level), 0, 5, { size: 18, color: INK });
  });
  meter(pen, rect(80, layout.top + 13, 128, 31), bolt, `${energy}/${MAX_ENERGY}`, energy / MAX_ENERGY);
  meter(pen, rect(218, layout.top + 13, 130, 31), coin, String(state.gold).replace(/\B(?=(\d{3})+$)/g, ','));
}

export function drawBadges(frame: Frame, badges: Badge[], tap: () => void): void {
  const { pen, layout } = frame;
  const style = { size: 12, color: WHITE, align: 'left' } as const;
  let x = 80;
  for (const { label, mood } of badges) {
    const area = rect(x, layout.top + 51, pen.widthOf(label, style) + 30, 21);
    pen.box(mood === 'bad' ? '#c62f3b' : GLASS, area, 11);
    pen.circle(MOODS[mood], x + 12, area.y + 10.5, 3.5);
    pen.text(label, x + 21, area.y + 10.5, style);
    frame.targets.push({ area: grow(area, 3), tap });
    x += area.width + 6;
  }
}

export function drawOrder(frame: Frame, state: GameState, deliver: () => void): void {
  const { pen, layout, words, timeMs } = frame;
  const { tier, gold } = currentOrder(state);
  const ready = canDeliver(state);
  const y = layout.boatY;
  const rocking = {
    x: 84,
    y: y + 1.5 * Math.sin(timeMs / 600),
    turn: 0.04 * Math.sin(timeMs / 800),
    scale: 0.92,
  };
  pen.place(rocking, () => drawBoat(pen));
  const area = rect(138, y - 38 + (ready ? 2 * Math.sin(timeMs / 180) : 0), 128, 52);
  pen.polygon(ready ? '#3db755' : '#fbebca', [127, area.y + 34, 140, area.y + 20, 140, area.y + 36]);
  button(frame, { area, tap: deliver }, ready ? 'go' : 'paper', (color) => {
    pen.box(WHITE, rect(-58, -20, 40, 40), 11);
    pen.place({ x: -38, y: 0, scale: 0.38 }, () => drawPiece(pen, tier, timeMs));
    pen.text(ready ? words.deliver : words.wanted, -10, -10, { size: 13, color, align: 'left' });
    pen.place({ x: -2, y: 11, scale: 0.65 }, () => coin(pen));
    pen.text(`+${gold}`, 9, 11, { size: 14, color, align: 'left' });
  });
}

export function drawSignpost({ pen, layout }: Frame, label: string): void {
  const width = pen.widthOf(label, { size: 13 }) + 32;
  const { x } = middleOf(layout.board);
  const sign = rect(x - width / 2, layout.board.y + layout.board.height + 12, width, 24);
  pen.box('#744322', lower(sign, 3), 8);
  pen.box('#a9693a', sign, 8);
  pen.text(label, x, sign.y + 12, { size: 13, color: '#fff6e3' });
}

export function drawToolbar(frame: Frame, state: GameState, controls: Controls): void {
  const { pen, layout, words } = frame;
  const y = layout.bottom - 80;
  const tool = (x: number, label: string, icon: (pen: Pen) => void, tap: () => void) =>
    button(frame, { area: rect(x, y + 4, 60, 58), tap }, 'sea', (color) => {
      pen.place({ x: 0, y: -9 }, () => icon(pen));
      pen.text(label, 0, 17, { size: 12, color, maxWidth: 54 });
    });

  tool(12, words.map, map, controls.showIslands);
  if (ISLANDS.some((island) => accessTo(state, island) === 'ready')) {
    pen.circle(WHITE, 67, y + 8, 8);
    pen.circle('#ef5350', 67, y + 8, 6);
  }
  button(frame, { area: rect(80, y, 132, 62), tap: controls.plant }, 'sun', (color) => {
    pen.place({ x: -36, y: -6, scale: 0.56 }, () => drawPiece(pen, 1));
    pen.text(words.plant, 20, -9, { size: 20, color });
    pen.place({ x: 12, y: 16, scale: 0.6 }, () => bolt(pen));
    pen.text('1', 27, 16, { size: 14, color });
  });
  button(frame, { area: rect(220, y + 4, 60, 58), tap: controls.buy }, 'paper', (color) => {
    pen.place({ x: 0, y: -9, scale: 0.35 }, () => drawPiece(pen, SHOP_TIER));
    pen.place({ x: -14, y: 17, scale: 0.5 }, () => coin(pen));
    pen.text(String(shopPrice(state)), 7, 17, { size: 12, color });
  });
  tool(288, words.save, shield, controls.showSaveMenu);
}

/** A strip of text: a passing message, or with `tap` one that stays until saving works again. */
export function drawNotice(
  frame: Frame,
  text: string,
  place: 'top' | 'sky' | 'board',
  tap?: () => void,
): void {
  const { pen, layout } = frame;
  const style = { size: 13, color: WHITE };
  const lines = pen.wrap(text, 308, style);
  const width = Math.max(...lines.map((line) => pen.widthOf(line, style))) + 28;
  const height = 14 + 18 * lines.length;
  const top = { top: layout.top + 6, sky: layout.top + 79, board: layout.toastBottom - height }[place];
  const middle = place === 'top' ? middleOf(layout.screen).x : STAGE_WIDTH / 2;
  const area = rect(middle - width / 2, top, width, height);
  pen.box(tap ? '#c62f3b' : 'rgba(22, 30, 62, 0.9)', area, 14);
  lines.forEach((line, row) => {
    pen.text(line, middle, area.y + 16 + 18 * row, style);
  });
  if (tap) frame.targets.push({ area, tap });
}

import { grow, lower, middleOf, type Pen, type Rect, rect } from '../art/pen';
import { button, FAINT_INK, type Frame, INK, PAPER, type Tone } from './frame';

export interface Choice {
  label: string;
  /** Smaller lines under the label. */
  details?: string[];
  tone?: Tone;
  picture?(pen: Pen): void;
  /** Without it the choice is only shown. */
  pick?(): void;
}

export interface Dialog {
  title: string;
  text?: string;
  table?: [name: string, value: string][];
  choices: Choice[];
  /** Without it the player has to pick a choice. */
  dismiss?(): void;
}

const COLUMN = 296;
const PADDING = 18;
const TITLE_HEIGHT = 54;
const LINE_HEIGHT = 20;
const DETAIL_HEIGHT = 15;
const BUTTON_HEIGHT = 42;
const GAP = 11;
const BODY = { size: 14, color: FAINT_INK, plain: true };

function drawChoice(frame: Frame, { label, details = [], tone, picture, pick }: Choice, area: Rect): void {
  const { pen } = frame;
  function drawFace(color: string): void {
    const x = picture ? 58 - COLUMN / 2 : 0;
    const y = (-details.length * DETAIL_HEIGHT) / 2;
    const style = {
      color,
      align: picture ? 'left' : 'center',
      maxWidth: COLUMN - (picture ? 64 : 20),
    } as const;
    if (picture) pen.place({ x: 29 - COLUMN / 2, y: 0 }, () => picture(pen));
    pen.text(label, x, details.length > 0 ? y - 1 : 0, { ...style, size: 15 });
    details.forEach((detail, row) => {
      pen.text(detail, x, y + 2 + (row + 1) * DETAIL_HEIGHT, { ...style, size: 12, plain: true });
    });
  }
  if (pick) button(frame, { area, tap: pick }, tone ?? 'paper', drawFace);
  else {
    pen.box('#eef0f4', area, 15);
    pen.place(middleOf(area), () => drawFace(INK));
  }
}

function inRows<Item>(items: Item[], columns: number): Item[][] {
  const rows = Math.ceil(items.length / columns);
  return Array.from({ length: rows }, (_, row) => items.slice(row * columns, (row + 1) * columns));
}

/** One column on an upright screen, and two on one that is held sideways. */
export function drawDialog(frame: Frame, { title, text, table = [], choices, dismiss }: Dialog): void {
  const { pen, layout } = frame;
  const columns = layout.isWide ? 2 : 1;
  const inner = columns * (COLUMN + GAP) - GAP;
  const { x: middle } = middleOf(layout.screen);
  const leftOf = (column: number) => middle - inner / 2 + column * (COLUMN + GAP);

  const lines = text ? pen.wrap(text, inner, BODY) : [];
  const tableRows = inRows(table, columns);
  const bodyRows = lines.length + tableRows.length;
  const choicesTop = TITLE_HEIGHT + bodyRows * LINE_HEIGHT + (bodyRows > 0 ? GAP : 0);
  const rows = inRows(choices, columns);
  const heightOf = (row: Choice[]) =>
    BUTTON_HEIGHT + Math.max(...row.map(({ details = [] }) => details.length * (DETAIL_HEIGHT - 3)));
  const height = rows.reduce((sum, row) => sum + heightOf(row) + GAP, choicesTop + GAP);
  const card = rect(
    leftOf(0) - PADDING,
    (layout.top + layout.bottom - height) / 2,
    inner + 2 * PADDING,
    height,
  );

  pen.box('rgba(12, 24, 56, 0.58)', layout.screen);
  // Nothing behind a dialog can be tapped or focused.
  frame.targets = [
    { area: layout.screen, only: 'touch', tap: () => dismiss?.() },
    { area: card, only: 'touch', tap() {} },
  ];
  pen.box('#d9bf90', lower(card, 6), 24);
  pen.box(PAPER, card, 24);
  pen.text(title, middle, card.y + 30, { size: 20, color: INK, maxWidth: inner - (dismiss ? 56 : 0) });

  const rowMiddle = (row: number) => card.y + TITLE_HEIGHT + (row + 0.4) * LINE_HEIGHT;
  lines.forEach((line, row) => {
    pen.text(line, middle, rowMiddle(row), BODY);
  });
  table.forEach(([name, value], index) => {
    const [x, y] = [leftOf(index % columns), rowMiddle(lines.length + Math.floor(index / columns))];
    const maxWidth = COLUMN - pen.widthOf(value, { size: 13 }) - 2 * GAP;
    pen.text(name, x + 4, y, { ...BODY, size: 13, align: 'left', maxWidth });
    pen.text(value, x + COLUMN - 4, y, { size: 13, color: INK, align: 'right' });
  });

  let y = card.y + choicesTop;
  for (const row of rows) {
    row.forEach((choice, column) => {
      const x = row.length === 1 ? middle - COLUMN / 2 : leftOf(column);
      drawChoice(frame, choice, rect(x, y, COLUMN, heightOf(row)));
    });
    y += heightOf(row) + GAP;
  }
  if (!dismiss) return;
  const cross = rect(card.x + card.width - 42, card.y + 15, 28, 28);
  pen.box('#f1e4cb', cross, 14);
  pen.text('×', cross.x + 14, cross.y + 14, { size: 18, color: FAINT_INK });
  frame.targets.push({ area: grow(cross, 8), tap: dismiss });
}

import { contains, lower, middleOf, type Pen, type Point, type Rect } from '../art/pen';
import type { Words } from '../words';
import type { Layout } from './layout';

export interface Target {
  area: Rect;
  tap(): void;
  /** Default: both reach it. */
  only?: 'touch' | 'keys';
}

/** What one pass of drawing needs. Whatever can be tapped adds itself to `targets` as it is drawn. */
export interface Frame {
  pen: Pen;
  layout: Layout;
  words: Words;
  timeMs: number;
  /** Where a finger is down, if one is. */
  finger: Point | undefined;
  targets: Target[];
}

export const INK = '#3b2f4a';
export const FAINT_INK = '#75697f';
export const PAPER = '#fffaf0';
export const GLASS = 'rgba(13, 42, 84, 0.62)';

const TONES = {
  go: { face: ['#4fca5f', '#2ba34a'], edge: '#1c7a38', ink: '#ffffff' },
  sun: { face: ['#ffd75e', '#ffae2b'], edge: '#cf7a10', ink: '#6b3a05' },
  sea: { face: ['#4c8fe8', '#3468cc'], edge: '#1f4494', ink: '#ffffff' },
  danger: { face: ['#f4695f', '#dc4444'], edge: '#a52c35', ink: '#ffffff' },
  paper: { face: ['#fdf0d5', '#f8e5bf'], edge: '#d9bf90', ink: INK },
};

export type Tone = keyof typeof TONES;

/** `drawFace` draws around the origin, in the colour of ink that it is given. */
export function button(frame: Frame, target: Target, tone: Tone, drawFace: (ink: string) => void): void {
  const { pen, finger } = frame;
  const { face, edge, ink } = TONES[tone];
  const top = lower(target.area, finger && contains(target.area, finger) ? 3 : 0);
  pen.box(edge, lower(target.area, 4), 15);
  pen.box(pen.gradient(top.y, top.y + top.height, face), top, 15);
  pen.place(middleOf(top), () => drawFace(ink));
  frame.targets.push(target);
}

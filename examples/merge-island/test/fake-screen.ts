import { vi } from 'vitest';
import { middleOf, type Point } from '../src/art/pen';
import { cellRect, layOut } from '../src/ui/layout';
import { NOTICE_MS } from '../src/ui/taps';

const SCREEN = { windowWidth: 390, windowHeight: 844, pixelRatio: 3, safeArea: { top: 47, bottom: 810 } };
const LAYOUT = layOut({ width: 390, height: 844, pixelRatio: 3, insetTop: 87, insetBottom: 34 });
const FRAME_MS = 100;

const SHAPE_CALLS = [
  'beginPath',
  'moveTo',
  'lineTo',
  'quadraticCurveTo',
  'arc',
  'fill',
  'stroke',
  'strokeText',
];

/** A 2D context with only the oldest calls, which notes where each text lands. Text is never turned. */
function recordingContext(onText: (text: string, at: Point) => void) {
  let at = { x: 0, y: 0, scale: 1 / SCREEN.pixelRatio };
  const saved: (typeof at)[] = [];
  const moved = (x: number, y: number) => ({ ...at, x: at.x + x * at.scale, y: at.y + y * at.scale });
  const rejectNaN = (...args: unknown[]) => {
    if (args.some((arg) => arg === undefined || Number.isNaN(arg))) throw new Error(`Drew with ${args}`);
  };
  return {
    ...Object.fromEntries(SHAPE_CALLS.map((call) => [call, rejectNaN])),
    globalAlpha: 1,
    rotate: rejectNaN,
    save: () => saved.push(at),
    restore() {
      at = saved.pop() ?? at;
    },
    translate(x: number, y: number) {
      at = moved(x, y);
    },
    scale(x: number) {
      at = { ...at, scale: at.scale * x };
    },
    createLinearGradient: () => ({ addColorStop: rejectNaN }),
    measureText: (text: string) => ({ width: 6 * text.length }),
    fillText: (text: string, x: number, y: number) => onText(text, moved(x, y)),
  };
}

/** A host's screen, touches and clipboard, and a player who reads and touches them. Needs vitest's fake timers. */
export function fakeScreen(language: string) {
  let texts: { text: string; at: Point }[] = [];
  let nextFrame: (() => void) | undefined;
  const touchListeners = new Map<string, (event: object) => void>();
  const clipboard = { text: '' };
  const context = recordingContext((text, at) => texts.push({ text, at }));
  const api = {
    ...Object.fromEntries(
      ['Start', 'Move', 'End', 'Cancel'].flatMap((phase) => [
        [`onTouch${phase}`, (listener: () => void) => touchListeners.set(phase, listener)],
        [`offTouch${phase}`, () => touchListeners.delete(phase)],
      ]),
    ),
    createCanvas: () => ({ getContext: () => context }),
    getSystemInfoSync: () => ({ ...SCREEN, language }),
    setClipboardData({ data, success }: { data: string; success(): void }) {
      clipboard.text = data;
      success();
    },
    getClipboardData: ({ success }: { success(result: object): void }) => success({ data: clipboard.text }),
  };

  async function look(afterMs = FRAME_MS): Promise<string[]> {
    await vi.advanceTimersByTimeAsync(afterMs);
    texts = [];
    nextFrame?.();
    return texts.map(({ text }) => text);
  }

  function touch(phase: string, { x, y }: Point, identifier = 0): void {
    touchListeners.get(phase)?.({ changedTouches: [{ identifier, clientX: x, clientY: y }] });
  }

  function cell(index: number): Point {
    const { x, y } = middleOf(cellRect(LAYOUT, index));
    return { x: (x - LAYOUT.screen.x) * LAYOUT.scale, y: y * LAYOUT.scale };
  }

  /** Takes as long as a person does to read a new screen. */
  async function find(label: string): Promise<Point> {
    const shown = await look(NOTICE_MS + FRAME_MS);
    const found = texts[shown.lastIndexOf(label)];
    if (!found) throw new Error(`No "${label}" among: ${shown.join(' | ')}`);
    return found.at;
  }

  function tapAt(point: Point): void {
    touch('Start', point);
    touch('End', point);
  }

  const player = {
    clipboard,
    touch,
    cell,
    find,
    tapAt,
    /** Every text on the screen. Lines are joined by spaces, so a wrapped sentence reads whole. */
    screen: async () => (await look()).join(' '),
    async tap(...labels: string[]) {
      for (const label of labels) tapAt(await find(label));
    },
    async drag(from: number, to: number) {
      await look(NOTICE_MS);
      touch('Start', cell(from));
      touch('Move', cell(to));
      await look();
      touch('End', cell(to));
    },
  };
  const requestAnimationFrame = (draw: () => void) => {
    nextFrame = draw;
  };
  return { api, player, requestAnimationFrame };
}

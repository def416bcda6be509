import { runInNewContext } from 'node:vm';
import { vi } from 'vitest';
import { middleOf, type Point } from '../src/art/pen';
import { cellRect, layOut } from '../src/ui/layout';

const SCREEN = { windowWidth: 390, windowHeight: 844, pixelRatio: 3, safeArea: { top: 47, bottom: 810 } };
const LAYOUT = layOut({ width: 390, height: 844, pixelRatio: 3, insetTop: 87, insetBottom: 34 });
const FRAME_MS = 100;

/** What phones may lack, though a fresh context has it. */
const MISSING_ON_PHONES = ['Proxy', 'BigInt', 'Intl', 'WebAssembly', 'globalThis'];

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

export interface Boot {
  code: string;
  /** The name of the host's object. A dot, as in `TTMinis.game`, puts it inside another. */
  global: string;
  api: object;
  /** The host's other globals, such as `localStorage`. */
  globals?: object;
  language?: string;
  /** More of the host's calls, such as `request`. */
  extras?: object;
}

/** Runs a built game.js with nothing around it but the host's object and timers. Needs vitest's fake timers. */
export function bootBarePhone({ code, global, api, globals, language = 'en', extras }: Boot) {
  let texts: { text: string; at: Point }[] = [];
  let nextFrame: (() => void) | undefined;
  const touchListeners = new Map<string, (event: object) => void>();
  const clipboard = { text: '' };
  const context = recordingContext((text, at) => texts.push({ text, at }));
  const host = {
    ...api,
    ...extras,
    ...Object.fromEntries(
      ['Start', 'Move', 'End', 'Cancel'].map((phase) => [
        `onTouch${phase}`,
        (listener: () => void) => touchListeners.set(phase, listener),
      ]),
    ),
    mock: undefined,
    createCanvas: () => ({ getContext: () => context }),
    getSystemInfoSync: () => ({ ...SCREEN, language }),
    setClipboardData({ data, success }: { data: string; success(): void }) {
      clipboard.text = data;
      success();
    },
    getClipboardData: ({ success }: { success(result: object): void }) => success({ data: clipboard.text }),
  };
  const requestAnimationFrame = (draw: () => void) => {
    nextFrame = draw;
  };
  runInNewContext(
    `${MISSING_ON_PHONES.map((name) => `delete this.${name};`).join('')}\n${code}`,
    {
      ...globals,
      ...global.split('.').reduceRight<object>((inner, name) => ({ [name]: inner }), host),
      console,
      Date,
      setTimeout,
      clearTimeout,
      setInterval,
      clearInterval,
      requestAnimationFrame,
    },
    { contextCodeGeneration: { strings: false, wasm: false } },
  );

  async function look(): Promise<string[]> {
    await vi.advanceTimersByTimeAsync(FRAME_MS);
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

  return {
    clipboard,
    touch,
    cell,
    /** Every text on the screen. Lines are joined by spaces, so a wrapped sentence reads whole. */
    screen: async () => (await look()).join(' '),
    async tap(label: string) {
      const shown = await look();
      const found = texts[shown.lastIndexOf(label)];
      if (!found) throw new Error(`No "${label}" among: ${shown.join(' | ')}`);
      touch('Start', found.at);
      touch('End', found.at);
    },
    async drag(from: number, to: number) {
      await look();
      touch('Start', cell(from));
      touch('Move', cell(to));
      await look();
      touch('End', cell(to));
    },
  };
}

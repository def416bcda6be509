import type { Cancel } from '@savekit/core';
import { createPen, type Point } from '../art/pen';
import type { Platform, PointerPhase } from '../platform/platform';
import { type Dialog, drawDialog } from '../ui/dialog';
import { drawFocus, moveFocus } from '../ui/focus';
import type { Frame, Target } from '../ui/frame';
import { drawNotice } from '../ui/hud';
import { type Layout, layOut, toStage } from '../ui/layout';
import { watchTaps } from '../ui/taps';
import type { Words } from '../words';

export interface Scene {
  words(): Words;
  draw(frame: Frame): void;
  /** Touches that began on no button. */
  touch?(phase: PointerPhase, point: Point, layout: Layout): void;
  /** A dialog has covered the scene, or the player has pressed Escape. */
  letGo?(): void;
  close?(): void;
}

/** Called for each frame, so that what a dialog says is never out of date. */
export type LiveDialog = () => Dialog;

export interface Stage {
  readonly platform: Platform;
  words(): Words;
  play(scene: Scene): void;
  /** Replaces the open dialog. With no argument, closes it. */
  show(dialog?: LiveDialog): void;
  /** Puts a dialog that the player did not ask for above any other, until the returned function is called. */
  interrupt(dialog: LiveDialog): Cancel;
  /** A function gives the text in whichever language the player has while it shows. */
  toast(text: string | (() => string)): void;
  close(): void;
}

const TOAST_MS = 4000;
/** Waves need few frames. For a second after a touch, every frame is drawn. */
const IDLE_FRAME_MS = 60;
const LIVELY_MS = 1000;

/** Draws the scene and its dialog on each frame, and sends touches and keys to them. */
export function createStage(platform: Platform, firstWords: Words): Stage {
  const { canvas } = platform;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This device has no 2D canvas');
  const pen = createPen(context);
  const taps = watchTaps();
  let scene: Scene | undefined;
  let dialog: LiveDialog | undefined;
  let interruptions: LiveDialog[] = [];
  let toast: { text(): string; atMs: number } | undefined;
  let layout = layOut(platform.size());
  let targets: Target[] = [];
  let focus: number | undefined;
  let finger: Point | undefined;
  let touchedAtMs = 0;
  let drawnAtMs = 0;

  const words = () => scene?.words() ?? firstWords;
  const topDialog = (): LiveDialog | undefined => interruptions[interruptions.length - 1] ?? dialog;

  function draw(timeMs: number): void {
    const size = platform.size();
    if (!scene || size.width === 0 || size.height === 0) return;
    const [width, height] = [
      Math.round(size.width * size.pixelRatio),
      Math.round(size.height * size.pixelRatio),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    layout = layOut(size);
    const frame: Frame = { pen, layout, words: words(), timeMs, finger, targets: [] };
    const scale = layout.scale * size.pixelRatio;
    pen.place({ x: -layout.screen.x * scale, y: 0, scale }, () => {
      scene?.draw(frame);
      const topmost = topDialog();
      if (topmost) drawDialog(frame, topmost());
      drawFocus(frame, focus);
      if (toast && Math.abs(timeMs - toast.atMs) < TOAST_MS)
        drawNotice(frame, toast.text(), topmost ? 'top' : 'board');
    });
    targets = frame.targets;
  }

  /** Runs a change of dialogs. Whatever the player was pressing or had focused belongs to what was there before. */
  function changeDialogs(change: () => void): void {
    const before = topDialog();
    change();
    if (topDialog() === before) return;
    if (topDialog()) toast = undefined;
    taps.screenChanged();
    scene?.letGo?.();
    focus = undefined;
    drawnAtMs = 0;
  }

  function activate(tap: (() => void) | undefined): void {
    tap?.();
    // The tap may have changed the buttons, and a second one can come before the next frame.
    draw(Date.now());
  }

  let request = requestAnimationFrame(function tick() {
    request = requestAnimationFrame(tick);
    const now = Date.now();
    if (Math.abs(now - touchedAtMs) > LIVELY_MS && Math.abs(now - drawnAtMs) < IDLE_FRAME_MS) return;
    drawnAtMs = now;
    draw(now);
  });

  const stopPointer = platform.onPointer((phase, pixel) => {
    if (phase !== 'down' && !finger) return;
    const point = toStage(layout, pixel);
    touchedAtMs = Date.now();
    focus = undefined;
    finger = phase === 'down' || phase === 'move' ? point : undefined;
    const touch = taps.follow(phase, point, targets);
    if (touch === 'scene') scene?.touch?.(phase, point, layout);
    else if (touch) activate(touch.tap);
  });

  const stopKeys = platform.onKey?.((key) => {
    touchedAtMs = Date.now();
    if (key === 'escape') activate(topDialog()?.().dismiss ?? scene?.letGo);
    else if (key === 'press') activate(focus === undefined ? undefined : targets[focus]?.tap);
    else {
      focus = moveFocus(targets, focus, key);
      return focus !== undefined;
    }
    return true;
  });

  return {
    platform,
    words,
    play(next) {
      scene?.close?.();
      scene = next;
      focus = undefined;
      changeDialogs(() => {
        dialog = undefined;
        interruptions = [];
      });
    },
    show(next) {
      changeDialogs(() => {
        dialog = next;
      });
    },
    interrupt(question) {
      changeDialogs(() => interruptions.push(question));
      taps.pause();
      return () =>
        changeDialogs(() => {
          interruptions = interruptions.filter((other) => other !== question);
        });
    },
    toast(text) {
      toast = { text: typeof text === 'string' ? () => text : text, atMs: Date.now() };
    },
    close() {
      cancelAnimationFrame(request);
      stopPointer();
      stopKeys?.();
      scene?.close?.();
    },
  };
}

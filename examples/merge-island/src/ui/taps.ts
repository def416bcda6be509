import { contains, type Point } from '../art/pen';
import type { PointerPhase } from '../platform/platform';
import type { Target } from './frame';

export const DOUBLE_TAP_MS = 400;
/** How long a finger that was busy with the board needs to notice a dialog. */
export const NOTICE_MS = 700;
/** In stage units. A finger that travels further is dragging. */
const TAP_REACH = 20;

export interface Taps {
  /** The target that this event finishes a tap on, or `scene` if the touch began on none. */
  follow(phase: PointerPhase, point: Point, targets: Target[]): Target | 'scene' | undefined;
  /** Ends the touch under way, and makes the second half of a double tap count for nothing. */
  screenChanged(): void;
  /** Ignores touches for a moment. */
  pause(): void;
}

const isNear = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) <= TAP_REACH;
const isWithin = (limitMs: number, sinceMs: number): boolean => Math.abs(Date.now() - sinceMs) < limitMs;

/** Tells taps that the player meant from drags and from touches that were aimed at an earlier screen. */
export function watchTaps(): Taps {
  let touch: { start: Point; on: Target | 'scene' } | undefined;
  let lastTap: { point: Point; atMs: number; changedScreen: boolean } | undefined;
  let pausedAtMs = Number.NEGATIVE_INFINITY;

  function begin(point: Point, targets: Target[]): typeof touch {
    const isEcho =
      lastTap?.changedScreen && isWithin(DOUBLE_TAP_MS, lastTap.atMs) && isNear(point, lastTap.point);
    if (isEcho || isWithin(NOTICE_MS, pausedAtMs)) return undefined;
    const under = targets.filter(({ area, only }) => only !== 'keys' && contains(area, point));
    return { start: point, on: under.pop() ?? 'scene' };
  }

  return {
    follow(phase, point, targets) {
      if (phase === 'down') touch = begin(point, targets);
      if (!touch || touch.on === 'scene') return touch?.on;
      if (!isNear(point, touch.start)) touch = undefined;
      if (phase !== 'up' || !touch) return undefined;
      lastTap = { point, atMs: Date.now(), changedScreen: false };
      return touch.on;
    },
    screenChanged() {
      touch = undefined;
      if (lastTap) lastTap.changedScreen = true;
    },
    pause() {
      pausedAtMs = Date.now();
    },
  };
}

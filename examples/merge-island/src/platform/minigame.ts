import type { Host } from '@savekit/core';
import { checkDevice } from '@savekit/testing';
import { languageOf } from '../words';
import type { Canvas, Platform, PointerPhase } from './platform';

interface Touches {
  changedTouches: { identifier: number; clientX: number; clientY: number }[];
}

type PrivacyEvent = 'exposureAuthorization' | 'agree' | 'disagree';

type TouchHook = `${'on' | 'off'}Touch${'Start' | 'Move' | 'End' | 'Cancel'}`;

/** What the game uses of the host's object, beside what savekit does. */
export interface ScreenApi extends Record<TouchHook, (listener: (event: Touches) => void) => void> {
  createCanvas(): Canvas;
  getSystemInfoSync(): {
    windowWidth: number;
    windowHeight: number;
    pixelRatio: number;
    language?: string;
    safeArea?: { top: number; bottom: number };
  };
  setClipboardData(options: { data: string; success(): void; fail(): void }): void;
  getClipboardData(options: { success(result: { data: string }): void; fail(): void }): void;
  /** WeChat only, from base library 2.32.3. */
  onNeedPrivacyAuthorization?(listener: (resolve: (result: { event: PrivacyEvent }) => void) => void): void;
  openPrivacyContract?(options: object): void;
}

/** Hosts float their own menu over the top of the game. */
const HOST_MENU_HEIGHT = 40;

const PHASES = [
  ['Start', 'down'],
  ['Move', 'move'],
  ['End', 'up'],
  ['Cancel', 'cancel'],
] as const;

export function minigamePlatform(api: ScreenApi, host: Host): Platform {
  const { windowWidth, windowHeight, pixelRatio, language, safeArea } = api.getSystemInfoSync();
  const size = {
    width: windowWidth,
    height: windowHeight,
    pixelRatio,
    insetTop: (safeArea?.top ?? 0) + HOST_MENU_HEIGHT,
    insetBottom: Math.max(0, windowHeight - (safeArea?.bottom ?? windowHeight)),
  };
  return {
    host,
    canvas: api.createCanvas(),
    language: languageOf(language ?? 'zh'),
    size: () => size,
    onPointer(listener) {
      let finger: number | undefined;
      const follow = (phase: PointerPhase, { changedTouches }: Touches) => {
        // The latest finger takes over, so that an end that never arrives cannot lock the game.
        if (phase === 'down') finger = changedTouches[0]?.identifier;
        const touch = changedTouches.find(({ identifier }) => identifier === finger);
        if (touch) listener(phase, { x: touch.clientX, y: touch.clientY });
      };
      const cancels = PHASES.map(([event, phase]) => {
        const forward = (touches: Touches) => follow(phase, touches);
        api[`onTouch${event}`](forward);
        return () => api[`offTouch${event}`](forward);
      });
      return () => {
        for (const cancel of cancels) cancel();
      };
    },
    onPrivacyRequest(listener) {
      api.onNeedPrivacyAuthorization?.((resolve) => {
        listener({
          openPolicy: () => api.openPrivacyContract?.({}),
          answer: (agrees) => resolve({ event: agrees ? 'agree' : 'disagree' }),
        });
        // Tells WeChat that the question is on the screen.
        resolve({ event: 'exposureAuthorization' });
      });
    },
    offerText: (data) =>
      new Promise((resolve) => {
        api.setClipboardData({ data, success: () => resolve(true), fail: () => resolve(false) });
      }),
    askForText: () =>
      new Promise((resolve) => {
        api.getClipboardData({ success: ({ data }) => resolve(data), fail: () => resolve(null) });
      }),
    checkDevice: () => checkDevice(host),
  };
}

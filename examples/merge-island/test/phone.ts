import type { Backend } from '@savekit/cloud';
import type { Host, OpenResult } from '@savekit/core';
import { type MockMinigame, mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { afterEach, beforeEach, vi } from 'vitest';
import { startGame } from '../src/app/game';
import { alterOneCharacter } from '../src/demo/damage';
import { minigamePlatform, type ScreenApi } from '../src/platform/minigame';
import type { GameState } from '../src/rules/state';
import { OLD_SAVE_KEY } from '../src/save';
import { fakeScreen } from './fake-screen';

export const SYNC_EVERY_MS = 2000;

export function useFakeClock(): void {
  beforeEach(() => void vi.useFakeTimers({ now: Date.UTC(2026, 0, 10, 12) }));
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

/** A phone whose player has this state in the game's old key. */
export const wxWith = (state: Partial<GameState>): MockMinigame =>
  mockWx({ entries: { [OLD_SAVE_KEY]: JSON.stringify({ version: 3, ...state }) } });

export function ruinSave({ mock }: MockMinigame): void {
  for (const [key, value] of mock.entries) {
    if (/:h[01]$/.test(key)) mock.entries.set(key, alterOneCharacter(String(value)));
  }
}

interface Setup {
  backend?: Backend;
  language?: string;
  /** More of the host's calls. */
  extras?: object;
}

/** Runs the game from its source, on any host. */
export function playOn(host: Host, { backend, language = 'en', extras }: Setup = {}) {
  const screen = fakeScreen(language);
  const platform = minigamePlatform({ ...screen.api, ...extras } as unknown as ScreenApi, host);
  if (backend) platform.cloud = { account: 'me', backend, everyMs: SYNC_EVERY_MS };
  let opened: OpenResult<GameState>;
  // The game asks for each frame through a global, which must lead to this phone's screen whenever the game draws.
  const inFront = (draw: () => void) => () => {
    vi.stubGlobal('requestAnimationFrame', (next: () => void) => screen.requestAnimationFrame(inFront(next)));
    draw();
  };
  inFront(() =>
    startGame(platform, (result) => {
      opened = result;
    }),
  )();
  return {
    ...screen.player,
    get save() {
      if (!opened.ok) throw new Error(opened.message);
      return opened.save;
    },
  };
}

/** Each launch kills the one before, with no hide event. */
export function wechatPhone(first: MockMinigame = mockWx(), setup?: Setup) {
  let wx = first;
  return {
    get wx() {
      return wx;
    },
    launch() {
      wx = wx.mock.relaunch();
      return playOn(wechatHost(wx), setup);
    },
  };
}

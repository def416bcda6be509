import { guestLogin, httpBackend } from '@savekit/cloud';
import { type Game, type OpenListener, startGame } from '../app/game';
import type { CloudLink } from '../platform/platform';
import { webPlatform } from '../platform/web';
import type { Language } from '../rules/state';
import { GUEST_KEY } from './guest';
import type { Rig } from './rigs';

declare const SAVE_SERVER: string;

const SYNC_EVERY_MS = 2000;

function cloudBehind(offlineSwitch: HTMLInputElement): CloudLink {
  return {
    account: 'guest',
    everyMs: SYNC_EVERY_MS,
    backend: httpBackend({
      url: SAVE_SERVER,
      login: guestLogin(GUEST_KEY),
      fetch: (url, init) => (offlineSwitch.checked ? Promise.reject(new Error('Offline')) : fetch(url, init)),
    }),
    onNetworkChange(listener) {
      const listening = new AbortController();
      offlineSwitch.addEventListener('change', listener, { signal: listening.signal });
      addEventListener('online', listener, { signal: listening.signal });
      return () => listening.abort();
    },
  };
}

export interface Device {
  /** Kills the running game, lets `meanwhile` touch the storage, and starts the game on `rig`. */
  launch(rig: Rig, onOpen?: OpenListener, meanwhile?: () => void): void;
}

/** One of the page's two phones. With no `language` it speaks the browser's. */
export function mountDevice(section: HTMLElement, language?: Language): Device {
  const canvas = section.querySelector('canvas') as HTMLCanvasElement;
  const offlineSwitch = section.querySelector('input') as HTMLInputElement;
  let running: { rig: Rig; game: Game } | undefined;
  return {
    launch(rig, onOpen, meanwhile) {
      running?.rig.kill();
      running?.game.close();
      meanwhile?.();
      const platform = webPlatform(canvas, rig.launch());
      const game = startGame(
        { ...platform, language: language ?? platform.language, cloud: cloudBehind(offlineSwitch) },
        onOpen,
      );
      running = { rig, game };
      (section.querySelector('small') as HTMLElement).textContent = rig.label;
    },
  };
}

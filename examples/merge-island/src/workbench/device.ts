import { guestLogin, httpBackend } from '@savekit/cloud';
import type { OpenResult } from '@savekit/core';
import { startGame } from '../app/game';
import type { CloudLink } from '../platform/platform';
import { webPlatform } from '../platform/web';
import type { GameState, Language } from '../rules/state';
import { GUEST_KEY } from './guest';
import { type Log, narrate } from './narrate';
import type { Rig } from './rigs';
import { recall, remember } from './tab-memory';

/** A path on the page's own server. */
declare const SAVE_SERVER: string;

const SYNC_EVERY_MS = 2000;

function cloudBehind(offlineSwitch: HTMLInputElement): CloudLink {
  const backend = httpBackend({
    url: location.origin + SAVE_SERVER,
    login: guestLogin(GUEST_KEY),
    fetch: (url, init) => (offlineSwitch.checked ? Promise.reject(new Error('Offline')) : fetch(url, init)),
  });
  function onOnline(listener: () => void): () => void {
    const listening = new AbortController();
    offlineSwitch.addEventListener('change', listener, { signal: listening.signal });
    addEventListener('online', listener, { signal: listening.signal });
    return () => listening.abort();
  }
  return { account: 'guest', everyMs: SYNC_EVERY_MS, backend: { ...backend, onOnline } };
}

export interface Device {
  /** Kills the running game, lets `meanwhile` touch the storage, and starts the game on `rig`. */
  launch(rig: Rig, meanwhile?: () => void): void;
}

/** One of the page's two phones. With no `language` it speaks the browser's. */
export function mountDevice(
  section: HTMLElement,
  { language, log }: { language?: Language; log?: Log },
): Device {
  const canvas = section.querySelector('canvas') as HTMLCanvasElement;
  const offlineSwitch = section.querySelector('input') as HTMLInputElement;
  offlineSwitch.checked = recall(`${section.id}:offline`, false);
  offlineSwitch.addEventListener('change', () => remember(`${section.id}:offline`, offlineSwitch.checked));
  let kill: (() => void) | undefined;

  return {
    launch(rig, meanwhile) {
      kill?.();
      meanwhile?.();
      let isAlive = true;
      // A killed game finds its storage gone, which is no news.
      const onOpen = (opened: OpenResult<GameState>) =>
        narrate(opened, (...line) => isAlive && log?.(...line));
      const platform = webPlatform(canvas, rig.launch());
      const game = startGame(
        { ...platform, language: language ?? platform.language, cloud: cloudBehind(offlineSwitch) },
        onOpen,
      );
      kill = () => {
        isAlive = false;
        rig.kill();
        game.close();
      };
      (section.querySelector('small') as HTMLElement).textContent = rig.label;
    },
  };
}

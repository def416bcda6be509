import type { Cancel, Host } from '@savekit/core';
import { type CocosSys, platformHost } from './platforms';

/** What is used of the `cc` module, or of the global `cc` in 2.4. */
export interface CocosEngine {
  sys: CocosSys;
  game: {
    on(type: string, listener: () => void): unknown;
    off(type: string, listener: () => void): unknown;
  };
}

/** Storage and the hide and show events, on every platform that Cocos Creator 2.4 and 3.x build for. */
export function cocosHost(engine: CocosEngine): Host {
  // Without an engine, storage is reported as unavailable.
  const { sys, game }: CocosEngine = Object(engine);
  const platform = platformHost(Object(sys));

  // The engine emits show only after it has emitted hide, and the game's own handlers may be on the engine or on the
  // platform. So both are listened to.
  const hook =
    (type: string, onPlatform: Host['onHide']) =>
    (listener: () => void): Cancel => {
      const onEngine = (): void => listener();
      game?.on(type, onEngine);
      const cancel = onPlatform?.(listener);
      return () => {
        game?.off(type, onEngine);
        cancel?.();
      };
    };

  return {
    ...platform,
    name: platform.name ?? 'cocos',
    shared: !!platform.shared,
    onHide: hook('game_on_hide', platform.onHide),
    onShow: hook('game_on_show', platform.onShow),
  };
}

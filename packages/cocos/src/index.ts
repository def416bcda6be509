import {
  type BrowserWindow,
  type Cancel,
  type Host,
  pageEvents,
  type WebStorage,
  webStorageKV,
} from '@savekit/core';

/** What is used of the `cc` module. */
export interface CocosEngine {
  sys: {
    readonly localStorage: WebStorage;
    readonly isBrowser?: boolean;
    readonly isNative?: boolean;
    readonly platform?: string;
  };
  game: {
    on(type: string, listener: () => void): unknown;
    off(type: string, listener: () => void): unknown;
  };
}

const BROWSER_QUOTA = 5_242_880;

declare const window: BrowserWindow;
declare const document: { readonly hidden?: boolean };

/** `sys.localStorage` and the game's hide and show events, on every platform that Cocos builds for. */
export function cocosHost(engine: CocosEngine): Host {
  // Without an engine, storage is reported as unavailable.
  const { sys, game }: CocosEngine = Object(engine);
  const { isBrowser, isNative, platform }: CocosEngine['sys'] = Object(sys);
  const entryBytes = isBrowser ? BROWSER_QUOTA : /ALIPAY/.test(platform as string) ? 204_800 : 1_048_576;
  const hook =
    (type: string) =>
    (listener: () => void): Cancel => {
      const call = (): void => listener();
      game?.on(type, call);
      return () => void game?.off(type, call);
    };
  return {
    // The engine replaces `sys.localStorage` while it starts.
    kv: webStorageKV(() => sys.localStorage, refuseStub),
    limits: isNative ? undefined : { entryBytes, totalBytes: isBrowser ? BROWSER_QUOTA : 10_485_760 },
    shared: isBrowser !== false,
    storageId: isBrowser && typeof window !== 'undefined' ? window : sys,
    onStorage: isBrowser && typeof window !== 'undefined' ? pageEvents(window).onStorage : undefined,
    // The engine has no word for a page that was opened in the background.
    isHidden: () => typeof document !== 'undefined' && !!document.hidden,
    onHide: hook('game_on_hide'),
    onShow: hook('game_on_show'),
  };
}

/** When its start-up probe throws, the engine installs a stub that has no keys and reads `undefined`. */
function refuseStub(storage: WebStorage): void {
  let answer: unknown = null;
  try {
    answer = storage.getItem('savekit');
  } catch {
    // The stub never throws. Douyin may, for a key that is missing.
  }
  if (answer === undefined) throw new Error('localStorage stub');
}

import { attempt } from './attempt';
import type { Cancel, Host } from './kv';
import type { WebStorage } from './web-storage';

type Listener = (event?: object) => void;

/**
 * What is used of an event target.
 * @addon
 */
export interface BrowserEvents {
  addEventListener?(type: string, listener: Listener): void;
  removeEventListener?(type: string, listener: Listener): void;
}

/** What is used of `window`. */
export interface BrowserWindow extends BrowserEvents {
  readonly localStorage: WebStorage;
  readonly document?: BrowserEvents & { readonly visibilityState?: string; readonly hidden?: boolean };
}

export type PageEvents = Required<Pick<Host, 'isHidden' | 'onHide' | 'onShow' | 'onStorage'>>;

function listen(target: BrowserEvents | undefined, type: string, listener: Listener): Cancel {
  target?.addEventListener?.(type, listener);
  return () => target?.removeEventListener?.(type, listener);
}

const cancelAll =
  (cancels: Cancel[]): Cancel =>
  () => {
    for (const cancel of cancels) cancel();
  };

/**
 * A web page's hooks, for the browser's adapter and for engines that run in a page.
 * @addon
 */
export function pageEvents(win: BrowserWindow | undefined, page = win?.document): PageEvents {
  const isHidden = (): boolean => !!page && (page.hidden || page.visibilityState === 'hidden');
  return {
    isHidden,
    onHide(listener) {
      const ifHidden = (): void => void (isHidden() && listener());
      // A game's handler on the window runs after all those on the document, so a hide that bubbles is taken there.
      const onDocument = (event: { bubbles?: boolean; cancelBubble?: boolean } = {}): void => {
        if (!event.bubbles || event.cancelBubble || !win?.addEventListener) ifHidden();
      };
      return cancelAll([
        listen(page, 'visibilitychange', onDocument),
        listen(win, 'visibilitychange', ifHidden),
        listen(win, 'pagehide', () => listener()),
      ]);
    },
    onShow: (listener) =>
      cancelAll([
        listen(page, 'visibilitychange', () => isHidden() || listener()),
        // Only a return from the back-forward cache is a show: the event also fires on every load.
        listen(win, 'pageshow', (event: { persisted?: boolean } = {}) => event.persisted && listener()),
      ]),
    onStorage: (listener) =>
      listen(win, 'storage', (event: { key?: string | null; storageArea?: unknown } = {}) => {
        // `sessionStorage` fires the same event.
        const isOtherArea = !!event.storageArea && event.storageArea !== attempt(() => win?.localStorage);
        if (!isOtherArea) listener(event.key ?? null);
      }),
  };
}

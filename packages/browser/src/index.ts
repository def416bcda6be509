import { type BrowserWindow, type Host, pageEvents, webStorageKV } from '@savekit/core';

export type { BrowserEvents, BrowserWindow } from '@savekit/core';

declare const window: BrowserWindow;

/** The quota of Chromium, Firefox and WebKit, in UTF-16 units. WebKit counts a value with Chinese text double. */
const QUOTA = 5_242_880;

/** `localStorage` and the page's events. Storage that is missing or denied is reported as unavailable. */
export function browserHost(
  win: BrowserWindow | undefined = typeof window === 'undefined' ? undefined : window,
): Host {
  return {
    name: 'browser',
    kv: webStorageKV(() => (win as BrowserWindow).localStorage),
    limits: { entryBytes: QUOTA, totalBytes: QUOTA },
    shared: true,
    storageId: win,
    ...pageEvents(win),
  };
}

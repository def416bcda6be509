import type { Host } from '@savekit/core';
import type { Dialogs } from './dialogs';
import { type MinigameDialogApi, minigameDialogs } from './minigame';
import { webDialogs } from './web';

declare const tt: unknown;
declare const ks: unknown;
declare const qq: unknown;
declare const bl: unknown;
declare const swan: unknown;
declare const tap: unknown;
declare const wx: unknown;

/** `wx` is last because engines define a stand-in for it on other vendors' hosts. */
const minigameGlobals = (): unknown[] => [
  typeof tt !== 'undefined' && tt,
  typeof ks !== 'undefined' && ks,
  typeof qq !== 'undefined' && qq,
  typeof bl !== 'undefined' && bl,
  typeof swan !== 'undefined' && swan,
  typeof tap !== 'undefined' && tap,
  typeof wx !== 'undefined' && wx,
];

const hasModals = (api: unknown): api is MinigameDialogApi => typeof Object(api).showModal === 'function';

/** Engines define a stand-in `document` where there is no page, and nothing that is added to it is drawn. */
const isPage = (page: unknown): page is object => Object(page).nodeType === 9 && !!Object(page).defaultView;

/** The dialogs of the object that the host was made from, or else of the globals. Throws if there are none. */
export function findDialogs(host?: Host): Dialogs {
  const api = [host?.storageId as unknown].concat(minigameGlobals()).find(hasModals);
  if (api) return minigameDialogs(api);
  const page = [Object(host?.storageId).document, typeof document !== 'undefined' && document].find(isPage);
  if (page) return webDialogs(page);
  throw new Error('this host has no dialogs that savekit knows, so pass the `dialogs` option');
}

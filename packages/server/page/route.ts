import { queryText } from './api';

/** Where the operator is. It lives after the address's `#`, so that a link can be pasted into a ticket. */
export interface Route {
  view?: string;
  query?: string;
  player?: string;
  name?: string;
  slot?: string;
  version?: string;
  /** Signs in. It is taken out of the address at once. */
  key?: string;
}

export const currentRoute = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
export const linkTo = (route: Route): string => `#${queryText(route)}`;

/** Moves without adding a step to the browser's history. */
export function replaceRoute(route: Route): void {
  history.replaceState(null, '', linkTo(route));
  dispatchEvent(new Event('hashchange'));
}

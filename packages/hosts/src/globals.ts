// Not every host has `globalThis`, and some give their object to each script in place of making it a global.
// So each name is read as a plain identifier.

declare const wx: unknown, tt: unknown, ks: unknown, qq: unknown, bl: unknown, tap: unknown, swan: unknown;
declare const my: unknown, qg: unknown, hbs: unknown, TTMinis: { game?: unknown } | null;
declare const window: unknown, localStorage: unknown, GameGlobal: unknown, __wxConfig: unknown;

const READERS = {
  wx: () => wx,
  tt: () => tt,
  ks: () => ks,
  qq: () => qq,
  bl: () => bl,
  tap: () => tap,
  swan: () => swan,
  my: () => my,
  qg: () => qg,
  hbs: () => hbs,
  'TTMinis.game': () => TTMinis?.game,
  window: () => window,
  localStorage: () => localStorage,
  GameGlobal: () => GameGlobal,
  __wxConfig: () => __wxConfig,
};

export type GlobalName = keyof typeof READERS;

/** Undefined if this host has no such object, or does not let the game read it. */
export function readGlobal<Api = object>(name: GlobalName): Api | undefined {
  try {
    return (READERS[name]() ?? undefined) as Api | undefined;
  } catch {
    return undefined;
  }
}

export const hasCall = (api: unknown, name: string): boolean => typeof Object(api)[name] === 'function';

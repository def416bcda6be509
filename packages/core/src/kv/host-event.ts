import { attempt } from './attempt';
import type { Cancel, Host } from './kv';

type Listener = () => void;
type EventCalls = Record<string, ((listener: Listener) => unknown) | undefined>;

/**
 * The hide and show calls of a minigame, or with `App` in their names those of a mini program.
 * @addon
 */
export type MinigameEventApi = {
  [Name in `${'on' | 'off'}${'' | 'App'}${'Hide' | 'Show'}`]?: (listener: () => void) => unknown;
};

/** For each host object that cannot take a listener off, the listeners behind its one handler for each event. */
const relays = new WeakMap<object, Map<string, Set<Listener>>>();

/**
 * The hooks of a minigame or a mini program. If `api` is missing or has no such events, listeners are never called.
 * @addon
 */
export function minigameEvents(api: MinigameEventApi | undefined): Required<Pick<Host, 'onHide' | 'onShow'>> {
  const calls = Object(api) as EventCalls;
  const hook = (name: string) => (listener: Listener) =>
    listen(calls, calls[`on${name}`] ? name : `App${name}`, listener);
  return { onHide: hook('Hide'), onShow: hook('Show') };
}

function listen(calls: EventCalls, name: string, listener: Listener): Cancel {
  let isActive = true;
  // A host that is in the middle of an event may still call a handler that was just taken off.
  const handler = (): void => void (isActive && listener());
  const relay = calls[`off${name}`] ? undefined : relayOf(calls, name);
  if (relay) relay.add(handler);
  else attempt(() => calls[`on${name}`]?.(handler));
  return () => {
    isActive = false;
    if (relay) relay.delete(handler);
    else attempt(() => calls[`off${name}`]?.(handler));
  };
}

/** Registers one handler with the host for good, so that adding and cancelling listeners leaks nothing. */
function relayOf(calls: EventCalls, name: string): Set<Listener> {
  const byName = relays.get(calls) ?? new Map<string, Set<Listener>>();
  relays.set(calls, byName);
  const existing = byName.get(name);
  if (existing) return existing;

  const listeners = new Set<Listener>();
  byName.set(name, listeners);
  const callListeners = (): void => {
    for (const listener of Array.from(listeners)) listener();
  };
  const handler = (): void => {
    // This handler cannot be moved behind the game's own, so a hide is reported again once those have run.
    if (name.endsWith('Hide')) void Promise.resolve().then(callListeners);
    callListeners();
  };
  attempt(() => calls[`on${name}`]?.(handler));
  return listeners;
}

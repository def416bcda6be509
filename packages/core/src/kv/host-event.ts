import { attempt } from './attempt';
import type { Cancel } from './kv';

type Listener = () => void;
type EventCalls = Record<string, ((listener: Listener) => unknown) | undefined>;

/** Adds a listener to one of the host's events. */
export type HostEvent = (listener: Listener) => Cancel;

/** For each host object that cannot take a listener off, the listeners behind its one handler for each event. */
const relays = new WeakMap<object, Map<string, Set<Listener>>>();

/**
 * An event of a `wx`-shaped object, such as `'Hide'` for its `onHide` and `offHide`.
 * If the object is missing or has no such event, listeners are never called.
 */
export function hostEvent(api: object | undefined, name: string): HostEvent {
  const calls = Object(api) as EventCalls;
  return (listener) => {
    let isActive = true;
    // A host that is in the middle of an event may still call a handler that was just taken off.
    const handler = (): void => void (isActive && listener());
    const canTakeOff = typeof calls[`off${name}`] === 'function';
    const relay = canTakeOff ? undefined : relayOf(calls, name);
    if (relay) relay.add(handler);
    else attempt(() => calls[`on${name}`]?.(handler));
    return () => {
      isActive = false;
      if (relay) relay.delete(handler);
      else attempt(() => calls[`off${name}`]?.(handler));
    };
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

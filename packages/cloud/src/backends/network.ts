import type { Cancel } from '@savekit/core';

type StatusListener = (status: { isConnected?: boolean }) => void;

interface NetworkEvents {
  onNetworkStatusChange?(listener: StatusListener): void;
  offNetworkStatusChange?(listener: StatusListener): void;
  addEventListener?(type: 'online', listener: () => void): void;
  removeEventListener?(type: 'online', listener: () => void): void;
}

declare const wx: NetworkEvents | undefined;
declare const tt: NetworkEvents | undefined;
declare const window: NetworkEvents | undefined;

/** A page inside WeChat has a `wx` with no network events, and engines define a stand-in `window` on minigames. */
function findEvents(api: NetworkEvents | undefined): NetworkEvents | undefined {
  const hosts = [api, typeof tt === 'undefined' ? undefined : tt, typeof wx === 'undefined' ? undefined : wx];
  return (
    hosts.find((host) => host?.onNetworkStatusChange) ?? (typeof window === 'undefined' ? undefined : window)
  );
}

/** Calls the listener when the network comes back, on a host that says so. */
export function watchNetwork(api: object | undefined, listener: () => void): Cancel {
  const events = findEvents(api);
  let isWatching = true;
  const onStatus: StatusListener = ({ isConnected }) => {
    // Older hosts cannot take a listener off.
    if (isWatching && isConnected) listener();
  };
  if (events?.onNetworkStatusChange) events.onNetworkStatusChange(onStatus);
  else events?.addEventListener?.('online', listener);
  return () => {
    isWatching = false;
    events?.offNetworkStatusChange?.(onStatus);
    events?.removeEventListener?.('online', listener);
  };
}

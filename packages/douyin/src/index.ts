import { type Host, type MinigameApi, minigameHost } from '@savekit/core';

declare const tt: MinigameApi;

/** Douyin's storage and its hide and show events. Without `tt`, storage is reported as unavailable. */
export function douyinHost(api: MinigameApi | undefined = typeof tt === 'undefined' ? undefined : tt): Host {
  return { ...minigameHost(api), name: 'douyin' };
}

import { type Host, type MinigameApi, minigameHost } from '@savekit/core';

declare const wx: MinigameApi;

/** WeChat's storage and its hide and show events. Without `wx`, storage is reported as unavailable. */
export function wechatHost(api: MinigameApi | undefined = typeof wx === 'undefined' ? undefined : wx): Host {
  return { ...minigameHost(api), name: 'wechat' };
}

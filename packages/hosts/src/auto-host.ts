import { browserHost } from '@savekit/browser';
import { type Host, minigameHost, verifiedKV } from '@savekit/core';
import {
  alipayHost,
  baiduHost,
  bilibiliHost,
  kuaishouHost,
  qqHost,
  quickGameHost,
  taobaoHost,
  taptapHost,
  tiktokHost,
  vivoHost,
} from './adapters';
import { detectHost, type HostName } from './detect';

const ADAPTERS: Record<HostName, (api: never) => Host> = {
  wechat: minigameHost,
  douyin: minigameHost,
  tiktok: tiktokHost,
  kuaishou: kuaishouHost,
  bilibili: bilibiliHost,
  taptap: taptapHost,
  qq: qqHost,
  baidu: baiduHost,
  alipay: alipayHost,
  taobao: taobaoHost,
  vivo: vivoHost,
  quickGame: quickGameHost,
  browser: browserHost,
};

function noStorage(): never {
  throw new Error('autoHost() found no minigame host and no browser');
}

/** The adapter for the host that the game is running on. On any other, storage is reported as unavailable. */
export function autoHost(): Host {
  const detected = detectHost();
  if (detected) return { ...ADAPTERS[detected.name](detected.api as never), name: detected.name };
  return { kv: verifiedKV({ get: noStorage, set: noStorage, remove: noStorage, keys: noStorage }) };
}

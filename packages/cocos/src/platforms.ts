import { browserHost } from '@savekit/browser';
import {
  type BrowserWindow,
  type Host,
  minigameHost,
  pageEvents,
  type WebStorage,
  webStorageKV,
} from '@savekit/core';
import { alipayHost, autoHost, baiduHost, quickGameHost, taobaoHost } from '@savekit/hosts';
import { engineKV, isStub, refuseStub, type StorageFaults } from './engine-storage';

/** What is used of the engine's `sys`. */
export interface CocosSys {
  readonly localStorage: WebStorage;
  readonly isBrowser?: boolean;
  readonly isNative?: boolean;
  /** A name in 3.x, and a number in 2.4. */
  readonly platform?: string | number;
}

declare const window: BrowserWindow;
declare const document: BrowserWindow['document'];

interface PlatformId {
  name: RegExp;
  numbers: number[];
}

interface Minigame extends PlatformId {
  /** The host's own adapter, which has none of the engine's faults and keeps the same keys. */
  ownHost(): Host;
  faults: StorageFaults;
}

const hasOwnStorage = (host: Host): boolean => typeof Object(host.storageId).getStorageSync === 'function';

/** Builds for WeChat and Douyin are also converted to run on Kuaishou, TikTok and others. */
function wechatShapedHost(): Host {
  const host = autoHost();
  return hasOwnStorage(host) ? host : minigameHost(undefined);
}

const MINIGAMES: Minigame[] = [
  { name: /^(WECHAT|BYTEDANCE)_/, numbers: [104, 114, 117, 118], ownHost: wechatShapedHost, faults: {} },
  { name: /^ALIPAY_/, numbers: [113], ownHost: alipayHost, faults: {} },
  { name: /^TAOBAO_/, numbers: [120, 121], ownHost: taobaoHost, faults: { passesBareKey: true } },
  { name: /^BAIDU_/, numbers: [107, 115], ownHost: baiduHost, faults: { readsEmptyAsNull: true } },
];

const QUICK_GAMES: PlatformId = { name: /^(VIVO|OPPO|HUAWEI|XIAOMI|HONOR)_/, numbers: [108, 109, 110, 111] };

function isOn({ platform }: CocosSys, { name, numbers }: PlatformId): boolean {
  return typeof platform === 'number' ? numbers.includes(platform) : name.test(String(platform));
}

function minigame(sys: CocosSys, { ownHost, faults }: Minigame): Host {
  const host = ownHost();
  if (hasOwnStorage(host)) return host;
  return {
    name: host.name,
    kv: engineKV(() => sys.localStorage, faults),
    limits: host.limits,
    storageId: sys,
  };
}

/** The saves stay in the engine's `localStorage`, since nothing says that `qg`'s calls reach the same keys. */
function quickGame(sys: CocosSys): Host {
  const isUsable = sys.localStorage && !isStub(sys.localStorage);
  return quickGameHost(undefined, isUsable ? sys.localStorage : undefined);
}

function web(sys: CocosSys): Host {
  const win = typeof window === 'undefined' ? undefined : window;
  return {
    ...browserHost(win),
    ...pageEvents(win, typeof document === 'undefined' ? win?.document : document),
    kv: webStorageKV(() => sys.localStorage, refuseStub),
    storageId: win ?? sys,
  };
}

/** The storage, limits and events of the platform beneath the engine. */
export function platformHost(sys: CocosSys): Host {
  const known = MINIGAMES.find((platform) => isOn(sys, platform));
  if (known) return minigame(sys, known);
  if (isOn(sys, QUICK_GAMES)) return quickGame(sys);
  if (sys.isBrowser !== false && !sys.isNative) return web(sys);
  return {
    kv: engineKV(() => sys.localStorage, { hidesListErrors: true }),
    // Native storage has no limit. Any other platform is one whose limits are not known, as a quick game's are not.
    limits: sys.isNative ? undefined : quickGameHost().limits,
    storageId: sys,
  };
}

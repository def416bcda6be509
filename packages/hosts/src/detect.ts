import { quickGameApi } from './adapters';
import { type GlobalName, hasCall, readGlobal } from './globals';

/** The hosts that `autoHost` tells apart. `quickGame` is OPPO, Huawei or Xiaomi. */
export type HostName =
  | 'wechat'
  | 'douyin'
  | 'tiktok'
  | 'kuaishou'
  | 'bilibili'
  | 'taptap'
  | 'qq'
  | 'baidu'
  | 'alipay'
  | 'taobao'
  | 'vivo'
  | 'quickGame'
  | 'browser';

/** What `detectHost` found. */
export interface DetectedHost {
  name: HostName;
  /** The host's own object, such as `wx`, `my` or the window. */
  api: object;
}

/** A vendor whose object may also go by another's name comes before that other: TikTok before Douyin. */
const VENDORS: [HostName, GlobalName][] = [
  ['tiktok', 'TTMinis.game'],
  ['kuaishou', 'ks'],
  ['bilibili', 'bl'],
  ['taptap', 'tap'],
  ['douyin', 'tt'],
  ['baidu', 'swan'],
  ['alipay', 'my'],
  ['qq', 'qq'],
];

/** A page inside a vendor's app may have the vendor's object, but with no storage. */
const hasStorage = (api: unknown): api is object =>
  hasCall(api, 'getStorageSync') && hasCall(api, 'setStorageSync');

function detectVendor(): DetectedHost | null {
  for (const [name, global] of VENDORS) {
    const api = readGlobal(global);
    // Taobao's `my` is Alipay's with the shop's calls added under `tb`.
    if (hasStorage(api)) return { name: name === 'alipay' && 'tb' in api ? 'taobao' : name, api };
  }
  return null;
}

/** Every phone maker has a `qg`, so its calls have to tell which storage this phone has. */
function detectQuickGame(): DetectedHost | null {
  const qg = readGlobal('qg');
  if (hasStorage(qg) && hasCall(qg, 'deleteStorageSync')) return { name: 'vivo', api: qg };
  const api = quickGameApi();
  const isHostObject = hasCall(api, 'onHide') || hasCall(api, 'getSystemInfoSync');
  return api && isHostObject ? { name: 'quickGame', api } : null;
}

/** An engine's stand-in document is a plain object. WeChat's simulator has a real one, beside WeChat's own globals. */
function isWebPage(win: { document?: unknown } | undefined): boolean {
  const hasRealDocument = Object.prototype.toString.call(win?.document) === '[object HTMLDocument]';
  return hasRealDocument && !readGlobal('GameGlobal') && !readGlobal('__wxConfig');
}

/**
 * The host that the game is running on, or null if it is none that savekit knows. It makes no storage call.
 * Engines define a `wx` and a `window` on other vendors' hosts, so those two are believed last.
 */
export function detectHost(): DetectedHost | null {
  const vendor = detectVendor() ?? detectQuickGame();
  if (vendor) return vendor;
  const wx = readGlobal('wx');
  const win = readGlobal<{ document?: unknown }>('window');
  if (hasStorage(wx) && !isWebPage(win)) return { name: 'wechat', api: wx };
  return win ? { name: 'browser', api: win } : null;
}

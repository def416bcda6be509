import * as v from 'valibot';

/** Parsing drops every other field, `session_key` and the vendor's own words included. */
export const vendorReply = v.object({
  openid: v.nullish(v.string()),
  openId: v.nullish(v.string()),
  open_id: v.nullish(v.string()),
  // Only Douyin's `error` is a number.
  error: v.fallback(v.nullish(v.number()), null),
  errcode: v.nullish(v.number()),
  result: v.nullish(v.number()),
});
export type VendorReply = v.InferOutput<typeof vendorReply>;

/** What an error code means. `player` and `too_frequent` are the only ones that the operator cannot mend. */
export type Fault = 'player' | 'too_frequent' | 'busy' | 'parameter' | 'app_id' | 'secret';

export interface Vendor {
  title: string;
  /** Where a login code is exchanged, with GET. */
  url: string;
  query(app: { appId: string; appSecret: string }, code: string): Record<string, string>;
  headers?: Record<string, string>;
  /** The field of the reply that holds the error code. */
  codeField: 'errcode' | 'result';
  /** The player's id, if the reply is a success. */
  playerIn(reply: VendorReply): string | null | undefined;
  /** A code that is not listed may be the operator's fault, so it is logged. */
  faults: Record<number, Fault>;
}

const LIKE_WECHAT = {
  query: ({ appId, appSecret }, code) => ({
    appid: appId,
    secret: appSecret,
    js_code: code,
    grant_type: 'authorization_code',
  }),
  codeField: 'errcode',
  playerIn: ({ errcode, openid, openId }) => (errcode ? null : (openid ?? openId)),
  faults: {
    [-1]: 'busy',
    40013: 'app_id',
    40029: 'player',
    40125: 'secret',
    40163: 'player',
    40226: 'player',
    45011: 'too_frequent',
  },
} satisfies Partial<Vendor>;

/** WeChat's and Douyin's rows follow the vendors' documentation. The other rows follow developers' reports. */
export const VENDORS = {
  wechat: { ...LIKE_WECHAT, title: 'WeChat', url: 'https://api.weixin.qq.com/sns/jscode2session' },
  douyin: {
    title: 'Douyin',
    url: 'https://minigame.zijieapi.com/mgplatform/api/apps/jscode2session',
    query: ({ appId, appSecret }, code) => ({ appid: appId, secret: appSecret, code }),
    headers: { 'content-type': 'application/json' },
    codeField: 'errcode',
    // An `anonymous_openid` names a device, not a player, so it never counts.
    playerIn: ({ error, openid }) => (error === 0 ? openid : null),
    faults: {
      [-1]: 'busy',
      // A success with no `openid`: the player is not logged in to Douyin.
      0: 'player',
      40014: 'parameter',
      40015: 'app_id',
      40017: 'secret',
      40018: 'player',
      40019: 'player',
    },
  },
  kuaishou: {
    title: 'Kuaishou',
    url: 'https://open.kuaishou.com/game/minigame/jscode2session',
    query: ({ appId, appSecret }, code) => ({
      app_id: appId,
      app_secret: appSecret,
      js_code: code,
      grant_type: 'authorization_code',
    }),
    codeField: 'result',
    playerIn: ({ result, open_id }) => (result === 1 ? open_id : null),
    faults: {},
  },
  qq: { ...LIKE_WECHAT, title: 'QQ', url: 'https://api.q.qq.com/sns/jscode2session' },
  bilibili: { ...LIKE_WECHAT, title: 'Bilibili', url: 'https://miniapp.bilibili.com/api/sns/jscode2session' },
  taptap: { ...LIKE_WECHAT, title: 'TapTap', url: 'https://cloud-miniapp.tapapis.cn/auth/v1/jscode2session' },
} satisfies Record<string, Vendor>;

export type VendorName = keyof typeof VENDORS;
export const VENDOR_NAMES = Object.keys(VENDORS) as VendorName[];

import { type KV, type MinigameApi, minigameHost } from '@savekit/core';
import { backendError } from './backend';
import type { RequestApi } from './transport';

const MIN_GUEST_KEY_CHARS = 16;

export interface Session {
  /** The server's id for the player. */
  player: string;
  token: string;
}

/** Asks the server for a session in return for a login code. */
export type Exchange = (provider: string, code: string, appId?: string) => Promise<Session>;

/** How `httpBackend` proves who the player is. */
export interface Login {
  logIn(account: string, exchange: Exchange): Promise<Session>;
  /** Where the session is kept between launches. */
  kv?: KV;
  /** The host to send requests through, unless the back end is given another. */
  api?: RequestApi;
}

interface LoginOptions {
  force?: boolean;
  success(result: { code?: string }): void;
  fail(error: unknown): void;
}

/** The calls that are used of `wx`, `tt` and hosts of the same shape. */
export interface LoginApi extends MinigameApi, RequestApi {
  login(options: LoginOptions): unknown;
}

/** The options of a login with a host's account. */
export interface VendorLoginOptions {
  /** The game's app id. Needed when the server lists the game in `SAVEKIT_APPS`. */
  appId?: string;
}

type GetCode = () => string | null | undefined | Promise<string | null | undefined>;

/** For a login hook of the server. `getCode` gives what the hook checks, or null when nobody is logged in. */
export function customLogin(
  provider: string,
  getCode: GetCode,
  { appId, api, kv }: VendorLoginOptions & Pick<Login, 'api' | 'kv'> = {},
): Login {
  return {
    api,
    kv,
    async logIn(_account, exchange) {
      const code = await getCode();
      if (!code) throw backendError('unauthorized', `The player is not logged in to ${provider}`);
      return exchange(provider, code, appId);
    },
  };
}

function vendorLogin(
  provider: string,
  api: LoginApi,
  options?: VendorLoginOptions,
  prompt?: Pick<LoginOptions, 'force'>,
): Login {
  const getCode: GetCode = () =>
    new Promise((resolve, fail) => api.login({ ...prompt, success: ({ code }) => resolve(code), fail }));
  return customLogin(provider, getCode, { appId: options?.appId, api, kv: minigameHost(api).kv });
}

/** Logs the player in with WeChat's account, for `httpBackend`. */
export function wechatLogin(wx: LoginApi, options?: VendorLoginOptions): Login {
  return vendorLogin('wechat', wx, options);
}

/** Never shows Douyin's login prompt: call `tt.login` yourself at a moment that suits the game. */
export function douyinLogin(tt: LoginApi, options?: VendorLoginOptions): Login {
  return vendorLogin('douyin', tt, options, { force: false });
}

/** Logs the player in with Kuaishou's account, for `httpBackend`. */
export function kuaishouLogin(ks: LoginApi, options?: VendorLoginOptions): Login {
  return vendorLogin('kuaishou', ks, options);
}

/** Logs the player in with QQ's account, for `httpBackend`. */
export function qqLogin(qq: LoginApi, options?: VendorLoginOptions): Login {
  return vendorLogin('qq', qq, options);
}

/** Logs the player in with Bilibili's account, for `httpBackend`. */
export function bilibiliLogin(bl: LoginApi, options?: VendorLoginOptions): Login {
  return vendorLogin('bilibili', bl, options);
}

/** Logs the player in with TapTap's account, for `httpBackend`. */
export function taptapLogin(tap: LoginApi, options?: VendorLoginOptions): Login {
  return vendorLogin('taptap', tap, options);
}

/** Whoever has the key has the account, so make it long and random. */
export function guestLogin(key: string): Login {
  if (typeof key !== 'string' || key.length < MIN_GUEST_KEY_CHARS) {
    throw new TypeError(`guestLogin: the key must be text of at least ${MIN_GUEST_KEY_CHARS} characters`);
  }
  return { logIn: (_account, exchange) => exchange('guest', key) };
}

/** A JWT from the game's own login, whose `sub` is the account. Asked for again whenever it is refused. */
export function tokenLogin(getToken: (account: string) => string | null | Promise<string | null>): Login {
  return {
    async logIn(account) {
      const token = await getToken(account);
      if (!token) throw backendError('unauthorized', 'The player is not logged in');
      return { player: `web:${account}`, token };
    },
  };
}

import type { Login } from './login';
import { type HttpBackend, serverBackend } from './server';
import { type Fetch, fetchTransport, hostTransport, type RequestApi } from './transport';

/** The options of `httpBackend`. */
export interface HttpBackendOptions {
  /** Where the savekit server is, such as `https://saves.example.com`. */
  url: string;
  login: Login;
  /** `wx` or `tt`, to send through its `request`. Default: the login's host if it has one, else `fetch`. */
  api?: RequestApi;
  /** In place of the global `fetch`. */
  fetch?: Fetch;
  /** The longest wait for one request or one login. Default: 30,000. */
  timeoutMs?: number;
}

/** The back end for `@savekit/server`. One serves every save and slot of a game. */
export function httpBackend(options: HttpBackendOptions): HttpBackend {
  const { url, login, timeoutMs } = options;
  if (typeof url !== 'string' || !login) throw new TypeError('httpBackend needs a `url` and a `login`');
  const api = options.api ?? login.api;
  const transport = api && !options.fetch ? hostTransport(api) : fetchTransport(options.fetch);
  return serverBackend({ url: url.replace(/\/+$/, ''), login, transport, timeoutMs, api });
}

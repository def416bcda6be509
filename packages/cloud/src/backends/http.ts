import { parseFields } from '../fields';
import { DEFAULT_ADDRESS, escapeName } from './address';
import { asBackendError, type Backend, type BackendReason, backendError, type SaveAddress } from './backend';
import { DEFAULT_TIMEOUT_MS, withDeadline } from './deadline';
import type { Exchange, Login, Session } from './login';
import { keepSessions } from './sessions';
import { type Fetch, fetchTransport, type HttpRequest, hostTransport, type RequestApi } from './transport';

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

export interface HttpBackend extends Required<Backend> {
  /** The server's id for the account's player, which the operator's commands take. Logs in if it has to. */
  player(account: string): Promise<string>;
}

/** The HTTP status, and the fields of the JSON body if there is one. */
type Reply = Record<string, unknown> & { status: number };

/** By status, because a proxy in front of the server refuses in words of its own. */
const REASON_OF_STATUS: Record<number, BackendReason> = {
  401: 'unauthorized',
  403: 'unauthorized',
  413: 'too_large',
  429: 'rate_limited',
};

function refuse({ status, reason, message, retryAfterMs }: Reply): never {
  throw asBackendError({
    reason:
      reason === 'other_account' || reason === 'too_many_slots'
        ? reason
        : (REASON_OF_STATUS[status] ?? 'backend_failed'),
    message: message ?? `The reply (HTTP ${status}) is not from a savekit server`,
    retryAfterMs,
  });
}

function saveQuery(player: string, { name, slot }: SaveAddress, more: Record<string, string>): string {
  const fields = { player, name: escapeName(name), slot: escapeName(slot), ...more };
  return Object.entries(fields)
    .map(([field, value]) => `${field}=${encodeURIComponent(value)}`)
    .join('&');
}

/** The back end for `@savekit/server`. One serves every save and slot of a game. */
export function httpBackend(options: HttpBackendOptions): HttpBackend {
  const { login, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  if (typeof options.url !== 'string' || !login)
    throw new TypeError('httpBackend needs a `url` and a `login`');
  const url = options.url.replace(/\/+$/, '');
  const api = options.api ?? login.api;
  const transport = api && !options.fetch ? hostTransport(api) : fetchTransport(options.fetch);
  const timeListeners = new Set<(nowMs: number) => void>();

  async function send(request: HttpRequest): Promise<Reply> {
    const { status, body } = await transport(request, timeoutMs);
    const fields = typeof body === 'string' ? parseFields(body) : (Object(body) as Record<string, unknown>);
    const { now } = fields;
    // A gateway's own JSON may have a `now` too, in any unit.
    if (typeof now === 'number' && (status === 200 || fields.reason === 'tag_mismatch')) {
      for (const listener of Array.from(timeListeners)) listener(now);
    }
    return { ...fields, status };
  }

  const exchange: Exchange = async (provider, code, appId) => {
    const reply = await send({
      method: 'POST',
      url: `${url}/v1/login`,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ provider, code, appId }),
    });
    const { player, token } = reply;
    return typeof player === 'string' && typeof token === 'string' ? { player, token } : refuse(reply);
  };

  const keptSession = keepSessions(url, login.kv, (account) =>
    withDeadline(login.logIn(account, exchange), timeoutMs),
  );
  const sessionOf = (account: string, refusedToken?: string): Promise<Session> =>
    keptSession(account, refusedToken).catch((thrown) => Promise.reject(asBackendError(thrown)));

  /** Names the player beside the token, so the server refuses a token that is someone else's. */
  async function callSave(
    address: SaveAddress,
    fields: Record<string, string>,
    body?: string,
  ): Promise<Reply> {
    const attempt = ({ player, token }: Session): Promise<Reply> =>
      send({
        method: body === undefined ? 'GET' : 'PUT',
        url: `${url}/v1/save?${saveQuery(player, address, fields)}`,
        headers: { authorization: `Bearer ${token}`, 'content-type': 'text/plain; charset=utf-8' },
        body,
      });
    const session = await sessionOf(address.account);
    const reply = await attempt(session);
    const isTokenRefused = reply.status === 401 || reply.reason === 'other_account';
    return isTokenRefused ? attempt(await sessionOf(address.account, session.token)) : reply;
  }

  return {
    async pull(address = DEFAULT_ADDRESS) {
      const reply = await callSave(address, {});
      if (reply.status !== 200) return refuse(reply);
      if (reply.copy === null) return null;
      const { tag, text } = Object(reply.copy) as Record<string, unknown>;
      return typeof tag === 'string' && typeof text === 'string' ? { tag, text } : refuse(reply);
    },

    async push({ tag, text }, expected, address = DEFAULT_ADDRESS) {
      if (/[\ud800-\udfff]/.test(text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, ''))) {
        throw backendError('backend_failed', 'The text holds a lone surrogate, which UTF-8 would alter');
      }
      const reply = await callSave(address, expected === null ? { tag } : { tag, expected }, text);
      if (reply.status === 200 && reply.stored === true) return true;
      return reply.reason === 'tag_mismatch' ? false : refuse(reply);
    },

    onServerTime(listener) {
      timeListeners.add(listener);
      return () => void timeListeners.delete(listener);
    },

    player: async (account) => (await sessionOf(account)).player,
  };
}

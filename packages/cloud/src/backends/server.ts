import { parseFields } from '../fields';
import { DEFAULT_ADDRESS, escapeName } from './address';
import {
  asBackendError,
  type Backend,
  type BackendReason,
  backendError,
  type CloudCopy,
  type SaveAddress,
} from './backend';
import { DEFAULT_TIMEOUT_MS, withDeadline } from './deadline';
import { exchangeWhole, isWholeCopy, type SyncReply, type SyncRequest, withExchange } from './exchange';
import type { Exchange, Login, Session } from './login';
import { watchNetwork } from './network';
import { keepSessions } from './sessions';
import type { HttpRequest, Transport } from './transport';

/** A back end that talks to the save server. */
export interface HttpBackend extends Required<Backend> {
  /** The server's id for the account's player, which the operator's commands take. Logs in if it has to. */
  player(account: string): Promise<string>;
  /** The id that the player reads out to support, such as `123-456-7890`. */
  shortId(account: string): Promise<string>;
}

export interface ServerConnection {
  url: string;
  login: Login;
  transport: Transport;
  timeoutMs: number | undefined;
  /** The host whose network is watched. */
  api?: object;
  /** Throws if a copy must not be written. */
  checkCopy?(text: string): void;
}

/** The HTTP status, and the fields of the JSON body if there is one. */
type Reply = Record<string, unknown> & { status: number };

const JSON_TYPE = { 'content-type': 'application/json' };
const TEXT_TYPE = { 'content-type': 'text/plain; charset=utf-8' };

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

const isUnknownRoute = ({ status }: Reply): boolean => status === 404 || status === 405;

/** Names the player beside the token, so that the server refuses a token that is someone else's. */
function saveFields(player: string, { name, slot }: SaveAddress): Record<string, string> {
  return { player, name: escapeName(name), slot: escapeName(slot) };
}

function checkWellFormed(text: string): void {
  if (/[\ud800-\udfff]/.test(text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, ''))) {
    throw backendError('backend_failed', 'The text holds a lone surrogate, which UTF-8 would alter');
  }
}

/** Speaks the protocol of `@savekit/server`, over any transport. */
export function serverBackend(connection: ServerConnection): HttpBackend {
  const { url, login, transport, timeoutMs = DEFAULT_TIMEOUT_MS, checkCopy } = connection;
  const timeListeners = new Set<(nowMs: number) => void>();
  /** A 0.1.0 server has GET and PUT of whole copies, and no other route for saves. */
  let isOldServer = false;

  async function send(request: HttpRequest): Promise<Reply> {
    const { status, body } = await transport({ ...request, url: url + request.url }, timeoutMs);
    const fields = typeof body === 'string' ? parseFields(body) : (Object(body) as Record<string, unknown>);
    const { now } = fields;
    // A gateway's own JSON may have a `now` too, in any unit.
    if (typeof now === 'number' && (status === 200 || fields.reason === 'tag_mismatch')) {
      for (const listener of Array.from(timeListeners)) listener(now);
    }
    return { ...fields, status };
  }

  const exchangeCode: Exchange = async (provider, code, appId) => {
    const body = JSON.stringify({ provider, code, appId });
    const reply = await send({ method: 'POST', url: '/v1/login', headers: JSON_TYPE, body });
    const { player, token } = reply;
    return typeof player === 'string' && typeof token === 'string' ? { player, token } : refuse(reply);
  };

  const sessions = keepSessions(url, login.kv, (account) =>
    withDeadline(login.logIn(account, exchangeCode), timeoutMs),
  );

  async function sendAsPlayer(account: string, build: (player: string) => HttpRequest): Promise<Reply> {
    const attempt = ({ player, token }: Session): Promise<Reply> => {
      const request = build(player);
      // Behind a gateway there is no token.
      const headers = token ? { ...request.headers, authorization: `Bearer ${token}` } : request.headers;
      return send({ ...request, headers });
    };
    const session = sessions.current(account) ?? (await sessions.open(account));
    const reply = await attempt(session);
    const isTokenRefused = reply.status === 401 || reply.reason === 'other_account';
    return isTokenRefused ? attempt(await sessions.open(account, session.token)) : reply;
  }

  function sendWhole(
    method: HttpRequest['method'],
    address: SaveAddress,
    fields: Record<string, string>,
    body?: string,
  ): Promise<Reply> {
    return sendAsPlayer(address.account, (player) => {
      const query = Object.entries({ ...saveFields(player, address), ...fields })
        .map(([field, value]) => `${field}=${encodeURIComponent(value)}`)
        .join('&');
      return { method, url: `/v1/save?${query}`, headers: TEXT_TYPE, body, isWrite: body !== undefined };
    });
  }

  async function pull(address = DEFAULT_ADDRESS): Promise<CloudCopy | null> {
    const reply = await sendWhole('GET', address, {});
    const { status, copy } = reply;
    if (status === 200 && copy === null) return null;
    return status === 200 && isWholeCopy(copy) ? { tag: copy.tag, text: copy.text } : refuse(reply);
  }

  async function push(
    { tag, text }: CloudCopy,
    expected: string | null,
    address = DEFAULT_ADDRESS,
  ): Promise<boolean> {
    checkWellFormed(text);
    checkCopy?.(text);
    const fields: Record<string, string> = expected === null ? { tag } : { tag, expected };
    // Kuaishou has no PUT, so that is the second choice.
    let reply = isOldServer ? undefined : await sendWhole('POST', address, fields, text);
    if (!reply || isUnknownRoute(reply)) reply = await sendWhole('PUT', address, fields, text);
    if (reply.status === 200 && reply.stored === true) return true;
    return reply.reason === 'tag_mismatch' ? false : refuse(reply);
  }

  function sendChanges({ known, write, ...notes }: SyncRequest, address: SaveAddress): Promise<Reply> {
    const patch = write?.patch;
    if (write) {
      checkWellFormed(patch ? patch.first + patch.tail : write.text);
      checkCopy?.(write.text);
    }
    const upload = patch ? { patch } : { text: write?.text };
    const fields = { known: known ?? undefined, tag: write?.tag, ...upload, ...notes };
    return sendAsPlayer(address.account, (player) => ({
      method: 'POST',
      url: '/v1/sync',
      headers: JSON_TYPE,
      body: JSON.stringify({ ...saveFields(player, address), ...fields }),
      isWrite: write !== undefined,
    }));
  }

  async function exchange(request: SyncRequest, address = DEFAULT_ADDRESS): Promise<SyncReply> {
    if (!isOldServer) {
      const reply = await sendChanges(request, address);
      const { status, now: _now, ...answer } = reply;
      if (status === 200 && answer.state) return answer as unknown as SyncReply;
      if (!isUnknownRoute(reply)) return refuse(reply);
      isOldServer = true;
    }
    return exchangeWhole({ pull, push }, request, address).catch((thrown) => {
      // The 404 may have been a proxy's, while the server was away.
      isOldServer = false;
      throw thrown;
    });
  }

  return withExchange<HttpBackend>({
    pull,
    push,
    exchange,
    onOnline: (listener) => watchNetwork(connection.api, listener),
    onServerTime(listener) {
      timeListeners.add(listener);
      return () => void timeListeners.delete(listener);
    },
    player: async (account) => (await sessions.open(account)).player,
    async shortId(account) {
      const reply = await sendAsPlayer(account, (player) => ({
        method: 'POST',
        url: '/v1/player',
        headers: JSON_TYPE,
        body: JSON.stringify({ player }),
      }));
      return typeof reply.shortId === 'string' ? reply.shortId : refuse(reply);
    },
  });
}

import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { gatewayPlayer } from '../auth/gateway';
import type { LogIn } from '../auth/logins';
import type { Bearer, Tokens } from '../auth/tokens';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import type { Store } from '../store/store';
import { readBody } from './body';
import { clientAddress, guardOrigin, rateGuard } from './guards';
import { parseJson } from './json';
import { refuse, reply } from './reply';
import { loginBody, parseRequest } from './requests';
import { playerRoutes, type Route } from './saves';
import type { Traffic } from './traffic';

const MAX_LOGIN_BYTES = 4096;
/** A login comes before there is a player to charge its few bytes to. */
const NO_TICKET = { reserve: () => undefined };

/** Resolves to the reply's body. */
type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<object>;

/** The players' port. It uses Node's own requests and replies, because it must bound their bytes on the socket. */
export function createApp(
  store: Store,
  tokens: Tokens,
  logInByCode: LogIn,
  traffic: Traffic,
  settings: Settings,
): RequestListener {
  const { gateway } = settings;
  const log = settings.log ?? console.error;
  const countLogin = rateGuard(settings.loginsPerMinute, 'logins');
  const countRequest = rateGuard(settings.requestsPerMinute, 'requests');
  const routes = playerRoutes(store, settings);

  function identify({ headers }: IncomingMessage): Bearer | Promise<Bearer> {
    const player = gatewayPlayer(gateway, headers);
    // The gateway vouches for each request afresh, so there is nothing to revoke.
    if (player) return { player, issuedAt: Infinity };
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    if (token) return tokens.bearerOf(token);
    throw new Refusal('unauthorized', 'The request has no "Authorization: Bearer" token');
  }

  function asPlayer(route: Route): Handler {
    return async (request, response) => {
      const { player, issuedAt } = await identify(request);
      await countRequest(player);
      const ticket = traffic.admit(player, response);
      try {
        return await route({ player, issuedAt, ticket, request });
      } finally {
        ticket.end();
      }
    };
  }

  function logInByGateway({ headers }: IncomingMessage): object {
    if (!gateway)
      throw new Refusal('login_disabled', 'The gateway login is not turned on. Set SAVEKIT_GATEWAY.');
    const player = gatewayPlayer(gateway, headers);
    if (!player)
      throw new Refusal(
        'unauthorized',
        `The request did not come from a player through the ${gateway} gateway`,
      );
    return { player, token: '' };
  }

  async function logIn(request: IncomingMessage): Promise<object> {
    const json = parseJson(await readBody(request, MAX_LOGIN_BYTES, NO_TICKET));
    // Not counted: it costs nothing, and every player has the gateway's address.
    if (Object(json).provider === 'gateway') return logInByGateway(request);
    await countLogin(clientAddress(request, settings));
    if (gateway && !settings.secret) {
      throw new Refusal('login_disabled', 'Beside the gateway login, any other needs SAVEKIT_SECRET');
    }
    const player = await logInByCode(parseRequest(loginBody, json));
    return { player, ...(await tokens.issue(player)) };
  }

  const checkHealth: Handler = () => store.ping().then(() => ({ ok: true }));
  const handlers = new Map<string, Handler>([
    ['GET /health', checkHealth],
    ['HEAD /health', checkHealth],
    ['POST /v1/login', logIn],
    ['POST /v1/sync', asPlayer(routes.sync)],
    ['POST /v1/player', asPlayer(routes.player)],
    ['GET /v1/save', asPlayer(routes.read)],
    ['PUT /v1/save', asPlayer(routes.write)],
    ['POST /v1/save', asPlayer(routes.write)],
  ]);

  return async (request, response) => {
    const began = performance.now();
    const [path = ''] = String(request.url).split('?', 1);
    const route = `${request.method} ${path}`;
    try {
      if (guardOrigin(request, response, settings.allowedOrigins)) return;
      const handler = handlers.get(route);
      if (!handler) throw new Refusal('not_found', 'No such route');
      reply(response, await handler(request, response));
    } catch (thrown) {
      const error = thrown as Error;
      const refusal =
        error instanceof Refusal
          ? error
          : new Refusal('unavailable', 'The database failed. A write may have landed.');
      refuse(response, refusal);
      // Under overload, a line for each refusal would add to the load. The metrics count them.
      if (refusal.status >= 500 && refusal.reason !== 'busy')
        log(`${route} failed: ${error.message || error.name}`);
    } finally {
      traffic.note(path, response.statusCode, performance.now() - began);
    }
  };
}

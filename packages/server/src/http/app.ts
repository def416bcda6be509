import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { gatewayPlayer } from '../auth/gateway';
import { createLogins } from '../auth/logins';
import type { Bearer, Tokens } from '../auth/tokens';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import type { Store } from '../store/store';
import { readBody } from './body';
import { clientAddress, originGuard, rateGuard } from './guards';
import { parseJson, toJson } from './json';
import { loginBody, parseRequest } from './requests';
import { playerRoutes, type Route } from './saves';
import type { Traffic } from './traffic';

const MAX_LOGIN_BYTES = 4096;
/** A login comes before there is a player to charge its few bytes to. */
const NO_TICKET = { reserve: () => undefined };

type Env = { Bindings: HttpBindings };

/** Every reply carries the server's time, and none may be cached: a stale copy would look like a rollback. */
function reply(body: object, status = 200, headers?: Record<string, string>): Response {
  return new Response(toJson({ ...body, now: Date.now() }), {
    status,
    headers: { 'content-type': 'application/json', 'cache-control': 'no-store', ...headers },
  });
}

function refuse({ reason, message, status, retryAfterMs }: Refusal): Response {
  const headers: Record<string, string> = {};
  if (status === 401) headers['www-authenticate'] = 'Bearer';
  if (retryAfterMs !== undefined) headers['retry-after'] = String(Math.ceil(retryAfterMs / 1000));
  return reply({ reason, message, retryAfterMs }, status, headers);
}

export function createApp(store: Store, tokens: Tokens, traffic: Traffic, settings: Settings): Hono<Env> {
  const { gateway } = settings;
  const log = settings.log ?? console.error;
  const logIn = createLogins(settings);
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

  const asPlayer = (route: Route) => async (context: Context<Env>) => {
    const { incoming, outgoing } = context.env;
    const { player, issuedAt } = await identify(incoming);
    await countRequest(player);
    const ticket = traffic.admit(player, outgoing);
    try {
      return reply(
        await route({ player, issuedAt, ticket, request: incoming, query: () => context.req.query() }),
      );
    } finally {
      ticket.end();
    }
  };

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

  const app = new Hono<Env>();
  app.use(async (context, next) => {
    const began = performance.now();
    await next();
    traffic.note(context.req.path, context.res.status, performance.now() - began);
  });
  app.use(originGuard(settings.allowedOrigins));

  app.get('/health', async () => {
    await store.ping();
    return reply({ ok: true });
  });

  app.post('/v1/login', async (context) => {
    const { incoming } = context.env;
    const json = parseJson(await readBody(incoming, MAX_LOGIN_BYTES, NO_TICKET));
    // Not counted: it costs nothing, and every player has the gateway's address.
    if (Object(json).provider === 'gateway') return reply(logInByGateway(incoming));
    await countLogin(clientAddress(context, settings));
    if (gateway && !settings.secret) {
      throw new Refusal('login_disabled', 'Beside the gateway login, any other needs SAVEKIT_SECRET');
    }
    const player = await logIn(parseRequest(loginBody, json));
    return reply({ player, ...(await tokens.issue(player)) });
  });

  app.post('/v1/sync', asPlayer(routes.sync));
  app.post('/v1/player', asPlayer(routes.player));
  app.get('/v1/save', asPlayer(routes.read));
  app.on(['PUT', 'POST'], '/v1/save', asPlayer(routes.write));

  app.notFound(() => refuse(new Refusal('not_found', 'No such route')));
  app.onError((error, { req }) => {
    const isExpected = error instanceof Refusal;
    // Under overload, a line for each refusal would add to the load. The metrics count them.
    if (!isExpected || (error.status >= 500 && error.reason !== 'busy'))
      log(`${req.method} ${req.path} failed: ${error.message || error.name}`);
    return refuse(
      isExpected ? error : new Refusal('unavailable', 'The database failed. A write may have landed.'),
    );
  });
  return app;
}

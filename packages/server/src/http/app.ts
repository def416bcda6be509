import { isUtf8 } from 'node:buffer';
import { type Context, Hono } from 'hono';
import { createLogins } from '../auth/logins';
import type { Tokens } from '../auth/tokens';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import type { Store } from '../store/store';
import { clientAddress, originGuard, rateGuard, sizeGuard } from './guards';
import { loginBody, parseRequest, readQuery, writeQuery } from './requests';

const MAX_LOGIN_BYTES = 4096;

type Authorized = { Variables: { player: string } };

/** Every reply carries the server's time, and none may be cached: a stale copy would look like a rollback. */
function reply(body: object, status = 200, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify({ ...body, now: Date.now() }), {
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

export function createApp(store: Store, tokens: Tokens, settings: Settings): Hono<Authorized> {
  const log = settings.log ?? console.error;
  const logIn = createLogins(settings);
  const countLogin = rateGuard(settings.loginsPerMinute, 'logins');
  const countRequest = rateGuard(settings.requestsPerMinute, 'requests');

  /** A request names its player too, so that a token renewed for someone else cannot misplace a save. */
  async function authorize(context: Context<Authorized>): Promise<void> {
    const token = /^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    if (!token) throw new Refusal('unauthorized', 'The request has no "Authorization: Bearer" token');
    const player = await tokens.playerOf(token);
    await countRequest(player);
    if (player !== (context.req.query('player') ?? player)) {
      throw new Refusal('other_account', `The token belongs to ${player}`);
    }
    context.set('player', player);
  }

  const app = new Hono<Authorized>();
  app.use(originGuard(settings.allowedOrigins));

  app.get('/health', async () => {
    await store.ping();
    return reply({ ok: true });
  });

  app.post('/v1/login', sizeGuard(MAX_LOGIN_BYTES), async (context) => {
    await countLogin(clientAddress(context, settings));
    const player = await logIn(parseRequest(loginBody, await context.req.json().catch(() => null)));
    return reply({ player, ...(await tokens.issue(player)) });
  });

  app.use('/v1/save', (context, next) => authorize(context).then(next));

  app.get('/v1/save', async (context) => {
    const { name, slot } = parseRequest(readQuery, context.req.query());
    return reply({ copy: await store.read({ player: context.get('player'), name, slot }) });
  });

  app.put('/v1/save', sizeGuard(settings.maxBodyBytes), async (context) => {
    const player = context.get('player');
    const { name, slot, tag, expected } = parseRequest(writeQuery, context.req.query());
    const body = Buffer.from(await context.req.arrayBuffer().catch(refuseCutBody));
    if (!isUtf8(body)) throw new Refusal('bad_request', 'The body is not UTF-8 text');
    const outcome = await store.write({ player, name, slot, tag, expectedTag: expected ?? null, body });
    if (outcome === 'stored') return reply({ stored: true });
    throw outcome === 'tag_mismatch'
      ? new Refusal(outcome, "The save's tag is not the expected one")
      : new Refusal(outcome, `A player may have ${settings.maxSlots} saves`);
  });

  app.notFound(() => refuse(new Refusal('not_found', 'No such route')));
  app.onError((error, { req }) => {
    const isExpected = error instanceof Refusal;
    if (!isExpected || error.status >= 500)
      log(`${req.method} ${req.path} failed: ${error.message || error.name}`);
    return refuse(
      isExpected ? error : new Refusal('unavailable', 'The database failed. A write may have landed.'),
    );
  });
  return app;
}

function refuseCutBody(): never {
  throw new Refusal('bad_request', 'The body was cut short');
}

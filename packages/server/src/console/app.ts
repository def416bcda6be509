import { getConnInfo } from '@hono/node-server/conninfo';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { parseRequest } from '../http/requests';
import type { Traffic } from '../http/traffic';
import { NotANumber, SpentGrantId } from '../operator/grants';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';
import { createApi, type SignedIn } from './api';
import { hostGuard, protectiveHeaders, sameOriginGuard } from './guards';
import { renderMetrics } from './metrics';
import { createOperators } from './operators';
import { loadPage, PAGE_TYPES, type PageFile } from './page-files';
import type { ConsoleSettings } from './settings';

const MAX_BODY_BYTES = 16_384;
const signInBody = v.object({ key: v.string('must be text') }, 'is missing');

const addressOf = (context: Context): string => getConnInfo(context).remote.address ?? '';

function bearerOf(context: Context): string {
  const credential = /^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1];
  if (!credential) throw new Refusal('unauthorized', 'The request has no "Authorization: Bearer" header');
  return credential;
}

function refuse(refusal: Refusal): Response {
  const { reason, message, status } = refusal;
  const body =
    refusal instanceof NotANumber
      ? { reason: 'not_a_number', message, path: refusal.path }
      : { reason: refusal instanceof SpentGrantId ? 'spent_grant_id' : reason, message };
  return Response.json(body, { status, headers: status === 401 ? { 'www-authenticate': 'Bearer' } : {} });
}

function refuseLargeBody(): never {
  throw new Refusal('too_large', `The body is over the limit of ${MAX_BODY_BYTES} bytes`);
}

/** Everything on the operator's port. Only the page's own files, which hold no data, need no credential. */
export function createConsoleApp(
  store: Store,
  traffic: Traffic,
  settings: ConsoleSettings,
  log: (line: string) => void,
): Hono<SignedIn> {
  const operators = createOperators(settings);
  const app = new Hono<SignedIn>();
  app.use(protectiveHeaders, hostGuard(settings.hostNames));

  let page: ReturnType<typeof loadPage> | undefined;
  for (const file of Object.keys(PAGE_TYPES) as PageFile[]) {
    app.get(file === 'index.html' ? '/' : `/${file}`, async () => {
      page ??= loadPage();
      return new Response((await page)[file], { headers: { 'content-type': PAGE_TYPES[file] } });
    });
  }

  app.use(
    sameOriginGuard(settings.hostNames),
    bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseLargeBody }),
  );

  app.get('/metrics', async (context) => {
    await operators.admitScraper(bearerOf(context), addressOf(context));
    return renderMetrics(store, traffic);
  });

  app.post('/api/session', async (context) => {
    const { key } = parseRequest(signInBody, await context.req.json().catch(() => null));
    const address = addressOf(context);
    const session = await operators.signIn(key, address);
    // Operators need the console most when the database refuses writes.
    await store
      .record('sign_in', null, { by: `console:${session.operator}` }, { address })
      .catch((error: Error) => {
        log(`The sign-in of ${session.operator} is missing from the audit log: ${error.message}`);
      });
    return Response.json(session);
  });

  app.use('/api/*', async (context, next) => {
    context.set('by', `console:${await operators.operatorOf(bearerOf(context))}`);
    await next();
  });
  app.route('/api', createApi(store, log));

  app.notFound(() => refuse(new Refusal('not_found', 'No such route')));
  app.onError((error, { req }) => {
    if (error instanceof Refusal) return refuse(error);
    log(`Console: ${req.method} ${req.path} failed: ${error.message || error.name}`);
    return refuse(
      new Refusal('unavailable', 'The server failed; its log has the cause. A change may have been stored.'),
    );
  });
  return app;
}

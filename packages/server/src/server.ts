import { createServer, type RequestListener, type Server } from 'node:http';
import { serveApps } from './auth/apps';
import { checkGateway } from './auth/gateway';
import { createLogins } from './auth/logins';
import { findSecret } from './auth/secret';
import { createTokens } from './auth/tokens';
import { serveConsole } from './console/serve';
import { createAdmission } from './http/admission';
import { createApp } from './http/app';
import { countTraffic } from './http/traffic';
import { listen } from './listen';
import { checkSettings, type ServerOptions, type Settings } from './settings';
import { openStore } from './store/store';
import { startUpkeep } from './store/upkeep';

/** Longer than the 60 s of common proxies, which would otherwise reuse a connection just as it closes. */
const KEEP_ALIVE_MS = 65_000;
const MAX_CONNECTIONS = 4096;
const DEADLINE_CHECK_MS = 1000;

/** A server that `startServer` has started. */
export interface RunningServer {
  /** Such as `http://127.0.0.1:8787`. */
  url: string;
  /** Where the support console and `/metrics` are, if the `console` option is given. */
  consoleUrl?: string;
  /** Stops listening, answers the requests in progress, then closes the database. */
  close(): Promise<void>;
}

/** Resolves once the server listens. Rejects on a bad setting, a database that does not open, or a taken port. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const settings = checkSettings(options);
  checkGateway(settings);
  const store = await openStore(settings);
  try {
    const traffic = countTraffic(createAdmission(settings));
    const logIn = createLogins(settings, await serveApps(store, settings));
    const app = createApp(store, createTokens(findSecret(settings), settings), logIn, traffic, settings);
    const server = createBoundedServer(app, settings);
    const players = await listen(server, settings);
    const operators = await serveConsole(store, traffic, settings).catch(async (error) => {
      await players.close();
      throw error;
    });
    const stopUpkeep = startUpkeep(store, settings.log ?? console.error);
    let closing: Promise<void> | undefined;
    return {
      url: players.url,
      consoleUrl: operators?.url,
      close() {
        closing ??= Promise.all([players.close(), operators?.close()]).then(stopUpkeep).then(store.close);
        return closing;
      },
    };
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** These bounds cover a request before its player is known. From then on, admission does. */
function createBoundedServer(listener: RequestListener, { requestSeconds }: Settings): Server {
  const requestTimeout = requestSeconds * 1000;
  const timeouts = { requestTimeout, headersTimeout: requestTimeout / 4, keepAliveTimeout: KEEP_ALIVE_MS };
  const server = createServer({ ...timeouts, connectionsCheckingInterval: DEADLINE_CHECK_MS }, listener);
  server.maxConnections = MAX_CONNECTIONS;
  return server.on('drop', () => server.closeIdleConnections());
}

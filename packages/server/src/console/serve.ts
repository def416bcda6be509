import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Traffic } from '../http/traffic';
import { type Listening, listen } from '../listen';
import type { Settings } from '../settings';
import type { Store } from '../store/store';

/** Listens on the operator's port, if the settings have a key for it. */
export async function serveConsole(
  store: Store,
  traffic: Traffic,
  { console: settings, secret, log = console.error }: Settings,
): Promise<Listening | undefined> {
  if (!settings) return undefined;
  // A web game's own login server holds the secret too, so the secret must not open the console.
  if (secret && (secret === settings.metricsKey || settings.operators.some(({ key }) => key === secret))) {
    throw new Error("The console's keys must differ from SAVEKIT_SECRET (secret)");
  }
  const { createConsoleApp } = await import('./app');
  return listen(
    createServer(getRequestListener(createConsoleApp(store, traffic, settings, log).fetch)),
    settings,
  );
}

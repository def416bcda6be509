import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';

const SHUTDOWN_GRACE_MS = 10_000;
const IDLE_SWEEP_MS = 20;

export interface Listening {
  url: string;
  /** Stops listening, and answers the requests in progress. */
  close(): Promise<void>;
}

export async function listen(
  server: Server,
  { host, port }: { host: string; port: number },
): Promise<Listening> {
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () => drain(server),
  };
}

async function drain(server: Server): Promise<void> {
  // Node keeps serving a kept-alive connection after `close`, and leaves one open that goes idle later.
  server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}

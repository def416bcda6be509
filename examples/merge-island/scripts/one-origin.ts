import { once } from 'node:events';
import { createServer, request, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export const LOOPBACK = '127.0.0.1';
/** The save server's routes are under this path of the page's own address. */
export const SAVES_PATH = '/saves';

const FIRST_PORT = 8000;
const LAST_PORT = 8099;

async function listen(server: Server, port: number, lastPort: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE' || port >= lastPort) throw error;
    await listen(server, port + 1, lastPort);
  }
}

/**
 * Puts two loopback servers behind one address, so that a page which stays open through a restart finds its saves again.
 * With no port: the first free one from 8000.
 */
export async function serveOneOrigin(
  ports: { pages: number; saves: number },
  port?: number,
): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer((incoming, response) => {
    const { url = '/', method, headers } = incoming;
    const target = url.startsWith(`${SAVES_PATH}/`)
      ? { port: ports.saves, path: url.slice(SAVES_PATH.length) }
      : { port: ports.pages, path: url };
    // The Host header goes along, so that the page server still refuses names that are not loopback's.
    const forwarded = request({ host: LOOPBACK, ...target, method, headers, agent: false }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    incoming.pipe(forwarded.on('error', () => response.destroy()));
  });
  await listen(server, port ?? FIRST_PORT, port ?? LAST_PORT);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

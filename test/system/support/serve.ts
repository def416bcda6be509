import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

export interface Site {
  /** Such as `http://127.0.0.1:40123`. */
  url: string;
  /** The path and query of each request so far. */
  requests: string[];
  close(): Promise<void>;
}

/** Serves pages and scripts by path, such as `{ '/': html, '/game.js': code }`, on a free loopback port. */
export async function serve(
  files: Record<string, string>,
  headers: Record<string, string> = {},
): Promise<Site> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? '/');
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const type = /^\.m?js$/.test(extname(pathname)) ? 'text/javascript' : 'text/html';
    response.writeHead(pathname in files ? 200 : 404, {
      'content-type': `${type}; charset=utf-8`,
      ...headers,
    });
    response.end(files[pathname]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

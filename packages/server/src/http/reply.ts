import type { ServerResponse } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import type { Refusal } from '../refusal';
import { toJson } from './json';

/** Every reply carries the server's time, and none may be cached: a stale copy would look like a rollback. */
export function reply(response: ServerResponse, body: object, status = 200): void {
  const json = toJson({ ...body, now: Date.now() });
  const headers = ['content-type', 'application/json', 'cache-control', 'no-store'];
  if (typeof json === 'string') {
    headers.push('content-length', String(Buffer.byteLength(json)));
    response.writeHead(status, headers).end(json);
  } else {
    // The one way to fail is that the client has gone.
    pipeline(Readable.from(json, { objectMode: false }), response.writeHead(status, headers), () => {});
  }
}

export function refuse(response: ServerResponse, { reason, message, status, retryAfterMs }: Refusal): void {
  if (response.headersSent) return void response.destroy();
  if (status === 401) response.setHeader('www-authenticate', 'Bearer');
  if (retryAfterMs !== undefined) response.setHeader('retry-after', Math.ceil(retryAfterMs / 1000));
  reply(response, { reason, message, retryAfterMs }, status);
}

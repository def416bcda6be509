import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SignJWT } from 'jose';
import { onTestFinished } from 'vitest';
import { type RunningServer, type ServerOptions, startServer } from '../src/index';
import { checkSettings } from '../src/settings';
import { openStore, type Store } from '../src/store/store';

export const SECRET = 'a secret that only these tests know';

export interface Reply {
  status: number;
  headers: Headers;
  // biome-ignore lint/suspicious/noExplicitAny: each test states the shape that it expects
  body: any;
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'savekit-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server on a free port that lasts until the end of the test. */
export async function testServer(options: ServerOptions = {}): Promise<RunningServer> {
  const server = await startServer({ database: ':memory:', port: 0, secret: SECRET, log() {}, ...options });
  onTestFinished(server.close);
  return server;
}

/** The operator's view of a database, until the end of the test. */
export async function testStore(options: ServerOptions): Promise<Store> {
  const store = await openStore(checkSettings(options));
  onTestFinished(store.close);
  return store;
}

/** Plays a vendor or a proxy on loopback. Text is sent as it is, and an object as JSON; both as `text/plain`. */
export async function standIn(answer: (url: URL) => unknown, status = 200): Promise<string> {
  const server = createServer(async (request, response) => {
    const body = await answer(new URL(request.url as string, 'http://127.0.0.1'));
    response.writeHead(status, { 'content-type': 'text/plain' });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function call(url: string, init?: RequestInit): Promise<Reply> {
  const response = await fetch(url, init);
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
}

export function logIn(
  url: string,
  provider: string,
  code: string,
  headers?: Record<string, string>,
): Promise<Reply> {
  return call(`${url}/v1/login`, { method: 'POST', headers, body: JSON.stringify({ provider, code }) });
}

/** A token as a web game's own login would sign it. */
export function webToken(claims: object, secret = SECRET): Promise<string> {
  const exp = Math.floor(Date.now() / 1000) + 3600;
  return new SignJWT({ exp, ...claims }).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(secret));
}

export interface SaveClient {
  get(query?: Record<string, string>): Promise<Reply>;
  put(query: Record<string, string>, body?: RequestInit['body']): Promise<Reply>;
  sync(fields?: object): Promise<Reply>;
  /** Writes versions `from` to `to`, tagged `w1`, `w2` and so on. */
  writeVersions(from: number, to: number, query?: Record<string, string>): Promise<void>;
}

export function saveClient(url: string, { player, token }: { player: string; token: string }): SaveClient {
  const send = (query: Record<string, string> | undefined, init?: RequestInit): Promise<Reply> =>
    call(`${url}/v1/save?${new URLSearchParams({ player, name: 'island', slot: 'default', ...query })}`, {
      headers: { authorization: `Bearer ${token}` },
      ...init,
    });
  const client: SaveClient = {
    get: send,
    sync: (fields) =>
      call(`${url}/v1/sync`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify({ player, name: 'island', slot: 'default', ...fields }),
      }),
    put: (query, body = `text of ${query.tag}`) => send(query, { method: 'PUT', body, duplex: 'half' }),
    async writeVersions(from, to, query) {
      for (let version = from; version <= to; version++) {
        const { status } = await client.put({ ...query, ...versionTags(version) });
        if (status !== 200) throw new Error(`Version ${version} was refused with ${status}`);
      }
    },
  };
  return client;
}

export function versionTags(version: number): Record<string, string> {
  return version === 1 ? { tag: 'w1' } : { tag: `w${version}`, expected: `w${version - 1}` };
}

export async function webPlayer(url: string, sub = 'an'): Promise<SaveClient> {
  return saveClient(url, { player: `web:${sub}`, token: await webToken({ sub }) });
}

import { guestLogin, httpBackend, syncSave } from '@savekit/cloud';
import { defineSave, memoryHost, openSave } from '@savekit/core';
import { onTestFinished } from 'vitest';
import type { ServerOptions } from '../src/index';
import { call, logIn, type Reply, testServer } from './client';

export const MEI = { name: 'mei', key: 'the-key-of-mei-for-these-tests' };
export const METRICS_KEY = 'the-metrics-key-for-these-tests';

export const bearer = (credential: string) => ({ authorization: `Bearer ${credential}` });

const farm = defineSave({
  name: 'farm',
  version: 1,
  defaults: () => ({ level: 1, nickname: 'Xiao Ming', purse: { gems: 0, coins: 0 }, gifts: [] as unknown[] }),
});

/** A server with guests and a console. */
export async function supportedServer(options: ServerOptions = {}) {
  const server = await testServer({
    guestLogin: true,
    requestsPerMinute: 1e6,
    console: { operators: [MEI], metricsKey: METRICS_KEY, port: 0 },
    ...options,
  });
  return { ...server, consoleUrl: server.consoleUrl as string };
}

/** Calls the console's routes as its page does. A request with a body is a POST. */
export async function signedIn(consoleUrl: string, key = MEI.key) {
  const { token } = (
    await call(`${consoleUrl}/api/session`, { method: 'POST', body: JSON.stringify({ key }) })
  ).body;
  const ask = (path: string, body?: object): Promise<Reply> =>
    call(`${consoleUrl}/api/${path}`, {
      headers: { authorization: `Bearer ${token}` },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
  return Object.assign(ask, { token: token as string });
}

/** One of a player's devices. It syncs only when it is told to, and a question from it fails the sync. */
export async function farmDevice(
  url: string,
  { who = 'an', slot = 'default', host = memoryHost(), network = fetch, ...options } = {},
) {
  const opened = openSave(host, farm, { slot, autosaveMs: 0 });
  if (!opened.ok) throw new Error(opened.message);
  const { save } = opened;
  const backend = httpBackend({ url, login: guestLogin(`the guest key of ${who}`), fetch: network });
  const sync = syncSave(save, { backend, account: 'guest', everyMs: 0, ...options });
  function close(): void {
    sync.close();
    save.close();
  }
  onTestFinished(close);
  const player = await backend.player('guest');
  return {
    save,
    sync,
    host,
    close,
    key: { player, name: farm.name, slot },
    shortId: () => backend.shortId('guest'),
    async play(change: (data: typeof save.data) => unknown = () => {}): Promise<void> {
      change(save.data);
      const result = await sync.now();
      if (!result.ok) throw new Error(`The sync failed: ${JSON.stringify(result)}`);
    },
  };
}

/** A server with one player, who sends health reports by hand. */
export async function reportingServer(options: ServerOptions = {}) {
  const { url, consoleUrl } = await supportedServer(options);
  const { player, token } = (await logIn(url, 'guest', 'the guest key of an')).body;
  const report = (launch: string, version: string, counts: object, host = 'wechat') =>
    call(`${url}/v1/sync`, {
      method: 'POST',
      headers: bearer(token),
      body: JSON.stringify({
        player,
        name: 'farm',
        slot: 'default',
        device: 'phone',
        report: { launch, host, version, counts },
      }),
    });
  const scrape = async () => (await fetch(`${consoleUrl}/metrics`, { headers: bearer(METRICS_KEY) })).text();
  return { consoleUrl, player, report, scrape };
}

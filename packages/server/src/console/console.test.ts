import { request } from 'undici';
import { describe, expect, it, vi } from 'vitest';
import { logIn, SECRET, testServer, webToken } from '../../test/client';
import {
  bearer,
  MEI,
  METRICS_KEY,
  reportingServer,
  signedIn,
  supportedServer,
} from '../../test/support-desk';
import { settingsFromEnv } from '../settings';

const READS = ['players', 'player', 'versions', 'copy', 'audit', 'health'];
const CHANGES = ['rollback', 'grant', 'cancel-grant', 'revoke'];

/** Unlike `fetch`, this sends any header. */
async function statusOf(url: string, headers: Record<string, string>, body?: object): Promise<number> {
  const reply = await request(url, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
  await reply.body.dump();
  return reply.statusCode;
}

describe('listening', () => {
  it("is off with no key, and is never on the players' port", async () => {
    expect((await testServer()).consoleUrl).toBeUndefined();
    const { url, consoleUrl } = await supportedServer();
    expect(consoleUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    for (const path of ['/', '/metrics', '/api/players'])
      expect(await statusOf(url + path, bearer(MEI.key))).toBe(404);
  });

  it('stays on loopback when the players are served everywhere', () => {
    expect(
      settingsFromEnv({ SAVEKIT_HOST: '0.0.0.0', SAVEKIT_CONSOLE_KEYS: `小梅:${MEI.key}, ${METRICS_KEY}` })
        .console,
    ).toMatchObject({
      host: '127.0.0.1',
      operators: [
        { name: '小梅', key: MEI.key },
        { name: 'operator', key: METRICS_KEY },
      ],
    });
  });

  it.each([
    [{ SAVEKIT_CONSOLE_KEYS: 'mei:hunter2' }, 'SAVEKIT_CONSOLE_KEYS'],
    [{ SAVEKIT_CONSOLE_PORT: '9000' }, 'needs SAVEKIT_CONSOLE_KEYS'],
    [{ SAVEKIT_CONSOLE_KEYS: `mei:${MEI.key}`, SAVEKIT_METRICS_KEY: MEI.key }, 'another key for metrics'],
    [{ SAVEKIT_CONSOLE_KEYS: MEI.key, SAVEKIT_CONSOLE_HOST_NAMES: 'https://desk.test' }, 'no scheme'],
  ])('refuses %j, and quotes no key', (env, message) => {
    expect(() => settingsFromEnv(env)).toThrow(message);
    expect(() => settingsFromEnv(env)).not.toThrow(/hunter2|key-of-mei/);
  });

  it("refuses the players' secret as a key, and names a port that is taken", async () => {
    const key = 'k'.repeat(32);
    await expect(
      testServer({ secret: key, console: { operators: [{ name: 'mei', key }], port: 0 } }),
    ).rejects.toThrow('SAVEKIT_SECRET');
    const port = Number(new URL((await testServer()).url).port);
    await expect(testServer({ console: { operators: [MEI], port } })).rejects.toThrow(
      'address already in use',
    );
  });
});

describe('credentials', () => {
  it("opens no route to anything but an operator's session", async () => {
    const { url, consoleUrl } = await supportedServer();
    const playersToken = (await logIn(url, 'guest', 'the guest key of an')).body.token;
    const signedWithSecret = await webToken({ sub: 'mei', aud: 'savekit-console' }, SECRET);
    for (const headers of [{}, ...[playersToken, signedWithSecret, METRICS_KEY, 'a.b.c'].map(bearer)]) {
      for (const route of READS) expect(await statusOf(`${consoleUrl}/api/${route}`, headers)).toBe(401);
      for (const route of CHANGES)
        expect(await statusOf(`${consoleUrl}/api/${route}`, headers, {})).toBe(401);
    }
    expect(await statusOf(`${consoleUrl}/api/session`, {}, { key: METRICS_KEY })).toBe(401);
    expect(
      await statusOf(
        `${url}/v1/save?player=web:mei&name=a&slot=b`,
        bearer((await signedIn(consoleUrl)).token),
      ),
    ).toBe(401);
  });

  it('takes a session on another instance, until its key is changed or its time is up', async () => {
    const { token } = await signedIn((await supportedServer()).consoleUrl);
    const statusWith = async (key: string) => {
      const { consoleUrl } = await supportedServer({
        console: { operators: [{ name: 'mei', key }], port: 0 },
      });
      return statusOf(`${consoleUrl}/api/players`, bearer(token));
    };
    expect([await statusWith(MEI.key), await statusWith(`new-${MEI.key}`)]).toEqual([200, 401]);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 13 * 3_600_000 });
    expect(await statusWith(MEI.key).finally(vi.useRealTimers)).toBe(401);
  });

  it('counts wrong keys for /metrics apart, so that a scraper with an old key locks no operator out', async () => {
    const { consoleUrl } = await supportedServer();
    const scrape = (key: string) => statusOf(`${consoleUrl}/metrics`, bearer(key));
    const statuses = await Promise.all(Array.from({ length: 15 }, () => scrape('an-old-key')));
    expect(statuses.filter((status) => status === 401)).toHaveLength(10);
    expect(await scrape(METRICS_KEY)).toBe(429);
    expect(await statusOf(`${consoleUrl}/api/session`, {}, { key: MEI.key })).toBe(200);
  });

  it('stops guesses, and lets an operator who is signed in go on', async () => {
    const { consoleUrl } = await supportedServer();
    const ask = await signedIn(consoleUrl);
    const guess = (key: string) => statusOf(`${consoleUrl}/api/session`, {}, { key });
    for (let scrape = 0; scrape < 12; scrape++)
      expect(await statusOf(`${consoleUrl}/metrics`, bearer(METRICS_KEY))).toBe(200);
    const statuses = await Promise.all(Array.from({ length: 15 }, (_, index) => guess(`guess ${index}`)));
    expect(statuses.filter((status) => status === 401)).toHaveLength(10);
    expect([await guess(MEI.key), (await ask('players')).status]).toEqual([429, 200]);
  });
});

it.each([
  [{ host: 'rebound.test:8788' }, 403],
  [{ host: 'localhost.rebound.test' }, 403],
  [{ origin: 'https://other.test' }, 403],
  [{ origin: 'http://127.0.0.1:1' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ host: 'localhost:9000', origin: 'http://localhost:9000', 'sec-fetch-site': 'same-origin' }, 200],
  [{ host: 'desk.test', origin: 'https://desk.test' }, 200],
  [{ origin: 'https://desk.test' }, 200],
])('answers a good key sent with %j by %i', async (headers, status) => {
  const { consoleUrl } = await supportedServer({
    console: { operators: [MEI], port: 0, hostNames: ['Desk.test'] },
  });
  expect(await statusOf(`${consoleUrl}/api/session`, headers, { key: MEI.key })).toBe(status);
});

it('forbids framing and caching on every reply, and sets no cookie', async () => {
  const { consoleUrl } = await supportedServer();
  const signIn = { method: 'POST', body: JSON.stringify({ key: MEI.key }) };
  for (const reply of [
    await fetch(consoleUrl),
    await fetch(`${consoleUrl}/api/players`),
    await fetch(`${consoleUrl}/api/session`, signIn),
  ]) {
    expect(reply.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
    expect([reply.headers.get('cache-control'), reply.headers.get('set-cookie')]).toEqual(['no-store', null]);
  }
});

describe('health', () => {
  it('stops gaining series when devices invent labels', async () => {
    const { report, scrape } = await reportingServer();
    const seriesAfter = async (from: number) => {
      for (let index = from; index < from + 400; index++) {
        await report(`l${index}`, `v${index}`, { 'open.new': 1, [`problem.p${index}`]: 1 }, `host${index}`);
      }
      return (await scrape()).split('\n').length;
    };
    expect(await seriesAfter(0)).toBe(await seriesAfter(400));
  });
});

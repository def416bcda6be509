import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { call, logIn, testServer, webPlayer, webToken } from '../../test/client';

describe('body size', () => {
  it('is refused from the declared length, before the body is sent', async () => {
    const { url } = await testServer({ maxBodyBytes: 100 });
    const upload = request(`${url}/v1/save?player=web:an&name=island&slot=default&tag=a`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${await webToken({ sub: 'an' })}`, 'content-length': 101 },
    });
    upload.flushHeaders();
    const [response] = await once(upload, 'response');
    expect(response.statusCode).toBe(413);
    upload.destroy();
  });

  it('is counted in bytes when no length is declared', async () => {
    const an = await webPlayer((await testServer({ maxBodyBytes: 99 })).url);
    const streamOf = (chars: number) => new Blob(['岛'.repeat(chars)]).stream();
    expect((await an.put({ tag: 'a' }, streamOf(34))).body.message).toBe(
      'The body is over the limit of 99 bytes',
    );
    expect((await an.put({ tag: 'a' }, streamOf(33))).status).toBe(200);
    expect((await an.get()).body.copy.text).toBe('岛'.repeat(33));
  });

  it('is small for a login', async () => {
    const { url } = await testServer({ guestLogin: true });
    expect((await logIn(url, 'guest', 'x'.repeat(5000))).status).toBe(413);
  });
});

it('an upload that is cut short stores nothing', async () => {
  const { url } = await testServer();
  const upload = request(`${url}/v1/save?player=web:an&name=island&slot=default&tag=a`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${await webToken({ sub: 'an' })}`, 'content-length': 100 },
  });
  await new Promise((sent) => upload.write('half a save', sent));
  await once(upload.destroy(), 'error');
  await (await webPlayer(url)).writeVersions(1, 1);
});

describe('rate', () => {
  it('is limited for each player, until the minute is over', async () => {
    const { url } = await testServer({ requestsPerMinute: 3 });
    const an = await webPlayer(url);
    await an.writeVersions(1, 3);
    const { status, body, headers } = await an.put({ tag: 'w4', expected: 'w3' });
    expect([status, body.message]).toEqual([429, 'Over the limit of 3 requests a minute']);
    expect(Number(headers.get('retry-after'))).toBe(Math.ceil(body.retryAfterMs / 1000));
    await (await webPlayer(url, 'bo')).writeVersions(1, 1);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + body.retryAfterMs + 1 });
    onTestFinished(() => void vi.useRealTimers());
    expect((await an.get()).body.copy.tag).toBe('w3');
  });

  it.each([
    [undefined, [200, 429, 200]],
    [0, [200, 429, 429]],
    [2, [200, 200, 429]],
  ])('of logins is limited for each address, behind %s proxies', async (proxies, expected) => {
    const { url } = await testServer({ guestLogin: true, loginsPerMinute: 1, proxies });
    const statuses = [];
    for (const hops of ['claimed, phone', 'other, phone', 'claimed, tablet']) {
      statuses.push(
        (await logIn(url, 'guest', 'a guest key for the tests', { 'x-forwarded-for': hops })).status,
      );
    }
    expect(statuses).toEqual(expected);
  });
});

describe('origins', () => {
  it.each([
    [undefined, 'http://localhost:5173', true],
    [undefined, 'http://127.0.0.1:8000', true],
    [undefined, 'https://localhost.example.com', false],
    [undefined, 'null', false],
    [['https://Game.example.com:443/'], 'https://game.example.com', true],
    [['https://game.example.com'], 'http://game.example.com', false],
    [['https://game.example.com'], 'http://localhost:5173', false],
    [['*'], 'null', true],
  ])('with %j, a page on %s is allowed: %s', async (allowedOrigins, origin, isAllowed) => {
    const { url } = await testServer({ allowedOrigins });
    const preflight = await call(`${url}/v1/save`, { method: 'OPTIONS', headers: { origin } });
    expect([preflight.status, preflight.body.reason]).toEqual(
      isAllowed ? [204, undefined] : [403, 'origin_not_allowed'],
    );
    // A page has to read a 401 in order to renew its token.
    const refusal = await call(`${url}/v1/save`, { headers: { origin } });
    expect(refusal.status).toBe(401);
    for (const { headers } of [preflight, refusal]) {
      expect(headers.get('access-control-allow-origin')).toBe(isAllowed ? origin : null);
    }
  });
});

describe('a bad request is refused with its cause', () => {
  it.each<[Record<string, string>, string]>([
    [{}, '"tag" is missing'],
    [{ tag: 'a b' }, '"tag" must be 1 to 128 letters, digits or _ . : -'],
    [{ tag: 'a', expected: '' }, '"expected" must be 1 to 128 letters, digits or _ . : -'],
    [{ tag: 'a', expected: 'a' }, '"tag" must differ from the expected tag'],
    [{ tag: 'a', slot: 'x'.repeat(257) }, '"slot" is over 256 characters'],
    [{ tag: 'a', name: 'a\0' }, '"name" holds a NUL'],
  ])('query %#', async (query, message) => {
    const an = await webPlayer((await testServer()).url);
    expect(await an.put(query)).toMatchObject({ status: 400, body: { reason: 'bad_request', message } });
  });

  it('a body that is not UTF-8', async () => {
    const an = await webPlayer((await testServer()).url);
    expect((await an.put({ tag: 'a' }, Buffer.from([0xb5, 0xba]))).body.message).toBe(
      'The body is not UTF-8 text',
    );
  });

  it.each([
    ['{', 'The body must be a JSON object'],
    ['{"provider":"a:b","code":"c"}', '"provider" must be the name of a login'],
    ['{"provider":"guest","code":5}', '"code" must be text'],
  ])('the login %s', async (body, message) => {
    const { url } = await testServer();
    expect((await call(`${url}/v1/login`, { method: 'POST', body })).body.message).toBe(message);
  });

  it('an unknown route', async () => {
    expect((await call(`${(await testServer()).url}/v2/save`)).body.reason).toBe('not_found');
  });
});

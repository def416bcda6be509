import {
  type Backend,
  douyinCloudBackend,
  guestLogin,
  httpBackend,
  makePatch,
  memoryBackend,
  type SyncReply,
  wechatCloudBackend,
  wechatCloudRunBackend,
} from '@savekit/cloud';
import { mockRequest, mockTtCloud, mockWxCloud, mockWxCloudRun } from '@savekit/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { exchangeWith } from '../../packages/cloud/src/backends/exchange';
import { applyPatch } from '../../packages/cloud/src/backends/patch';
import { testServer } from '../../packages/server/test/client';

const login = guestLogin('a guest key for the tests');
const textOf = (tag: string) => `${tag}\n岛主🏠 base\n${tag}`;
const guestServer = async () => (await testServer({ guestLogin: true })).url;

function upload(known: string | null, tag: string) {
  return {
    known,
    write: { tag, text: textOf(tag), patch: known ? makePatch(textOf(known), textOf(tag)) : undefined },
  };
}

/** Answers as 0.1.0's server did to the routes that it lacked. */
const withoutNewRoutes: typeof fetch = async (url, init) =>
  init?.method === 'POST' && !String(url).endsWith('/v1/login')
    ? Response.json({ reason: 'not_found', message: 'No such route' }, { status: 404 })
    : fetch(url, init);

const BACKENDS: Record<string, () => Promise<Backend>> = {
  memory: async () => memoryBackend(),
  'two functions': async () => {
    const { pull, push } = memoryBackend();
    return { pull, push };
  },
  "WeChat's database": async () => wechatCloudBackend({ database: mockWxCloud().database('an') }),
  HTTP: async () => httpBackend({ url: await guestServer(), login }),
  'HTTP with only GET and POST': async () =>
    httpBackend({
      url: await guestServer(),
      login,
      api: { request: mockRequest(fetch, { methods: ['GET', 'POST'] }) },
    }),
  'HTTP without the new routes': async () =>
    httpBackend({ url: await guestServer(), login, fetch: withoutNewRoutes }),
  async 'WeChat Cloud Run'() {
    const { url } = await testServer({ gateway: 'wechat' });
    const place = { env: 'prod', service: 'saves' };
    return wechatCloudRunBackend({ cloud: mockWxCloudRun({ url, fetch, openid: 'an', ...place }), ...place });
  },
  async 'Douyin Cloud'() {
    const { url } = await testServer({ gateway: 'douyin' });
    return douyinCloudBackend({ cloud: mockTtCloud({ url, fetch, openid: 'an' }) });
  },
};

describe.each(Object.entries(BACKENDS))('a sync through %s', (_, connect) => {
  function downloaded({ state, copy }: SyncReply, known: string) {
    return [state, copy?.tag, copy && ('text' in copy ? copy.text : applyPatch(textOf(known), copy.patch))];
  }

  it('stores, repeats, loses a race, and downloads', async () => {
    const backend = await connect();
    const stateOf = async (request) => (await exchangeWith(backend, request)).state;
    expect(await stateOf({ known: null })).toBe('same');
    expect(await exchangeWith(backend, upload('gone', 'a'))).toEqual({ state: 'changed', copy: null });
    for (const request of [upload(null, 'a'), upload('a', 'b'), upload('a', 'b')])
      expect(await stateOf(request)).toBe('stored');
    expect(await stateOf({ known: 'b' })).toBe('same');
    for (const request of [{ known: 'a' }, upload('a', 'c')]) {
      expect(downloaded(await exchangeWith(backend, request), 'a')).toEqual(['changed', 'b', textOf('b')]);
    }
    expect((await exchangeWith(backend, { known: null })).copy).toEqual({ tag: 'b', text: textOf('b') });
    expect(await backend.push({ tag: 'c', text: 'whole' }, 'b')).toBe(true);
  });

  it("goes through a game's wrapper of push", async () => {
    const backend = await connect();
    const wrapped: Backend = {
      ...backend,
      push: (copy, ...rest) => backend.push({ ...copy, text: 'sealed' }, ...rest),
    };
    await exchangeWith(wrapped, upload(null, 'a'));
    expect(await backend.pull()).toEqual({ tag: 'a', text: 'sealed' });
  });
});

it.each([null, { state: 'stored' }, { state: 'changed' }, { state: 'same', grants: [null] }])(
  'does not take %j for the answer to a poll',
  async (reply) => {
    const backend = { ...memoryBackend(), exchange: async () => reply as never };
    await expect(exchangeWith(backend, { known: 'a' })).rejects.toMatchObject({ reason: 'backend_failed' });
  },
);

describe('over HTTP', () => {
  it('an upload leaves before the call returns, and may outlive the page', async () => {
    const send = vi.fn(fetch);
    const backend = httpBackend({ url: await guestServer(), login, fetch: send });
    await exchangeWith(backend, upload(null, 'a'));
    send.mockClear();
    const reply = exchangeWith(backend, upload('a', 'b'));
    expect(send.mock.calls).toMatchObject([[expect.stringContaining('/v1/sync'), { keepalive: true }]]);
    expect(send.mock.calls[0]?.[1]?.body).not.toContain('base');
    await reply;
  });

  it('the short id is the one that comes with a report', async () => {
    const backend = httpBackend({ url: await guestServer(), login });
    const shortId = await backend.shortId('default');
    const report = { launch: 'a', host: 'browser', version: '1', counts: {} };
    expect(await exchangeWith(backend, { known: null, report })).toEqual({ state: 'same', shortId });
  });

  it('an unlisted domain, or an address that is none, is not "offline"', async () => {
    const api = { request: mockRequest(fetch, { domains: [] }) };
    await expect(httpBackend({ url: await guestServer(), login, api }).pull()).rejects.toMatchObject({
      reason: 'misconfigured',
      message: 'request:fail url not in domain list',
    });
    await expect(httpBackend({ url: 'saves', login }).pull()).rejects.toMatchObject({
      reason: 'misconfigured',
    });
  });

  it("the network's return is told until the watch is cancelled, on a minigame and in a page", () => {
    const heard = vi.fn();
    let tell = (_: object): void => {};
    const api = { request: mockRequest(fetch), onNetworkStatusChange: (listener) => (tell = listener) };
    const page = new EventTarget();
    vi.stubGlobal('window', page);
    onTestFinished(() => void vi.unstubAllGlobals());
    const cancels = [api, undefined].map((host) =>
      httpBackend({ url: '', login, api: host }).onOnline(heard),
    );
    for (let round = 0; round < 2; round++) {
      for (const isConnected of [false, true]) tell({ isConnected });
      page.dispatchEvent(new Event('online'));
      for (const cancel of cancels) cancel();
    }
    expect(heard).toHaveBeenCalledTimes(2);
  });
});

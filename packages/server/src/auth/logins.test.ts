import { describe, expect, it, vi } from 'vitest';
import { call, logIn, saveClient, standIn, testServer } from '../../test/client';
import { settingsFromEnv } from '../settings';

const APP = { appId: 'app-1', appSecret: 'app-secret-value' };
const SESSION_KEY = 'session-key-value';

async function setUp(provider: string, answer: (url: URL) => unknown, status?: number) {
  const lines: string[] = [];
  const vendor = { ...APP, url: await standIn(answer, status) };
  const { url } = await testServer({ [provider]: vendor, log: (line) => lines.push(line) });
  return { url, lines };
}

const EXCHANGE = { js_code: 'c&d=1', grant_type: 'authorization_code' };
const CREDENTIALS = { appid: APP.appId, secret: APP.appSecret };

describe.each([
  ['wechat', { ...CREDENTIALS, ...EXCHANGE }, { openid: 'o-1' }],
  [
    'douyin',
    { ...CREDENTIALS, code: 'c&d=1' },
    { error: 0, errcode: 0, openid: 'o-1', anonymous_openid: 'device' },
  ],
  ['kuaishou', { app_id: APP.appId, app_secret: APP.appSecret, ...EXCHANGE }, { result: 1, open_id: 'o-1' }],
  ['qq', { ...CREDENTIALS, ...EXCHANGE }, { errcode: 0, openid: 'o-1' }],
  ['bilibili', { ...CREDENTIALS, ...EXCHANGE }, { openId: 'o-1' }],
  ['taptap', { ...CREDENTIALS, ...EXCHANGE }, { openid: 'o-1' }],
])('%s login', (provider, query, success) => {
  it('exchanges a code for a token that reaches saves, and for nothing else', async () => {
    const asked: object[] = [];
    const { url, lines } = await setUp(provider, ({ searchParams }) => {
      asked.push(Object.fromEntries(searchParams));
      return { ...success, session_key: SESSION_KEY };
    });
    const { body } = await logIn(url, provider, 'c&d=1');
    expect(asked).toEqual([query]);
    expect(Object.keys(body)).toEqual(['player', 'token', 'expiresAt', 'now']);
    expect(JSON.parse(Buffer.from(body.token.split('.')[1], 'base64url').toString())).toEqual({
      iss: 'savekit-server',
      iat: expect.any(Number),
      sub: `${provider}:o-1`,
      exp: body.expiresAt / 1000,
    });
    expect((await saveClient(url, body).put({ tag: 'a' })).status).toBe(200);
    expect(lines).toEqual([]);
  });

  it.each([
    ['a page that quotes the request', (url: URL) => `<h1>${url.search} ${SESSION_KEY}</h1>`, 502],
    ['an error that quotes the request', (url: URL) => ({ error: -1, errcode: -1, errmsg: url.search }), 200],
    ['fields of the wrong type', (url: URL) => ({ errcode: url.search, session_key: SESSION_KEY }), 200],
    ['no openid', () => ({ session_key: SESSION_KEY }), 200],
    ['a redirect', () => '', 302],
  ])('passes no secret on after %s', async (_, answer, status) => {
    const { url, lines } = await setUp(provider, answer, status);
    const reply = await logIn(url, provider, 'code');
    expect(reply).toMatchObject({ status: 502, body: { reason: 'vendor_failed' } });
    expect(lines).toHaveLength(1);
    expect(JSON.stringify([reply.body, lines])).not.toMatch(/app-secret-value|session-key-value/);
  });
});

it.each([
  ['wechat', { errcode: 40029 }, 'unauthorized'],
  ['wechat', { errcode: 40163 }, 'unauthorized'],
  ['wechat', { errcode: 40226, openid: 'o-1' }, 'unauthorized'],
  ['wechat', { errcode: 45011 }, 'rate_limited'],
  ['wechat', { errcode: 40125 }, 'vendor_failed'],
  ['douyin', { error: 3, errcode: 40018, openid: '' }, 'unauthorized'],
  ['douyin', { error: 0, errcode: 0, openid: '', anonymous_openid: 'device' }, 'unauthorized'],
])('%s answering %j is %s, with its code', async (provider, answer, reason) => {
  const { url } = await setUp(provider, () => answer);
  expect((await logIn(url, provider, 'code')).body).toMatchObject({
    reason,
    message: expect.stringContaining(`errcode ${answer.errcode}`),
  });
});

it.each(['wechat', 'douyin', 'kuaishou', 'guest', 'alipay', 'constructor'])(
  '%s login is off by default',
  async (provider) => {
    const reply = await logIn((await testServer()).url, provider, 'a code that is long enough');
    expect(reply).toMatchObject({ status: 403, body: { reason: 'login_disabled' } });
  },
);

it('gives a guest the same account for the same key, under an id that hides the key', async () => {
  const { url } = await testServer({ guestLogin: true });
  const keys = ['the first guest key', 'the first guest key', 'the second guest key'];
  const players = await Promise.all(keys.map(async (key) => (await logIn(url, 'guest', key)).body.player));
  expect(players[0]).toMatch(/^guest:[0-9a-f]{32}$/);
  expect(players[1]).toBe(players[0]);
  expect(players[2]).not.toBe(players[0]);
  expect((await logIn(url, 'guest', 'short')).body.reason).toBe('bad_request');
});

it.each([
  ['wechat', { errcode: 40125 }, 'correct the secret'],
  ['wechat', { errcode: 40013 }, 'correct the id'],
  ['douyin', { error: 2, errcode: 40017 }, 'correct the secret'],
  ['douyin', { error: 2, errcode: 40015 }, 'correct the id'],
  ['douyin', { error: 1, errcode: 40014 }, 'check the id and the secret'],
  ['kuaishou', { result: 100200101, error: 'unauthorized_client', open_id: 'o-1' }, 'result 100200101'],
])("%s answering %j is the operator's fault, and is logged", async (provider, answer, advice) => {
  const { url, lines } = await setUp(provider, ({ search }) => ({ ...answer, errmsg: search }));
  expect((await logIn(url, provider, 'code')).status).toBe(502);
  expect(lines).toEqual([expect.stringContaining(advice)]);
  expect(lines[0]).toContain(APP.appId);
  expect(lines[0]).not.toContain(APP.appSecret);
});

it('sends Douyin the content type that it wants', async () => {
  const { url } = await setUp('douyin', () => ({ error: 0, openid: 'o-1' }));
  const sent = vi.spyOn(globalThis, 'fetch');
  await logIn(url, 'douyin', 'code');
  expect(sent.mock.calls[1]?.[1]?.headers).toEqual({ 'content-type': 'application/json' });
  sent.mockRestore();
});

describe('several apps', () => {
  const logInTo = (url: string, appId?: string) =>
    call(`${url}/v1/login`, {
      method: 'POST',
      body: JSON.stringify({ provider: 'qq', code: 'code', appId }),
    });

  it("uses each app's own secret, and keeps their players apart", async () => {
    const secrets: unknown[] = [];
    const vendor = await standIn(({ searchParams }) => {
      secrets.push(searchParams.get('secret'));
      return { openid: 'o-1' };
    });
    const { url } = await testServer({
      qq: { appId: 'one', appSecret: 'first', url: vendor },
      apps: [{ provider: 'qq', appId: 'two', appSecret: 'second', url: vendor }],
    });
    const players = [];
    for (const appId of [undefined, 'one', 'two']) players.push((await logInTo(url, appId)).body.player);
    expect(players).toEqual(['qq:o-1', 'qq:o-1', 'qq.two:o-1']);
    expect(secrets).toEqual(['first', 'first', 'second']);
    expect((await logInTo(url, 'three')).body.message).toBe('The qq app three is not set up at this server');
  });

  it('says that a game must name its app, and refuses an app that is listed twice', async () => {
    const app = { ...APP, url: await standIn(() => ({ openid: 'o-1' })) };
    const apps = [{ provider: 'qq' as const, ...app }];
    expect((await logInTo((await testServer({ apps })).url)).body.message).toContain('pass { appId }');
    await expect(testServer({ qq: app, apps })).rejects.toThrow('repeats the qq app app-1');
  });

  it('reads them from one variable, and quotes none of a bad one', () => {
    expect(settingsFromEnv({ SAVEKIT_APPS: 'qq:1:a:b, douyin:tt2:c' }).apps).toEqual([
      { provider: 'qq', appId: '1', appSecret: 'a:b' },
      { provider: 'douyin', appId: 'tt2', appSecret: 'c' },
    ]);
    expect(() => settingsFromEnv({ SAVEKIT_APPS: 'qq:hunter2' })).toThrow(
      /^SAVEKIT_APPS \(apps.0.appSecret\) must not be empty$/,
    );
  });
});

describe('a login hook', () => {
  it.each([
    ['an id', async (code: string) => `id-of-${code}`, { player: 'alipay:id-of-code' }],
    ['null', () => null, { reason: 'unauthorized' }],
    ['nothing', () => undefined as never, { reason: 'vendor_failed' }],
    ['an empty id', () => '', { reason: 'vendor_failed' }],
  ])('may answer with %s', async (_, alipay, body) => {
    expect(
      (await logIn((await testServer({ logins: { alipay } })).url, 'alipay', 'code')).body,
    ).toMatchObject(body);
  });

  it('throws to the log, and not to the player', async () => {
    const lines: string[] = [];
    const alipay = () => Promise.reject(new Error('the key hunter2 has expired'));
    const { url } = await testServer({ logins: { alipay }, log: (line) => lines.push(line) });
    expect(JSON.stringify((await logIn(url, 'alipay', 'code')).body)).not.toContain('hunter2');
    expect(lines[0]).toContain('has expired');
  });

  it.each(['web', 'wechat', 'wechat.app', 'a:b'])(
    "cannot be named %s, and reach another login's players",
    async (name) => {
      await expect(testServer({ logins: { [name]: () => 'id' } })).rejects.toThrow('logins.');
    },
  );
});

import {
  bilibiliLogin,
  customLogin,
  httpBackend,
  kuaishouLogin,
  type LoginApi,
  qqLogin,
  taptapLogin,
} from '@savekit/cloud';
import { mockRequest, mockWx } from '@savekit/testing';
import { expect, it } from 'vitest';
import { standIn, testServer } from '../../packages/server/test/client';

it.each([
  ['kuaishou', kuaishouLogin, { result: 1, open_id: 'o-1' }],
  ['qq', qqLogin, { openid: 'o-1' }],
  ['bilibili', bilibiliLogin, { openid: 'o-1' }],
  ['taptap', taptapLogin, { openid: 'o-1' }],
] as const)(
  'a game logs in to its own app on %s, and stores a save',
  async (provider, hostLogin, success) => {
    const vendor = await standIn(({ searchParams }) =>
      searchParams.get('js_code') === 'fresh' ? success : {},
    );
    const { url } = await testServer({
      apps: [{ provider, appId: 'game2', appSecret: 'secret', url: vendor }],
    });
    const login: LoginApi['login'] = (options) => options.success({ code: 'fresh' });
    const api = Object.assign(mockWx(), { request: mockRequest(fetch), login });
    const backend = httpBackend({ url, login: hostLogin(api, { appId: 'game2' }) });
    expect(await backend.player('me')).toBe(`${provider}.game2:o-1`);
    await backend.push({ tag: 'first', text: 'hello' }, null);
    expect(await backend.pull()).toMatchObject({ text: 'hello' });
  },
);

it("a game's own code reaches the server's hook", async () => {
  const { url } = await testServer({ logins: { alipay: (code, { appId }) => `${appId}/${code}` } });
  const playerWith = (code: string | null) =>
    httpBackend({ url, login: customLogin('alipay', async () => code, { appId: 'a1' }) }).player('me');
  expect(await playerWith('signed')).toBe('alipay:a1/signed');
  await expect(playerWith(null)).rejects.toMatchObject({ reason: 'unauthorized' });
});

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { douyinCloudBackend, wechatCloudRunBackend } from '@savekit/cloud';
import { settingsFromEnv } from '@savekit/server';
import { backendContract, mockTtCloud, mockWxCloudRun } from '@savekit/testing';
import { describe, expect, it } from 'vitest';
import { call, logIn, temporaryFolder, testServer } from '../../packages/server/test/client';

const PLACE = { env: 'prod', service: 'saves' };

function onWechat(url: string, openid: string | null, place = PLACE) {
  const cloud = mockWxCloudRun({ url, fetch, openid, ...PLACE });
  return { cloud, backend: wechatCloudRunBackend({ cloud, ...place }) };
}

function onDouyin(url: string, openid: string | null) {
  const cloud = mockTtCloud({ url, fetch, openid });
  return { cloud, backend: douyinCloudBackend({ cloud }) };
}

describe.each([
  ['wechat', onWechat],
  ['douyin', onDouyin],
] as const)('behind the %s gateway', (gateway, device) => {
  const start = async () => (await testServer({ gateway, secret: undefined })).url;

  describe('the back end contract', () => {
    const cases = backendContract(async () => {
      const url = await start();
      const devices: ReturnType<typeof device>[] = [];
      return {
        connect: (account) => devices[devices.push(device(url, account)) - 1].backend,
        setOffline(offline) {
          for (const { cloud } of devices) cloud.offline = offline;
        },
      };
    });
    for (const { name, run } of cases) it(name, run);
  });

  it('the largest copy goes up and comes back, and a larger one is not sent', async () => {
    const { backend } = device(await start(), 'an');
    const text = `${'岛'.repeat(333_332)}xx`;
    expect((await backend.exchange({ known: null, write: { tag: 'a', text } })).state).toBe('stored');
    expect(
      JSON.stringify((await backend.exchange({ known: null })).copy) === JSON.stringify({ tag: 'a', text }),
    ).toBe(true);
    await expect(backend.push({ tag: 'b', text: `${text}x` }, 'a')).rejects.toMatchObject({
      reason: 'too_large',
    });
  });

  it('nobody is unauthorized, and a change of account writes nothing', async () => {
    const url = await start();
    const { cloud, backend } = device(url, null);
    await expect(backend.pull()).rejects.toMatchObject({ reason: 'unauthorized' });
    cloud.openid = 'an';
    expect(await backend.player('default')).toBe(`${gateway}:an`);
    cloud.openid = 'bo';
    await expect(backend.push({ tag: 'a', text: 'of an' }, null)).rejects.toMatchObject({
      reason: 'other_account',
    });
    expect(await device(url, 'bo').backend.pull()).toBeNull();
  });

  it('the header means nothing unless that gateway is asked for', async () => {
    const headers = {
      'x-wx-source': 'wx_client',
      [gateway === 'wechat' ? 'x-wx-openid' : 'x-tt-openid']: 'an',
    };
    for (const asked of [undefined, gateway === 'wechat' ? 'douyin' : 'wechat'] as const) {
      const { url } = await testServer({ gateway: asked });
      expect((await call(`${url}/v1/save?player=${gateway}:an&name=a&slot=b`, { headers })).status).toBe(401);
      await expect(device(url, 'an').backend.pull()).rejects.toMatchObject({ reason: 'unauthorized' });
    }
  });

  it('the server refuses to start on a SQLite file, and makes none', async () => {
    const database = join(temporaryFolder(), 'saves.db');
    await expect(testServer({ gateway, database })).rejects.toThrow('cannot be used with a SQLite file');
    expect(existsSync(database)).toBe(false);
  });

  it('no token is issued without a secret that every instance shares', async () => {
    const { url } = await testServer({ gateway, secret: undefined, guestLogin: true });
    expect((await logIn(url, 'guest', 'a guest key for the tests')).body.message).toContain('SAVEKIT_SECRET');
  });
});

describe('on WeChat', () => {
  it.each([
    [{ 'x-wx-source': 'wx_client', 'x-wx-from-openid': 'shared' }, 'wechat:shared'],
    [{ 'x-wx-openid': 'an' }, undefined],
    [{ 'x-wx-source': 'wx_client', 'x-wx-openid': 'an, bo' }, undefined],
  ])('the headers %j name %s', async (headers, player) => {
    const { url } = await testServer({ gateway: 'wechat' });
    expect(await logIn(url, 'gateway', '', headers)).toMatchObject(
      player ? { body: { player } } : { status: 401 },
    );
  });

  it('a wrong service is not "offline"', async () => {
    const { url } = await testServer({ gateway: 'wechat' });
    const { backend } = onWechat(url, 'an', { ...PLACE, service: 'typo' });
    await expect(backend.pull()).rejects.toMatchObject({ reason: 'misconfigured' });
  });

  it("Cloud Run's MySQL variables count only with the gateway login, and after DATABASE_URL", () => {
    const env = { MYSQL_ADDRESS: '127.0.0.1:3306', MYSQL_USERNAME: 'root', MYSQL_PASSWORD: 'a@b' };
    const databaseOf = (more: object) => settingsFromEnv({ ...env, ...more }).database;
    expect(databaseOf({})).toBe('savekit.sqlite');
    expect(databaseOf({ SAVEKIT_GATEWAY: 'wechat' })).toBe(
      'mysql://root:a%40b@127.0.0.1:3306/savekit?createDatabase',
    );
    expect(databaseOf({ SAVEKIT_GATEWAY: 'wechat', DATABASE_URL: 'postgres://localhost/a' })).toBe(
      'postgres://localhost/a',
    );
  });
});

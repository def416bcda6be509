import { describe, expect, it } from 'vitest';
import { call, standIn, testServer, testStore } from './client';

/** Starts a server with these WeChat apps, logs one openid in to each, and gives the player ids by app. */
export async function playersOf(database: string, main: string | null, ...further: string[]) {
  const vendor = { appSecret: 'secret', url: await standIn(() => ({ openid: 'o-1' })) };
  const server = await testServer({
    database,
    ...(main && { wechat: { ...vendor, appId: main } }),
    apps: further.map((appId) => ({ ...vendor, provider: 'wechat', appId })),
  });
  const players: Record<string, string> = {};
  for (const appId of main ? [main, ...further] : further) {
    const body = JSON.stringify({ provider: 'wechat', code: 'code', appId });
    players[appId] = (await call(`${server.url}/v1/login`, { method: 'POST', body })).body.player;
  }
  await server.close();
  return players;
}

export function describeApps(createDatabase: () => string | Promise<string>): void {
  describe('an app', () => {
    it('keeps its players when it moves into or out of SAVEKIT_APPS', async () => {
      const database = await createDatabase();
      const players = { one: 'wechat:o-1', two: 'wechat.two:o-1' };
      expect(await playersOf(database, 'one', 'two')).toEqual(players);
      expect(await playersOf(database, null, 'one', 'two')).toEqual(players);
      expect(await playersOf(database, 'two', 'one')).toEqual(players);
      expect(await playersOf(database, 'new', 'one')).toEqual({ one: players.one, new: 'wechat.new:o-1' });
    });

    it('that replaces the only app takes over its ids', async () => {
      const database = await createDatabase();
      await playersOf(database, 'mistyped');
      expect(await playersOf(database, 'one')).toEqual({ one: 'wechat:o-1' });
    });

    it('is refused under SAVEKIT_APPS while it may own players that no app has claimed', async () => {
      const database = await createDatabase();
      await (await testStore({ database })).register('wechat:o-1');
      await expect(playersOf(database, null, 'one')).rejects.toThrow(/unknown app.*SAVEKIT_WECHAT_APP_ID/);
      await playersOf(database, 'one');
      expect(await playersOf(database, null, 'one')).toEqual({ one: 'wechat:o-1' });
    });
  });
}

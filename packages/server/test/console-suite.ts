import { describe, expect, it } from 'vitest';
import { call } from './client';
import { farmDevice, reportingServer, signedIn, supportedServer } from './support-desk';

/** What the console's routes do on every database. */
export function describeConsole(createDatabase: () => Promise<string>): void {
  describe('the console', () => {
    it('takes a ticket from the short id to the audit log', async () => {
      const { url, consoleUrl } = await supportedServer({ database: await createDatabase() });
      const [phone, ask] = [await farmDevice(url, { slot: "岛'; --" }), await signedIn(consoleUrl)];
      const { key } = phone;
      for (const level of [20, 1]) await phone.play((data) => (data.level = level));
      expect((await ask(`players?query=${await phone.shortId()}`)).body).toMatchObject([
        { player: key.player },
      ]);
      expect((await ask(`versions?${new URLSearchParams(key)}`)).body).toMatchObject([
        { version: 2 },
        { version: 1 },
      ]);

      const grant = (id: string) => ask('grant', { ...key, id, add: { 'purse.gems': 5 }, note: '补偿 🎁' });
      await grant('early');
      await phone.play();
      expect((await ask('rollback', { ...key, version: 1 })).body).toEqual({ version: 4, replaced: 3 });
      await grant('withdrawn');
      await ask('cancel-grant', { player: key.player, id: 'withdrawn' });
      for (const id of ['early', 'withdrawn']) expect((await grant(id)).body.reason).toBe('spent_grant_id');
      expect([(await grant('T1')).body.created, (await grant('T1')).body.created]).toEqual([true, false]);
      await ask('revoke', { player: key.player });
      await phone.play();
      expect(phone.save.data).toMatchObject({ level: 20, purse: { gems: 5 } });

      const { saves, devices, audit } = (await ask(`player?player=${key.player}`)).body;
      expect([saves, devices]).toMatchObject([
        [{ slot: key.slot, openGrants: 0 }],
        [{ host: expect.any(String) }],
      ]);
      expect(audit.map(({ action }) => action).join()).toBe('revoke,grant,cancel_grant,grant,rollback,grant');
      expect((await ask(`audit?before=${audit[0].id}`)).body[0].details.note).toBe('补偿 🎁');
    });

    it('names what is wrong with a change, and stores nothing', async () => {
      const { url, consoleUrl } = await supportedServer({ database: await createDatabase() });
      const [phone, ask] = [await farmDevice(url), await signedIn(consoleUrl)];
      await phone.play((data) => data.level++);
      for (const [route, fields, refusal] of [
        ['grant', { id: 'T1', add: { nickname: 5 } }, { reason: 'not_a_number', path: 'nickname' }],
        ['grant', { id: 'T1', add: { level: '5' } }, { message: '"add" must map paths to numbers' }],
        ['grant', { id: 'T1' }, { reason: 'bad_request' }],
        ['grant', { id: 'T1', payload: 'x'.repeat(20_000) }, { reason: 'too_large' }],
        ['grant', { id: 'T1', payload: 1, slot: 'other' }, { reason: 'not_found' }],
        ['rollback', { version: 7 }, { reason: 'not_found' }],
        ['rollback', { version: 1.5 }, { message: '"version" must be whole' }],
        ['revoke', { player: 'guest:nobody' }, { reason: 'not_found' }],
      ] as const) {
        expect((await ask(route, { ...phone.key, ...fields })).body, JSON.stringify(refusal)).toMatchObject(
          refusal,
        );
      }
      expect((await ask('audit')).body.map(({ action }) => action)).toEqual(['sign_in']);
    });

    it('logs who read a save, once for many versions', async () => {
      const { url, consoleUrl } = await supportedServer({ database: await createDatabase() });
      const [phone, ask] = [await farmDevice(url), await signedIn(consoleUrl)];
      for (const version of ['1', '2']) {
        await phone.play((data) => data.level++);
        expect((await ask(`copy?${new URLSearchParams({ ...phone.key, version })}`)).body.text).toMatch(
          /^savekit-cloud:/,
        );
      }
      expect((await ask(`player?player=${await phone.shortId()}`)).body.audit).toMatchObject([
        { action: 'read', by: 'console:mei' },
      ]);
    });

    it('serves health to Prometheus and to the charts, with no player in it', async () => {
      const { consoleUrl, player, report, scrape } = await reportingServer({
        database: await createDatabase(),
      });
      expect((await call(`${consoleUrl}/metrics`)).status).toBe(401);
      for (const full of [2, 2, 3])
        await report('launch01', '1.4.0', { 'open.recovered': 1, 'flush_failed.full': full });
      const text = await scrape();
      expect(text).toContain(
        'savekit_opens_total{host="wechat",game_version="1.4.0",origin="recovered"} 1\n',
      );
      expect(text).toContain(
        'savekit_flush_failures_total{host="wechat",game_version="1.4.0",reason="full"} 3\n',
      );
      expect(text).toMatch(/^savekit_requests_total\{route="[^"]*sync",status="200"\} 3$/m);
      expect(text).toContain('savekit_database_up 1\n');
      expect(text).not.toContain(player);

      const ask = await signedIn(consoleUrl);
      for (const range of ['hour', 'sixHours', 'twoDays', 'month']) {
        const { rows } = (await ask(`health?range=${range}`)).body;
        const failures = rows.filter(({ metric }) => metric === 'flush_failed.full');
        expect(
          failures.reduce((sum, { count }) => sum + count, 0),
          range,
        ).toBe(3);
      }
    });
  });
}

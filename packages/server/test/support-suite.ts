import { describe, expect, it } from 'vitest';
import { SERIES_A_PLAYER } from '../src/store/health';
import { logIn, saveClient, testServer, testStore, webPlayer, webToken } from './client';

const KEY = { player: 'web:an', name: 'island', slot: 'default' };
const MEI = { by: 'console:mei', note: '工单 T123' };
const GEMS = { id: 'T123', add: { 'purse.gems': 500 } };
const APPLIED = [{ id: GEMS.id, state: 'applied' }];

const reportOf = (counts: object, more = {}) => ({
  launch: 'first',
  host: 'wechat',
  version: '1.0',
  counts,
  ...more,
});

/** What an operator does for a player, on whichever database. The operator's store is apart from the server's. */
export function describeSupport(createDatabase: () => Promise<string>): void {
  async function setUp() {
    const database = await createDatabase();
    const { url, close } = await testServer({ database, guestLogin: true });
    const an = await webPlayer(url);
    await an.writeVersions(1, 3);
    return { database, url, close, an, store: await testStore({ database }) };
  }

  describe('a rollback', () => {
    it('is a new version, may be repeated, can be undone, and is audited', async () => {
      const { an, store } = await setUp();
      expect(await store.rollback(KEY, 1, MEI)).toEqual({ version: 4, replaced: 3 });
      expect(await store.rollback(KEY, 1, MEI)).toEqual({ version: 5, replaced: 3 });
      const late = await an.sync({ known: 'w3', tag: 'w4', text: 'newer play' });
      expect(late.body).toMatchObject({ state: 'changed', copy: { text: 'text of w1' } });
      await store.rollback(KEY, 3, MEI);
      expect((await an.get()).body.copy.text).toBe('text of w3');
      expect(await store.audit({ player: KEY.player })).toMatchObject([
        { action: 'rollback', by: MEI.by, details: { to: 3, replaced: 5, note: MEI.note } },
        { details: { to: 1, replaced: 3 } },
        { details: { to: 1, replaced: 3 } },
      ]);
    });

    it('to the latest version stops play that is not uploaded yet', async () => {
      const { an, store } = await setUp();
      expect(await store.rollback(KEY, 3, MEI)).toEqual({ version: 4, replaced: 3 });
      const late = await an.sync({ known: 'w3', tag: 'w4', text: 'damaged play' });
      expect(late.body).toMatchObject({ state: 'changed' });
      expect((await an.get()).body.copy.text).toBe('text of w3');
    });

    it("thins nothing by the operator's own settings", async () => {
      const { database, store } = await setUp();
      await (await testStore({ database, historyBytes: 0 })).rollback(KEY, 1, MEI);
      expect(await store.versions(KEY)).toHaveLength(4);
    });

    it('names what it cannot find', async () => {
      const { store } = await setUp();
      await expect(store.rollback(KEY, 9, MEI)).rejects.toThrow('Version 9 of that save is not kept');
      await expect(store.rollback({ ...KEY, slot: 'x' }, 1, MEI)).rejects.toThrow(
        'has no save "island" in slot "x"',
      );
      await expect(store.rollback({ ...KEY, player: 'x' }, 1, MEI)).rejects.toThrow('There is no player x');
      expect(await store.audit({})).toEqual([]);
    });
  });

  describe('a grant', () => {
    it('is delivered until a write that holds it is stored, and never again', async () => {
      const { an, store } = await setUp();
      const repeats = await Promise.all([1, 2, 3].map(() => store.grant(KEY, GEMS, MEI)));
      expect(repeats.filter(({ created }) => created)).toHaveLength(1);
      expect((await an.sync({ known: 'w3' })).body.grants).toEqual([GEMS]);
      expect((await an.sync({ slot: 'other' })).body.grants).toBeUndefined();
      const lostRace = await an.sync({ known: 'w2', tag: 'x', text: 'with gems', results: APPLIED });
      expect(lostRace.body).toMatchObject({ state: 'changed', grants: [GEMS] });
      const stored = await an.sync({ known: 'w3', tag: 'w4', text: 'with gems', results: APPLIED });
      expect([stored.body.state, stored.body.grants]).toEqual(['stored', undefined]);

      expect(await store.grant(KEY, GEMS, MEI)).toMatchObject({
        created: false,
        grant: { state: 'applied' },
      });
      await store.rollback(KEY, 3, MEI);
      expect((await an.sync()).body.grants).toBeUndefined();
      expect((await store.audit({})).map(({ action }) => action)).toEqual(['rollback', 'grant']);
    });

    it("shows the operator a device's words, and only a refusal closes it", async () => {
      const { an, store } = await setUp();
      await store.grant(KEY, { id: 'A', payload: { pet: '猫' } }, MEI);
      await store.grant(KEY, { id: 'B', add: { name: 1 } }, MEI);
      await store.grant(KEY, GEMS, MEI);
      const results = [
        { id: 'A', state: 'waiting', message: 'no onGrant' },
        { id: 'B', state: 'refused', message: `name is text\0${'岛'.repeat(999)}` },
        { id: 'unknown', state: 'applied' },
      ];
      expect((await an.sync({ known: 'w3', results })).body.grants).toEqual([
        GEMS,
        { id: 'A', payload: { pet: '猫' } },
      ]);
      expect(await store.grants(KEY.player)).toMatchObject([
        { id: 'T123', state: 'open', message: null, by: MEI.by },
        { id: 'B', state: 'refused', message: expect.stringContaining('name is text') },
        { id: 'A', state: 'open', message: 'no onGrant' },
      ]);
    });

    it('can be cancelled while it is open, unless a device had applied it', async () => {
      const { an, store } = await setUp();
      await store.grant(KEY, GEMS, MEI);
      await store.cancelGrant(KEY.player, GEMS.id, MEI);
      expect((await an.sync({ known: 'w3' })).body.grants).toBeUndefined();
      await an.sync({ known: 'w3', tag: 'w4', text: 'with gems', results: APPLIED });
      await expect(store.cancelGrant(KEY.player, GEMS.id, MEI)).rejects.toThrow('has been applied already');
      expect(await store.saves(KEY.player)).toMatchObject([{ version: 4, openGrants: 0 }]);
    });

    it('is refused if it is empty, malformed, too large, or another under a used id', async () => {
      const { store } = await setUp();
      await store.grant(KEY, GEMS, MEI);
      for (const [grant, message] of [
        [{ id: 'x' }, 'needs an amount'],
        [{ id: '', payload: 1 }, 'id must be'],
        [{ id: 'x', add: { 'a..b': 1 } }, 'is not a path'],
        [{ id: 'x', add: { a: Number.NaN } }, 'is not a number'],
        [{ id: 'x', add: { a: 1e308 } }, 'too large to be exact'],
        [{ id: 'x', payload: { order: 2 ** 64 } }, 'too large to be exact'],
        [{ id: 'x', payload: '岛'.repeat(1400) }, '4096 bytes'],
        [{ ...GEMS, add: { 'purse.gems': 5 } }, 'Use a new id'],
      ] as const) {
        await expect(store.grant(KEY, grant, MEI)).rejects.toThrow(message);
      }
    });
  });

  describe('a player', () => {
    it('is found by short id however it is typed, by id, by openid and by the start of an id', async () => {
      const { an, url, store } = await setUp();
      await (await webPlayer(url, 'a%')).writeVersions(1, 1);
      const { shortId } = (await an.sync({ known: 'w3', report: reportOf({}) })).body;
      expect(shortId).toMatch(/^\d{3}-\d{3}-\d{4}$/);
      const wide = shortId.replace(/\d/g, (digit: string) => String.fromCharCode(0xff10 + Number(digit)));
      const find = async (query: string) => (await store.findPlayers(query)).map(({ player }) => player);
      for (const query of [shortId, shortId.replaceAll('-', ' '), wide, ' web:an ', 'an']) {
        expect(await find(query)).toEqual(['web:an']);
      }
      expect(await find('web:a')).toEqual(['web:a%', 'web:an']);
      expect(await find('web:a%')).toEqual(['web:a%']);
      expect(await find('')).toEqual(['web:a%', 'web:an']);
      expect(await find('\0')).toEqual([]);
      const misheard = `${shortId.slice(0, -1)}${(Number(shortId.at(-1)) + 1) % 10}`;
      expect(await find(misheard)).toEqual([]);
    });

    it('loses their tokens at once on a revocation, and can log in again', async () => {
      const { an, url, store } = await setUp();
      const guestKey = 'a guest key for the tests';
      const session = (await logIn(url, 'guest', guestKey)).body;
      const guest = saveClient(url, session);
      await guest.writeVersions(1, 1);
      await store.revokeTokens(session.player, MEI);
      const refused = [await guest.get(), await guest.sync(), await guest.put({ tag: 'w2', expected: 'w1' })];
      expect(refused.map(({ status }) => status)).toEqual([401, 401, 401]);
      await saveClient(url, (await logIn(url, 'guest', guestKey)).body).writeVersions(2, 2);

      expect((await an.get()).status).toBe(200);
      await store.revokeTokens(KEY.player, MEI);
      expect((await an.get()).body.message).toContain('needs an "iat" claim');
      const token = await webToken({ sub: 'an', iat: Math.ceil(Date.now() / 1000) });
      await saveClient(url, { player: KEY.player, token }).writeVersions(4, 4);
    });

    it('has their latest 20 devices listed, and deleting the player takes those and the grants', async () => {
      const { an, store } = await setUp();
      for (let index = 0; index < 22; index++)
        await an.sync({ known: 'w3', device: `d${index}`, report: reportOf({}) });
      await an.sync({ known: 'w3', tag: 'w4', text: '', device: 'd5' });
      const devices = await store.devices(KEY.player);
      expect([devices.length, devices[0]]).toMatchObject([
        20,
        { device: 'd5', host: 'wechat', gameVersion: '1.0' },
      ]);
      await store.grant(KEY, GEMS, MEI);
      expect(await store.remove({ player: KEY.player }, MEI)).toBe(4);
      await an.writeVersions(1, 1);
      expect([await store.devices(KEY.player), await store.grants(KEY.player)]).toEqual([[], []]);
    });
  });

  describe('health counts', () => {
    const lastHour = (stepMs: number) => ({ from: Date.now() - 3_600_000, to: Date.now(), stepMs });

    function totals(rows: { host: string; gameVersion: string; metric: string; count: number }[]) {
      const sums: Record<string, number> = {};
      for (const { host, gameVersion, metric, count } of rows) {
        const key = `${host} ${gameVersion} ${metric}`;
        sums[key] = (sums[key] ?? 0) + count;
      }
      return sums;
    }

    it('add up over launches and instances, and count a repeated report once', async () => {
      const { an, close, database, store } = await setUp();
      const other = await testServer({ database });
      const anThere = await webPlayer(other.url);
      await store.grant(KEY, GEMS, MEI);
      const first = {
        device: 'phone',
        known: 'w3',
        report: reportOf({ 'open.stored': 1, 'flush_failed.full': 2 }),
      };
      await an.sync(first);
      await anThere.sync(first);
      await anThere.sync({ ...first, report: reportOf({ 'open.stored': 1, 'flush_failed.full': 5 }) });
      await an.sync(first);
      await an.sync({
        ...first,
        report: reportOf({ 'open.stored': 1 }, { launch: 'second', version: '1.1' }),
      });
      await an.sync({ device: 'phone', known: 'w3', results: APPLIED });
      await Promise.all([close(), other.close()]);
      for (const stepMs of [60_000, 300_000, 3_600_000]) {
        expect(totals(await store.health(lastHour(stepMs)))).toEqual({
          'wechat 1.0 open.stored': 1,
          'wechat 1.0 flush_failed.full': 5,
          'wechat 1.1 open.stored': 1,
          'wechat 1.1 grant.applied': 1,
        });
      }
    });

    it("never cost a sync, and one player's odd labels do not crowd out a new release", async () => {
      const { an, url, close, store } = await setUp();
      const odd = [
        7,
        reportOf({ 'no such"': 1, flushes: -1, open: 'x' }),
        reportOf({ flushes: 1 }, { version: '测试"版' }),
      ];
      for (const report of odd) expect((await an.sync({ known: 'w3', report })).body.state).toBe('same');
      for (let index = 0; index < 60; index++) {
        await an.sync({ report: reportOf({ 'open.new': 1 }, { launch: `${index}`, version: `v${index}` }) });
      }
      await (await webPlayer(url, 'bo')).sync({ report: reportOf({ 'open.new': 1 }, { version: '2.0' }) });
      await close();
      const sums = totals(await store.health(lastHour(60_000)));
      expect(sums).toMatchObject({
        'wechat ____ flushes': 1,
        'other other open.other': 21,
        'wechat 2.0 open.new': 1,
      });
      expect(Object.keys(sums)).toHaveLength(SERIES_A_PLAYER + 2);
    });
  });
}

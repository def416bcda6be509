import { guestLogin, httpBackend } from '@savekit/cloud';
import { backendContract } from '@savekit/testing';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { databaseKind } from '../src/settings';
import { openDatabase } from '../src/store/open';
import { call, testServer, testStore, webPlayer } from './client';

const KEY = { player: 'web:an', name: 'island', slot: 'default' };

/** What the server does with saves, on whichever database. */
export function describeSaves(createDatabase: () => Promise<string>): void {
  async function setUp(options = {}) {
    const database = await createDatabase();
    const { url, close } = await testServer({ database, ...options });
    const store = await testStore({ database });
    return { database, url, close, store, an: await webPlayer(url) };
  }

  async function execute(database: string, statement: string): Promise<void> {
    const { db } = await openDatabase(database);
    await sql
      .raw(statement)
      .execute(db)
      .finally(() => db.destroy());
  }

  describe('the back end contract', () => {
    const cases = backendContract(async () => {
      const { url } = await testServer({ database: await createDatabase(), guestLogin: true });
      let isOffline = false;
      return {
        connect: (account) =>
          httpBackend({
            url,
            login: guestLogin(`the guest key of ${account}`),
            fetch: (target, init) =>
              isOffline ? Promise.reject(new TypeError('offline')) : fetch(target, init),
          }),
        setOffline(offline) {
          isOffline = offline;
        },
      };
    });
    for (const { name, run } of cases) it(name, run);
  });

  describe('a write', () => {
    it('is answered with the time, and is never cached', async () => {
      const { an } = await setUp();
      const before = Date.now();
      const replies = [await an.get(), await an.put({ tag: 'a' }), await an.put({ tag: 'b' })];
      expect(replies.map(({ status, body }) => [status, body])).toMatchObject([
        [200, { copy: null }],
        [200, { stored: true }],
        [409, { reason: 'tag_mismatch' }],
      ]);
      for (const { body, headers } of replies) {
        expect(body.now).toBeGreaterThanOrEqual(before);
        expect(body.now).toBeLessThanOrEqual(Date.now());
        expect(headers.get('cache-control')).toBe('no-store');
      }
    });

    it('may be repeated, and adds no version', async () => {
      const { an, store } = await setUp();
      await an.writeVersions(1, 1);
      const repeats = await Promise.all([1, 2, 3].map(() => an.put({ tag: 'w2', expected: 'w1' })));
      expect(repeats.map(({ status }) => status)).toEqual([200, 200, 200]);
      expect((await store.versions(KEY)).map(({ tag }) => tag)).toEqual(['w2', 'w1']);
    });

    it('is not acknowledged when it reuses a tag for other text', async () => {
      const { an } = await setUp();
      await an.put({ tag: 'a' }, 'first');
      expect((await an.put({ tag: 'a' }, 'second')).status).toBe(409);
      expect((await an.get()).body.copy).toEqual({ tag: 'a', text: 'first' });
    });

    it('keeps any text, and any name, as it is', async () => {
      const { url } = await setUp();
      const odd = `'); drop table savekit_heads; -- 岛主🏠%20 "\\ $1 ?`;
      const longest = '岛'.repeat(256);
      for (const [sub, name] of [
        [odd, odd],
        [longest.slice(4), longest],
      ] as const) {
        const player = await webPlayer(url, sub);
        await player.put({ name, slot: name, tag: 'a' }, `\ufeff\0${odd}\r\n`);
        expect((await player.get({ name, slot: name })).body.copy.text).toBe(`\ufeff\0${odd}\r\n`);
      }
    });

    it('may be as large as the limit', async () => {
      const { an } = await setUp();
      const text = 'x'.repeat(4 * 2 ** 20);
      expect((await an.put({ tag: 'a' }, text)).status).toBe(200);
      expect((await an.put({ tag: 'b', expected: 'a' }, `${text}x`)).body.reason).toBe('too_large');
      expect((await an.get()).body.copy.text === text).toBe(true);
    });

    it('changes nothing when the database fails halfway, and works once it is back', async () => {
      const lines: string[] = [];
      const { an, url, database } = await setUp({ log: (line: string) => lines.push(line) });
      await an.writeVersions(1, 1);
      await execute(database, 'alter table savekit_history rename to elsewhere');
      expect(await an.put({ tag: 'w2', expected: 'w1' })).toMatchObject({
        status: 503,
        body: { reason: 'unavailable' },
      });
      expect((await an.get()).status).toBe(503);
      expect((await call(`${url}/health`)).status).toBe(503);
      expect(lines[0]).toMatch(/^PUT \/v1\/save failed: .*savekit_history/);
      await execute(database, 'alter table elsewhere rename to savekit_history');
      expect((await an.get()).body.copy.tag).toBe('w1');
      await an.writeVersions(2, 2);
      expect((await call(`${url}/health`)).status).toBe(200);
    });

    it('is not acknowledged, and leaves no version, when the statement just before the commit fails', async () => {
      const { an, database, store } = await setUp();
      await an.writeVersions(1, 1);
      const refuseTag = {
        sqlite: `create trigger refuse before update on savekit_heads when new.tag = 'bad' begin select raise(abort, 'no'); end`,
        postgres: `alter table savekit_heads add check (tag <> 'bad')`,
        mysql: `alter table savekit_heads add check (tag <> 'bad')`,
      };
      await execute(database, refuseTag[databaseKind(database)]);
      expect((await an.put({ tag: 'bad', expected: 'w1' })).status).toBe(503);
      await an.writeVersions(2, 2);
      expect((await store.versions(KEY)).map(({ tag }) => tag)).toEqual(['w2', 'w1']);
    });

    it('reaches only the player, name and slot that are spelled exactly so', async () => {
      const { url } = await setUp();
      const spellings = ['an', 'AN', 'an ', 'án'];
      for (const sub of spellings) {
        const player = await webPlayer(url, sub);
        for (const slot of spellings) await player.put({ slot, tag: 'a' }, `${sub}|${slot}`);
      }
      for (const sub of spellings) {
        const player = await webPlayer(url, sub);
        for (const slot of spellings)
          expect((await player.get({ slot })).body.copy.text).toBe(`${sub}|${slot}`);
      }
    });
  });

  describe('slots', () => {
    it('stop at the limit, while old ones and other players still take writes', async () => {
      const { an, url, store } = await setUp({ maxSlots: 2 });
      await an.writeVersions(1, 1, { slot: 'a' });
      await an.writeVersions(1, 1, { name: 'other' });
      expect(await an.put({ slot: 'c', tag: 'w1' })).toMatchObject({
        status: 403,
        body: { reason: 'too_many_slots', message: 'A player may have 2 saves' },
      });
      await an.writeVersions(2, 2, { slot: 'a' });
      await (await webPlayer(url, 'bo')).writeVersions(1, 1);
      await store.remove({ player: 'web:an', slot: 'a' });
      await an.writeVersions(1, 1, { slot: 'c' });
    });
  });

  describe('the schema', () => {
    it('is migrated once, and the saves outlive a restart', async () => {
      const { an, close, database } = await setUp();
      await an.writeVersions(1, 2);
      await close();
      const again = await testServer({ database });
      expect((await (await webPlayer(again.url)).get()).body.copy.tag).toBe('w2');
    });

    it('is refused once a newer server has migrated it', async () => {
      const { database } = await setUp();
      await execute(
        database,
        `insert into savekit_migrations values ('9999_later', '2999-01-01T00:00:00.000Z')`,
      );
      await expect(testServer({ database })).rejects.toThrow('a newer server has migrated it (9999_later)');
    });

    it('fails the health check when reads work and writes do not', async () => {
      const { an, url, database } = await setUp();
      await an.writeVersions(1, 1);
      const refuseWrites = {
        sqlite: `create trigger refuse before insert on savekit_history begin select raise(abort, 'full'); end`,
        postgres: 'alter table savekit_history add check (version < 0) not valid',
        mysql: `create trigger refuse before insert on savekit_history for each row signal sqlstate '45000'`,
      };
      await execute(database, refuseWrites[databaseKind(database)]);
      expect((await an.get()).status).toBe(200);
      expect((await call(`${url}/health`)).status).toBe(503);
    });

    it('is what the health check reads', async () => {
      const { url, database } = await setUp();
      expect(await call(`${url}/health`)).toMatchObject({ status: 200, body: { ok: true } });
      await execute(database, 'drop table savekit_heads');
      expect((await call(`${url}/health`)).status).toBe(503);
    });
  });
}

import { expect } from 'vitest';
import { playersOf } from './apps-suite';
import { testServer, testStore, webPlayer } from './client';

const AN = { player: 'web:an', name: 'island', slot: 'default' };

/** 0.1.0 wrote ten versions for one player, of which it kept eight, and one for another. */
export async function expectFirstSchemaCarriedOn(database: string): Promise<void> {
  const an = await webPlayer((await testServer({ database })).url);
  expect((await an.get()).body.copy).toEqual({ tag: 'w10', text: 'text of w10' });
  await an.writeVersions(11, 11);

  const store = await testStore({ database });
  const versions = await store.versions({ player: 'web:an' });
  expect(versions.map(({ version }) => version)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3]);
  for (const { version } of versions)
    expect((await store.read({ ...AN, version }))?.text).toBe(`text of w${version}`);
  expect(await store.read({ player: 'wechat:o-1', name: 'island', slot: '存档' })).toEqual({
    tag: 'a',
    text: '岛主🏠%20',
  });
  const [found] = await store.findPlayers('o-1');
  expect(await store.findPlayers(String(found?.shortId))).toMatchObject([{ player: 'wechat:o-1' }]);
  await store.rollback(AN, 3, { by: 'test' });
  expect((await an.get()).body.copy.text).toBe('text of w3');
  await expect(playersOf(database, null, 'one')).rejects.toThrow('players of an unknown app');
  expect(await playersOf(database, 'one')).toEqual({ one: 'wechat:o-1' });
}

/** A base and two patches, a rollback, an open grant, a device, and another player whose tokens were revoked. */
export async function expectSecondSchemaCarriedOn(database: string): Promise<void> {
  const store = await testStore({ database });
  const texts = await Promise.all(
    [1, 2, 3, 4].map(async (version) => (await store.read({ ...AN, version }))?.text),
  );
  expect(texts).toEqual(['one\n岛主🏠', 'two\n岛主🏠 gold', 'three\n岛主 gems', 'two\n岛主🏠 gold']);
  expect(await store.versions(AN, 2)).toMatchObject([{ rollbackOf: 2 }, { device: 'phone', tag: 'w3' }]);
  expect(await store.devices(AN.player)).toMatchObject([
    { device: 'phone', host: 'wechat', gameVersion: '1.0' },
  ]);
  expect((await store.audit({})).map(({ action }) => action)).toEqual(['revoke', 'grant', 'rollback']);
  const range = { from: 0, to: Number.MAX_SAFE_INTEGER, stepMs: 3_600_000 };
  expect(await store.health(range)).toMatchObject([{ metric: 'open.stored', count: 1 }]);

  const { url } = await testServer({ database });
  expect((await (await webPlayer(url, 'bo')).get()).status).toBe(401);
  const an = await webPlayer(url);
  const known = (await an.get()).body.copy.tag;
  const reply = await an.sync({ known, tag: 'w5', patch: { first: 'five', keep: 4, tail: '!' } });
  expect(reply.body).toMatchObject({ state: 'stored', grants: [{ id: 'T1', add: { gems: 5 } }] });
  expect((await an.get()).body.copy.text).toBe('five\n岛主🏠!');
}

/** The second schema's contents, after a start with the main app `one` and the further app `two`. */
export async function expectThirdSchemaCarriedOn(database: string): Promise<void> {
  expect(await playersOf(database, 'two', 'one')).toEqual({ one: 'wechat:o-1', two: 'wechat.two:o-1' });
  await expectSecondSchemaCarriedOn(database);
}

import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { temporaryFolder, testServer, versionTags, webPlayer } from '../../test/client';
import {
  expectFirstSchemaCarriedOn,
  expectSecondSchemaCarriedOn,
  expectThirdSchemaCarriedOn,
} from '../../test/frozen';
import { checkSettings } from '../settings';
import { openDatabase } from './open';
import { openStore } from './store';

it.each([
  ['0001', expectFirstSchemaCarriedOn],
  ['0002', expectSecondSchemaCarriedOn],
  ['0003', expectThirdSchemaCarriedOn],
])('opens a database of schema %s, frozen, and carries on from it', async (schema, check) => {
  const database = join(temporaryFolder(), 'saves.db');
  copyFileSync(new URL(`../../test/fixtures/schema-${schema}.db`, import.meta.url), database);
  await check(database);
});

it('syncs every commit to disk, on a file that it opens again too', async () => {
  const path = join(temporaryFolder(), 'saves.db');
  for (let opens = 0; opens < 2; opens++) {
    const { db } = await openDatabase(path);
    const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(db);
    expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
    await db.destroy();
  }
});

it('leaves everything in the one file when it closes', async () => {
  const [database, backup] = [join(temporaryFolder(), 'saves.db'), join(temporaryFolder(), 'backup.db')];
  const server = await testServer({ database });
  await (await webPlayer(server.url)).writeVersions(1, 2);
  await server.close();
  copyFileSync(database, backup);
  expect((await (await webPlayer((await testServer({ database: backup })).url)).get()).body.copy.tag).toBe(
    'w2',
  );
});

it('leaves nothing of a deleted save in its files, beside a running server', async () => {
  const database = join(temporaryFolder(), 'saves.db');
  const an = await webPlayer((await testServer({ database })).url);
  for (let version = 1; version <= 12; version++) {
    await an.put(versionTags(version), 'private '.repeat((13 - version) ** 3));
  }
  const holdsText = () =>
    [database, `${database}-wal`].some((file) => readFileSync(file).includes('private'));
  expect(holdsText()).toBe(true);
  const store = await openStore(checkSettings({ database }));
  await store.remove({ player: 'web:an' });
  await store.close();
  expect(holdsText()).toBe(false);
});

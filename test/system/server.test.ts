import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { describeApps } from '../../packages/server/test/apps-suite';
import { call, testServer, webPlayer } from '../../packages/server/test/client';
import { describeCommands } from '../../packages/server/test/commands-suite';
import { describeConsole } from '../../packages/server/test/console-suite';
import { expectFirstSchemaCarriedOn, expectSecondSchemaCarriedOn } from '../../packages/server/test/frozen';
import { describeHistory } from '../../packages/server/test/history-suite';
import { describeMemory } from '../../packages/server/test/limits-suite';
import { type Postgres, startPostgres } from '../../packages/server/test/postgres';
import { describeProcesses, expectNoLossUnderLoad } from '../../packages/server/test/process-suite';
import { describeSaves } from '../../packages/server/test/saves-suite';
import { describeSupport } from '../../packages/server/test/support-suite';

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
  return postgres.remove;
}, 120_000);

// These come first, because recovery from a crash syncs the files of every database made so far.
describe('PostgreSQL', () => {
  it('crashes under load with synchronous_commit off, and no acknowledged write is lost', async () => {
    const database = await postgres.createDatabase();
    await postgres.query(
      database,
      `alter database ${new URL(database).pathname.slice(1)} set synchronous_commit = off`,
    );
    const { url } = await testServer({ database, requestsPerMinute: 1e6 });
    await expectNoLossUnderLoad(url, 'crash', async () => {
      await postgres.crash();
      expect((await call(`${url}/health`)).status).toBe(503);
      await postgres.start();
      await vi.waitUntil(async () => (await call(`${url}/health`)).status === 200, 30_000);
      return url;
    });
  });

  it.each([
    ['0001', expectFirstSchemaCarriedOn],
    ['0002', expectSecondSchemaCarriedOn],
  ])('opens a database of schema %s, frozen, and carries on from it', async (schema, check) => {
    const database = await postgres.createDatabase();
    const dump = new URL(
      `../../packages/server/test/fixtures/schema-${schema}.postgres.sql`,
      import.meta.url,
    );
    await postgres.query(database, readFileSync(dump, 'utf8'));
    await check(database);
  });

  it('needs a secret that every instance shares', async () => {
    const database = await postgres.createDatabase();
    await expect(testServer({ database, secret: undefined })).rejects.toThrow('SAVEKIT_SECRET');
    const [first, second] = [await testServer({ database }), await testServer({ database })];
    await (await webPlayer(first.url)).writeVersions(1, 1);
    await (await webPlayer(second.url)).writeVersions(2, 2);
  });

  it('is named without its password when it does not open', async () => {
    const database = `${(await postgres.createDatabase()).replace('savekit@', 'savekit:hunter2@')}_missing`;
    await expect(testServer({ database })).rejects.toThrow(
      /^Cannot open the PostgreSQL database: database "saves_\d+_missing" does not exist$/,
    );
  });
});

describeSaves(() => postgres.createDatabase());
describeHistory(() => postgres.createDatabase());
describeSupport(() => postgres.createDatabase());
describeConsole(() => postgres.createDatabase());
describeApps(() => postgres.createDatabase());
describeCommands(() => postgres.createDatabase());
describeMemory(() => postgres.createDatabase());
describeProcesses(() => postgres.createDatabase());

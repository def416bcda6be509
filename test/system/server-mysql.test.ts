import { readFileSync } from 'node:fs';
import { settingsFromEnv } from '@savekit/server';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { describeApps } from '../../packages/server/test/apps-suite';
import { call, testServer } from '../../packages/server/test/client';
import { describeCommands } from '../../packages/server/test/commands-suite';
import { describeConsole } from '../../packages/server/test/console-suite';
import { expectSecondSchemaCarriedOn } from '../../packages/server/test/frozen';
import { describeHistory } from '../../packages/server/test/history-suite';
import { describeMemory } from '../../packages/server/test/limits-suite';
import { type Mysql, startMysql } from '../../packages/server/test/mysql';
import { describeProcesses, expectNoLossUnderLoad } from '../../packages/server/test/process-suite';
import { describeSaves } from '../../packages/server/test/saves-suite';
import { describeSupport } from '../../packages/server/test/support-suite';

let mysql: Mysql;
beforeAll(async () => {
  mysql = await startMysql();
  return mysql.remove;
}, 120_000);

describeSaves(() => mysql.createDatabase());
describeHistory(() => mysql.createDatabase());
describeSupport(() => mysql.createDatabase());
describeConsole(() => mysql.createDatabase());
describeApps(() => mysql.createDatabase());
describeCommands(() => mysql.createDatabase());
describeMemory(() => mysql.createDatabase());
describeProcesses(() => mysql.createDatabase());

describe('MySQL', () => {
  it('is killed under load, and no acknowledged write is lost', async () => {
    const { url } = await testServer({ database: await mysql.createDatabase(), requestsPerMinute: 1e6 });
    await expectNoLossUnderLoad(url, 'crash', async () => {
      await mysql.crash();
      expect((await call(`${url}/health`)).status).toBe(503);
      await mysql.start();
      await vi.waitUntil(async () => (await call(`${url}/health`)).status === 200, 30_000);
      return url;
    });
  });

  it('opens a database of schema 0002, frozen, and carries on from it', async () => {
    const database = await mysql.createDatabase();
    const dump = new URL('../../packages/server/test/fixtures/schema-0002.mysql.sql', import.meta.url);
    await mysql.query(database, readFileSync(dump, 'utf8'));
    await expectSecondSchemaCarriedOn(database);
  });

  it('finishes a migration that was cut off halfway', async () => {
    const database = await mysql.createDatabase();
    await (await testServer({ database })).close();
    await mysql.query(
      database,
      `drop table savekit_health; delete from savekit_migrations where name >= '0002_history'`,
    );
    expect((await call(`${(await testServer({ database })).url}/health`)).status).toBe(200);
  });

  it('is refused while it would not put each commit on disk', async () => {
    const database = await mysql.createDatabase();
    await mysql.query(database, 'set global innodb_flush_log_at_trx_commit = 2');
    onTestFinished(
      async () => void (await mysql.query(database, 'set global innodb_flush_log_at_trx_commit = 1')),
    );
    await expect(testServer({ database })).rejects.toThrow('innodb_flush_log_at_trx_commit is 2');
  });

  it('is not made from a mistyped address, and is named without its password', async () => {
    const database = await mysql.createDatabase();
    await expect(testServer({ database: `${database}_missing` })).rejects.toThrow(
      /^Cannot open the MySQL database: Unknown database 'saves_\d+_missing'$/,
    );
    await expect(testServer({ database, secret: undefined })).rejects.toThrow('SAVEKIT_SECRET');
  });

  it("starts from nothing but WeChat Cloud Run's variables", async () => {
    const password = 'p@ss/wo:rd#%';
    const statements = `create user run@localhost identified by '${password}'; grant all on savekit.* to run@localhost`;
    await mysql.query(await mysql.createDatabase(), statements);
    const env = { MYSQL_ADDRESS: `127.0.0.1:${mysql.port}`, MYSQL_USERNAME: 'run', MYSQL_PASSWORD: password };
    const { url } = await testServer({
      ...settingsFromEnv({ ...env, SAVEKIT_GATEWAY: 'wechat', PORT: '0' }),
      secret: undefined,
    });
    const headers = { 'x-wx-source': 'wx_client', 'x-wx-openid': 'o-1' };
    const body = JSON.stringify({
      player: 'wechat:o-1',
      name: 'island',
      slot: 'default',
      tag: 'a',
      text: '岛',
    });
    expect((await call(`${url}/v1/sync`, { method: 'POST', headers, body })).body.state).toBe('stored');
  });
});

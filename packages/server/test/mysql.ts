import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import mysql from 'mysql2/promise';
import { findProgram } from '../../../test/system/support/programs';
import { freePort, type Postgres } from './postgres';

const START_TRIES = 600;

export interface Mysql extends Postgres {
  port: number;
}

/** A MariaDB of its own, in a temporary folder and on a free loopback port, with default durability. */
export async function startMysql(): Promise<Mysql> {
  const [install, daemon] = [findProgram('mariadb-install-db'), findProgram('mariadbd')];
  const folder = mkdtempSync(join(tmpdir(), 'savekit-mysql-'));
  const log = join(folder, 'log');
  const common = ['--no-defaults', `--datadir=${join(folder, 'data')}`, `--user=${userInfo().username}`];
  const port = await freePort();
  const urlOf = (database: string): string => `mysql://root@127.0.0.1:${port}/${database}`;
  let running: ChildProcess | undefined;
  let databases = 0;

  const server: Mysql = {
    port,
    folder,
    async createDatabase() {
      const name = `saves_${++databases}`;
      await server.query(urlOf(''), `create database ${name}`);
      return urlOf(name);
    },
    async query(url, text) {
      const connection = await mysql.createConnection({ uri: url, multipleStatements: true });
      const [rows] = await connection.query(text).finally(() => connection.end());
      return rows as unknown[];
    },
    async crash() {
      if (running?.kill('SIGKILL')) await once(running, 'exit');
    },
    async start() {
      const place = [`--port=${port}`, '--bind-address=127.0.0.1', `--socket=${join(folder, 'socket')}`];
      running = spawn(daemon, [...common, ...place, `--log-error=${log}`], { stdio: 'ignore' });
      for (let tries = 0; tries < START_TRIES && running.exitCode === null; tries++) {
        if (await server.query(urlOf(''), 'select 1').catch(() => delay(100))) return;
      }
      throw new Error(`MariaDB did not start: ${readFileSync(log, 'utf8')}`);
    },
    remove: () => server.crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
  await promisify(execFile)(install, [
    ...common,
    '--auth-root-authentication-method=normal',
    '--skip-test-db',
  ]);
  await server.start();
  return server;
}

import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram } from '../../../test/system/support/programs';

export interface Postgres {
  /** Where its files are, and where its processes run. */
  folder: string;
  /** The address of a new, empty database. */
  createDatabase(): Promise<string>;
  query(url: string, text: string): Promise<unknown[]>;
  /** Stops every process with no checkpoint, so that the next start has to recover from the log. */
  crash(): Promise<void>;
  start(): Promise<void>;
  /** Stops it and deletes its files. */
  remove(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A PostgreSQL of its own, in a temporary folder and on a free loopback port, with default durability. */
export async function startPostgres(): Promise<Postgres> {
  const [initdb, pgCtl] = [findProgram('initdb'), findProgram('pg_ctl')];
  const folder = mkdtempSync(join(tmpdir(), 'savekit-postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(program, ['-D', join(folder, 'data'), ...args], { ...user, cwd: folder });
  };
  const port = await freePort();
  const urlOf = (database: string): string => `postgres://savekit@127.0.0.1:${port}/${database}`;
  let databases = 0;

  const postgres: Postgres = {
    folder,
    async createDatabase() {
      const name = `saves_${++databases}`;
      await postgres.query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async query(url, text) {
      const client = new pg.Client(url);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
    crash: () => run(pgCtl, 'stop', '--mode=immediate'),
    start: () =>
      run(
        pgCtl,
        'start',
        '--log=log',
        '--timeout=300',
        `--options=-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`,
      ),
    remove: () => postgres.crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
  await run(initdb, '--username=savekit', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  await postgres.start();
  return postgres;
}

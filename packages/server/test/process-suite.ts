import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { makePatch } from '@savekit/cloud';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  type Reply,
  type SaveClient,
  SECRET,
  temporaryFolder,
  testServer,
  versionTags,
  webPlayer,
  webToken,
} from './client';
import { compileProgram, type Program } from './process';

const WRITERS = 24;

/** As a cloud copy grows: a first line that changes, a base that stays, and a line for each version. */
function textOf(sub: string, version: number): string {
  const lines = Array.from({ length: version }, (_, index) => `\n岛 ${index}`);
  return `${sub} ${version}\n${sub.padEnd(10_000, '.')}${lines.join('')}`;
}

/** Mostly patches, and now and then a whole text as 0.1.0 sends it. */
function upload(player: SaveClient, sub: string, version: number): Promise<Reply> {
  const text = textOf(sub, version);
  if (version % 5 === 1) return player.put(versionTags(version), text);
  const patch = makePatch(textOf(sub, version - 1), text);
  return player.sync({ known: `w${version - 1}`, tag: `w${version}`, patch });
}

/**
 * Keeps many players writing, calls `interrupt` in the midst of it, and then checks through the server that it
 * returns that each save is its last acknowledged write or the one in flight.
 */
export async function expectNoLossUnderLoad(
  url: string,
  group: string,
  interrupt: () => Promise<string>,
): Promise<void> {
  const acknowledged = new Map(Array.from({ length: WRITERS }, (_, index) => [`${group}-${index}`, 0]));
  const writers = [...acknowledged.keys()].map(async (sub) => {
    const player = await webPlayer(url, sub);
    for (let version = 1; ; version++) {
      const reply = await upload(player, sub, version).catch(() => null);
      if (reply?.status !== 200) return reply?.status ?? 'no answer';
      acknowledged.set(sub, version);
    }
  });
  await vi.waitUntil(() => Math.min(...acknowledged.values()) >= 10, { timeout: 50_000, interval: 3 });
  const urlAfter = await interrupt();
  for (const ending of await Promise.all(writers)) expect([503, 'no answer']).toContain(ending);

  for (const [sub, last] of acknowledged) {
    const player = await webPlayer(urlAfter, sub);
    const { tag, text } = (await player.get()).body.copy;
    const version = Number(tag.slice(1));
    expect([last, last + 1]).toContain(version);
    expect(text).toBe(textOf(sub, version));
    await player.writeVersions(version + 1, version + 1);
  }
}

/** The server as real processes, on whichever database. */
export function describeProcesses(createDatabase: () => Promise<string>): void {
  let program: Program;
  beforeAll(() => {
    program = compileProgram('src/main.ts');
    return program.dispose;
  });

  const envOf = (database: string) => ({
    DATABASE_URL: database,
    SAVEKIT_SECRET: SECRET,
    SAVEKIT_REQUESTS_PER_MINUTE: '1000000',
    SAVEKIT_MAX_SLOTS: '3',
  });

  async function listen(database: string) {
    const server = await program.listen(envOf(database));
    onTestFinished(async () => void (await server.stop('SIGKILL')));
    return server;
  }

  describe('two instances, started together on an empty database', () => {
    async function startTwo(): Promise<string[]> {
      const database = await createDatabase();
      return (await Promise.all([listen(database), listen(database)])).map(({ url }) => url);
    }

    it('give a race on one save exactly one winner', async () => {
      const urls = await startTwo();
      const race = async (sub: string): Promise<void> => {
        const devices = await Promise.all([...urls, ...urls].map((url) => webPlayer(url, sub)));
        let last = {};
        for (let round = 0; round < 15; round++) {
          const replies = await Promise.all(
            devices.map((device, index) => device.put({ tag: `r${round}.${index}`, ...last })),
          );
          const statuses = replies.map(({ status }) => status);
          expect([...statuses].sort()).toEqual([200, 409, 409, 409]);
          const tag = `r${round}.${statuses.indexOf(200)}`;
          expect((await devices[round % 2]?.get())?.body.copy).toEqual({ tag, text: `text of ${tag}` });
          last = { expected: tag };
        }
      };
      await Promise.all(['an', 'bo', 'chen', 'di', 'en', 'fang'].map(race));
    });

    it('give a race of patches exactly one winner, and the others its patch', async () => {
      const urls = await startTwo();
      const race = async (sub: string): Promise<void> => {
        const devices = await Promise.all([...urls, ...urls].map((url) => webPlayer(url, sub)));
        await devices[0]?.sync({ tag: 'r', text: 'first\nbase' });
        let [known, rest] = ['r', 'base'];
        for (let round = 0; round < 15; round++) {
          const patchOf = (index: number) => ({ first: 'first', keep: rest.length, tail: `${index}` });
          const replies = await Promise.all(
            devices.map((device, index) =>
              device.sync({ known, tag: `r${round}.${index}`, patch: patchOf(index) }),
            ),
          );
          const winner = replies.findIndex(({ body }) => body.state === 'stored');
          known = `r${round}.${winner}`;
          const lost = replies.filter((_, index) => index !== winner).map(({ body }) => body.copy);
          expect(lost).toEqual(Array(3).fill({ tag: known, patch: patchOf(winner) }));
          rest += winner;
        }
        expect((await devices[1]?.get())?.body.copy.text).toBe(`first\n${rest}`);
      };
      await Promise.all(['an', 'bo', 'chen', 'di'].map(race));
    });

    it('hold the slot limit between them', async () => {
      const urls = await startTwo();
      for (const sub of ['an', 'bo', 'chen', 'di', 'en']) {
        const devices = await Promise.all(
          [...urls, ...urls, ...urls, ...urls].map((url) => webPlayer(url, sub)),
        );
        const replies = await Promise.all(
          devices.map((device, slot) => device.put({ slot: `${slot}`, tag: 'a' })),
        );
        expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 403, 403, 403, 403, 403]);
      }
    });
  });

  describe('stopping', () => {
    it('by SIGKILL under load loses no acknowledged write', async () => {
      const database = await createDatabase();
      let server = await listen(database);
      for (const kill of ['first', 'second', 'third']) {
        await expectNoLossUnderLoad(server.url, kill, async () => {
          await server.stop('SIGKILL');
          server = await listen(database);
          return server.url;
        });
      }
    });

    it('by SIGTERM under load ends cleanly', async () => {
      const database = await createDatabase();
      const server = await listen(database);
      await expectNoLossUnderLoad(server.url, 'term', async () => {
        expect(await server.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
        return (await listen(database)).url;
      });
    });

    it('lets an upload that has begun finish', async () => {
      const database = await createDatabase();
      const server = await testServer({ database });
      const upload = request(`${server.url}/v1/save?player=web:an&name=island&slot=default&tag=a`, {
        method: 'PUT',
        headers: { authorization: `Bearer ${await webToken({ sub: 'an' })}`, expect: '100-continue' },
      });
      await once(upload, 'continue');
      const closed = server.close();
      await expect(fetch(`${server.url}/health`)).rejects.toThrow();
      const [response] = await once(upload.end('late but whole'), 'response');
      expect(response.resume().statusCode).toBe(200);
      await closed;
      const again = await webPlayer((await testServer({ database })).url);
      expect((await again.get()).body.copy.text).toBe('late but whole');
    });
  });

  describe("the operator's commands, beside a running server", () => {
    async function setUp() {
      const database = await createDatabase();
      const { url } = await testServer({ database });
      const [an, bo] = [await webPlayer(url), await webPlayer(url, 'bo')];
      await an.writeVersions(1, 3);
      await an.put({ slot: '存档\x1b[2J', tag: 'a' }, '岛主🏠%20');
      await bo.writeVersions(1, 1);
      return { an, bo, run: (...args: string[]) => program.run(args, { DATABASE_URL: database }) };
    }

    it('list versions', async () => {
      const { run } = await setUp();
      const rows = JSON.parse((await run('list', 'web:an', '--slot', 'default', '--json')).stdout);
      expect(rows).toMatchObject(
        [3, 2, 1].map((version) => ({ player: 'web:an', version, tag: `w${version}`, bytes: 10 })),
      );
      expect(Date.now() - Date.parse(rows[0].savedAt)).toBeLessThan(600_000);
      const table = (await run('list')).stdout;
      expect(table).toContain('web:bo');
      expect(table).toContain('存档\\x1B[2J');
      expect((await run('list', '--limit', '2')).stderr).toContain('Only the first 2');
    });

    it('export the exact text of one version', async () => {
      const { run } = await setUp();
      expect((await run('export', 'web:bo')).stdout).toBe('text of w1');
      expect((await run('export', 'web:an', '--slot', 'default', '--version', '2')).stdout).toBe(
        'text of w2',
      );
      expect(await run('export', 'web:an')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('Several saves'),
      });
      expect(await run('export', 'an')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('Nothing matches'),
      });
      const file = join(temporaryFolder(), 'copy.txt');
      expect((await run('export', 'web:an', '--slot', '存档\x1b[2J', '--out', file)).code).toBe(0);
      expect((await run('export', 'web:bo', '--out', file)).stderr).toContain('already exists');
      expect(readFileSync(file, 'utf8')).toBe('岛主🏠%20');
    });

    it('delete only what is named, and only with --yes', async () => {
      const { run, an, bo } = await setUp();
      const save = ['delete', 'web:an', '--slot', 'default'];
      expect((await run(...save)).code).toBe(1);
      expect((await run(...save, '--version', '3', '--yes')).stderr).toContain('is the latest');
      expect((await run(...save, '--version', '2', '--yes')).stdout).toBe('Versions deleted: 1\n');
      expect((await an.get()).body.copy.tag).toBe('w3');
      expect(await run(...save, '--yes')).toMatchObject({
        stdout: 'Versions deleted: 2\n',
        stderr: expect.stringContaining('upload them again'),
      });
      expect((await an.get()).body.copy).toBeNull();
      expect((await run('delete', 'web:an', '--yes')).stdout).toBe('Versions deleted: 1\n');
      expect((await bo.get()).body.copy.tag).toBe('w1');
      await an.writeVersions(1, 1);
    });
  });
}

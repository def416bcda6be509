import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { call, logIn, saveClient, temporaryFolder, testServer } from '../test/client';
import { compileProgram, type Program } from '../test/process';

let program: Program;
beforeAll(() => {
  program = compileProgram('src/main.ts');
  return program.dispose;
});

const GUESTS = { SAVEKIT_GUEST_LOGIN: '1' };

it('starts on loopback with no set-up', async () => {
  const server = await program.listen({}, temporaryFolder());
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await call(`${server.url}/health`)).body.ok).toBe(true);
  expect(await server.stop('SIGINT')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Logins: web tokens\n'),
  });
});

it('makes a private secret that outlives a restart, and that no other server has', async () => {
  const folder = temporaryFolder();
  const first = await program.listen(GUESTS, folder);
  const { body: session } = await logIn(first.url, 'guest', 'a guest key for the tests');
  await saveClient(first.url, session).writeVersions(1, 1);
  await first.stop('SIGTERM');
  expect(statSync(join(folder, 'savekit.sqlite.secret')).mode & 0o777).toBe(0o600);

  const [again, elsewhere] = await Promise.all([
    program.listen({}, folder),
    program.listen({}, temporaryFolder()),
  ]);
  expect((await saveClient(again.url, session).get()).body.copy.tag).toBe('w1');
  expect((await saveClient(elsewhere.url, session).get()).status).toBe(401);
});

it.each([
  ['savekit.sqlite.secret', '', /savekit\.sqlite\.secret holds fewer than 32 characters/],
  [
    'savekit.sqlite',
    'not a database, '.repeat(100),
    /^Cannot open savekit\.sqlite: file is not a database\n$/,
  ],
])('does not start over a bad %s', async (file, text, message) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, file), text);
  expect(await program.run([], { PORT: '0' }, folder)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});

it('names a port that is taken, a missing folder and a mistyped command', async () => {
  const { port } = new URL((await testServer()).url);
  const folder = temporaryFolder();
  expect((await program.run([], { PORT: port }, folder)).stderr).toContain(
    `address already in use 127.0.0.1:${port}`,
  );
  expect((await program.run([], { PORT: '0', DATABASE_URL: 'no/saves.db' }, folder)).stderr).toBe(
    'Cannot open no/saves.db: its folder does not exist\n',
  );
  expect((await program.run(['lsit'], { PORT: '0' }, folder)).stderr).toContain('Did you mean list?');
});

it("creates no database for an operator's command", async () => {
  const folder = temporaryFolder();
  expect(await program.run(['list'], {}, folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no database'),
  });
  expect(readdirSync(folder)).toEqual([]);
});

it.each([
  ['grant an --id T1 --payload 1 --payload 2 --yes', 'only once'],
  ['delete an --note --slot=second --yes', 'the value is missing'],
])('refuses "%s", which would do something else than was meant', async (line, fault) => {
  expect(await program.run(line.split(' '), {})).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(fault),
  });
});

import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { logIn, saveClient } from './client';
import { compileProgram, type Program } from './process';
import { farmDevice, MEI, signedIn, supportedServer } from './support-desk';

const failure = (text: string) => ({ code: 1, stderr: expect.stringContaining(text) });

/** What the operator's commands do on every database, as processes beside a running server. */
export function describeCommands(createDatabase: () => Promise<string>): void {
  let program: Program;
  beforeAll(() => {
    program = compileProgram('src/main.ts');
    return program.dispose;
  });

  /** A player whose save went from level 10 to level 20, and then back to level 1. */
  async function ticket() {
    const database = await createDatabase();
    const { url } = await supportedServer({ database });
    const phone = await farmDevice(url);
    await phone.play((data) => (data.level = 10));
    await phone.play((data) => (data.level = 20));
    await sleep(5);
    const whileGood = new Date().toISOString();
    await sleep(5);
    await phone.play((data) => (data.level = 1));
    const run = (...args: string[]) => program.run(args, { DATABASE_URL: database });
    const json = async (...args: string[]) => JSON.parse((await run(...args, '--json')).stdout);
    return { url, database, phone, whileGood, shortId: await phone.shortId(), run, json };
  }

  it('finds a player, shows the history, revokes the tokens, and logs who did each', async () => {
    const { url, phone, shortId, run, json } = await ticket();
    const { player } = phone.key;
    expect((await run('find', ...shortId.split('-'))).stdout).toContain(player);
    expect((await json('history', shortId)).versions.map(({ version }) => version)).toEqual([3, 2, 1]);

    const stolen = saveClient(url, (await logIn(url, 'guest', 'the guest key of an')).body);
    expect(await run('revoke', player)).toMatchObject(failure('Add --yes'));
    expect((await stolen.get()).status).toBe(200);
    expect((await run('revoke', shortId, '--yes', '--by', 'bo', '--note', 'T9')).code).toBe(0);
    expect((await stolen.get()).status).toBe(401);
    await phone.play((data) => data.level++);

    const entries = await json('audit', shortId);
    expect(entries.map(({ action }) => action)).toEqual(['revoke', 'history', 'find']);
    expect(entries[0]).toMatchObject({ by: 'cli:bo', details: { note: 'T9' } });
  });

  describe('rollback', () => {
    it('goes to a time only with --yes, stops unsynced play when repeated, and is undone as it says', async () => {
      const { phone, whileGood, shortId, run } = await ticket();
      const levelAfterSync = () => phone.play().then(() => phone.save.data.level);
      expect(await run('rollback', shortId, '--to', whileGood)).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('back to version 2'),
      });
      expect(await levelAfterSync()).toBe(1);

      await run('rollback', shortId, '--to', whileGood, '--yes');
      expect(await levelAfterSync()).toBe(20);
      phone.save.data.level = 2;
      const { stdout } = await run('rollback', shortId, '--to', whileGood, '--yes');
      expect(await levelAfterSync()).toBe(20);

      const undo = /--version \d+/.exec(stdout)?.[0].split(' ') ?? [];
      expect((await run('rollback', shortId, ...undo, '--yes')).code).toBe(0);
      expect(await levelAfterSync()).toBe(1);
    });

    it('never guesses the player, the save or the version', async () => {
      const { url, phone, run, json } = await ticket();
      const { player } = phone.key;
      const rollBack = (...args: string[]) => run('rollback', ...args, '--yes');
      expect(await rollBack(player.slice(0, -1), '--version', '1')).toMatchObject(failure('No player has'));
      expect(await rollBack(player)).toMatchObject(failure('either --to'));
      expect(await rollBack(player, '--to', '2020-01-01T00:00Z')).toMatchObject(
        failure('The oldest is version 1'),
      );
      const inBeijing = new Date(Date.now() + 8 * 3_600_000).toISOString();
      expect(await rollBack(player, '--to', inBeijing)).toMatchObject(failure('is in the future'));
      await (await farmDevice(url, { slot: 'second\x1b[2J' })).play((data) => data.level++);
      expect(await rollBack(player, '--version', '1')).toMatchObject(failure('--slot "second\\u001b[2J"'));
      expect((await run('history', player)).stdout).not.toContain('\x1b[2J');
      expect((await json('history', player)).versions).toHaveLength(4);
    });

    it('refuses a version that no device could open', async () => {
      const { url, phone, shortId, run, json } = await ticket();
      const client = saveClient(url, (await logIn(url, 'guest', 'the guest key of an')).body);
      const { tag, text } = (await client.get(phone.key)).body.copy;
      await client.put({ ...phone.key, tag: 'cut', expected: tag }, text.slice(0, -9));
      expect((await run('rollback', shortId, '--version', '2', '--yes')).code).toBe(0);
      expect(await run('rollback', shortId, '--version', '4', '--yes')).toMatchObject(
        failure('No device could open'),
      );
      expect((await json('history', shortId)).versions).toHaveLength(5);
    });
  });

  it('takes neither an unused database nor a mistyped id for an empty answer', async () => {
    const { stderr } = await program.run(['audit'], { DATABASE_URL: await createDatabase() });
    expect(stderr).toContain('Set DATABASE_URL as for the server');
    const { shortId, run } = await ticket();
    expect(await run('audit', shortId.slice(1))).toMatchObject(failure('No player has'));
    expect(await run('history', shortId, '--slot', 'typo')).toMatchObject(failure('--slot "default"'));
    expect(await run('cancel-grant', shortId, '--id', 'typo')).toMatchObject(failure('has no grant'));
  });

  describe('grant', () => {
    it('arrives once however often it is given, and a rollback says that it takes the grant back', async () => {
      const { phone, shortId, run, json } = await ticket();
      const grant = (amount: number) =>
        run(
          'grant',
          shortId,
          '--id',
          'T123',
          '--add',
          `purse.gems=${amount}`,
          '--add',
          'purse.coins=-2',
          '--yes',
        );
      expect((await grant(500)).code).toBe(0);
      await phone.play();
      expect(await grant(500)).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('exists already, and is applied'),
      });
      expect((await grant(600)).code).toBe(1);
      expect((await run('grant', shortId, '--id', 'T123', '--add', 'level=1')).stdout).toContain(
        'would grant nothing',
      );
      await phone.play();
      expect(phone.save.data.purse).toEqual({ gems: 500, coins: -2 });
      expect(await run('grant', shortId, '--id', 'T123\r', '--add', 'purse.gems=500', '--yes')).toMatchObject(
        failure('white space'),
      );

      phone.save.once('order:7', (data) => data.level++);
      await phone.play();
      expect((await run('rollback', shortId, '--version', '2', '--yes')).stdout).toContain(
        'loses these grants: ["T123"]\nThe player loses these orders and one-time rewards: ["order:7"]',
      );
      expect((await json('history', shortId)).grants).toMatchObject([{ id: 'T123', state: 'taken_back' }]);
      expect(await grant(500)).toMatchObject(failure('is taken back'));
    });

    it('reports a path that is no number: at once, or from the device after --force', async () => {
      const { phone, shortId, run, json } = await ticket();
      const grant = (...more: string[]) =>
        run('grant', shortId, '--id', 'T1', '--add', 'nickname=5', '--yes', ...more);
      expect(await grant()).toMatchObject(
        failure('"nickname" is not a number in the player\'s latest save: it is text'),
      );
      expect((await json('history', shortId)).grants).toEqual([]);
      expect((await grant('--force')).code).toBe(0);
      await phone.play();
      expect(await grant()).toMatchObject(failure('is refused. The device said'));
      expect(phone.save.data.nickname).toBe('Xiao Ming');
    });

    it('carries a payload to onGrant, unless it is cancelled first', async () => {
      const { url, shortId, run } = await ticket();
      for (const id of ['kept', 'cancelled'])
        await run('grant', shortId, '--id', id, '--payload', `{"hero":"${id}"}`, '--yes');
      await run('cancel-grant', shortId, '--id', 'cancelled', '--yes');
      const tablet = await farmDevice(url, { onGrant: (data, payload) => data.gifts.push(payload) });
      await tablet.play();
      expect(tablet.save.data.gifts).toEqual([{ hero: 'kept' }]);
    });
  });

  it('starts the console alone, on the database of a running server', async () => {
    const { database, shortId } = await ticket();
    const env = { DATABASE_URL: database, SAVEKIT_CONSOLE_KEYS: `mei:${MEI.key}`, SAVEKIT_CONSOLE_PORT: '0' };
    const alone = await program.listen(env, undefined, ['console']);
    expect((await (await signedIn(alone.url))(`players?query=${shortId}`)).body).toHaveLength(1);
    expect((await alone.stop('SIGTERM')).code).toBe(0);
    expect(await program.run(['console'], { DATABASE_URL: database })).toMatchObject(
      failure('SAVEKIT_CONSOLE_KEYS'),
    );
  });
}

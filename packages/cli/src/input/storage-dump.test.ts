import { readdirSync } from 'node:fs';
import { defineSave, memoryHost, openSave, readCode } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { runJson, workspace } from '../fixtures/workspace';
import { runCli } from '../program';

const gameWith = (adopt) =>
  `export default { name: 'g', version: 1, defaults: () => ({ gold: 0, bag: [] }), ${adopt} };`;
const MANY_KEYS = gameWith(`adopt: (old) =>
  ({ version: 1, data: { gold: Number(old.get('gold') ?? 0), bag: JSON.parse(old.get('bag') ?? '[]') } })`);
const PER_USER = gameWith(`adopt(old, slot) {
  const text = old.get('u' + slot + '_save');
  return text === null ? null : { version: 1, data: JSON.parse(text) };
}`);

async function packed(module, dump, ...args) {
  const path = workspace({ 'g.mjs': module, 'dump.json': dump });
  const result = await runJson('pack', path('g.mjs'), path('dump.json'), ...args);
  return result.ok ? readCode(result.code).snapshot.data : result;
}

describe('a dump of old storage', () => {
  it.each([
    ['texts', { gold: '86', bag: '["gem"]', sdk: 'x', version: '1.2.0' }],
    ['values, as WeChat keeps them', { gold: 86, bag: ['gem'], gone: null }],
    [
      'pairs',
      [
        ['gold', '86'],
        ['bag', '["gem"]'],
      ],
    ],
    [
      'rows',
      [
        { key: 'gold', value: '86' },
        { key: 'bag', data: ['gem'] },
      ],
    ],
    ['a key named version', { gold: 86, bag: '["gem"]', version: 7 }, '--shape', 'storage'],
  ])('goes through adopt when it holds %s', async (_, dump, ...args) => {
    expect(await packed(MANY_KEYS, dump, ...args)).toEqual({ gold: 86, bag: ['gem'] });
  });

  it('is not a save whose version became text', async () => {
    expect(await packed(MANY_KEYS, { version: '1', gold: 5, pets: ['cat'] })).toMatchObject({
      reason: 'unversioned',
    });
  });

  it('is not a file in which adopt reads nothing', async () => {
    expect(await packed(MANY_KEYS, { coins: 1 })).toMatchObject({ exitCode: 1, reason: 'unversioned' });
    expect(await packed(MANY_KEYS, { coins: 1 }, '--shape', 'storage')).toMatchObject({ reason: 'no_state' });
  });

  const users = { u1_save: '{"gold":1}', 'u../B_save': '{"gold":2}', u3_save: '{"gold"' };

  it('gives a row and a recorded result for each slot', async () => {
    const path = workspace({ 'g.mjs': PER_USER, 'saves/dump.json': users });
    const { exitCode, files } = await runJson('migrate', path('g.mjs'), path('saves'), '--record');
    expect(exitCode).toBe(1);
    expect(files).toMatchObject([
      { slot: '1', kind: 'adopted' },
      { slot: '../B', kind: 'adopted' },
      { slot: '3', reason: 'adopt_failed' },
    ]);
    expect(readdirSync(path('saves'))).toEqual([
      'dump.(46)(46)(47)(66).expected.json',
      'dump.1.expected.json',
      'dump.json',
    ]);
  });

  it('needs --slot for one save of several', async () => {
    expect(await packed(PER_USER, users)).toMatchObject({
      exitCode: 2,
      message: expect.stringContaining('--slot: "1"'),
    });
    expect(await packed(PER_USER, users, '--slot', '../B')).toMatchObject({ gold: 2 });
    expect(await packed(PER_USER, users, '--slot', '9')).toMatchObject({ reason: 'adopt_failed' });
    expect(await packed(PER_USER, '{"gold":4}', '--adopt', 'u7_save')).toMatchObject({ gold: 4 });
  });
});

describe("a dump of savekit's keys", () => {
  const host = memoryHost();
  for (const [name, slot, gold] of [
    ['g', 'default', 1],
    ['g', '1', 2],
    ['farm', 'x', 3],
  ]) {
    const { save } = openSave(host, defineSave({ name, version: 1, defaults: () => ({ gold: 0 }) }), {
      slot,
    });
    save.data.gold = gold;
    save.close();
  }
  const dump = {
    u1_save: '{"gold":99}',
    ...Object.fromEntries(host.kv.keys().map((key) => [key, host.kv.get(key)])),
  };

  it("gives this game's slots, and not an old save that was taken over", async () => {
    const path = workspace({ 'g.mjs': PER_USER, 'dump.json': dump });
    const { exitCode, files } = await runJson('migrate', path('g.mjs'), path('dump.json'));
    expect([exitCode, files.map((row) => `${row.kind} ${row.slot}`)]).toEqual([
      0,
      ['storage 1', 'storage default'],
    ]);
    expect(await packed(PER_USER, dump, '--slot', '1')).toMatchObject({ gold: 2 });
  });

  it('can be inspected with no definition', async () => {
    const file = workspace({ 'dump.json': dump })('dump.json');
    expect(await runJson('inspect', file)).toMatchObject({ reason: 'usage' });
    expect((await runJson('inspect', file, '--slot', 'x')).save.data).toEqual({ gold: 3 });
    expect((await runCli(['inspect', file, '--slot', 'x'])).stdout).toMatch(
      /^Storage dump of "farm"\n\nSlot "x"\./,
    );
  });
});

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { memoryBackend, syncSave } from '@savekit/cloud';
import {
  checksum,
  defineSave,
  exportCode,
  memoryHost,
  openSave,
  previewCode,
  supportCode,
} from '@savekit/core';
import { describe, expect, it } from 'vitest';
import island, { Big } from './fixtures/island';
import { ISLAND, runJson, workspace } from './fixtures/workspace';
import { runCli } from './program';

function saveWith(progress = {}, host = memoryHost()) {
  const { save } = openSave(host, island, { autosaveMs: 0 });
  save.on('problem', () => {});
  Object.assign(save.data, progress);
  save.flush();
  return save;
}

const richProgress = () => ({
  gold: 500,
  bag: {},
  values: [
    -0,
    NaN,
    -Infinity,
    undefined,
    10n ** 30n,
    new Date(5),
    new Set([1]),
    new Map([[{}, 2]]),
    new Uint8Array([1]),
  ],
  big: new Big('12'),
  text: '岛主🏠\ud83c\0',
  lookalike: JSON.parse('{"__proto__":1,"~a":"~NaN","list":["~#Date",5]}'),
});

const imported = (code) => previewCode(saveWith(), code).data;

describe('savekit inspect', () => {
  it('shows what a code holds and which fields take the room', async () => {
    const code = exportCode(saveWith({ gold: 500, bag: {}, stats: { taps: 1, log: Array(500).fill(10) } }));
    const { save, ...rest } = await runJson('inspect', code);
    expect(rest).toMatchObject({ exitCode: 0, kind: 'export', name: 'island' });
    expect(save).toMatchObject({ version: 3, deleted: [['bag', 'sword']], data: { gold: 500 } });
    expect(save.fields.slice(0, 2)).toMatchObject([{ path: 'stats' }, { path: 'stats.log', bytes: 1501 }]);
    const { stdout } = await runCli(['inspect', ...code.match(/.{1,50}/g)]);
    expect(stdout).toMatch(/\| gold +\| +3 \| +0 \| 500 /);
  });

  it('shows which copies are damaged, and offers each readable state', async () => {
    const host = memoryHost();
    const save = saveWith({ gold: 500 }, host);
    save.reset();
    save.close();
    const heads = host.kv.keys().filter((key) => /:h\d$/.test(key));
    for (const key of heads) host.kv.set(key, host.kv.get(key).slice(0, -1));
    const path = workspace({ 'code.txt': supportCode(openSave(host, island)) });

    const { support } = await runJson('inspect', path('code.txt'), '--raw', path('raw.json'));
    expect(support.failure.reason).toBe('damaged');
    expect(
      support.keys
        .filter((key) => key.state === 'damaged')
        .map(({ key }) => key)
        .sort(),
    ).toEqual(heads.sort());
    expect(JSON.parse(readFileSync(path('raw.json'), 'utf8'))[heads[0]]).toBe(host.kv.get(heads[0]));
    const { id } = support.states.find((state) => state.cause === 'reset');
    expect(imported((await runJson('pack', ISLAND, path('code.txt'), '--state', id)).code).gold).toBe(500);
    expect(await runJson('inspect', path('code.txt'), '--state', 'nope')).toMatchObject({
      exitCode: 1,
      reason: 'no_state',
    });
  });

  it('shows the old keys of a failed takeover, which pack takes over with a fixed adopt', async () => {
    const host = memoryHost();
    host.kv.set('save', '{"coins":86}');
    const broken = defineSave({ ...island, adopt: (old) => JSON.parse(`${old.get('save')}!`) });
    const code = supportCode(openSave(host, broken));
    expect(await runJson('inspect', code)).toMatchObject({
      exitCode: 0,
      save: null,
      support: { oldKeys: [{ key: 'save', text: '{"coins":86}' }] },
    });
    expect(imported((await runJson('pack', ISLAND, code)).code).gold).toBe(86);
  });

  it('refuses a head that passes its checksum but is no head, and still writes the raw text', async () => {
    const host = memoryHost();
    const save = saveWith({}, host);
    const forged = `${checksum('nonsense').toString(16).padStart(8, '0')}\nnonsense`;
    host.kv.set('savekit:island:default:h0', forged);
    const path = workspace();
    expect(await runJson('inspect', supportCode(save), '--raw', path('raw.json'))).toMatchObject({
      exitCode: 1,
      reason: 'damaged',
    });
    expect(readFileSync(path('raw.json'), 'utf8')).toContain('nonsense');
  });

  it("prints a player's control characters as text", async () => {
    const { stdout } = await runCli(['inspect', exportCode(saveWith({ '\x1b[2J|\n': '\x9b\u202e' }))]);
    expect(stdout).toContain('\\u001b[2J\\|\\u000a');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  it('tells a cut code from a missing file, and overwrites no file', async () => {
    const code = exportCode(saveWith());
    const path = workspace({ 'edited.json': 'an hour of work' });
    expect(await runJson('inspect', code.slice(0, -5))).toMatchObject({ exitCode: 1, reason: 'cut' });
    expect(await runJson('inspect', path('nope.txt'))).toMatchObject({
      exitCode: 2,
      message: `${path('nope.txt')}: no such file or directory.`,
    });
    expect(await runJson('inspect', code, '--out', path('edited.json'))).toMatchObject({
      exitCode: 2,
      reason: 'unwritable',
    });
    expect(readFileSync(path('edited.json'), 'utf8')).toBe('an hour of work');
  });
});

describe('savekit pack', () => {
  async function cloudCopy(save) {
    const backend = memoryBackend();
    await syncSave(save, { backend, account: 'player-1', everyMs: 0 }).now();
    return (await backend.pull()).text;
  }

  it.each([
    ['an export code', exportCode],
    ['a support code', supportCode],
    ['a cloud copy', cloudCopy],
  ])('keeps every value and deleted default of %s, directly and through an edit', async (_, textOf) => {
    const save = saveWith(richProgress());
    const path = workspace({ 'in.txt': await textOf(save) });
    expect(imported((await runJson('pack', ISLAND, path('in.txt'))).code)).toStrictEqual(save.data);

    await runCli(['inspect', path('in.txt'), '--out', path('save.json')]);
    const edited = readFileSync(path('save.json'), 'utf8').replace('"gold": 500', '"gold": 900');
    writeFileSync(path('save.json'), `\ufeff${edited.replaceAll('\n', '\r\n')}`);
    const { stdout } = await runCli(['pack', ISLAND, path('save.json')]);
    expect(imported(stdout)).toStrictEqual({ ...save.data, gold: 900 });
  });

  it("migrates plain JSON, and says where the game's rules overrode it", async () => {
    const path = workspace({ 'save.json': { version: 1, coins: 5, level: 5000 } });
    const { stdout, stderr } = await runCli(['pack', ISLAND, path('save.json')]);
    expect(imported(stdout)).toMatchObject({ gold: 5, level: 999 });
    expect(stderr).toContain('changed or dropped: level');
  });

  it.each([
    [1, 'belongs to "farm"', { name: 'farm' }],
    [1, 'lots', { data: { gold: 'lots' } }],
    [2, '"gold" is outside "data"', { gold: 5 }],
    [2, 'write "~~hi~"', { data: { motto: '~hi~' } }],
    [2, '"deleted" must be', { deleted: ['bag.sword'] }],
  ])('exits with %i and prints no code for a bad edit: %s', async (exitCode, cause, edit) => {
    const path = workspace({
      'save.json': { format: 'savekit-editable-1', name: 'island', version: 3, data: {}, ...edit },
    });
    expect(await runCli(['pack', ISLAND, path('save.json')])).toEqual({
      exitCode,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('the definition', () => {
  const game = (name) => `{ name: '${name}', version: 1, defaults: () => ({}) }`;
  const packWith = (files, ...args) => {
    const path = workspace({ ...files, 'save.json': { version: 1 } });
    return runJson('pack', path(Object.keys(files)[0]), path('save.json'), ...args);
  };

  it.each([
    [
      'a named export',
      { 'g.mjs': `import { defineSave } from '@savekit/core'; export const g = defineSave(${game('g')});` },
    ],
    ['CommonJS', { 'g.cjs': `module.exports = require('@savekit/core').defineSave(${game('g')});` }],
    ['a named CommonJS export', { 'g.js': `exports.g = ${game('g')};` }],
    ['the default of two', { 'g.mjs': `export const a = ${game('a')}; export default ${game('g')};` }],
    [
      'TypeScript with an enum and a path alias',
      {
        'g.ts': `import { Name } from '@/names'; export default { ...${game('')}, name: Name.Game as string };`,
        'src/names.ts': `export enum Name { Game = 'g' }`,
        'tsconfig.json': { compilerOptions: { paths: { '@/*': ['./src/*'] } } },
      },
    ],
  ])('loads from %s', async (_, files) => {
    expect(await packWith(files)).toMatchObject({ exitCode: 0, name: 'g' });
  });

  const two = `export const a = ${game('a')}, b = ${game('b')};`;
  it('is chosen with --export', async () => {
    expect(await packWith({ 'g.ts': two }, '--export', 'b')).toMatchObject({ name: 'b' });
  });

  it.each([
    ['--export: a, b', two],
    ['exports no save definition', 'export const a = 1;'],
    ['must not touch a host', 'wx.onHide();'],
    ["Cannot find module 'laya'", "import { stage } from 'laya'; stage.x;"],
    ['failed to load', 'export default {'],
    ['migration', `export default { ...${game('g')}, version: 2 };`],
  ])('is refused with the cause: %s', async (cause, source) => {
    const { exitCode, reason, message } = await packWith({ 'g.ts': source });
    expect([exitCode, reason]).toEqual([2, 'bad_definition']);
    expect(message).toMatch(/g\.ts: /);
    expect(message).toContain(cause);
  });
});

describe('the command', () => {
  it.each([
    [0, ['--help']],
    [0, ['migrate', '--help']],
    [2, []],
    [2, ['migrat']],
    [2, ['migrate', ISLAND]],
    [2, ['migrate', ISLAND, 'saves', '--json', '--csv']],
  ])('exits with %i on %j', async (exitCode, args) => {
    const result = await runCli(args);
    expect(result.exitCode).toBe(exitCode);
    expect(exitCode === 0 ? result.stdout : result.stderr).toMatch(/usage/i);
  });

  it('reads standard input, keeps a noisy module off standard output, and ends despite its timer', () => {
    const path = workspace({
      'g.mjs': `console.log('loading'); setInterval(() => {}, 1000); export default { name: 'g', version: 1, defaults: () => ({}) };`,
    });
    const main = fileURLToPath(new URL('./main.ts', import.meta.url));
    const { status, stdout } = spawnSync(
      process.execPath,
      ['--import', 'tsx', main, 'migrate', path('g.mjs'), '-', '--json'],
      {
        input: '{"version":2}',
        encoding: 'utf8',
        timeout: 50_000,
      },
    );
    expect([status, JSON.parse(stdout).files[0].reason]).toEqual([1, 'future_version']);
  });
});

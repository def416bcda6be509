import { readFileSync } from 'node:fs';
import { defineSave, packCode } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import island, { Big } from '../fixtures/island';
import { ISLAND, runJson, workspace } from '../fixtures/workspace';
import { runCli } from '../program';
import { migrationReport } from './report';

const TYPICAL = { version: 1, coins: 8600, level: 18, island: '珊瑚礁' };
const SAMPLES = {
  'v1_min.json': { version: 1, coins: 100, level: 1, island: 'default' },
  'v1_rich.json': { version: 1, coins: 999999, level: 59, island: '极光群岛' },
  'v1_typical.json': TYPICAL,
  'v2_dirty.json': {
    version: 2,
    gold: '150',
    level: '12',
    island: 'x',
    energy: '140',
    unlocked: [5, 5, -1, 2, 10, 10],
  },
  'v2_mid.json': {
    version: 2,
    gold: 4200,
    level: 9,
    island: '珊瑚礁',
    energy: 77,
    unlocked: [1, 2, 3, 5, 8],
  },
};

const rowOf = (content, options = {}, definition = island) =>
  migrationReport(definition, [workspace({ 'save.json': content })()], options).files[0];

describe('savekit migrate', () => {
  it("reports merge-island's five samples", async () => {
    const report = await runJson('migrate', ISLAND, workspace(SAMPLES)());
    expect(report).toMatchObject({
      exitCode: 1,
      ok: false,
      totals: {
        files: 5,
        losing: 1,
        steps: 8,
        fields: 53,
        beforeBytes: 361,
        afterBytes: 495,
        meanDeltaBytes: 26,
      },
    });
    expect(
      report.files.map((row) => [
        row.from,
        row.steps.length,
        row.fields,
        row.beforeBytes,
        row.afterBytes,
        row.lost,
      ]),
    ).toEqual([
      [1, 2, 13, 54, 94, []],
      [1, 2, 13, 63, 103, []],
      [1, 2, 13, 58, 98, []],
      [2, 1, 7, 95, 95, ['energy', 'unlocked.0', 'unlocked.2', 'unlocked.5']],
      [2, 1, 7, 91, 105, []],
    ]);
    expect(report.files.every((row) => row.idempotent && row.timeMs > 0)).toBe(true);
  });

  it('prints a table with the totals', async () => {
    const { stdout } = await runCli(['migrate', ISLAND, workspace(SAMPLES)()]);
    expect(stdout).toMatch(/v1_typical\.json +\| +1 \| v1->v2 v2->v3 \| +58 \| +98 \| +40 \| +13 \|/);
    expect(stdout).toContain('361 → 495 bytes, mean growth 26.');
  });

  it("prints CSV in which a player's text stays text and a negative number stays a number", async () => {
    const path = workspace({
      'save.json': { version: 1, coins: 1 },
      'game.mjs': `export default { name: 'g', version: 2, defaults: () => ({}), migrations: { 2: () => ({}) } }`,
      'odd.json': { version: 1, '=SUM(1,"2")': 5 },
    });
    const { stdout } = await runCli(['migrate', path('game.mjs'), path('odd.json'), '--csv']);
    const [header, row] = stdout.split('\n');
    expect(header).toMatch(
      /^file,ok,kind,from,steps,beforeBytes,afterBytes,deltaBytes,fields,timeMs,idempotent,lost,/,
    );
    expect(row).toMatch(/,true,flat,1,v1->v2,31,13,-18,1,[\d.]+,true,"'=SUM\(1,""2""\)",none,/);
  });

  it.each([
    ['future_version', { version: 9 }],
    ['unversioned', { gold: 1 }],
    ['unversioned', 'null'],
    ['unversioned', '[1]'],
    ['migration_failed', { version: 1, coins: 'lots' }],
    ['invalid', { version: 3, gold: 'lots' }],
    ['other_game', packCode({ name: 'farm' }, { version: 1, data: {}, deleted: [] })],
    ['cut', packCode(island, { version: 1, data: {}, deleted: [] }).slice(0, -5)],
  ])('fails on a save refused as %s, and still runs the others', async (reason, bad) => {
    const path = workspace({ 'bad.json': bad, 'good.json': TYPICAL });
    const report = await runJson('migrate', ISLAND, path());
    expect(report).toMatchObject({ exitCode: 1, ok: false, files: [{ ok: false, reason }, { ok: true }] });
    expect(report.stderr).toContain(path('bad.json'));
  });

  it('refuses a save that is too deep or too large, by name', () => {
    const deep = `{"version":3,"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
    for (const content of [deep, { version: 3, text: 'a'.repeat(4_000_001) }]) {
      expect(rowOf(content)).toMatchObject({ ok: false, message: expect.stringContaining('save.json') });
    }
  });

  it('reports a parse that changes its own result, and fails one that refuses it', () => {
    const game = (parse) => defineSave({ name: 'g', version: 1, defaults: () => ({}), parse });
    expect(
      rowOf(
        { version: 1, n: 1 },
        {},
        game(({ n }) => ({ n: n * 2 })),
      ),
    ).toMatchObject({ ok: true, idempotent: false });
    expect(
      rowOf(
        { version: 1, n: '1' },
        {},
        game(({ n }) => ({ n: n.trim().length })),
      ),
    ).toMatchObject({
      reason: 'invalid',
      message: expect.stringContaining('next launch'),
    });
  });

  it('walks folders, says what it skipped, and fails when there is nothing to check', async () => {
    const path = workspace({ 'a/b/SAVE.JSON': TYPICAL, '.git/x.json': '', 'notes/README.md': '' });
    expect(migrationReport(island, [path(), path('a/b/SAVE.JSON')])).toMatchObject({
      files: [{ file: path('a/b/SAVE.JSON') }],
      skipped: [path('notes/README.md')],
    });
    expect(await runJson('migrate', ISLAND, path('notes'))).toMatchObject({
      exitCode: 2,
      reason: 'no_saves',
    });
  });
});

describe('the files that migrate reads', () => {
  const { version, ...data } = TYPICAL;
  const indented = JSON.stringify(TYPICAL, null, '\t');

  it.each([
    ['a BOM, CRLF and indentation', `\ufeff${indented.replaceAll('\n', '\r\n')}\r\n`],
    ['a Markdown code block', `\`\`\`json\r\n${indented}\r\n\`\`\`\r\n`],
    ['{ version, data }', { version, savedAt: 1, checksum: 'ab', data }],
    ['an export code', `\ufeffcode:\r\n${packCode(island, { version, data, deleted: [] })}\r\n`],
    ['an export code in quotes', `"${packCode(island, { version, data, deleted: [] })}"`],
    ['old text for adopt', `${JSON.stringify(data)}\n`, { adopt: 'save' }],
  ])('give the same row with %s', (_, content, options) => {
    expect(rowOf(content, options)).toMatchObject({
      from: 1,
      beforeBytes: 58,
      afterBytes: 98,
      fields: 13,
      lost: [],
    });
  });

  it("keep a game's own field named data", () => {
    expect(rowOf({ ...TYPICAL, data: { a: 1 } })).toMatchObject({ kind: 'flat', beforeBytes: 73 });
    expect(rowOf({ version, data, owner: 'x' }, { shape: 'wrapped' })).toMatchObject({ beforeBytes: 58 });
  });

  it.each([
    ['is empty', ' \n'],
    ['line 3, column 1', '{\n"version": 1,\n}'],
    ['not valid JSON', indented.slice(0, -9)],
    ['not valid JSON', 'version=1'],
    ['allows no comments', `// mine\n${indented}`],
    ['stringified twice', JSON.stringify(indented)],
    ['not UTF-8', Buffer.from(`\ufeff${indented}`, 'utf16le')],
    ['not UTF-8', Buffer.from('{"version":1}', 'utf16le')],
    ['not UTF-8', Buffer.from('{"version":1,"island":"\xc9\xba\xba\xf7"}', 'latin1')],
  ])('are named with the cause: %s (%#)', async (cause, content) => {
    const path = workspace({ 'save.json': content });
    const { exitCode, stderr } = await runCli(['migrate', ISLAND, path()]);
    expect(exitCode).toBe(2);
    expect(stderr).toContain(path('save.json'));
    expect(stderr).toContain(cause);
  });
});

describe('recorded results', () => {
  it('pass while the chain gives the same, and name the paths once it does not', async () => {
    const data = { coins: 5, best: Infinity, big: new Big('12') };
    const path = workspace({
      'a.json': TYPICAL,
      'a.txt': packCode(island, { version: 1, data, deleted: [] }),
    });
    await runCli(['migrate', ISLAND, path(), '--record']);
    expect(JSON.parse(readFileSync(path('a.expected.json'), 'utf8')).data.gold).toBe(8600);
    expect(await runJson('migrate', ISLAND, path())).toMatchObject({
      exitCode: 0,
      files: [{ expected: 'same' }, { expected: 'same' }],
    });

    const halved = (old) => ({ ...island.migrations[2](old), gold: old.coins / 2, extra: 1 });
    const changed = defineSave({ ...island, migrations: { ...island.migrations, 2: halved } });
    expect(migrationReport(changed, [path('a.json')])).toMatchObject({
      ok: false,
      files: [{ expected: 'differs', differences: ['gold', 'extra'] }],
    });
  });

  it('may be written by hand, flat and in any key order', async () => {
    const expected = {
      unlocked: [],
      energy: 100,
      island: '珊瑚礁',
      level: 18,
      gold: 8600,
      schemaRev: 3,
      version: 3,
    };
    const run = (result) =>
      runJson('migrate', ISLAND, workspace({ 'a.json': TYPICAL, 'a.expected.json': result })());
    expect(await run(expected)).toMatchObject({ exitCode: 0, files: [{ expected: 'same' }] });
    expect(await run({ ...expected, gold: '8600' })).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('at gold'),
    });
    expect(await run('{')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('a.expected.json') });
  });
});

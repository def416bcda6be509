import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { HOSTS } from '../../scripts/bundle-size';
import { expectToSaveAndReload, storeGame } from './game';
import { newProject, PNPM, ROOT, run, tarball } from './project';

const PACKAGES = readdirSync(join(ROOT, 'packages'));
const GAME_SIDE = ['core', ...HOSTS, 'hosts', 'cloud', 'stores', 'ui', 'stores', 'ui', 'testing'];

async function installed(manager, names) {
  const project = newProject();
  await project.run(manager, 'add', '--offline', ...names.map(tarball));
  return project;
}

describe.each([
  ['npm', 'npm'],
  ['pnpm', PNPM],
])('%s', (_, manager) => {
  it.each(HOSTS)('installs core and %s in one command, and the game saves and reloads', async (host) => {
    const project = await installed(manager, ['core', host]);
    await expectToSaveAndReload(project, { [host]: ['@savekit/core', `@savekit/${host}`] });
  });

  it('installs core and hosts with no other adapter, and the game saves and reloads', async () => {
    await expectToSaveAndReload(await installed(manager, ['core', 'hosts']), {
      auto: ['@savekit/core', '@savekit/hosts'],
    });
  });

  it('installs stores and ui, and a bound store is saved, by require and by import', async () => {
    const project = await installed(manager, ['core', 'stores', 'ui']);
    project.write({
      'game.cjs': `const report = console.log; ${storeGame((name) => `require('@savekit/${name}')`)}`,
      'game.mjs': `const report = console.log; ${storeGame((name) => `await import('@savekit/${name}')`)}`,
    });
    for (const game of ['game.cjs', 'game.mjs']) expect(await project.run(process.execPath, game)).toBe('5');
  });

  it.each([
    ['require', 'cjs', (name) => `require('@savekit/${name}')`],
    ['import', 'mjs', (name) => `await import('@savekit/${name}')`],
  ])('installs cloud and testing, and a save reaches a second device by %s', async (_, extension, load) => {
    const project = await installed(manager, ['core', 'wechat', 'cloud', 'testing']);
    project.write({
      [`sync.${extension}`]: `(async () => {
        const { defineSave, openSave } = ${load('core')};
        const { wechatHost } = ${load('wechat')};
        const { memoryBackend, syncSave } = ${load('cloud')};
        const { mockWx } = ${load('testing')};
        const island = defineSave({ name: 'island', version: 1, defaults: () => ({ gold: 0 }) });
        const [phone, tablet] = [0, 1].map(() => openSave(wechatHost(mockWx()), island, { autosaveMs: 0 }).save);
        const options = { backend: memoryBackend(), account: 'player', everyMs: 0 };
        phone.data.gold = 5;
        for (const save of [phone, tablet]) await syncSave(save, options).now();
        console.log(tablet.data.gold);
      })();`,
    });
    expect(await project.run(process.execPath, `sync.${extension}`)).toBe('5');
  });
});

describe.each(PACKAGES)('@savekit/%s', (name) => {
  const check = (tool, ...args) =>
    run(ROOT, join(ROOT, 'test/node_modules/.bin', tool), [...args, tarball(name)]);

  it('passes publint', async () => {
    expect(await check('publint', 'run', '--strict', '--level=warning')).toContain('All good');
  });

  it('passes attw', async () => {
    expect(await check('attw', '--no-definitely-typed')).toContain('No problems found');
  });
});

it('ships no syntax newer than ES2017 to games', () => {
  for (const name of GAME_SIDE) {
    const dist = join(ROOT, 'packages', name, 'dist');
    const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((file) =>
      /\.m?js$/.test(file),
    );
    expect(files.length).toBeGreaterThan(1);
    for (const file of files) {
      const sourceType = file.endsWith('.mjs') ? 'module' : 'script';
      const read = () => parse(readFileSync(join(dist, file), 'utf8'), { ecmaVersion: 2017, sourceType });
      expect(read, `${name}/dist/${file}`).not.toThrow();
    }
  }
});

it('ships the compressor only to a game that imports a code function', async () => {
  const project = await installed('npm', ['core', 'wechat']);
  async function shipped(names) {
    const contents = `export { ${names} } from '@savekit/core'; export * from '@savekit/wechat';`;
    const result = await build({
      stdin: { contents, resolveDir: project.folder },
      bundle: true,
      format: 'esm',
      write: false,
    });
    expect(result.warnings).toEqual([]);
    return result.outputFiles[0].text;
  }
  const [without, withCodes] = [
    await shipped('defineSave, openSave'),
    await shipped('exportCode, importCode'),
  ];
  // Error texts of the DEFLATE and base64 libraries.
  for (const text of ['unexpected EOF', 'invalid encoding']) {
    expect([withCodes.includes(text), without.includes(text)], text).toEqual([true, false]);
  }
});

it('carries its licence, and those of the libraries that are built in', async () => {
  const { folder } = await installed('npm', ['core']);
  const read = (file) => readFileSync(join(folder, 'node_modules/@savekit/core', file), 'utf8');
  expect(read('LICENSE')).toContain('MIT License');
  expect(read('dist/THIRD-PARTY-NOTICES.txt')).toMatch(/^fflate\n\nMIT License/m);
});

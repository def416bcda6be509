import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { expectMinigameToSaveAndReload, launchMinigame, storeGame } from '../packaging/game';
import { newProject, ROOT, run, tarball, USER_ENV } from '../packaging/project';

// At 300 MB they stay out of the workspace's lockfile.
const BUILDERS = ['miniprogram-ci@2.1.42', '@tt-miniprogram/ext-pack@1.2.4'];
const PACKAGES = ['core', 'hosts', 'cloud', 'stores', 'ui', 'testing'];
const FOLDER = join(ROOT, 'node_modules/.cache/vendor-builders');

/** Loaded before a builder, so that it can reach no address at all. */
const OFFLINE = `
const refuse = () => { throw new Error('the builder tried to use the network'); };
require('node:net').Socket.prototype.connect = refuse;
require('node:dgram').Socket.prototype.send = refuse;
require('node:dns').lookup = refuse;
`;

beforeAll(async () => {
  mkdirSync(FOLDER, { recursive: true });
  const flags = ['--prefix', FOLDER, '--save-exact', '--ignore-scripts', '--prefer-offline'];
  await run(FOLDER, 'npm', ['install', ...flags, ...BUILDERS]);
});

/** Installs the tarballs, builds, and leaves the project as it is uploaded: without node_modules. */
async function built(host, buildExpression) {
  const project = newProject({
    'offline.cjs': OFFLINE,
    'build.cjs': `${buildExpression}.then((result) => console.log('\\n' + JSON.stringify(result)));`,
    'project.config.json': '{ "compileType": "game" }',
  });
  await project.run('npm', 'install', '--offline', ...[...PACKAGES, host].map(tarball));
  const output = await run(project.folder, process.execPath, ['build.cjs'], {
    ...USER_ENV,
    NODE_PATH: join(FOLDER, 'node_modules'),
    NODE_OPTIONS: `--require "${join(project.folder, 'offline.cjs')}"`,
  });
  rmSync(join(project.folder, 'node_modules'), { recursive: true });
  expect(readdirSync(join(project.folder, 'miniprogram_npm/@savekit')).sort()).toEqual(
    [...PACKAGES, host].sort(),
  );
  expectMinigameToSaveAndReload(project, host, '@savekit/core', `@savekit/${host}`);
  expectMinigameToSaveAndReload(project, 'auto', '@savekit/core', '@savekit/hosts', host);
  project.write({ 'game.js': storeGame((name) => `require('@savekit/${name}')`) });
  expect(await new Promise((report) => launchMinigame(project.folder, { report }))).toBe(5);
  return JSON.parse(output.split('\n').at(-1));
}

it("WeChat's builder takes the packages with no warning, and its output saves and reloads", async () => {
  const result = await built(
    'wechat',
    `require('miniprogram-ci').packNpmManually({ packageJsonPath: require.resolve('./package.json'), miniprogramNpmDistDir: __dirname })`,
  );
  expect(result).toMatchObject({ otherNpmPackNum: PACKAGES.length + 1, warnList: [] });
});

it("Douyin's builder takes the packages with no warning, and its output saves and reloads", async () => {
  const result = await built(
    'douyin',
    `require('@tt-miniprogram/ext-pack').buildNpm({ projectPath: __dirname })`,
  );
  // Warnings would be in `message.content`.
  expect(result).toEqual({ result: 'success', message: { title: expect.any(String) } });
});

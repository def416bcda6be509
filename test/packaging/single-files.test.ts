import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { mockCocos, mockTt, mockWindow, phoneNames } from '@savekit/testing';
import { parse } from 'acorn';
import { expect, it } from 'vitest';
import {
  CORE_NAMES,
  expectMinigameToSaveAndReload,
  expectToSaveAndReload,
  gameBody,
  launchMinigame,
  SYNC_BODY,
  TWO_LAUNCHES,
} from './game';
import { newProject, ROOT } from './project';

const FOLDER = join(ROOT, 'dist/single-files');

function projectWith(...files) {
  const project = newProject();
  for (const file of files) cpSync(join(FOLDER, file), join(project.folder, file));
  return project;
}

it('writes a file for each host', () => {
  expect(
    readdirSync(FOLDER)
      .filter((file) => file.endsWith('js'))
      .sort(),
  ).toEqual([
    'savekit-browser.js',
    'savekit-cocos.mjs',
    'savekit-cocos2.js',
    'savekit-douyin.js',
    'savekit-hosts.js',
    'savekit-wechat.js',
  ]);
});

it.each(['wechat', 'douyin'])('savekit-%s.js alone saves and reloads in a bare context', (host) => {
  const file = `./savekit-${host}.js`;
  expectMinigameToSaveAndReload(projectWith(file), host, file, file);
});

it.each(['wechat', 'douyin'])('savekit-%s.js has its types beside it', async (host) => {
  const file = `./savekit-${host}.js`;
  await expectToSaveAndReload(projectWith(file, `savekit-${host}.d.ts`), { [host]: [file, file] }, ['c']);
});

it("a file's types name no adapter that the file lacks", () => {
  const exported = /^export \{.*/m.exec(readFileSync(join(FOLDER, 'savekit-douyin.d.ts'), 'utf8'))?.[0];
  expect(exported).toContain('douyinHost');
  expect(exported).not.toMatch(/wechatHost|cocosHost|autoHost/);
});

it('savekit-cocos.mjs is a module with its types beside it', async () => {
  const file = './savekit-cocos.mjs';
  await expectToSaveAndReload(projectWith(file, 'savekit-cocos.d.mts'), { cocos: [file, file] }, ['m']);
});

it('savekit-browser.js is a classic script that defines `savekit`', () => {
  const page = `${readFileSync(join(FOLDER, 'savekit-browser.js'), 'utf8')}
    const { ${CORE_NAMES}, browserHost } = savekit; ${gameBody('browser')}`;
  const lines = [];
  const load = (window) => runInNewContext(page, { window, report: (line) => lines.push(line) });
  const tab = mockWindow();
  load(tab);
  load(tab.mock.relaunch());
  expect(lines).toEqual(TWO_LAUNCHES);
});

it('savekit-hosts.js saves and reloads on every host, and has its types beside it', async () => {
  const file = './savekit-hosts.js';
  const project = projectWith(file, 'savekit-hosts.d.ts');
  for (const phone of phoneNames()) expectMinigameToSaveAndReload(project, 'auto', file, file, phone);
  await expectToSaveAndReload(project, { auto: [file, file] }, ['c']);
});

it('savekit-cocos2.js is ES5, has its types beside it, and saves on Cocos 2.4', async () => {
  const file = './savekit-cocos2.js';
  expect(() => parse(readFileSync(join(FOLDER, file), 'utf8'), { ecmaVersion: 5 })).not.toThrow();
  const project = projectWith(file, 'savekit-cocos2.d.ts');
  await expectToSaveAndReload(project, { cocos: [file, file] }, ['c']);

  project.write({
    'game.js': `const { ${CORE_NAMES}, cocosHost } = require('${file}'); ${gameBody('cocos')}`,
  });
  const lines = [];
  const launch = (cc) =>
    launchMinigame(project.folder, { ...cc.globals, cc, report: (line) => lines.push(line) });
  const engine = mockCocos('taobao', { version: '2.4' });
  launch(engine);
  launch(engine.mock.relaunch());
  expect(lines).toEqual(TWO_LAUNCHES);
});

it.each(['wechat', 'douyin', 'hosts', 'cocos2'])(
  'savekit-%s.js syncs, and checks the device',
  async (name) => {
    const project = projectWith(`savekit-${name}.js`);
    const reported = (body) => {
      project.write({ 'game.js': `const savekit = require('./savekit-${name}.js'); ${body}` });
      return new Promise((report) => launchMinigame(project.folder, { tt: mockTt(), report }));
    };
    expect(await reported(SYNC_BODY)).toBe(5);
    expect(await reported('report(savekit.checkDevice().text)')).toMatch(
      /(\d+) of \1 checks passed\nhost: douyin/,
    );
  },
);

it('savekit-browser.js and savekit-cocos.mjs sync too', async () => {
  const project = projectWith('savekit-browser.js', 'savekit-cocos.mjs');
  const body = `const report = console.log; ${SYNC_BODY}`;
  project.write({
    'page.cjs': `${readFileSync(join(FOLDER, 'savekit-browser.js'), 'utf8')}\n${body}`,
    'module.mjs': `import * as savekit from './savekit-cocos.mjs'; ${body}`,
  });
  for (const game of ['page.cjs', 'module.mjs']) expect(await project.run(process.execPath, game)).toBe('5');
});

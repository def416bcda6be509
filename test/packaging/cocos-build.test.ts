import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { transformFileAsync } from '@babel/core';
import { type MockCocos, mockCocos } from '@savekit/testing';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { newProject, ROOT, tarball } from './project';

const { resolve } = createRequire(import.meta.url);

/** Each file by itself, as Cocos Creator compiles: its own preset for the game's scripts, and loose mode for all. */
async function compile(path: string): Promise<{ contents: string }> {
  const loose = [resolve('@babel/preset-env'), { loose: true, modules: false }];
  const cocos = [resolve('@cocos/creator-programming-babel-preset-cc'), { allowDeclareFields: true }];
  const presets = path.endsWith('.ts') ? [loose, cocos] : [loose];
  const compiled = await transformFileAsync(path, {
    presets,
    babelrc: false,
    configFile: false,
    compact: false,
  });
  return { contents: compiled?.code ?? '' };
}

/** Loads a scene, finishes a level there, and gives what the label then says. */
function playOneLevel(script: string, engine: MockCocos): string {
  function Component() {}
  const _decorator = { ccclass: () => () => {}, property: () => () => {} };
  const cc = { sys: engine.sys, game: engine.game, _decorator, Component, Label: {} };
  const globals = { ...engine.globals, require: () => cc, setTimeout() {}, clearTimeout() {} };
  const { BlockDash } = runInNewContext(`${script}; game`, globals, {
    contextCodeGeneration: { strings: false },
  });
  const component = Object.assign(new BlockDash(), { status: { string: '' } });
  component.onLoad();
  component.finishLevel(300);
  return component.status.string;
}

it("block-dash and the installed packages work after Cocos's own Babel preset", {
  timeout: 180_000,
}, async () => {
  const project = newProject();
  await project.run('npm', 'add', '--offline', tarball('core'), tarball('cocos'));
  cpSync(join(ROOT, 'examples/block-dash/assets'), join(project.folder, 'assets'), { recursive: true });
  const { outputFiles } = await build({
    entryPoints: [join(project.folder, 'assets/scripts/BlockDash.ts')],
    bundle: true,
    format: 'iife',
    globalName: 'game',
    external: ['cc'],
    write: false,
    plugins: [
      {
        name: 'cocos',
        setup: (builder) => builder.onLoad({ filter: /\.(ts|mjs)$/ }, ({ path }) => compile(path)),
      },
    ],
  });
  const script = outputFiles[0].text;
  for (const face of ['web', 'wx', 'tt', 'alipay', 'taobao', 'baidu', 'oppo', 'native'] as const) {
    const engine = mockCocos(face);
    playOneLevel(script, engine);
    expect(playOneLevel(script, engine.mock.relaunch()), face).toBe('玩家 · level 3 · 6 coins · 0 gems');
  }
});

// Writes one file for each host, with core, cloud sync, the dialogs and the device check, for a project that has no npm. Its types go beside it.
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { build, type Format } from 'tsup';
import ts from 'typescript';
import { dropTypeModifiers } from './declarations';
import { GAME_SIDE } from './library';
import { thirdPartyNotices } from './notices';

const FOLDER = 'dist/single-files';
const licences = `/*!\nsavekit\n\n${readFileSync('LICENSE', 'utf8')}\n\n${thirdPartyNotices()}*/`;

async function singleFile(host: string, format: Format, extension: 'js' | 'mjs'): Promise<void> {
  const name = `savekit-${host}`;
  await build({
    ...GAME_SIDE,
    entry: { [name]: `scripts/build/single-files/${host}.ts` },
    outDir: FOLDER,
    outExtension: () => ({ js: `.${extension}` }),
    format,
    globalName: 'savekit',
    dts: format !== 'iife',
    splitting: false,
    minify: true,
    footer: { js: licences },
    silent: true,
  });
  // tsup names types by this repository's module type, which the game's project does not share.
  if (format === 'cjs') renameSync(`${FOLDER}/${name}.d.cts`, `${FOLDER}/${name}.d.ts`);
  if (format === 'esm') renameSync(`${FOLDER}/${name}.d.ts`, `${FOLDER}/${name}.d.mts`);
}

/** Cocos Creator 2.4 reads only CommonJS, and its compiler turns `async` into calls of a runtime that a game may lack. */
function writeForCocos2(): void {
  const compilerOptions = {
    target: ts.ScriptTarget.ES5,
    module: ts.ModuleKind.CommonJS,
    downlevelIteration: true,
  };
  const { outputText } = ts.transpileModule(readFileSync(`${FOLDER}/savekit-cocos.mjs`, 'utf8'), {
    compilerOptions,
  });
  const { code } = transformSync(outputText, { target: 'es5', minify: true, legalComments: 'none' });
  writeFileSync(`${FOLDER}/savekit-cocos2.js`, code + licences);
  copyFileSync(`${FOLDER}/savekit-cocos.d.mts`, `${FOLDER}/savekit-cocos2.d.ts`);
}

rmSync(FOLDER, { recursive: true, force: true });
await Promise.all([
  singleFile('wechat', 'cjs', 'js'),
  singleFile('douyin', 'cjs', 'js'),
  singleFile('hosts', 'cjs', 'js'),
  singleFile('browser', 'iife', 'js'),
  // Cocos reads a .js file as CommonJS.
  singleFile('cocos', 'esm', 'mjs'),
]);
writeForCocos2();
dropTypeModifiers(FOLDER);

// Writes one file for each host, with core, cloud sync, the dialogs and the device check, for a project that has no npm. Its types go beside it.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync, transformSync } from 'esbuild';
import { build, type Format } from 'tsup';
import ts from 'typescript';
import { dropTypeModifiers } from './declarations';
import { DECLARATION_OPTIONS, GAME_SIDE } from './library';
import { thirdPartyNotices } from './notices';

const FOLDER = 'dist/single-files';
const licences = `/*!\nsavekit\n\n${readFileSync('LICENSE', 'utf8')}\n\n${thirdPartyNotices()}*/`;

const entryOf = (name: string): string => `scripts/build/single-files/${name}.ts`;

async function singleFile(host: string, format: Format, extension: 'js' | 'mjs'): Promise<void> {
  await build({
    ...GAME_SIDE,
    entry: { [`savekit-${host}`]: entryOf(host) },
    outDir: FOLDER,
    outExtension: () => ({ js: `.${extension}` }),
    format,
    globalName: 'savekit',
    splitting: false,
    minify: true,
    footer: { js: licences },
    silent: true,
  });
}

function exportedValues(name: string): string[] {
  const { metafile } = buildSync({
    entryPoints: [entryOf(name)],
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  return Object.values(metafile.outputs).flatMap((output) => output.exports);
}

/** Generating types is slow, so it is done once, and each file's export list then loses the other files' adapters. */
async function writeTypes(hostsByFile: Record<string, string>): Promise<void> {
  const dts = { only: true, compilerOptions: DECLARATION_OPTIONS };
  await build({ entry: [entryOf('every-adapter')], outDir: FOLDER, format: 'esm', dts, silent: true });
  const types = readFileSync(`${FOLDER}/every-adapter.d.ts`, 'utf8');
  rmSync(`${FOLDER}/every-adapter.d.ts`);
  const everyValue = exportedValues('every-adapter');
  for (const [file, host] of Object.entries(hostsByFile)) {
    const own = exportedValues(host);
    const isKept = (name: string): boolean => own.includes(name) || !everyValue.includes(name);
    const withOwnExports = (_: string, list: string): string =>
      `export { ${list.split(', ').filter(isKept).join(', ')} }`;
    writeFileSync(`${FOLDER}/${file}`, types.replace(/^export \{ (.*) \}/m, withOwnExports));
  }
  dropTypeModifiers(FOLDER);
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
await writeTypes({
  'savekit-wechat.d.ts': 'wechat',
  'savekit-douyin.d.ts': 'douyin',
  'savekit-hosts.d.ts': 'hosts',
  'savekit-cocos.d.mts': 'cocos',
  'savekit-cocos2.d.ts': 'cocos',
});

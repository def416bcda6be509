// Writes one file for each host, with all of core, for a project that has no npm. Its types go beside it.
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { build, type Format } from 'tsup';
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

rmSync(FOLDER, { recursive: true, force: true });
await Promise.all([
  singleFile('wechat', 'cjs', 'js'),
  singleFile('douyin', 'cjs', 'js'),
  singleFile('browser', 'iife', 'js'),
  // Cocos reads a .js file as CommonJS.
  singleFile('cocos', 'esm', 'mjs'),
]);
dropTypeModifiers(FOLDER);

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packagesIn } from '../../scripts/packages';
import { tokensOf } from '../docs/pages';
import { newProject, ROOT, TSC, tarball } from './project';

const GAME_SIDE = packagesIn().filter(({ bin }) => !bin);
const FIXTURES = join(ROOT, 'test/packaging/fixtures');
const SINGLE_FILES = join(ROOT, 'dist/single-files');

const sources = {
  ...Object.fromEntries(
    readdirSync(FIXTURES)
      .filter((file) => file.endsWith('.ts'))
      .map((file) => [file, readFileSync(join(FIXTURES, file), 'utf8')]),
  ),
  ...Object.fromEntries(
    readdirSync(SINGLE_FILES)
      .filter((file) => /\.d\.m?ts$/.test(file))
      .map((file) => [file.replace('.mts', '.ts'), readFileSync(join(SINGLE_FILES, file), 'utf8')]),
  ),
  'readme.ts': tokensOf('README.md').find(({ type, lang }) => type === 'code' && /^ts\b/.test(lang)).text,
  'packages.ts': GAME_SIDE.map(({ name, short }) => `export * as ${short} from '${name}';`).join('\n'),
};

describe.each([
  ['TypeScript 4.1, which Cocos Creator names', join(ROOT, 'test/node_modules/typescript-4.1/bin/tsc')],
  ['the current TypeScript', TSC],
])('%s', (_, tsc) => {
  it.each([true, false])('compiles games, and refuses their mistakes, with strict: %s', async (strict) => {
    // Without skipLibCheck, so that every line of the declarations is checked.
    const compilerOptions = {
      strict,
      target: 'ES2017',
      module: 'ESNext',
      moduleResolution: 'node',
      types: [],
    };
    const project = newProject({ ...sources, 'tsconfig.json': JSON.stringify({ compilerOptions }) });
    await project.run('npm', 'add', '--offline', ...GAME_SIDE.map(({ short }) => tarball(short)));
    expect(await project.run(tsc, '--noEmit')).toBe('');
  });
});

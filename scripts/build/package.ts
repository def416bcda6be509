// Builds the package in the current folder.
import { readFileSync } from 'node:fs';
import { build, type Options } from 'tsup';
import { buildLibrary, GAME_SIDE, writeNotices } from './library';

const { name, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const entry = { index: 'src/index.ts' };

if (bin) {
  // What a command uses of savekit is built in, so that a support desk installs one tarball.
  const node: Options = { platform: 'node', target: 'node20', shims: true, noExternal: [/^@savekit\//] };
  await buildLibrary(entry, node);
  await build({
    ...node,
    entry: ['src/main.ts'],
    format: 'esm',
    outDir: 'dist/bin',
    clean: true,
    silent: true,
  });
} else {
  await buildLibrary(entry, GAME_SIDE, name === '@savekit/core' ? 'src' : undefined);
}
if (name === '@savekit/core' || bin) writeNotices();

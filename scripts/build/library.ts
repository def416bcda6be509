import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Options } from 'tsup';
import { dropTypeModifiers } from './declarations';
import { thirdPartyNotices } from './notices';

export const GAME_SIDE = {
  // WeChat's npm builder cannot parse anything newer.
  target: 'es2017',
  platform: 'neutral',
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
  },
} satisfies Options;

/** For a build that includes @savekit/ui. Its dialogs use the DOM inside, though none of its public types does. */
export const DECLARATION_OPTIONS = { lib: ['ES2022', 'DOM'] };

/** esbuild gives a module a chunk of its own only if it is an entry, so each gets one that is then thrown away. */
function throwawayEntries(folder: string): Record<string, string> {
  const modules = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test|index)\.ts$/.test(file),
  );
  return Object.fromEntries(modules.map((file, index) => [`throwaway/${index}`, `${folder}/${file}`]));
}

/**
 * Writes the entries as ES modules in dist/esm and as CommonJS in dist/cjs, each with its types.
 * The modules under `keepApart` stay separate ES modules: a game's bundler can drop a whole unused file, but not code
 * that runs on load inside a used one, such as the compressor's tables.
 */
export async function buildLibrary(
  entry: Record<string, string>,
  options: Options,
  keepApart?: string,
): Promise<void> {
  const shared: Options = {
    ...options,
    clean: true,
    splitting: true,
    // Also removes the bare imports between chunks, which bundlers warn of.
    treeshake: { moduleSideEffects: false },
    silent: true,
  };
  await build({
    ...shared,
    entry: { ...entry, ...(keepApart && throwawayEntries(keepApart)) },
    format: 'esm',
    outDir: 'dist/esm',
    outExtension: () => ({ js: '.mjs' }),
    // tsup would resolve tsconfig's `paths` from the package, and then read another package's build instead.
    dts: {
      entry,
      compilerOptions: {
        ...(entry.ui && DECLARATION_OPTIONS),
        baseUrl: fileURLToPath(new URL('../../', import.meta.url)),
      },
    },
  });
  rmSync('dist/esm/throwaway', { recursive: true, force: true });
  dropTypeModifiers('dist/esm');

  // The vendors' builders take only a `main` that ends in .js.
  await build({ ...shared, entry, format: 'cjs', outDir: 'dist/cjs', outExtension: () => ({ js: '.js' }) });
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
  for (const file of readdirSync('dist/esm')) {
    if (file.endsWith('.d.ts')) copyFileSync(`dist/esm/${file}`, `dist/cjs/${file}`);
  }
}

export const writeNotices = (): void => writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices());

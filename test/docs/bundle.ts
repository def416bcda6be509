import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { withTracedLogs } from './printed';

/** Node loads libraries from where they are installed, because some have native parts. */
const installedLibraries: Plugin = {
  name: 'installed-libraries',
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData: isOwnLookup }) => {
      if (isOwnLookup || path.startsWith('@savekit/')) return undefined;
      const found = await resolve(path, { kind, resolveDir, pluginData: true });
      return { path: found.path || path, external: true };
    });
  },
};

const sources = (samples: string[]): Plugin => ({
  name: 'sources',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const code = readFileSync(path, 'utf8');
      // The server finds its console's files from its own source file.
      const contents = samples.includes(path)
        ? withTracedLogs(code)
        : code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path).href));
      return { contents, loader: 'ts' };
    });
  },
});

/** Compiles the packages once for all the samples. Each entry becomes `<outdir>/<its name>.mjs`, for plain Node. */
export async function bundle(preload: string, samples: string[], tsconfig: string, outdir: string) {
  await build({
    entryPoints: [preload, ...samples],
    entryNames: '[name]',
    outExtension: { '.js': '.mjs' },
    outdir,
    tsconfig,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    conditions: [],
    mainFields: ['main'],
    logLevel: 'silent',
    plugins: [installedLibraries, sources(samples)],
  });
}

// Plain JavaScript, because a server that runs from a checkout loads this file as it is.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const HERE = fileURLToPath(new URL('.', import.meta.url));

/** The page's files, by name. */
export async function bundlePage() {
  const licence = readFileSync(join(HERE, '../node_modules/preact/LICENSE'), 'utf8');
  const { outputFiles } = await build({
    absWorkingDir: HERE,
    entryPoints: ['index.html', 'main.tsx', 'style.css'],
    loader: { '.html': 'copy' },
    footer: { js: `/*! Includes Preact.\n${licence}*/` },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2020',
    charset: 'utf8',
    outdir: 'out',
    write: false,
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

export async function writePage(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(await bundlePage())) writeFileSync(join(folder, file), text);
}

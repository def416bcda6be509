import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const PAGE_TYPES = {
  'index.html': 'text/html; charset=utf-8',
  'main.js': 'text/javascript; charset=utf-8',
  'style.css': 'text/css; charset=utf-8',
};
export type PageFile = keyof typeof PAGE_TYPES;

/** An installed package has the page built, in dist/page. A checkout has its source, and bundles it here. */
export async function loadPage(): Promise<Record<PageFile, string>> {
  // This module runs from src/console, dist/esm, dist/cjs or dist/bin.
  for (
    let folder = dirname(fileURLToPath(import.meta.url));
    folder !== dirname(folder);
    folder = dirname(folder)
  ) {
    const [bundler, built] = [join(folder, 'page/bundle.mjs'), join(folder, 'dist/page')];
    if (existsSync(bundler)) return (await import(pathToFileURL(bundler).href)).bundlePage();
    if (!existsSync(built)) continue;
    const read = async (file: string) => [file, await readFile(join(built, file), 'utf8')];
    return Object.fromEntries(await Promise.all(Object.keys(PAGE_TYPES).map(read)));
  }
  throw new Error("The console's page is missing from @savekit/server (dist/page)");
}

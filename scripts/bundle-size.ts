import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

export const HOSTS = ['wechat', 'douyin', 'browser', 'cocos'];

/** In gzipped bytes. CI fails above `ceiling`: today's size, plus a little because builds of zlib differ. */
export const BUDGETS = [
  { name: 'defineSave + openSave', imports: 'defineSave, openSave', target: 19_500, ceiling: 48_300 },
  { name: 'the KV layers', imports: 'quotaKV, degradeKV, withQuota', target: 2500, ceiling: 4300 },
  {
    name: 'the save, sync and HTTP',
    imports: 'defineSave, openSave, syncSave, httpBackend, wechatLogin',
    target: 39_000,
    ceiling: 90_500,
  },
];

/** The Cocos adapter holds the adapters of every platform that Cocos builds for, so its ceilings are this much higher. */
export const COCOS_EXTRA_BYTES = 3600;

const CLOUD_NAMES = /^syncSave$|Backend$|Login$/;
const packages = fileURLToPath(new URL('../packages/', import.meta.url));

/** What a bundler ships to a game that imports these names, of core or cloud, and one adapter. */
export function gameBundle(imports: string, host: string, from: 'built' | 'source'): string {
  const entry = from === 'built' ? 'dist/esm/index.mjs' : 'src/index.ts';
  const names = imports.split(', ');
  const exported = (isCloud: boolean): string =>
    names.filter((name) => CLOUD_NAMES.test(name) === isCloud).join();
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export { ${exported(false)} } from '@savekit/core'; export { ${exported(true)} } from '@savekit/cloud';
        export { ${host}Host } from '@savekit/${host}';`,
      resolveDir: packages,
    },
    alias: Object.fromEntries(
      ['core', 'cloud', host].map((name) => [`@savekit/${name}`, `${packages}${name}/${entry}`]),
    ),
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2017',
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}

export const gzippedBytes = (code: string): number => gzipSync(code, { level: 9 }).length;

import { fileURLToPath } from 'node:url';
import { bundle } from '../support/bundle';

const GAME_SIDE = ['core', 'wechat', 'douyin', 'browser', 'cocos', 'hosts', 'cloud', 'testing'];

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** A module of this folder as one script, over the packages as they are built, with its exports in `game`. */
export async function bundleOverBuilt(module: string): Promise<string> {
  const alias = Object.fromEntries(
    GAME_SIDE.map((name) => [`@savekit/${name}`, pathTo(`../../../packages/${name}/dist/esm/index.mjs`)]),
  );
  // With the repository's tsconfig, `@savekit/*` would lead to the sources.
  const script = await bundle(pathTo(module), 'game', { alias, tsconfigRaw: {} });
  if (/^\s*\/\/ \S*packages\/\w+\/src\//m.test(script))
    throw new Error(`${module} bundled a package's source`);
  return script;
}

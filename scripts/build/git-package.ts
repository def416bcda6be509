// Builds the root package, which is what `npm install git+…` gives.
import { buildLibrary, GAME_SIDE, writeNotices } from './library';

const SUBPATHS = ['wechat', 'douyin', 'browser', 'cocos', 'hosts', 'cloud', 'stores', 'ui', 'testing'];

const subpaths = Object.fromEntries(SUBPATHS.map((name) => [name, `packages/${name}/src/index.ts`]));
await buildLibrary({ index: 'packages/core/src/index.ts', ...subpaths }, GAME_SIDE, 'packages/core/src');
writeNotices();

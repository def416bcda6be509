import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { EXAMPLE_FOLDER } from './bundles';
import { buildProjects } from './projects';

const { server } = parseArgs({ options: { server: { type: 'string' } } }).values;
const outdir = join(EXAMPLE_FOLDER, 'dist');
await buildProjects(outdir, server);
console.log(`Wrote web, minigame, wechat and douyin in ${outdir}`);

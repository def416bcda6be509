import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, webEntries } from './bundles';

const GAME_CONFIG = { deviceOrientation: 'portrait' };

/** Each app id is the placeholder that its IDE uses for a project with no account. */
const PROJECT_CONFIGS = {
  wechat: { projectname: 'merge-island', appid: 'touristappid', compileType: 'game', setting: { es6: true } },
  douyin: { projectname: 'merge-island', appid: 'testAppId', setting: { es6: true } },
};

/** Writes `web` and the one bundle for every minigame host in `outdir`, and two projects around that bundle. */
export async function buildProjects(outdir: string, saveServer = ''): Promise<void> {
  const entries = { ...webEntries('web'), 'minigame/game': 'src/entries/minigame.ts' };
  await build({ ...bundleOptions(entries, saveServer), outdir });
  for (const [host, config] of Object.entries(PROJECT_CONFIGS)) {
    await cp(join(outdir, 'minigame'), join(outdir, host), { recursive: true });
    await writeFile(join(outdir, host, 'game.json'), `${JSON.stringify(GAME_CONFIG, null, 2)}\n`);
    await writeFile(join(outdir, host, 'project.config.json'), `${JSON.stringify(config, null, 2)}\n`);
  }
}

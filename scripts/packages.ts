import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../', import.meta.url));

export interface Package {
  /** The folder's name, such as `core`. */
  short: string;
  folder: string;
  name: string;
  version: string;
  description: string;
  /** Set for the packages that run in Node, and not in a game. */
  bin?: Record<string, string>;
}

/** Every published package, core first. */
export function packagesIn(root: string = ROOT): Package[] {
  return readdirSync(join(root, 'packages'))
    .map((short) => ({ short, folder: join(root, 'packages', short) }))
    .filter(({ folder }) => existsSync(join(folder, 'package.json')))
    .map((place) => ({ ...JSON.parse(readFileSync(join(place.folder, 'package.json'), 'utf8')), ...place }))
    .sort((a, b) => Number(b.short === 'core') - Number(a.short === 'core'));
}

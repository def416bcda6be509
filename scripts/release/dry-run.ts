import { exec } from 'node:child_process';
import { promisify } from 'node:util';

export interface DryRun {
  id: string;
  size: number;
  files: { path: string }[];
}

const REQUIRED_FILES = [
  'README.md',
  'LICENSE',
  'dist/cjs/index.js',
  'dist/esm/index.mjs',
  'dist/esm/index.d.ts',
];

/** What `npm publish` would upload. Without --offline, npm would ask the registry for the published versions. */
export async function dryRunPublish(tarball: string, env = process.env): Promise<DryRun> {
  const flags = '--dry-run --offline --no-update-notifier --tag latest --json';
  const printed = JSON.parse((await promisify(exec)(`npm publish "${tarball}" ${flags}`, { env })).stdout);
  // Some versions of npm print the result under the package's name.
  const result: DryRun = 'id' in printed ? printed : Object.values(printed)[0];
  const missing = REQUIRED_FILES.filter((required) => !result.files.some(({ path }) => path === required));
  if (missing.length > 0) throw new Error(`${result.id} lacks ${missing.join(', ')}.`);
  return result;
}

// npm run release -- 1.2.0: versions the packages together, packs them, and dry-runs the publish. Nothing is uploaded.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { packagesIn, ROOT } from '../packages';
import { dryRunPublish } from './dry-run';
import { setVersion } from './version';

try {
  const [version, ...rest] = process.argv.slice(2);
  if (version === undefined || rest.length > 0) throw new Error('Usage: npm run release -- <version>');
  setVersion(ROOT, version);
  execSync('npm run tarballs', { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
  for (const { short } of packagesIn()) {
    const { id, size, files } = await dryRunPublish(
      join(ROOT, 'tarballs', `savekit-${short}-${version}.tgz`),
    );
    console.log(`${id}: ${files.length} files, ${Math.round(size / 1000)} KB`);
  }
  console.log('Nothing was uploaded. CONTRIBUTING.md says how to publish the files in tarballs/.');
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

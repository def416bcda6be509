import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

/** Shows a command's output only if it fails. */
function quietly(command: string): void {
  try {
    execSync(command, { stdio: 'pipe' });
  } catch (error) {
    const { stdout, stderr } = error as { stdout: Buffer; stderr: Buffer };
    console.error(`${stdout}${stderr}`);
    process.exit(1);
  }
}

console.error('Building the packages, which takes a few minutes the first time…');
quietly('node scripts/turbo.mjs run build --concurrency=100% "--filter=./packages/*"');
rmSync('tarballs', { recursive: true, force: true });
quietly(`pnpm --recursive "--filter=./packages/*" pack --pack-destination "${resolve('tarballs')}"`);
for (const file of readdirSync('tarballs')) console.log(`tarballs/${file}`);

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagesIn } from '../packages';

const VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[0-9A-Za-z.-]+)?$/;
const TARBALL_NAME = /(savekit-[a-z]+-)\d+\.\d+\.\d+(?:-[0-9A-Za-z.-]+)?(\.tgz)/g;

function rewrite(file: string, change: (text: string) => string): void {
  const text = readFileSync(file, 'utf8');
  if (change(text) !== text) writeFileSync(file, change(text));
}

/** Gives every package this version, and renames the tarballs that the docs tell users to install. */
export function setVersion(root: string, version: string): void {
  if (!VERSION.test(version))
    throw new Error(`"${version}" is not a version, such as 1.2.0 or 1.2.0-beta.1.`);
  const folders = [root, ...packagesIn(root).map(({ folder }) => folder)];
  for (const folder of folders) {
    rewrite(join(folder, 'package.json'), (text) => text.replace(/("version":\s*")[^"]*/, `$1${version}`));
  }
  const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' }).map((file) =>
    join(root, 'docs', file),
  );
  const besideManifests = folders.flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
  for (const page of [...docs, ...besideManifests].filter((file) => /(?<!CHANGELOG)\.md$/.test(file))) {
    rewrite(page, (text) => text.replace(TARBALL_NAME, (_, start, end) => start + version + end));
  }
}

import { accessSync, constants, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN_PACKAGES = {
  chromium: 'chromium',
  jsc: 'libjavascriptcoregtk-4.0-bin',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
  git: 'git',
  initdb: 'postgresql',
  mariadbd: 'mariadb-server',
  'mariadb-install-db': 'mariadb-server',
  pg_ctl: 'postgresql',
  postgres: 'postgresql',
};

export type Program = keyof typeof DEBIAN_PACKAGES;

/** Debian keeps PostgreSQL's server programs off PATH, in a folder for each version. */
function postgresFolders(): string[] {
  const root = '/usr/lib/postgresql';
  return existsSync(root) ? readdirSync(root).map((version) => join(root, version, 'bin')) : [];
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The program's full path, from `SAVEKIT_<NAME>` or PATH. Throws with the install command if it is missing. */
export function findProgram(name: Program): string {
  const setting = `SAVEKIT_${name.toUpperCase().replaceAll('-', '_')}`;
  const chosen = process.env[setting];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...postgresFolders(), '/usr/sbin'];
  const found = (chosen ? [chosen] : folders.map((folder) => join(folder, name))).find(isExecutable);
  if (found) return found;
  throw new Error(
    `${chosen ?? name} was not found. Install it with \`sudo apt-get install ${DEBIAN_PACKAGES[name]}\`, or set ${setting} to its path.`,
  );
}

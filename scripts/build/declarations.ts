import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const IMPORT_OR_EXPORT_LIST = /^(?:import|export) \{[^}]*\}/gm;

/** tsup writes `export { type Save }`, which TypeScript 4.1 cannot parse. In a declaration file the word adds nothing. */
export function dropTypeModifiers(folder: string): void {
  for (const file of readdirSync(folder).filter((name) => /\.d\.m?ts$/.test(name))) {
    const path = join(folder, file);
    const text = readFileSync(path, 'utf8');
    writeFileSync(
      path,
      text.replace(IMPORT_OR_EXPORT_LIST, (list) => list.replace(/([{,] )type (?=\w)/g, '$1')),
    );
  }
}

// npm run docs:api: writes docs/api/ from the comments on the packages' exports.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { API_FOLDER, apiReference } from './pages';

const { pages, uncommented } = apiReference();
rmSync(API_FOLDER, { recursive: true, force: true });
mkdirSync(API_FOLDER);
for (const [file, text] of Object.entries(pages)) writeFileSync(join(API_FOLDER, file), text);
if (uncommented.length > 0) {
  console.error(
    `These exports have no entry. Give each a /** comment */, or stop exporting it:\n${uncommented.join('\n')}`,
  );
  process.exitCode = 1;
}

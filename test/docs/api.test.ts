import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { API_FOLDER, apiReference } from '../../scripts/api/pages';
import { packagesIn } from '../../scripts/packages';

const { pages, uncommented } = apiReference();
const committed = Object.fromEntries(
  readdirSync(API_FOLDER).map((file) => [file, readFileSync(join(API_FOLDER, file), 'utf8')]),
);

it('has a comment on every export', () => {
  expect(uncommented).toEqual([]);
});

it('has no stale page: run `npm run docs:api`', () => {
  expect(committed).toEqual(pages);
});

it.each(packagesIn())(
  'has an entry for every value that $name exports at run time',
  async ({ folder, short }) => {
    const names = Object.keys(await import(join(folder, 'src/index.ts')));
    const text = committed[`${short}.md`] + committed['add-ons.md'];
    expect(names.length).toBeGreaterThan(0);
    expect(names.filter((name) => !text.includes(`### ${name}\n`))).toEqual([]);
  },
);

it("keeps what only add-ons need out of the game's page", () => {
  expect(committed['core.md']).toContain('### openSave\n');
  expect(committed['core.md']).not.toContain('### upgrade\n');
  expect(committed['add-ons.md']).toContain('### upgrade\n');
});

it('leaves an export with no comment out, and names it', () => {
  const bare = { name: 'bare', comment: '', declaration: 'const bare: 1;' };
  const reference = apiReference(packagesIn().slice(0, 1), () => [bare]);
  expect(reference.uncommented).toEqual(['core: bare']);
  expect(reference.pages['core.md']).not.toContain('bare');
});

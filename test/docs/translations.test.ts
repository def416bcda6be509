import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PAGES, tokensOf } from './pages';

const FOLDER = join('docs', 'zh-CN');
const INDEX = join(FOLDER, 'README.md');
const PAIRS = PAGES.filter((page) => page.startsWith(FOLDER) && page !== INDEX).map((chinese) => ({
  chinese,
  english: chinese.replace(FOLDER, 'docs'),
}));

const ofType = (page, wanted) => tokensOf(page).filter(({ type }) => type === wanted);
const codeOf = (page) => ofType(page, 'code').map(({ lang, text }) => ({ lang, text }));
const linksOf = (page) => ofType(page, 'link').map(({ href }) => join(dirname(page), href));
const outlineOf = (page) => ofType(page, 'heading').map(({ depth }) => depth);

it('lists every Chinese page in the index', () => {
  expect(PAIRS.length).toBeGreaterThan(0);
  expect(linksOf(INDEX)).toEqual(expect.arrayContaining(PAIRS.map(({ chinese }) => chinese)));
});

describe.each(PAIRS)('$chinese', ({ chinese, english }) => {
  it('has exactly the code of the English page', () => {
    expect(codeOf(chinese)).toEqual(codeOf(english));
  });

  it('has as many sections as the English page', () => {
    expect(outlineOf(chinese)).toEqual(outlineOf(english));
  });

  it('links to the English page, which links back', () => {
    expect(linksOf(chinese)).toContain(english);
    expect(linksOf(english)).toContain(chinese);
  });
});

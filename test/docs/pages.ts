import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Token } from 'marked';
import { packagesIn } from '../../scripts/packages';
import { ROOT } from '../packaging/project';

const markdownIn = (folder: string, recursive: boolean): string[] =>
  readdirSync(join(ROOT, folder), { recursive, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(folder, file));

/** Paths from the top of the repository. */
export const PAGES = [
  ...markdownIn('.', false),
  ...markdownIn('docs', true),
  ...packagesIn().flatMap(({ short }) => markdownIn(join('packages', short), false)),
];

export const textOf = (page: string): string => readFileSync(join(ROOT, page), 'utf8');

/** Every token of the page, those inside lists and tables too. */
export function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(textOf(page)), (token) => void tokens.push(token));
  return tokens;
}

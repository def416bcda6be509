import { join } from 'node:path';
import { type Package, packagesIn, ROOT } from '../packages';
import { type Export, exportReader } from './exports';

export const API_FOLDER = join(ROOT, 'docs/api');

export interface Reference {
  /** Text by file name. */
  pages: Record<string, string>;
  /** Exports that have no comment, and so no entry, as `core: openSave`. */
  uncommented: string[];
}

const NOTICE =
  '<!-- Written by `npm run docs:api` from the comments in the source. Edit those, not this page. -->';
const ADD_ONS_PAGE = 'add-ons.md';
const ADD_ONS_INTRO =
  'A game needs nothing on this page. These exports are for people who write an add-on such as cloud sync, the inner parts of an adapter, or a tool such as the `savekit` command.';

export function apiReference(
  packages: Package[] = packagesIn(),
  exportsOf = exportReader(packages),
): Reference {
  const pages: Reference['pages'] = {};
  const uncommented: string[] = [];
  const addOnSections: string[] = [];
  for (const from of packages) {
    const all = exportsOf(from);
    uncommented.push(...all.filter(({ comment }) => !comment).map(({ name }) => `${from.short}: ${name}`));
    const commented = all.filter(({ comment }) => comment);
    const forGames = commented.filter(({ isForAddons }) => !isForAddons);
    const forAddons = commented.filter(({ isForAddons }) => isForAddons);
    pages[`${from.short}.md`] = page(from.name, [
      `${from.description}.`,
      ...section(
        'Functions and values',
        forGames.filter(({ isType }) => !isType),
      ),
      ...section(
        'Types',
        forGames.filter(({ isType }) => isType),
      ),
    ]);
    addOnSections.push(...section(from.name, forAddons));
  }
  pages[ADD_ONS_PAGE] = page('For add-ons and tools', [ADD_ONS_INTRO, ...addOnSections]);
  pages['README.md'] = page('API reference', [
    'Every export, with its type and its comment. To learn savekit, start with [the guide](../guide.md).',
    [
      '| Page | Covers |',
      '|---|---|',
      ...packages.map(({ name, short, description }) => `| [${name}](${short}.md) | ${description} |`),
      `| [For add-ons and tools](${ADD_ONS_PAGE}) | What a game does not need |`,
    ].join('\n'),
  ]);
  return { pages, uncommented };
}

function page(title: string, blocks: string[]): string {
  return `${[NOTICE, `# ${title}`, ...blocks].join('\n\n')}\n`;
}

function section(title: string, exports: Export[]): string[] {
  // Marked `tsx`, because the docs' tests run each `ts` block as a program.
  const entry = ({ name, comment, declaration }: Export): string =>
    `### ${name}\n\n${comment}\n\n\`\`\`tsx\n${declaration}\n\`\`\``;
  return exports.length > 0 ? [`## ${title}`, ...exports.map(entry)] : [];
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { newProject, ROOT, run } from '../packaging/project';
import { bundle } from './bundle';
import { PAGES, textOf, tokensOf } from './pages';
import { wrongComments } from './printed';

const HERE = join(ROOT, 'test/docs');
const TSCONFIG = join(HERE, 'tsconfig.json');

function samplesOf(page) {
  const text = textOf(page);
  let from = 0;
  return tokensOf(page)
    .filter(({ type, lang }) => type === 'code' && /^(ts|typescript)\b/.test(lang))
    .map(({ text: code, lang }) => {
      from = text.indexOf(`\`\`\`${lang}\n`, from) + 1;
      const line = text.slice(0, from).split('\n').length;
      return {
        name: `${page}:${line}`,
        file: `${page.replace(/\W/g, '-')}-${line}`,
        code,
        runs: !/\bno-run\b/.test(lang),
      };
    });
}

/** A sample that several pages share, such as a page and its translation, is tested once. */
const SAMPLES = PAGES.flatMap(samplesOf).filter(
  (sample, at, all) => at === all.findIndex(({ code, runs }) => code === sample.code && runs === sample.runs),
);
const BROKEN = { file: 'broken', code: "import { openSave } from '@savekit/core';\nopenSave();", runs: true };
const MISLEADING = {
  file: 'misleading',
  runs: true,
  code: [
    "console.log({ list: [1, 'a'] }); // {list: [1, 'a']}",
    "console.log('https://next.line');",
    '// https://next.line',
    'console.log(1 + 1); // 3',
    "console.log('unsaid');",
    "if (Date.now() < 0) console.log('never'); // never",
    "if (Date.now() < 0) console.log('an error branch');",
    'for (const turn of [1, 2]) console.log(turn); // 1',
  ].join('\n'),
};
const ALL = [...SAMPLES, BROKEN, MISLEADING];

let folder: string;
const sourceOf = ({ file }) => join(folder, `${file}.ts`);

beforeAll(() => {
  // Inside test/, so that a sample can import the libraries that are installed there.
  folder = mkdtempSync(join(HERE, '.samples-'));
  for (const sample of ALL) writeFileSync(sourceOf(sample), sample.code);
});

afterAll(() => rmSync(folder, { recursive: true }));

describe('types', () => {
  let program: ts.Program;

  beforeAll(() => {
    const { config } = ts.readConfigFile(TSCONFIG, ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, HERE);
    program = ts.createProgram([...fileNames, ...ALL.map(sourceOf)], options);
  }, 120_000);

  function typeErrors(sample) {
    const source = program.getSourceFile(sourceOf(sample));
    const found = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    return ts.formatDiagnostics(found, ts.createCompilerHost({}));
  }

  it('catches a wrong call', () => {
    expect(typeErrors(BROKEN)).toContain('TS2554');
  });

  it.each(SAMPLES)('$name type-checks', (sample) => {
    expect(typeErrors(sample)).toBe('');
  });
});

describe('results', () => {
  beforeAll(() => {
    const samples = ALL.filter(({ runs }) => runs).map(sourceOf);
    return bundle(join(HERE, 'globals.ts'), samples, TSCONFIG, folder);
  }, 120_000);

  async function runAlone({ file, code }) {
    const args = [`--import=${pathToFileURL(join(folder, 'globals.mjs'))}`, join(folder, `${file}.mjs`)];
    // An empty environment, so that no sample finds a real DATABASE_URL.
    return wrongComments(code, await run(newProject().folder, process.execPath, args, {}));
  }

  it('catches a sample that throws', async () => {
    await expect(runAlone(BROKEN)).rejects.toThrow('TypeError');
  });

  it('catches a comment that is wrong, missing or never printed', async () => {
    expect(await runAlone(MISLEADING)).toEqual([
      'line 4 says: 3, and prints: 2',
      'line 5 has no comment, and prints: unsaid',
      'line 6 never runs, and says: never',
      'line 8 says: 1, and prints: 2',
    ]);
  });

  it.each(SAMPLES.filter(({ runs }) => runs))('$name prints what its comments say', async (sample) => {
    expect(await runAlone(sample)).toEqual([]);
  });

  it.each(SAMPLES.filter(({ runs }) => !runs))('$name does not run, and claims no result', ({ code }) => {
    expect(wrongComments(code, '')).toEqual([]);
  });
});

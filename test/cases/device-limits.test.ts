import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'savekit-limits-'));
const outfile = join(folder, 'trial.cjs');

beforeAll(() => {
  const entry = fileURLToPath(new URL('./device-limits-trial.ts', import.meta.url));
  buildSync({ entryPoints: [entry], outfile, bundle: true, platform: 'node' });
});

afterAll(() => rmSync(folder, { recursive: true }));

function trial(name: string, input: string, flags: string[] = []) {
  const command = [...flags, outfile, name, input];
  return JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe', timeout: 55_000 }),
  );
}

it.each([
  'a 64 MB typed array',
  'a 64 MB array of floats',
  'a long key 20,000 times',
  'a long text 20,000 times',
  'a long key in 20,000 Maps',
  'a list of a billion holes',
  'one object in a billion places',
])('refuses %s as too large under a 256 MB heap, and saves again without it', (value) => {
  expect(trial('oversized', value, ['--max-old-space-size=256'])).toEqual(
    Array(2).fill(['too_large', 'too_large', 'ok']),
  );
});

// A ratio of steps: about 10 if the work is linear, and up to 100 with a square in it.
it.each(['a list', 'an object'])(
  'finds in linear time that storage is full when every row of %s changed',
  (shape) => {
    expect(trial('growth', shape)).toBeLessThan(13);
  },
);

it.each([
  ['records that are in a list and in a Map', 'shared'],
  ['fields that parse hides in a Map', 'hidden'],
  ['a hidden field whose object fills a board', 'board'],
])('opens and changes in linear time a save of %s', (_, shape) => {
  expect(trial('notesGrowth', shape)).toBeLessThan(13);
});

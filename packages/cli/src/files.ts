import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { describeThrown } from '@savekit/core';
import JSON5 from 'json5';
import { CliError } from './errors';

/** Room for the largest save with indentation, or the longest code. */
const MAX_FILE_BYTES = 64 * 1024 * 1024;

export const STANDARD_INPUT = '-';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Drops a BOM. Other encodings are refused, because a guess would garble players' names in silence. */
export function readText(path: string): string {
  const bytes = onFile(path, () => {
    if (path === STANDARD_INPUT) return readFileSync(0);
    if (statSync(path).size > MAX_FILE_BYTES) throw new Error('it is over 64 MB, more than any save');
    return readFileSync(path);
  });
  try {
    const text = utf8.decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {}
  throw new CliError(
    'unreadable',
    `${path}: it is not UTF-8 text. If it is UTF-16 or GBK, save it again as UTF-8.`,
  );
}

/** Throws an error that names the file and the cause. */
export function readJsonFile(path: string): unknown {
  return parseJson(readText(path), path);
}

export function parseJson(text: string, label: string): unknown {
  if (text.trim() === '') throw new CliError('unreadable', `${label}: it is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new CliError('unreadable', `${label}: it is not valid JSON: ${whyNotJson(text, error)}.`);
  }
}

function whyNotJson(text: string, error: unknown): string {
  const cause = describeThrown(error)
    .replace(/(?: in JSON)? at position (\d+).*/, (_, position: string) => {
      const lines = text.slice(0, Number(position)).split('\n');
      return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    })
    .replace(/ is not valid JSON$/, '')
    .replace(/\s+/g, ' ');
  try {
    JSON5.parse(text);
  } catch {
    return cause;
  }
  return `${cause}. JSON allows no comments, trailing commas, single quotes, bare names, NaN or Infinity`;
}

export function writeText(path: string, text: string, { overwrite = false } = {}): void {
  onFile(path, () => writeFileSync(path, text, { flag: overwrite ? 'w' : 'wx' }), 'unwritable');
}

export function isFolder(path: string): boolean {
  return path !== STANDARD_INPUT && onFile(path, () => statSync(path).isDirectory());
}

/** Every file at any depth that is not hidden, in a fixed order. */
export function filesIn(folder: string): string[] {
  return onFile(folder, () => readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    .filter((name) => !name.split(sep).some((part) => part.startsWith('.')))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => !isFolder(path));
}

function onFile<Result>(path: string, act: () => Result, reason = 'unreadable'): Result {
  try {
    return act();
  } catch (error) {
    const { errno = 0 } = error as NodeJS.ErrnoException;
    throw new CliError(reason, `${path}: ${getSystemErrorMap().get(errno)?.[1] ?? describeThrown(error)}.`);
  }
}

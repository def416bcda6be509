import { existsSync } from 'node:fs';
import { DEFAULT_SLOT, type SaveDefinition, type Snapshot } from '@savekit/core';
import { CliError } from '../errors';
import { parseJson, STANDARD_INPUT, writeText } from '../files';
import { editableText, isEditable } from '../input/editable';
import { fileInput, readSource } from '../input/source';

const SUFFIX = '.expected.json';

/** What `--record` keeps for one save. A file written by hand has only the output. */
export interface Expected {
  output: Snapshot;
  /** The paths that the save loses on purpose. */
  accepted?: string[];
  /** The paths that the defaults had. */
  defaults?: string[];
}

export function isExpectedFile(path: string): boolean {
  return path.endsWith(SUFFIX);
}

/** Only `.json` is dropped, so that a.json and a.txt do not share a result. */
export function expectedFileOf(path: string, slot: string = DEFAULT_SLOT): string {
  const stem = path.replace(/\.json$/, '');
  if (slot === DEFAULT_SLOT) return stem + SUFFIX;
  // A slot's name is any text, and some file systems ignore case.
  return `${stem}.${slot.replace(/[^a-z0-9_-]/g, (char) => `(${char.charCodeAt(0)})`)}${SUFFIX}`;
}

export function writeExpected(
  definition: SaveDefinition,
  file: string,
  { output, ...recorded }: Expected,
): void {
  if (file.startsWith(`${STANDARD_INPUT}.`))
    throw new CliError('usage', '--record needs a file, not standard input.');
  writeText(file, editableText(definition.name, output, definition.types, recorded), { overwrite: true });
}

export function readExpected(definition: SaveDefinition, file: string): Expected | undefined {
  if (!existsSync(file)) return undefined;
  const input = fileInput(file);
  const json = parseJson(input.text, file);
  const source = readSource(input, { game: definition });
  if (!('snapshot' in source)) throw new CliError('unreadable', `${file}: it is not a save with a version.`);
  const { accepted, defaults } = Object(isEditable(json) ? json.recorded : undefined);
  for (const paths of [accepted, defaults]) {
    if (paths === undefined || (Array.isArray(paths) && paths.every((path) => typeof path === 'string')))
      continue;
    throw new CliError(
      'unreadable',
      `${file}: "accepted" and "defaults" must be lists of paths, such as ["bag.sword"].`,
    );
  }
  return { output: source.snapshot, accepted, defaults };
}

/** The form in which saves are measured and compared: the game's fields with the version among them. */
export function flat({ version, data }: { version: unknown; data: unknown }): Record<string, unknown> {
  return { ...Object(data), version };
}

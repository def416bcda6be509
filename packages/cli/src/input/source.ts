import { existsSync } from 'node:fs';
import { type CopyContents, isCloudCopy, readCloudCopy } from '@savekit/cloud';
import { type CodeContents, readCode, type SaveDefinition, type Snapshot } from '@savekit/core';
import { CliError, refusal } from '../errors';
import { parseJson, readText, STANDARD_INPUT } from '../files';
import { isEditable, readEditable } from './editable';
import { type Entries, isStorageDump, storageEntries } from './storage-dump';

export type JsonShape = 'flat' | 'wrapped' | 'storage';

/** Everything that the commands read. A snapshot here is untrusted: `upgrade` is what checks it. */
export type Source =
  | CodeContents
  | ({ kind: 'cloud' } & CopyContents)
  | { kind: 'editable'; name: string; snapshot: Snapshot }
  | { kind: 'flat' | 'wrapped'; snapshot: Snapshot }
  | { kind: 'storage'; entries: Entries };

export interface Input {
  /** What messages call it. */
  label: string;
  text: string;
}

export interface SourceOptions {
  game?: SaveDefinition;
  shape?: JsonShape;
}

/** What games commonly store beside `data`. Any other field means that `data` is one of the game's own. */
const WRAPPER_FIELDS = new Set(['version', 'data', 'savedAt', 'timestamp', 'checksum', 'rev']);

export function fileInput(path: string): Input {
  return { label: path, text: readText(path) };
}

/** A file, standard input, or a code pasted on the command line. */
export function argumentInput(argument: string): Input {
  if (argument === STANDARD_INPUT || existsSync(argument)) return fileInput(argument);
  const code = readCode(argument);
  const isPasted = code.ok || code.reason !== 'not_a_code' || isCloudCopy(argument);
  return isPasted ? { label: 'The pasted text', text: argument } : fileInput(argument);
}

/** Text that was copied from a chat or a ticket may still be in its Markdown code block. */
function unfenced(text: string): string {
  const trimmed = text.trim();
  const isFenced = /^```\w*\r?\n/.test(trimmed) && trimmed.endsWith('\n```');
  return isFenced ? trimmed.slice(trimmed.indexOf('\n') + 1, -'\n```'.length) : text;
}

export function readSource({ label, text: given }: Input, { game, shape }: SourceOptions = {}): Source {
  const text = unfenced(given);
  if (isCloudCopy(text)) {
    const copy = readCloudCopy(text, game);
    if (!copy.ok) throw refusal(label, copy);
    return { ...copy, kind: 'cloud' };
  }
  let json: unknown;
  try {
    json = parseJson(text, label);
  } catch (notJson) {
    // Broken JSON is never searched for a code: a save may hold an old one in a field.
    if (text.trimStart().startsWith('{') || text.trim() === '') throw notJson;
    return codeSource({ label, text }, game, notJson);
  }
  // A code in straight quotes is valid JSON.
  if (typeof json === 'string') {
    const message = `${label}: it holds one JSON string, not an object. It may have been stringified twice.`;
    return codeSource({ label, text: json }, game, new CliError('unreadable', message));
  }
  if (isEditable(json)) return { kind: 'editable', ...readEditable(json, label, game) };
  if (shape === 'storage' || (shape === undefined && isStorageDump(json, game))) {
    const entries = storageEntries(json);
    if (entries) return { kind: 'storage', entries };
    throw new CliError(
      'unreadable',
      `${label}: a storage dump is one JSON object, of each key and its value.`,
    );
  }
  return jsonSource(json, shape);
}

function codeSource({ label, text }: Input, game: SaveDefinition | undefined, notJson: unknown): Source {
  const code = readCode(text, game);
  if (code.ok) return code;
  throw code.reason === 'not_a_code' ? notJson : refusal(label, code);
}

function jsonSource(json: unknown, shape?: 'flat' | 'wrapped'): Source {
  const { version, ...fields } = Array.isArray(json) ? { version: undefined } : Object(json);
  const isWrapped =
    typeof fields.data === 'object' &&
    fields.data !== null &&
    !Array.isArray(fields.data) &&
    Object.keys(fields).every((field) => WRAPPER_FIELDS.has(field));
  const kind = shape ?? (isWrapped ? 'wrapped' : 'flat');
  return { kind, snapshot: { version, data: kind === 'wrapped' ? fields.data : fields, deleted: [] } };
}

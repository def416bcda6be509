import {
  decodeValue,
  encodeValue,
  isPathList,
  type SaveDefinition,
  type Snapshot,
  type ValueTypes,
} from '@savekit/core';
import { CliError, messageOf, refusal } from '../errors';
import { childrenOf } from '../values';

/** Marks a file whose `data` is tagged JSON. In any other file, what looks like a tag is the game's own data. */
const MARK = 'savekit-editable-1';

/** Indented JSON that keeps every value and the defaults that the game deleted. */
export function editableText(
  name: string,
  { version, data, deleted }: Snapshot,
  types?: ValueTypes,
  recorded?: object,
): string {
  return `${JSON.stringify({ format: MARK, name, version, deleted, data: taggedJson(data, types), recorded }, null, 2)}\n`;
}

export function taggedJson(value: unknown, types?: ValueTypes): unknown {
  return JSON.parse(encodeValue(value, types));
}

export function isEditable(json: unknown): json is Record<string, unknown> {
  return Object(json).format === MARK;
}

export function readEditable(
  {
    format: _format,
    recorded: _recorded,
    name,
    version,
    deleted = [],
    data,
    ...strays
  }: Record<string, unknown>,
  label: string,
  game?: SaveDefinition,
): { name: string; snapshot: Snapshot } {
  const unreadable = (cause: string): CliError => new CliError('unreadable', `${label}: ${cause}`);
  const [stray] = Object.keys(strays);
  if (stray !== undefined) throw unreadable(`"${stray}" is outside "data", where the game's fields belong.`);
  if (typeof name !== 'string') throw unreadable('"name" must be the name of the game.');
  if (game && name !== game.name) {
    throw refusal(label, {
      reason: 'other_game',
      message: `It belongs to "${name}", not to "${game.name}".`,
    });
  }
  if (!isPathList(deleted))
    throw unreadable('"deleted" must be a list of paths, such as [["bag", "sword"]].');
  try {
    const decoded = decodeValue(JSON.stringify(data ?? null), game?.types);
    checkTags(decoded, []);
    return { name, snapshot: { version, data: decoded, deleted } as Snapshot };
  } catch (error) {
    throw unreadable(`a value in "data" cannot be read: ${messageOf(error)}`);
  }
}

/** An unknown tag decodes as a symbol. Only a class that this build lacks has any business being one. */
function checkTags(value: unknown, path: string[]): void {
  if (typeof value === 'symbol' && !(value.description?.startsWith('~@') && path.at(-1) === '0')) {
    const text = value.description;
    throw new Error(
      `"${text}" at ${path.join('.')} is no tag. For text that starts with ~, write "~${text}".`,
    );
  }
  for (const [key, child] of childrenOf(value) ?? []) checkTags(child, [...path, key]);
}

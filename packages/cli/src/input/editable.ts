import {
  describeThrown,
  encodeValue,
  isPathList,
  type SaveDefinition,
  type Snapshot,
  unpackSnapshot,
  upgrade,
  type ValueTypes,
} from '@savekit/core';
import { CliError, refusal } from '../errors';
import { childrenOf } from '../values';

/** Marks a file whose `data` is tagged JSON. In any other file, what looks like a tag is the game's own data. */
const MARK = 'savekit-editable-1';
/** A fingerprint that matches no build's defaults. */
const NO_BUILD = '';

/** Indented JSON that keeps every value and every note, such as the ids of `once` calls. */
export function editableText(
  name: string,
  { version, data, deleted, ...others }: Snapshot,
  types?: ValueTypes,
  recorded?: object,
): string {
  const notes = Object.keys(others).length > 0 ? taggedJson(others, types) : undefined;
  return `${JSON.stringify({ format: MARK, name, version, deleted, data: taggedJson(data, types), notes, recorded }, null, 2)}\n`;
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
    notes = {},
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
  const header = JSON.stringify({ ...Object(notes), version, deleted });
  try {
    unpackSnapshot(`${header}\n{}`, game?.types);
  } catch {
    throw unreadable(
      '"notes" was changed, and can no longer be read. Copy it back from a new `inspect --out`.',
    );
  }
  try {
    const snapshot = unpackSnapshot(`${header}\n${JSON.stringify(data ?? null)}`, game?.types);
    checkTags(snapshot.data, [], game?.types);
    return { name, snapshot: game ? withRemovedDefaults(game, snapshot) : snapshot };
  } catch (error) {
    throw unreadable(`a value in "data" cannot be read: ${describeThrown(error)}`);
  }
}

/** The notes say that this save has seen the defaults, so a field that the editor removed would count as deleted. */
function withRemovedDefaults(game: SaveDefinition, snapshot: Snapshot): Snapshot {
  const { version, data, deleted, shapes } = snapshot;
  if (!shapes) return snapshot;
  if (version !== game.version) return { ...snapshot, added: [] };
  const filled = upgrade({ ...game, parse: undefined }, { version, data, deleted, shapes: [NO_BUILD] });
  return filled.ok ? { ...snapshot, data: filled.snapshot.data } : snapshot;
}

/** An unknown tag decodes as a symbol. Only a class that this build lacks has any business being one. */
function checkTags(value: unknown, path: string[], types?: ValueTypes): void {
  if (typeof value === 'symbol' && !(value.description?.startsWith('~@') && path.at(-1) === '0')) {
    const text = value.description;
    throw new Error(
      `"${text}" at ${path.join('.')} is no tag. For text that starts with ~, write "~${text}".`,
    );
  }
  for (const [key, child] of childrenOf(value, types) ?? []) checkTags(child, [...path, key], types);
}

import type { Save } from '../save/types';
import type { SaveDefinition } from '../schema/types';
import { decodeValue, type ValueError } from '../values/codec';
import { pick } from '../values/objects';
import { isPathList } from '../values/paths';
import { packSnapshot, type Snapshot, unpackSnapshot } from '../values/snapshot';
import { writeFrame } from './frame';

/** What an export code holds. */
export interface ExportContents {
  kind: 'export';
  /** The game's name, from its definition. */
  name: string;
  /** When the code was made, by the clock of the device that made it. */
  madeAt: number;
  snapshot: Snapshot;
}

type Game = Pick<SaveDefinition, 'name' | 'types'>;

/** The data as it is now, stored or not. It touches no storage, and throws only on a value that no save can hold. */
export function exportCode<Data extends object>(save: Save<Data>): string {
  return packCode(save.addon.definition, exportable(save), save.now());
}

/** Like a flush, it gives up expendable fields rather than the progress beside them. */
function exportable<Data extends object>(save: Save<Data>): Snapshot {
  const { addon } = save;
  try {
    return addon.snapshot();
  } catch (error) {
    if ((error as ValueError).reason !== 'too_large') throw error;
    const { defaults, expendable = [] } = addon.definition as SaveDefinition;
    return addon.snapshot({ ...save.data, ...pick(defaults(), (field) => expendable.includes(field)) });
  }
}

/**
 * An export code for a snapshot, as it is: importing is what migrates and checks it.
 * @addon
 */
export function packCode({ name, types }: Game, snapshot: Snapshot, madeAt: number = Date.now()): string {
  return writeFrame('export', `${JSON.stringify({ name, madeAt })}\n${packSnapshot(snapshot, types)}`);
}

/** Throws on a payload that `packCode` did not write. Classes are built only for the game that they belong to. */
export function parseExport(payload: string, game?: Game): ExportContents {
  const lineEnd = payload.indexOf('\n');
  const { name, madeAt, version, deleted } = JSON.parse(payload.slice(0, Math.max(lineEnd, 0)));
  if (typeof name !== 'string' || typeof madeAt !== 'number' || !isPathList(deleted ?? [])) {
    throw new Error('its first line is not a header');
  }
  const types = game?.name === name ? game.types : undefined;
  const rest = payload.slice(lineEnd + 1);
  // Format 1 has the version and the deleted defaults in its first line, and only the data after it.
  const snapshot = deleted
    ? { version, data: decodeValue(rest, types) as Snapshot['data'], deleted }
    : unpackSnapshot(rest, types);
  return { kind: 'export', name, madeAt, snapshot };
}

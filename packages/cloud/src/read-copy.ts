import {
  expandText,
  joinSnapshot,
  readLines,
  type SaveDefinition,
  type Snapshot,
  type ValueTypes,
} from '@savekit/core';
import { type Copy, type CopyFailure, checkCopy, refuse } from './copy';
import type { Receipt } from './protocol/receipts';

/**
 * What a cloud copy holds.
 * @addon
 */
export interface CopyContents {
  ok: true;
  /** The game's name, from its definition. */
  name: string;
  account: string;
  /** Rises when a pick, reset, import, restore or rollback replaces the save. */
  epoch: number;
  receipts: Receipt[];
  /** By the writer's clock. Information only. */
  savedAt: number;
  snapshot: Snapshot;
}

/**
 * Reads a cloud copy's text, migrating nothing. Given a game, it builds its classes and refuses another game's copy.
 * @addon
 */
export function readCloudCopy(
  text: string,
  game?: Pick<SaveDefinition, 'name' | 'types'>,
): CopyContents | CopyFailure {
  const copy = checkCopy(text, game?.name);
  if (!copy.ok) return copy;
  const expanded = expandText(copy.body);
  const read = expanded.ok ? readSnapshot(copy, expanded.text, game?.types) : expanded;
  if (!read.ok) return read;
  const { name, account, history, savedAt } = copy;
  return { ...read, name, account, epoch: history.epoch, receipts: history.receipts, savedAt };
}

/** A body has a line of notes and a line of data. The edits address them as one list of two. */
export function linesOf({ edits }: Copy, expandedBody: string): string[] {
  const editLines = edits.join('\n').split('\n');
  return [`[${expandedBody.replace('\n', ',')}]`].concat(editLines.filter((line) => line !== ''));
}

export function readSnapshot(
  copy: Copy,
  expandedBody: string,
  types: ValueTypes | undefined,
): { ok: true; snapshot: Snapshot } | CopyFailure {
  try {
    const [notes, data] = readLines(linesOf(copy, expandedBody), types) as unknown[];
    // The only notes of format 1 are the deleted defaults.
    const header = { ...(Array.isArray(notes) ? { deleted: notes } : Object(notes)), version: copy.version };
    return { ok: true, snapshot: joinSnapshot(header, data) };
  } catch (error) {
    return refuse('damaged', `The cloud copy's data cannot be read: ${error}`);
  }
}

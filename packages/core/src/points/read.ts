import { parseLines } from '../diff/edits';
import { type Failure, readFailure, refuse, refuseThrown } from '../failure';
import { attempt } from '../kv/attempt';
import { type Read, readOwned } from '../schema/read';
import type { MigrateReason, SaveDefinition } from '../schema/types';
import { snapshotOfTree } from '../storage/document';
import { FORMAT, type Head, hasDocument, isUntouched, unframe } from '../storage/head';
import { readKey, type Slot } from '../storage/keys';
import { type PointKey, pointKeys } from '../storage/point-keys';
import { readDocument } from '../storage/read';
import type { Snapshot } from '../values/snapshot';
import { HIDDEN_TAB, MORE_NAN, START } from './due';

/** Why a restore point was taken. */
export type RestorePointCause =
  | 'daily'
  | 'checked'
  | 'migration'
  | 'nan'
  | 'import'
  | 'reset'
  | 'restore'
  | 'conflict'
  | 'merge'
  | 'tab'
  | 'set_aside';

/** An earlier state of the save that the player can go back to. */
export interface RestorePoint {
  id: string;
  cause: RestorePointCause;
  /** When the state that it holds was saved. */
  savedAt: number;
}

const PUBLIC_CAUSES: Record<string, RestorePointCause> = { [MORE_NAN]: 'nan', [HIDDEN_TAB]: 'tab' };

/** The owner of a point from before owners were stored, when it may be another account's. */
const UNKNOWN_OWNER = '?';

const headOf = (slot: Slot, { key }: PointKey): Head | undefined => unframe(readKey(slot, key))?.head;

/** Format 1 stored a state from outside the save with a blank lineage, which says nothing of that state. */
function isBlankGame(head: Head, { cause }: PointKey): boolean {
  return cause === START || (isUntouched(head) && head.format < FORMAT && cause !== 'conflict');
}

/** Newest first. A rescue screen asks for these exactly when the host is failing, so it never throws. */
export function listPoints(slot: Slot): RestorePoint[] {
  const points: RestorePoint[] = [];
  for (const point of attempt(() => pointKeys(slot, slot.kv.keys())) ?? []) {
    const head = attempt(() => headOf(slot, point));
    if (!head || !hasDocument(head) || isBlankGame(head, point)) continue;
    const cause = PUBLIC_CAUSES[point.cause] ?? (point.cause as RestorePointCause);
    points.unshift({ id: point.id, cause, savedAt: head.savedAt });
  }
  return points;
}

type PointFailure = Failure<MigrateReason | 'damaged' | 'unavailable'>;

/** Reads a head's document as far as the game's data. Throws when the host cannot say. */
export function readHead(
  slot: Slot,
  definition: SaveDefinition,
  head: Head | undefined,
): Read | PointFailure {
  const lines = readDocument(slot, head);
  if (!head || !lines) return refuse('damaged', 'that restore point is gone or damaged');
  try {
    return readOwned(definition, snapshotOfTree(parseLines(lines), head.version, definition));
  } catch (cause) {
    return refuseThrown('invalid', cause);
  }
}

/** A point from before the first login belongs to the account that the save then went to. */
function ownerOf(slot: Slot, head: Head, [point, ...newer]: PointKey[]): string {
  if (head.format < FORMAT && point?.cause === 'conflict') return UNKNOWN_OWNER;
  let { owner } = head.contents;
  for (const later of newer) owner ||= headOf(slot, later)?.contents.owner ?? '';
  return owner;
}

/** `owner` is empty when the point belongs to whoever owns the save now. */
export function readPoint(
  slot: Slot,
  definition: SaveDefinition,
  id: string,
): (Read & { owner: string }) | PointFailure {
  try {
    const points = pointKeys(slot, slot.kv.keys());
    const at = points.findIndex((point) => point.id === id);
    const head = at < 0 ? undefined : headOf(slot, points[at] as PointKey);
    const result = readHead(slot, definition, head);
    return result.ok ? { ...result, owner: ownerOf(slot, head as Head, points.slice(at)) } : result;
  } catch (cause) {
    return readFailure(cause);
  }
}

/** The new game that the stored save began as, if it is still there. Throws when the host cannot say. */
export function readStart(slot: Slot, definition: SaveDefinition, stored: Head): Snapshot | null {
  const { cause, rev } = stored.contents.lineage;
  if (cause !== 'new') return null;
  const point = isUntouched(stored)
    ? undefined
    : pointKeys(slot, slot.kv.keys())
        .filter((other) => other.cause === START)
        .pop();
  const head = isUntouched(stored) ? stored : point && headOf(slot, point);
  const lines = head?.contents.lineage.rev === rev && readDocument(slot, head);
  return head && lines ? snapshotOfTree(parseLines(lines), head.version, definition) : null;
}

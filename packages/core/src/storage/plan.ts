import type { HeadsState } from './store';

// The decisions of a flush. Nothing here touches a host.

/** Why a flush runs. `timer` also stands for any flush in the background, such as sync's. */
export type Trigger = 'game' | 'hide' | 'timer';

export interface Situation {
  trigger: Trigger;
  /** The slot holds a save. */
  isStored: boolean;
  /** The game has changed the data, or the data is being replaced, or an add-on has something to store. */
  hasChange: boolean;
  /** Defaults or `parse` changed the data as it was read, and that is not stored yet. */
  hasReadingChange: boolean;
  isMigrated: boolean;
  /** An earlier write was reported lost, but may have landed. */
  isUnsure: boolean;
}

/** Whether there is something to store, if the host still holds what it was given. */
function mustStore(situation: Situation): boolean {
  const { trigger, isStored, hasChange, hasReadingChange, isMigrated, isUnsure } = situation;
  if (hasChange || isMigrated || isUnsure) return true;
  // An idle tab stores nothing in the background, so that it never makes the tab being played stale.
  return isStored ? hasReadingChange && trigger === 'game' : trigger !== 'timer';
}

/** The game and a hide also ask whether the save is still there. An idle tick makes no host call. */
export const mustReadHeads = (situation: Situation): boolean =>
  situation.trigger !== 'timer' || mustStore(situation);

/** The edits that would bring the stored document up to date. Undefined when that document could not be read. */
export interface Edits {
  isOverflowed: boolean;
  /** The length of the document with them. */
  documentChars: number;
  deadChars: number;
  baseChars: number;
}

export type Plan = 'nothing' | 'edits' | 'base' | 'yield';

/** `yield` means that another writer has stored a state which this one has not seen. */
export function planWrite(
  situation: Situation,
  heads: HeadsState,
  edits: Edits | undefined,
  mostChars: number,
): Plan {
  if (heads === 'other_writer') return 'yield';
  if (heads === 'damaged') return 'base';
  if (!mustStore(situation)) return 'nothing';
  if (!situation.isStored || !edits || edits.isOverflowed || edits.documentChars > mostChars) return 'base';
  // A new base gives back the room of what the game has deleted.
  return edits.deadChars < edits.baseChars / 2 ? 'edits' : 'base';
}

/** Below this a document lives in the heads, where rewriting it is a single write. */
const INLINE_CHARS = 1000;

export const fitsInHead = (chars: number, chunkChars: number): boolean =>
  chars <= Math.min(INLINE_CHARS, chunkChars / 4);

/**
 * Edits are resent with every flush, and a base only when they pass this length,
 * so the two costs balance near a multiple of the square root of the base's length.
 */
export const editBudget = (baseChars: number, chunkChars: number): number =>
  Math.min(baseChars, 500 + 7 * Math.sqrt(baseChars), chunkChars / 4);

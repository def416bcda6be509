import { has, pick, put } from '../values/objects';
import { type Blob, makeBlob, readBlob } from './blobs';
import { type Contents, FORMAT, type Head, type Lineage } from './head';
import { isStored, type Store } from './store';

/** A text that an add-on stores with the save. It has no NUL or lone surrogate in it, which JSON ensures. */
export interface Attachment {
  text: string;
  /** All such texts are given up together when the player's save needs the room. */
  expendable?: boolean;
  /** Whether a long text is stored twice. Default: true. */
  spare?: boolean;
}

/** By name. Null removes one, and one that is not named stays. */
export type Attachments = Record<string, string | Attachment | null>;

/** Texts in the head are resent with every flush, so only short ones go there. */
const MOST_INLINE_CHARS = 700;
const MOST_INLINE_CHARS_IN_ALL = 1500;

export interface Attached {
  /** The stored object itself, if nothing differs. */
  attachments: Contents['attachments'];
  blobs: Blob[];
}

/** Throws when the host cannot say whether a text is stored already. */
export function attach({ slot, head, highestRev }: Store, changes: Attachments | undefined): Attached {
  let { attachments } = head.contents;
  const blobs: Blob[] = [];
  if (!changes) return { attachments, blobs };
  for (const [name, change] of Object.entries(changes)) {
    const old = has(attachments, name) ? attachments[name] : undefined;
    const {
      text,
      expendable = false,
      spare = true,
    } = typeof change === 'string' ? { text: change } : (change ?? { text: undefined });
    const isSameBlob =
      typeof old === 'object' && old.chars === text?.length && !!old.isExpendable === expendable;
    if (old === text || (isSameBlob && readBlob(slot, old).text === text)) continue;
    attachments = pick(attachments, (other) => other !== name) as Contents['attachments'];
    if (text === undefined) continue;
    const inlineChars = JSON.stringify([
      text,
      ...Object.values(attachments).filter((other) => typeof other === 'string'),
    ]).length;
    if (
      !expendable &&
      text.length <= MOST_INLINE_CHARS &&
      inlineChars <= Math.min(MOST_INLINE_CHARS_IN_ALL, slot.chunkChars / 4)
    ) {
      put(attachments, name, text);
    } else {
      const { ref } = makeBlob(slot, `${highestRev + 1}a${blobs.length}`, text);
      const blob = { ref: { ...ref, isExpendable: expendable, hasNoSpare: !spare }, text };
      blobs.push(blob);
      put(attachments, name, blob.ref);
    }
  }
  return { attachments, blobs };
}

/** What the next head says, apart from its document. */
export interface HeadChange {
  version: number;
  nowMs: number;
  clockOffsetMs: number;
  /** The player's data differs from the stored data. */
  changesData: boolean;
  /** The stored heads are not this store's any more, and both are being written again. */
  isRewrite?: boolean;
  /** A break in the save's history. */
  lineage?: Pick<Lineage, 'cause' | 'startedOver'> | undefined;
  attachments: Contents['attachments'];
  owner: string;
}

const MOST_ANCESTORS = 4;

function nextLineage(old: Lineage, change: HeadChange, rev: number, writerId: string): Lineage {
  if (change.lineage) return { ...change.lineage, rev, id: writerId, changed: false };
  return change.changesData && !(old.changed && old.id)
    ? { ...old, id: old.id || writerId, changed: true }
    : old;
}

/** The stored head with its stamp and contents moved on. It keeps the stored blobs and lines. */
export function nextHead(store: Store, change: HeadChange): Head {
  const { head, writerId, highestRev, slot } = store;
  const { version, clockOffsetMs, attachments, owner } = change;
  const old = head.contents;
  // An untouched first save stays at rev 0 with no writer, so that two tabs which both store it do not clash.
  const isBlank =
    (!isStored(store) || (!head.rev && !!change.isRewrite)) &&
    !change.changesData &&
    !change.lineage &&
    attachments === old.attachments &&
    !owner;
  const rev = isBlank && !highestRev ? 0 : highestRev + 1;
  const lineage = nextLineage(isBlank ? { ...old.lineage, rev } : old.lineage, change, rev, writerId);
  const ancestors =
    slot.isShared && head.writer && head.writer !== writerId
      ? [
          { writer: head.writer, rev: head.rev },
          ...old.ancestors.filter(({ writer }) => writer !== head.writer && writer !== writerId),
        ].slice(0, MOST_ANCESTORS)
      : old.ancestors;
  const contents = { blobs: old.blobs, attachments, lineage, clockOffsetMs, owner, ancestors };
  const isSame =
    attachments === old.attachments &&
    lineage === old.lineage &&
    clockOffsetMs === old.clockOffsetMs &&
    owner === old.owner &&
    ancestors === old.ancestors;
  return {
    format: FORMAT,
    version,
    rev,
    savedAt: Math.round(change.nowMs + clockOffsetMs),
    writer: rev ? writerId : '',
    contents: isSame ? old : contents,
    lines: head.lines,
  };
}

/** Whether `later` was built on `earlier`. If not, the two were written in a race between tabs. */
export function descendsFrom(later: Head, earlier: Head): boolean {
  // Format 1 names no ancestors, and a deletion forgets them.
  if (!earlier.writer || later.format < FORMAT) return true;
  const { ancestors, lineage } = later.contents;
  if (lineage.cause === 'new' && lineage.rev > earlier.rev) return true;
  const known = [later, ...ancestors].find(({ writer }) => writer === earlier.writer);
  if (known) return known.rev >= earlier.rev;
  return ancestors.length === MOST_ANCESTORS && ancestors.every(({ rev }) => rev > earlier.rev);
}

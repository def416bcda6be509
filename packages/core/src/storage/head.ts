import { checksum, hex } from '../values/checksum';
import { type Fields, put } from '../values/objects';
import type { BlobRef } from './blobs';

// docs/format.md describes a head line by line.

/** The format in which saves are written. Every earlier one is still read. */
export const FORMAT = 2;

/** The latest break in the save's history, stored with the data. Cloud downloads are no break. */
export interface Lineage {
  cause: 'new' | 'adopted' | 'import' | 'reset' | 'restore';
  /** The save's `rev` just after the break. */
  rev: number;
  /** Random hex digits that copies of this storage share. Empty while a new game has never been changed. */
  id: string;
  /** Whether the data has changed since the break. */
  changed: boolean;
  /** The new game was started from a failed open, so the player did not mean to give up the old one. */
  startedOver?: boolean;
}

/** One writer's last change on the way to a state. */
export interface Ancestor {
  writer: string;
  rev: number;
}

/** The part of a head that most flushes leave alone. */
export interface Contents {
  /** The blobs that the document begins with: the base, then perhaps one of edits. Empty when the base is in the head. */
  blobs: BlobRef[];
  /** Add-ons' texts by name. A short one is held here. */
  attachments: Record<string, BlobRef | string>;
  lineage: Lineage;
  /** The server's clock minus the device's. */
  clockOffsetMs: number;
  /** The account whose save this is, or `''`. */
  owner: string;
  /** The latest earlier writers, newest first. Only where tabs share storage. */
  ancestors: Ancestor[];
}

export interface Head {
  format: number;
  version: number;
  rev: number;
  savedAt: number;
  /** The id of the open save that made the last change. */
  writer: string;
  contents: Contents;
  /** The end of the document. */
  lines: string[];
}

/** What a slot with no save starts from. Stored as it is, it marks a deleted slot. */
export const blankHead = (rev = 0): Head => ({
  format: FORMAT,
  version: 0,
  rev,
  savedAt: 0,
  writer: '',
  contents: {
    blobs: [],
    attachments: {},
    lineage: { cause: 'new', rev, id: '', changed: false },
    clockOffsetMs: 0,
    owner: '',
    ancestors: [],
  },
  lines: [],
});

export const hasDocument = ({ contents, lines }: Head): boolean => contents.blobs.length + lines.length > 0;

/** Zero when there is no document. */
export const baseChars = ({ contents, lines }: Head): number =>
  contents.blobs[0]?.chars ?? lines[0]?.length ?? 0;

/** A new game, or a reset one, that the player has not changed. Nothing is lost with it. */
export function isUntouched({ contents: { lineage } }: Head): boolean {
  return !lineage.changed && (lineage.cause === 'new' || lineage.cause === 'reset');
}

export function attachedBlobs({ contents }: Head): BlobRef[] {
  return Object.values(contents.attachments).filter((entry): entry is BlobRef => typeof entry !== 'string');
}

export const blobsOf = (head: Head): BlobRef[] => head.contents.blobs.concat(attachedBlobs(head));

type StoredRef = [id: string, chars: number, chunks: number, flags?: number];

const EXPENDABLE = 1;
const NO_SPARE = 2;
const CHANGED = 1;
const STARTED_OVER = 2;

function encodeRef({ id, chars, chunks, isExpendable, hasNoSpare }: BlobRef): StoredRef {
  const flags = (isExpendable ? EXPENDABLE : 0) | (hasNoSpare ? NO_SPARE : 0);
  return flags ? [id, chars, chunks, flags] : [id, chars, chunks];
}

function decodeRef([id, chars, chunks, flags = 0]: StoredRef): BlobRef {
  return { id, chars, chunks, isExpendable: !!(flags & EXPENDABLE), hasNoSpare: !!(flags & NO_SPARE) };
}

function mapBlobs<From, To>(
  attachments: Record<string, From | string>,
  map: (ref: From) => To,
): Record<string, To | string> {
  const mapped: Fields = {};
  for (const [name, entry] of Object.entries(attachments))
    put(mapped, name, typeof entry === 'string' ? entry : map(entry));
  return mapped as Record<string, To | string>;
}

function encodeContents({ blobs, attachments, lineage, clockOffsetMs, owner, ancestors }: Contents): string {
  const flags = (lineage.changed ? CHANGED : 0) | (lineage.startedOver ? STARTED_OVER : 0);
  const parts: unknown[] = [
    blobs.map(encodeRef),
    mapBlobs(attachments, encodeRef),
    [lineage.cause, lineage.rev, lineage.id, flags],
    clockOffsetMs,
  ];
  if (owner || ancestors.length) parts.push(owner, ...ancestors.map(({ writer, rev }) => [writer, rev]));
  return JSON.stringify(parts);
}

function decodeContents(line: string, headRev: number): Contents {
  const [blobs, attachments, storedLineage, clockOffsetMs, owner = '', ...ancestors] = JSON.parse(line);
  // Format 1 has no flags.
  const [cause, rev, id, flags = rev === headRev ? 0 : CHANGED] = storedLineage;
  const lineage: Lineage = { cause, rev, id, changed: !!(flags & CHANGED) };
  if (flags & STARTED_OVER) lineage.startedOver = true;
  return {
    blobs: blobs.map(decodeRef),
    attachments: mapBlobs(attachments, decodeRef),
    lineage,
    clockOffsetMs,
    owner,
    ancestors: ancestors.map(([writer, rev]: [string, number]) => ({ writer, rev })),
  };
}

/** The lines of the last head that was framed, so that a flush hashes only the lines that changed. */
export interface FrameCache {
  lines: string[];
  hashes: number[];
  contents?: Contents;
  contentsLine: string;
}

export const frameCache = (): FrameCache => ({ lines: [], hashes: [], contentsLine: '' });

function sumOf(lines: string[], { lines: known, hashes }: FrameCache): string {
  let sum = 0;
  for (let at = 0; at < lines.length; at++) {
    if (lines[at] !== known[at]) {
      known[at] = lines[at] as string;
      // An odd weight for each position keeps every line's change visible, and notices swapped lines.
      hashes[at] = Math.imul(checksum(lines[at] as string), 2 * at + 1);
    }
    sum = (sum + (hashes[at] as number)) | 0;
  }
  return hex(sum);
}

/** Starts each line that carries an earlier head. */
const FALLBACK = '^';

export const fallbackLine = (earlier: Head): string => FALLBACK + JSON.stringify(frame(earlier));

/** A head's text. `fallbacks` come from `fallbackLine`, oldest first. */
export function frame(head: Head, cache: FrameCache = frameCache(), fallbacks: string[] = []): string {
  if (cache.contents !== head.contents) {
    cache.contents = head.contents;
    cache.contentsLine = encodeContents(head.contents);
  }
  const opening = [
    `[${FORMAT},${head.version},${head.rev},${head.savedAt},"${head.writer}"]`,
    cache.contentsLine,
  ];
  const lines = opening.concat(fallbacks, head.lines);
  lines.unshift(sumOf(lines, cache));
  return lines.join('\n');
}

export interface Unframed {
  head: Head;
  /** The texts of earlier heads, oldest first, to use if this one's blobs never reached the disk. */
  fallbacks: string[];
}

/** Undefined when the text is damaged. Of a later format, only the format, version and rev are read. */
export function unframe(text: string | null | undefined): Unframed | undefined {
  const [sum, ...lines] = (text ?? '').split('\n');
  if (!lines[0] || sum !== sumOf(lines, frameCache())) return undefined;
  const [format, version, rev, savedAt, writer] = JSON.parse(lines[0]);
  if (format > FORMAT) return { head: { ...blankHead(rev), format, version, writer: '?' }, fallbacks: [] };
  const contents = decodeContents(lines[1] as string, rev);
  let documentAt = 2;
  while (lines[documentAt]?.[0] === FALLBACK) documentAt++;
  return {
    head: { format, version, rev, savedAt, writer, contents, lines: lines.slice(documentAt) },
    fallbacks: lines.slice(2, documentAt).map((line) => JSON.parse(line.slice(1))),
  };
}

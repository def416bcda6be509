import { type BlobRead, flawedCopy, MAIN, readBlob, SPARE } from './blobs';
import { attachedBlobs, blankHead, FORMAT, type Head, hasDocument, unframe } from './head';
import { keyParts, readHeads, type Slot } from './keys';

// Nothing here writes. Each function throws when the host cannot say.

/** A slot's two heads, and which of them is the save. */
export interface Heads {
  head: Head;
  texts: (string | null)[];
  /** The index of the head that must not be overwritten next. */
  newest: number;
  /** A new state must pass this, or a whole head that was passed over would win. */
  highestRev: number;
}

export interface Found extends Heads {
  /** `none` never had a save; `deleted` had one. `future` is in a later format or version, and is not read. */
  status: 'none' | 'deleted' | 'future' | 'damaged' | 'good';
  /** The whole document of a good save. */
  lines?: string[];
  /** Something damaged was passed over. */
  isRecovered?: boolean;
  /** A head or a copy of a blob should be written again. */
  needsRepair?: boolean;
  /** The earlier heads that the save's head carries, oldest first. */
  fallbacks?: Head[];
}

/** Undefined when a blob has no good copy. */
function documentOf(head: Head, blobs: BlobRead[]): string[] | undefined {
  let lines: string[] = [];
  for (const { text } of blobs) {
    if (text === undefined) return undefined;
    lines = lines.concat(text.split('\n'));
  }
  return lines.concat(head.lines);
}

/** Undefined when the head has no document that can be read. */
export function readDocument(slot: Slot, head: Head | undefined): string[] | undefined {
  if (!head || head.format > FORMAT || !hasDocument(head)) return undefined;
  return documentOf(
    head,
    head.contents.blobs.map((ref) => readBlob(slot, ref)),
  );
}

/** Spares and restore points are written only after a head, so they prove that there was a save. */
function provesSave(slot: Slot, key: string): boolean {
  const [kind, , detail] = keyParts(slot, key);
  // Format 1 wrote a `checked` point before the first head.
  return kind === 'b' ? detail === String(SPARE) : kind === 'p' && detail !== 'checked';
}

const neverArrived = ({ text, states }: BlobRead): boolean =>
  text === undefined && !states.includes('damaged');

interface Candidate {
  head: Head;
  index: number;
  fallbacks: Head[];
}

const byRev = (a: Candidate, b: Candidate): number => b.head.rev - a.head.rev || a.index - b.index;

/** Finds the newest state that is whole. */
export function readSlot(
  slot: Slot,
  newestVersion: number,
  texts: (string | null)[] = readHeads(slot),
): Found {
  const stored: Candidate[] = [];
  texts.map(unframe).forEach((unframed, index) => {
    if (!unframed) return;
    const fallbacks = unframed.fallbacks
      .map((text) => unframe(text)?.head)
      .filter((head): head is Head => !!head);
    stored.push({ head: unframed.head, index, fallbacks });
  });
  const [first] = stored.sort(byRev);
  const highestRev = first?.head.rev ?? 0;
  const candidates = stored.slice();

  for (let candidate = candidates.shift(); candidate; candidate = candidates.sort(byRev).shift()) {
    const { head, index, fallbacks } = candidate;
    const heads: Heads = { head, texts, newest: index, highestRev };
    if (head.format > FORMAT || head.version > newestVersion) return { ...heads, status: 'future' };
    if (!hasDocument(head)) {
      // The mark of a deletion says nothing about a later save that cannot be read.
      if (candidate === first) return { ...heads, status: 'deleted' };
      break;
    }
    // On shared storage the calls saved here pay for claiming the tab; the first flush checks the main copy.
    const blobs = head.contents.blobs.map((ref) => readBlob(slot, ref, !slot.isShared));
    const recentAttachments = fallbacks.length ? attachedBlobs(head).filter((ref) => !ref.isExpendable) : [];
    const isAheadOfDisk = blobs
      .concat(recentAttachments.map((ref) => readBlob(slot, ref)))
      .some(neverArrived);
    const whole = isAheadOfDisk ? fallbacks.filter((earlier) => readDocument(slot, earlier)) : [];
    const fallback = whole.pop();
    if (fallback) {
      candidates.push({ head: fallback, index, fallbacks: whole });
      continue;
    }
    const lines = documentOf(head, blobs);
    if (!lines) continue;
    // A spare that is only missing may be one that never fitted.
    const hasDamage = blobs.some(
      ({ states }) => states[SPARE] === 'damaged' || (states[MAIN] ?? 'good') !== 'good',
    );
    const isRecovered = stored.length < 2 || candidate !== first || hasDamage;
    const other = stored[1]?.head;
    const headsAgree =
      other?.version === head.version &&
      hasDocument(other) &&
      other.contents.blobs.map(({ id }) => id).join() === head.contents.blobs.map(({ id }) => id).join();
    const needsRepair = isRecovered || !headsAgree || blobs.some((blob) => flawedCopy(blob) !== undefined);
    return { ...heads, status: 'good', lines, isRecovered, needsRepair, fallbacks };
  }

  const hadSave = texts.some((text) => text !== null) || slot.kv.keys().some((key) => provesSave(slot, key));
  return {
    head: first?.head ?? blankHead(),
    texts,
    newest: first?.index ?? 0,
    highestRev,
    status: hadSave ? 'damaged' : 'none',
  };
}

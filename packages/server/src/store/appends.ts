import { isAscii } from 'node:buffer';
import type { Patch } from '@savekit/cloud';
import type { DatabaseKind } from '../settings';
import type { Db, HeadRow, HistoryRow } from './database';
import { HOUR_MS, LATEST_KEPT } from './retention';
import { appendVersions } from './statements';
import { VERSION_OVERHEAD_BYTES } from './versions';

const LINE_BREAK = 10;
/** The first hour's versions expire over the second hour, and are then thinned together. */
const FIRST_THINNING_MS = 2 * HOUR_MS;

/** A version's text as it will be stored, and the sizes that its head needs. */
export type Encoded = Pick<HistoryRow, 'first_line' | 'keep' | 'tail'> &
  Pick<HeadRow, 'bytes' | 'rest_chars' | 'rest_bytes'>;

/** Counted without making the text, which would take twice the bytes again. */
function utf16Length(utf8: Buffer): number {
  if (isAscii(utf8)) return utf8.length;
  let units = 0;
  for (let index = 0; index < utf8.length; index++) {
    const byte = utf8[index] as number;
    // A character is one unit for its first byte, and one more if it has four bytes.
    if (byte < 0x80 || byte >= 0xc0) units += byte >= 0xf0 ? 2 : 1;
  }
  return units;
}

export function encodeWhole(body: Buffer): Encoded {
  const lineEnd = body.indexOf(LINE_BREAK);
  const bytes = body.length;
  if (lineEnd < 0) return { first_line: null, keep: 0, tail: body, bytes, rest_chars: 0, rest_bytes: 0 };
  const tail = body.subarray(lineEnd + 1);
  const rest_chars = utf16Length(tail);
  return { first_line: body.subarray(0, lineEnd), keep: 0, tail, bytes, rest_chars, rest_bytes: tail.length };
}

/** Without the old text, each character that is cut off is known only to have been a byte or more. */
export function encodePatch(head: HeadRow, patch: Patch): Encoded {
  const { keep } = patch;
  const [first_line, tail] = [Buffer.from(patch.first), Buffer.from(patch.tail)];
  const rest_bytes = Math.min(head.rest_bytes - (head.rest_chars - keep), keep * 3) + tail.length;
  const bytes = first_line.length + 1 + rest_bytes;
  return { first_line, keep, tail, bytes, rest_chars: keep + patch.tail.length, rest_bytes };
}

/** A save before its first version. */
export function blankHead(place: Pick<HeadRow, 'id' | 'player_id' | 'name' | 'slot'>): HeadRow {
  const sizes = { patch_bytes: 0, bytes: 0, rest_chars: 0, rest_bytes: 0, stored_bytes: 0 };
  return { ...place, version: 0, tag: '', base_version: 0, ...sizes, open_grants: 0, thin_at: null };
}

type Origin = Pick<HistoryRow, 'tag' | 'device'> & Partial<Pick<HistoryRow, 'rollback_of' | 'pinned_until'>>;

/** Collects a transaction's new versions, so that any number of them take one or two statements. */
export interface Appends {
  /** Moves the head on at once, in memory. */
  add(head: HeadRow, encoded: Encoded, origin: Origin): void;
  flush(): Promise<void>;
}

export function collectAppends(db: Db, kind: DatabaseKind, now: number): Appends {
  const rows: HistoryRow[] = [];
  const heads = new Set<HeadRow>();
  let hasThinningMoved = false;

  return {
    add(head, { first_line, keep, tail, bytes, rest_chars, rest_bytes }, origin) {
      const { tag, device, rollback_of = null, pinned_until = null } = origin;
      head.version += 1;
      head.tag = tag;
      head.base_version = keep === 0 ? head.version : head.base_version;
      head.patch_bytes = keep === 0 ? 0 : head.patch_bytes + tail.length;
      head.bytes = bytes;
      head.rest_chars = rest_chars;
      head.rest_bytes = rest_bytes;
      head.stored_bytes += (first_line?.length ?? 0) + tail.length + VERSION_OVERHEAD_BYTES;
      if (head.version > LATEST_KEPT && (head.thin_at ?? Infinity) > now + FIRST_THINNING_MS) {
        head.thin_at = now + FIRST_THINNING_MS;
        hasThinningMoved = true;
      }
      heads.add(head);
      const { id: save_id, version } = head;
      rows.push({
        save_id,
        version,
        tag,
        saved_at: now,
        device,
        rollback_of,
        pinned_until,
        bytes,
        keep,
        first_line,
        tail,
      });
    },

    async flush() {
      if (rows.length === 0) return;
      await appendVersions(db, kind, [...heads], rows.splice(0), hasThinningMoved);
      heads.clear();
    },
  };
}

import { checksum, hex } from '@savekit/core';
import { isCount, parseFields } from './fields';
import {
  type History,
  isReceipt,
  nextNumber,
  type Receipt,
  readHistory,
  receiptOf,
  trailSince,
  wholeTrail,
  withWrite,
} from './protocol/receipts';

// The text of a cloud copy: a packed save, then a line for each write since. docs/design/sync.md describes it.

const COPY_FORMAT = 2;

/** The largest save, in three-byte characters that do not compress, is 16,000,000 characters of base64. */
export const MAX_COPY_CHARS = 20_000_000;

/** With the checksum's digits after it, this framing is the same in every format. */
const MARKER = 'savekit-cloud:';
const CHECKSUM_DIGITS = 8;
/** The checksum changes with every write, so it has the first line to itself: a patch replaces that line. */
const OPENING = `{"format":${COPY_FORMAT},\n`;
export const WRITES = '"writes":[';
const CLOSING = ']}';

export interface CopyHeader {
  /** The game's name, from its definition. */
  name: string;
  account: string;
  history: History;
  /** By the writer's clock. Information only. */
  savedAt: number;
  /** The schema version of the data. */
  version: number;
  /** `once` calls that an operator's rollback has removed, though devices had carried them over an earlier one. */
  owed?: string[] | undefined;
}

/** A copy whose checksum holds, with its data still packed. */
export interface Copy extends CopyHeader {
  ok: true;
  text: string;
  format: number;
  body: string;
  /** What each appended write changed, as lines of edits. */
  edits: string[];
}

/**
 * A cloud copy could not be read.
 * @addon
 */
export interface CopyFailure {
  ok: false;
  reason: 'damaged' | 'future_version' | 'too_large' | 'other_game';
  message: string;
}

/** A list, because its field names would be a tenth of a usual upload. */
type AppendedWrite = [
  install: string,
  count: number,
  tag: string,
  trail: string,
  from: string,
  savedAt: number,
  edits: string,
];

/** The text of a copy in format 2, without its first line and its closing brackets. Writes only add to its end. */
export interface Inside {
  sum: string;
  inside: string;
}

export function wrap({ sum, inside }: Inside): string {
  return MARKER + sum + OPENING + inside + CLOSING;
}

/** Null for a text in another format. */
export function unwrapText(text: string): Inside | null {
  const start = MARKER.length + CHECKSUM_DIGITS;
  if (!text.startsWith(OPENING, start) || !text.endsWith(CLOSING)) return null;
  return {
    sum: text.slice(MARKER.length, start),
    inside: text.slice(start + OPENING.length, -CLOSING.length),
  };
}

export function frame(json: string): string {
  return MARKER + hex(checksum(json)) + json;
}

/** Surrogates are escaped, because older engines leave a lone one in JSON, where it would not survive UTF-8. */
function toJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\ud800-\udfff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);
}

export function newCopy({ name, account, history, savedAt, version, owed }: CopyHeader, body: string): Copy {
  const header = toJson({ name, account, ...history, savedAt, version, owed }).slice(1, -1);
  const text = frame(`${OPENING}${header},"body":"${body}",${WRITES}${CLOSING}`);
  return {
    ok: true,
    text,
    format: COPY_FORMAT,
    name,
    account,
    history,
    savedAt,
    version,
    owed,
    body,
    edits: [],
  };
}

export const canAppend = (copy: Copy): boolean => unwrapText(copy.text) !== null;

export function appendWrite(copy: Copy, receipt: Receipt, savedAt: number, edits: string): Copy {
  const { install, count, tag, from = '' } = receipt;
  const trail = trailSince(receipt, receiptOf(copy.history, install));
  const write: AppendedWrite = [install, count, tag, trail, from, savedAt, edits];
  const line = `${copy.edits.length > 0 ? ',' : ''}\n${toJson(write)}`;
  const text = frame(OPENING + unwrapText(copy.text)?.inside + line + CLOSING);
  return {
    ...copy,
    text,
    history: withWrite(copy.history, receipt),
    savedAt,
    edits: copy.edits.concat(edits),
  };
}

/**
 * Whether the text starts as a cloud copy does. It may still be damaged.
 * @addon
 */
export function isCloudCopy(text: string): boolean {
  return text.trim().startsWith(MARKER);
}

export function checkCopy(text: string, gameName?: string): Copy | CopyFailure {
  if (text.length > MAX_COPY_CHARS)
    return refuse('too_large', `The cloud copy is over ${MAX_COPY_CHARS} characters.`);
  if (!isCloudCopy(text)) return refuse('damaged', `The text is no cloud copy: one starts with "${MARKER}".`);
  const framed = text.trim().slice(MARKER.length);
  const json = framed.slice(CHECKSUM_DIGITS);
  if (framed.slice(0, CHECKSUM_DIGITS) !== hex(checksum(json))) {
    return refuse('damaged', 'The cloud copy fails its checksum: it was cut or altered.');
  }
  const fields = parseFields(json);
  if (isCount(fields.format) && fields.format > COPY_FORMAT) {
    return refuse('future_version', `The cloud copy has format ${fields.format}, which needs a newer build.`);
  }
  const copy = readFields(text, fields);
  if (!copy) return refuse('damaged', 'The cloud copy has a malformed header.');
  if (gameName !== undefined && copy.name !== gameName) {
    return refuse('other_game', `The cloud copy belongs to "${copy.name}", not to "${gameName}".`);
  }
  return copy;
}

function readFields(text: string, fields: Record<string, unknown>): Copy | null {
  const { format, name, account, savedAt, version, body } = fields;
  const history = readHistory(fields);
  const writes = format === 1 ? [] : fields.writes;
  const isWhole =
    (format === 1 || format === COPY_FORMAT) &&
    [name, account, body].every((field) => typeof field === 'string') &&
    typeof savedAt === 'number' &&
    isCount(version);
  if (!isWhole || !history || !Array.isArray(writes)) return null;
  const copy = { ok: true, text, format, name, account, history, savedAt, version, body, edits: [] } as Copy;
  if (Array.isArray(fields.owed)) copy.owed = fields.owed.map(String);
  for (const write of writes) {
    if (!Array.isArray(write)) return null;
    const [install, count, tag, since, from, writtenAt, edits] = write as AppendedWrite;
    const trail = wholeTrail(since, receiptOf(copy.history, install));
    const receipt = { install, count, tag, trail, number: nextNumber(copy.history), from };
    if (!isReceipt(receipt) || typeof writtenAt !== 'number' || typeof edits !== 'string') return null;
    copy.history = withWrite(copy.history, receipt);
    copy.savedAt = writtenAt;
    copy.edits.push(edits);
  }
  return copy;
}

export function refuse(reason: CopyFailure['reason'], message: string): CopyFailure {
  return { ok: false, reason, message };
}

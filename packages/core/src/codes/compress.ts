import base64 from '@protobufjs/base64';
import utf8 from '@protobufjs/utf8';
// The package's default entry loads worker_threads under Node, which no minigame host has.
import { Deflate, deflateSync, Inflate } from 'fflate/browser';

/**
 * The text, or why it could not be unpacked.
 * @addon
 */
export type ExpandResult =
  { ok: true; text: string } | { ok: false; reason: 'damaged' | 'too_large'; message: string };

/**
 * Long work in short steps, so that a caller can let frames through. Call it until it gives its result.
 * @addon
 */
export type Steps<Result> = () => Result | undefined;

/** Room for the largest save and whatever wraps it. */
const MAX_EXPANDED_CHARS = 5_000_000;

const MAX_BYTES_PER_CHAR = 3;
/** DEFLATE expands at most 1,032 times, so one slice passes the limit by about 3 MB at worst. */
const SLICE_BYTES = 3072;
const SLICE_BASE64_CHARS = 4096;
/** Twice the longest stored block. Input that yields nothing for longer is junk, which fflate would keep copying. */
const MAX_BARREN_BYTES = 131_072;
/** Each step ends a DEFLATE block, which costs about 80 bytes, so a step is as long as a frame allows. */
const STEP_CHARS = { least: 4096, most: 32_768, shareOfText: 1 / 32 };
/** At higher levels, repetitive text such as a grid of digits makes one step several times as long as the others. */
const STEP_LEVEL = 3;
const FFLATE_BUFFER_BYTES = 8192;

/**
 * Any text, lone surrogates included, as base64 of raw DEFLATE. It carries no checksum.
 * @addon
 */
export function compressText(text: string): string {
  const deflated = deflateSync(toUtf8(text));
  return base64.encode(deflated, 0, deflated.length);
}

/**
 * `compressText` in steps.
 * @addon
 */
export function compressInSteps(text: string): Steps<string> {
  const { least, most, shareOfText } = STEP_CHARS;
  const stepChars = Math.min(most, Math.max(least, Math.ceil(text.length * shareOfText)));
  let start = 0;
  let packed = '';
  let unencoded: Uint8Array = new Uint8Array(0);
  const deflate = new Deflate({ level: STEP_LEVEL, mem: 4 }, (part, isLast) => {
    const bytes = joinBytes(unencoded, part);
    // Base64 takes three bytes at a time, and pads any fewer.
    const end = isLast ? bytes.length : bytes.length - (bytes.length % 3);
    packed += base64.encode(bytes, 0, end);
    unencoded = bytes.subarray(end);
  });
  return () => {
    let end = start + stepChars;
    if (/[\udc00-\udfff]/.test(text.charAt(end))) end++;
    const isLast = end >= text.length;
    deflate.push(toUtf8(text.slice(start, end)), isLast);
    // Left to itself, fflate saves short input up for a later step.
    if (!isLast && stepChars < FFLATE_BUFFER_BYTES) deflate.flush();
    start = end;
    return isLast ? packed : undefined;
  };
}

/**
 * Undoes `compressText`. It counts what comes out as it goes, and trusts no stated size.
 * @addon
 */
export function expandText(packed: string, maxChars?: number): ExpandResult {
  return finishSteps(expandInSteps(packed, maxChars));
}

/**
 * `expandText` in steps.
 * @addon
 */
export function expandInSteps(packed: string, maxChars: number = MAX_EXPANDED_CHARS): Steps<ExpandResult> {
  const tooLarge = `It unpacks to more than ${maxChars} characters.`;
  // Base64 adds a third, and DEFLATE adds a few bytes a block to what it cannot shrink.
  const isOverlong = packed.length > maxChars * MAX_BYTES_PER_CHAR * 1.5 + 64;
  const slice = new Uint8Array(SLICE_BYTES);
  let start = 0;
  let text = '';
  let barrenBytes = 0;
  let undecoded: Uint8Array = new Uint8Array(0);
  const inflate = new Inflate((part, isLast) => {
    barrenBytes = part.length > 0 ? 0 : barrenBytes + SLICE_BYTES;
    const bytes = undecoded.length > 0 ? joinBytes(undecoded, part) : part;
    const end = isLast ? bytes.length : startOfLastCharacter(bytes);
    text += utf8.read(bytes, 0, end);
    undecoded = bytes.slice(end);
  });
  return () => {
    if (isOverlong) return { ok: false, reason: 'too_large', message: tooLarge };
    const end = start + SLICE_BASE64_CHARS;
    const isLast = end >= packed.length;
    try {
      const length = base64.decode(packed.slice(start, end), slice, 0);
      if (length === 0 || barrenBytes > MAX_BARREN_BYTES) throw new Error('no stream, or junk after it');
      inflate.push(slice.slice(0, length), isLast);
    } catch {
      return { ok: false, reason: 'damaged', message: 'The compressed text is cut short or altered.' };
    }
    start = end;
    if (text.length > maxChars) return { ok: false, reason: 'too_large', message: tooLarge };
    return isLast ? { ok: true, text } : undefined;
  };
}

/**
 * Takes all the remaining steps at once.
 * @addon
 */
export function finishSteps<Result>(step: Steps<Result>): Result {
  let result = step();
  while (result === undefined) result = step();
  return result;
}

function toUtf8(text: string): Uint8Array {
  const bytes = new Uint8Array(utf8.length(text));
  utf8.write(text, bytes, 0);
  return bytes;
}

/** A part may end inside a character, whose other bytes come with the next part. */
function startOfLastCharacter(bytes: Uint8Array): number {
  const earliest = Math.max(0, bytes.length - 4);
  let at = Math.max(0, bytes.length - 1);
  while (at > earliest && ((bytes[at] as number) & 0xc0) === 0x80) at--;
  return at;
}

function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}

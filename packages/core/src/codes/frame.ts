import { refuse } from '../failure';
import { checksum, hex } from '../values/checksum';
import { ENVELOPE } from '../values/codec';
import { LIMITS } from '../values/limits';
import { compressText, expandText } from './compress';
import { chatReadings, halfWidth, lettersAndDigits } from './readings';

export type CodeKind = 'export' | 'support';

/** Why a pasted text was refused. */
export type CodeReason =
  | 'not_a_code'
  | 'several_codes'
  | 'cut'
  | 'damaged'
  | 'future_version'
  | 'too_large'
  | 'other_game'
  | 'support_code';

/** The text holds no code that can be used. */
export interface CodeFailure {
  ok: false;
  reason: CodeReason;
  message: string;
}

/** A code whose checksum holds, not yet unpacked. */
export interface Frame {
  ok: true;
  kind: CodeKind;
  body: string;
}

const CODE_FORMAT = 2;

/** An export code holds a save and its notes; a support code a whole slot, restore points included. */
const MAX_CHARS: Record<CodeKind, number> = {
  export: LIMITS.encodedChars + ENVELOPE.chars,
  support: 32_000_000,
};
const MAX_PASTED_CHARS = 64_000_000;

// Chat apps turn `+`, `/`, `_`, `-` and `=` into links, emphasis and emoji, so a code is letters and digits.
// In a body K is followed by a, b, c or d, which is why neither marker can occur there.
const START = 'SAVEKIT';
const END = 'KEND';
const ESCAPED = 'K+/=';
const ESCAPES = 'abcd';
const HEADER = /^(\d{1,4})([A-Z])([0-9a-f]{8})/;
const HEADER_WITHOUT_START = /\d[ES][0-9a-f]{8}/;
/** The end marker, or what is left of it. */
const BODY_END = /K(?![a-d])|$/;
const WRAPPED_END = /K\W{0,8}E\W{0,8}N\W{0,8}D/;
/** Such as WEEKEND and BACKEND. */
const WORDS_WITH_END = /\b[A-Z]{3,8}KENDS?\b/g;

/** About two in five neighbours in a body change case or turn to a digit like this, and next to none in a sentence. */
const CODE_LIKE_PAIRS = /[a-z][A-Z]|[A-Za-z]\d|\d[A-Za-z]/g;
const CODE_LIKE_SAMPLE_CHARS = 64;
const FEWEST_CODE_LIKE_PAIRS = 6;

export function writeFrame(kind: CodeKind, payload: string): string {
  const label = `${CODE_FORMAT}${kind === 'export' ? 'E' : 'S'}`;
  const body = compressText(payload).replace(/[K+/=]/g, (char) => `K${ESCAPES[ESCAPED.indexOf(char)]}`);
  return `${START}${label}${hex(checksum(label + body))}${body}${END}`;
}

/** Finds the code in whatever a player pasted. However the text is read, a code counts only if its checksum holds. */
export function findFrame(pasted: string): Frame | CodeFailure {
  // An empty clipboard or a cancelled prompt hands the game null.
  const given = typeof pasted === 'string' ? pasted : '';
  if (given.length > MAX_PASTED_CHARS) return refuse('too_large', 'The text is longer than any code.');
  const text = halfWidth(given);
  const bare = lettersAndDigits(text);
  const copies = copiesIn(bare);
  const whole = firstWhole(copies);
  if (whole) return whole;

  if (copies.length > 0 || bare.includes(START)) {
    const wantsExport = copies.some(isExport);
    for (const read of chatReadings(given, [START, END])) {
      const frame = firstWhole(copiesIn(read()).filter((copy) => !wantsExport || isExport(copy)));
      if (frame) return frame;
    }
  }
  return whyNoFrame(text);
}

export function unpackFrame({ kind, body }: Frame): { ok: true; text: string } | CodeFailure {
  const packed = body.replace(/K([a-d])/g, (_, letter: string) => ESCAPED.charAt(ESCAPES.indexOf(letter)));
  return expandText(packed, MAX_CHARS[kind]);
}

const isExport = (copy: string): boolean => /^\d+E/.test(copy);

/** The text from each header on. */
function copiesIn(bare: string): string[] {
  const headed = bare
    .split(START)
    .slice(1)
    .filter((piece) => HEADER.test(piece));
  if (headed.length === 0) {
    const at = bare.search(HEADER_WITHOUT_START);
    return at < 0 ? [] : [bare.slice(at)];
  }
  // A reply from the support desk may quote the player's support code, or the first line of its own.
  return headed.some(isExport) ? headed.filter(isExport) : headed;
}

/** Undefined when no copy passes its checksum. */
function firstWhole(copies: string[]): Frame | CodeFailure | undefined {
  if (new Set(copies.map((copy) => HEADER.exec(copy)?.[0])).size > 1) {
    return refuse('several_codes', 'The text holds more than one code. Paste only the one to use.');
  }
  for (const copy of copies) {
    const [header = '', format = '', letter = '', digits] = HEADER.exec(copy) ?? [];
    const rest = copy.slice(header.length);
    const body = rest.slice(0, rest.search(BODY_END));
    if (hex(checksum(format + letter + body)) !== digits) continue;
    if (Number(format) < 1 || Number(format) > CODE_FORMAT || !'ES'.includes(letter)) {
      return refuse('future_version', `The code has format ${format}${letter}, which needs a newer build.`);
    }
    return { ok: true, kind: letter === 'E' ? 'export' : 'support', body };
  }
  return undefined;
}

function whyNoFrame(pasted: string): CodeFailure {
  const text = pasted.replace(WORDS_WITH_END, '');
  const pieces = lettersAndDigits(text).split(START).slice(1);
  const headed = pieces.filter((piece) => HEADER.test(piece));
  if (headed.some((piece) => piece.includes(END))) {
    return refuse('damaged', 'The code fails its checksum: part of it was altered or left out.');
  }
  if (headed.length === 0 && endsLikeCode(text)) {
    return pieces.length > 0
      ? refuse('damaged', 'The start of the code was altered.')
      : refuse('cut', 'The start of the code is missing.');
  }
  return headed.length > 0 || new RegExp(`${START}\\d`).test(text)
    ? refuse('cut', `The end of the code is missing: a whole code ends with ${END}.`)
    : refuse('not_a_code', `There is no code in the text: a code starts with ${START}.`);
}

function endsLikeCode(text: string): boolean {
  const end = Math.max(0, text.search(WRAPPED_END));
  const sample = text.slice(Math.max(0, end - CODE_LIKE_SAMPLE_CHARS), end);
  return (sample.match(CODE_LIKE_PAIRS) ?? []).length >= FEWEST_CODE_LIKE_PAIRS;
}

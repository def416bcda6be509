import { checksum, hex } from '../values/checksum';

export interface Scrambler {
  encode(text: string): string;
  decode(scrambled: string): string;
}

type Decode = Scrambler['decode'];

// A scrambled value is framed as a head of a far later format, at a rev that outranks any head stored before the cipher.
// A build with no cipher then refuses the save as `future_version`, and does not offer to overwrite it as damaged.
const STAMP = '[1000,0,1000000000000,0,""]';
const SUM_CHARS = 8;
const LINE_START = SUM_CHARS + STAMP.length + 2;
/** Says what the scrambler was given: the text itself, or the text as ASCII JSON. */
const AS_IS = 't';
const AS_ASCII = 'a';

/** What the frame adds to the scrambler's output. */
export const FRAME_CHARS = LINE_START + AS_IS.length + SUM_CHARS;

const frameSum = (line: string): string => hex(checksum(STAMP) + Math.imul(checksum(line), 3));

// Hosts cut or alter NULs and lone surrogates, and the frame is one line. An escape is three ASCII characters, so no
// unit of a scrambler's output takes more than three bytes, which is what chunk sizes allow for.
const UNSAFE_UNITS = /[\ud800-\udbff][\udc00-\udfff]|[\0\n~\ud800-\udfff]/g;
const FIRST_SURROGATE = 0xd800;
const ASCII_UNITS = 128;
const DIGITS = 64;
const FIRST_DIGIT = 48;

function escapeUnit(unit: string): string {
  if (unit.length > 1) return unit;
  const code = unit.charCodeAt(0);
  const number = code < ASCII_UNITS ? code : code - FIRST_SURROGATE + ASCII_UNITS;
  return `~${String.fromCharCode(FIRST_DIGIT + Math.floor(number / DIGITS), FIRST_DIGIT + (number % DIGITS))}`;
}

function unescapeUnit(escaped: string): string {
  const number = (escaped.charCodeAt(1) - FIRST_DIGIT) * DIGITS + escaped.charCodeAt(2) - FIRST_DIGIT;
  return String.fromCharCode(number < ASCII_UNITS ? number : number - ASCII_UNITS + FIRST_SURROGATE);
}

const toAsciiJson = (text: string): string =>
  JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${hex(unit.charCodeAt(0)).slice(4)}`);

function encodeChecked(scrambler: Scrambler, text: string): string {
  const output: unknown = scrambler.encode(text);
  if (typeof output !== 'string') throw new TypeError('withCipher: encode must return text');
  if (scrambler.decode(output) !== text) throw new Error('withCipher: decode does not undo encode');
  return output;
}

/** The scrambler's output, proved to decode. Many scramblers, such as `btoa`, cannot take Chinese, and are given ASCII. */
export function scramble(scrambler: Scrambler, text: string): { form: string; output: string } {
  try {
    return { form: AS_IS, output: encodeChecked(scrambler, text) };
  } catch {
    return { form: AS_ASCII, output: encodeChecked(scrambler, toAsciiJson(text)) };
  }
}

/** The text to store. Throws if the scrambler could not give `text` back. */
export function seal(scrambler: Scrambler, text: string): string {
  const { form, output } = scramble(scrambler, text);
  const line = form + hex(checksum(text)) + output.replace(UNSAFE_UNITS, escapeUnit);
  return `${frameSum(line)}\n${STAMP}\n${line}`;
}

/**
 * The text that was sealed. A value that was never sealed, or was damaged since, comes back as it is, for the save's own
 * checksums to judge. Throws `wrong_key` for a value that is intact but that no decoder reads.
 */
export function unseal(decoders: Decode[], stored: string): string {
  if (!stored.startsWith(`\n${STAMP}\n`, SUM_CHARS)) return stored;
  const line = stored.slice(LINE_START);
  if (!stored.startsWith(frameSum(line))) return stored;

  const output = line.slice(AS_IS.length + SUM_CHARS).replace(/~../g, unescapeUnit);
  let cause: unknown;
  for (const decode of decoders) {
    try {
      const text: string = line.startsWith(AS_ASCII) ? JSON.parse(decode(output)) : decode(output);
      if (line.startsWith(hex(checksum(text)), AS_IS.length)) return text;
    } catch (error) {
      cause = cause ?? error;
    }
  }
  const error = new Error('the stored text is intact, but was scrambled with another key');
  throw Object.assign(error, { reason: 'wrong_key', cause });
}

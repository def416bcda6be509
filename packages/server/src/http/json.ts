const QUOTE = 34;
const BACKSLASH = 92;
/** Parsed, megabytes of `[],` take thirty times their size. No request has so much outside its strings. */
const MAX_STRUCTURE_BYTES = 16 * 1024;
/** A longer text is escaped piece by piece as the client reads it, since JSON can make it six times as long. */
export const PIECE_CHARS = 64 * 1024;

function isMostlyText(json: Buffer): boolean {
  let structure = 0;
  let isInString = false;
  for (let index = 0; index < json.length && structure <= MAX_STRUCTURE_BYTES; index++) {
    if (!isInString) structure += 1;
    if (json[index] === QUOTE) isInString = !isInString;
    else if (json[index] === BACKSLASH) index += 1;
  }
  return structure <= MAX_STRUCTURE_BYTES;
}

/** Null for text that is not JSON of a sane shape, which the request's schema then refuses. */
export function parseJson(body: Buffer): unknown {
  try {
    return body.length <= PIECE_CHARS || isMostlyText(body) ? JSON.parse(body.toString()) : null;
  } catch {
    return null;
  }
}

function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function holdsLongText(value: unknown): boolean {
  if (typeof value === 'string') return value.length > PIECE_CHARS;
  return isFields(value) && Object.values(value).some(holdsLongText);
}

function* pieces(value: unknown): Generator<string> {
  if (!holdsLongText(value)) {
    yield JSON.stringify(value);
  } else if (typeof value === 'string') {
    yield '"';
    // A surrogate pair that is cut becomes two escapes, which a parser joins again.
    for (let start = 0; start < value.length; start += PIECE_CHARS) {
      yield JSON.stringify(value.slice(start, start + PIECE_CHARS)).slice(1, -1);
    }
    yield '"';
  } else {
    const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
    for (const [index, [name, field]] of fields.entries()) {
      yield `${index === 0 ? '{' : ','}${JSON.stringify(name)}:`;
      yield* pieces(field);
    }
    yield '}';
  }
}

/** A reply's body: its text, or the pieces of a long one. */
export function toJson(value: object): string | Iterable<string> {
  return holdsLongText(value) ? pieces(value) : JSON.stringify(value);
}

import type { WriteFailure } from './kv';

// A host may quote the key or the value in its error, and those are the player's data.
// So an error is known by its code, its name or the start of its words, and never by what follows.

/** What comes before the host's own words, such as `setStorageSync:fail `. */
const PREAMBLE = /^(?:(?:APP-SERVICE-SDK|Error|[a-z]+Storage(?:Sync)?|fail)\b[: ]*)*/;

const TOO_LARGE_CODES = [21101];
const TOO_LARGE_WORDS = /^(entry size|exceed storage item max)/i;
/** Douyin, Baidu, browsers and old Firefox. */
const FULL_CODES = [21102, 1003, 22, 1014];
const FULL_WORDS = /^((the |storage )?quota|NS_ERROR_DOM_QUOTA|exceed storage max)/i;

interface ErrorParts {
  name: string;
  code: number;
  words: string;
}

/** Hosts throw Errors, plain objects and bare strings. */
function partsOf(error: unknown): ErrorParts {
  const { name = '', errNo, errCode, code, errMsg, message = error } = Object(error);
  return {
    name: String(name),
    code: Number(errNo ?? errCode ?? code),
    words: String(errMsg || message).replace(PREAMBLE, ''),
  };
}

/** By the words and numbers of wx, tt, swan and browsers. Engines such as Cocos pass those through. */
export function causeOfError(error: unknown): WriteFailure {
  const { name, code, words } = partsOf(error);
  if (TOO_LARGE_CODES.includes(code)) return 'entry_too_large';
  if (FULL_CODES.includes(code) || FULL_WORDS.test(name)) return 'full';
  if (TOO_LARGE_WORDS.test(words)) return 'entry_too_large';
  return FULL_WORDS.test(words) ? 'full' : 'rejected';
}

/** Some hosts answer a read of a missing key with this error. */
export function isNotFoundError(error: unknown): boolean {
  return partsOf(error).words.startsWith('data not found');
}

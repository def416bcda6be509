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

/**
 * Why a write failed, by the words and numbers of wx, tt, swan and browsers. Engines pass those through.
 * @addon
 */
export function causeOfError(error: unknown): WriteFailure {
  const { name, code, words } = partsOf(error);
  if (TOO_LARGE_CODES.includes(code)) return 'entry_too_large';
  if (FULL_CODES.includes(code) || FULL_WORDS.test(name)) return 'full';
  if (TOO_LARGE_WORDS.test(words)) return 'entry_too_large';
  return FULL_WORDS.test(words) ? 'full' : 'rejected';
}

/**
 * Some hosts answer a read of a missing key with this error.
 * @addon
 */
export function isNotFoundError(error: unknown): boolean {
  return partsOf(error).words.startsWith('data not found');
}

/** Gives back what a storage call answered, unless that is the host's report of a failure. */
export function throwIfReturnedError<Answer>(answer: Answer): Answer {
  if (typeof answer !== 'object' || answer === null) return answer;
  // No host can store an Error. The tag also tells one that was made in the host's own context.
  const isError = Object.prototype.toString.call(answer) === '[object Error]';
  const { errMsg } = answer as { errMsg?: unknown };
  if (isError || (typeof errMsg === 'string' && /^[a-z]+Storage\w*:fail/.test(errMsg))) throw answer;
  return answer;
}

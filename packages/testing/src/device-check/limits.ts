import { CHECK_KEY_PREFIX, type KV } from '@savekit/core';
import { messageOf } from '../contract/suite';

/** What the storage really took. Lengths are in characters, and up to about 1% under the true limit. */
export interface MeasuredLimits {
  /** The longest value of ASCII letters that one key took. */
  longestAscii: number;
  /** The same for Chinese characters. A third of `longestAscii` means that the host counts UTF-8 bytes. */
  longestChinese: number;
  /** The UTF-8 bytes that were stored before the check. */
  usedBytes: number;
  /** How many ASCII letters fitted beside those. */
  freeAscii: number;
  /** True if the check stopped at its own ceiling, before the host refused anything. */
  reachedCeiling: boolean;
  /** How the host refused a value that was too long, and a write to full storage: the cause, and the host's words. */
  refusals: { tooLong?: string; full?: string };
}

/** Above every known limit. A native build has none, and must not fill the phone. */
const CEILING_CHARS = 12 * 1024 * 1024;
const FIRST_TRY_CHARS = 16 * 1024;
const SMALLEST_STEP_CHARS = 256;
/** The search for the longest value ends when it is known to one part in this many. */
const PRECISION = 128;
/** A host's error may quote the value. */
const LONGEST_MESSAGE_CHARS = 160;

function describeRefusal(kv: KV): string {
  const error = kv.lastError?.();
  const words = error === undefined ? 'no error' : messageOf(error).slice(0, LONGEST_MESSAGE_CHARS);
  return `${kv.lastFailure?.() ?? 'dropped'} (${words})`;
}

function longestValue(kv: KV, char: string): { chars: number; refusal?: string } {
  const key = `${CHECK_KEY_PREFIX}long`;
  let longestStored = 0;
  let shortestRefused = Infinity;
  let refusal: string | undefined;
  for (let chars = FIRST_TRY_CHARS; longestStored < CEILING_CHARS; ) {
    if (kv.set(key, char.repeat(chars))) {
      longestStored = chars;
    } else {
      shortestRefused = chars;
      refusal = describeRefusal(kv);
    }
    kv.remove(key);
    if (shortestRefused - longestStored <= Math.max(SMALLEST_STEP_CHARS, longestStored / PRECISION)) break;
    chars = Math.min(Math.floor((longestStored + shortestRefused) / 2), 2 * chars, CEILING_CHARS);
  }
  return { chars: longestStored, refusal };
}

function fill(kv: KV, longestChars: number): { chars: number; refusal?: string } {
  let chars = 0;
  let refusal: string | undefined;
  let keys = 0;
  for (let step = Math.floor(longestChars / 2); step >= SMALLEST_STEP_CHARS && chars < CEILING_CHARS; ) {
    if (kv.set(CHECK_KEY_PREFIX + keys, 'x'.repeat(step))) {
      keys++;
      chars += step;
    } else {
      refusal = describeRefusal(kv);
      step = Math.floor(step / 2);
    }
  }
  return { chars, refusal };
}

function removeFiller(kv: KV): void {
  for (const key of kv.keys()) if (key.startsWith(CHECK_KEY_PREFIX)) kv.remove(key);
}

/** Fills the storage and empties it again within one call, so that no autosave meets it full. */
export function measureLimits(kv: KV): MeasuredLimits {
  removeFiller(kv);
  const usedBytes = kv.usedBytes();
  try {
    const ascii = longestValue(kv, 'x');
    const chinese = longestValue(kv, '岛');
    const free = fill(kv, ascii.chars);
    return {
      longestAscii: ascii.chars,
      longestChinese: chinese.chars,
      usedBytes,
      freeAscii: free.chars,
      reachedCeiling: free.chars >= CEILING_CHARS,
      refusals: { tooLong: ascii.refusal, full: free.refusal },
    };
  } finally {
    removeFiller(kv);
  }
}

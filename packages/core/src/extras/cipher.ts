import { type Host, type HostLimits, isSaveKey, type KV } from '../kv/kv';
import { createLayer, passDown } from '../kv/layer';
import { withKV } from '../kv/with-kv';
import { MOST_BYTES_A_CHAR, USUAL_ENTRY_BYTES } from '../storage/keys';
import { FRAME_CHARS, type Scrambler, scramble, seal, unseal } from './cipher-text';

/** The game's scrambler: `decode` undoes `encode`. It deters casual edits, and is no security. */
export interface Cipher extends Scrambler {
  /** The decoders of keys that earlier builds used. What they read is stored again with `encode` as it changes. */
  older?: ((scrambled: string) => string)[];
}

const PROBE_CHARS = 256;
/** A compressing scrambler does worse on a long text than on the probe. */
const EXPANSION_MARGIN = 1.25;
/** Assumed when the scrambler cannot be tried yet, as before a login that gives its key. */
const UNKNOWN_EXPANSION = 24;
/** A flush reads the two heads, and nothing else. */
const REMEMBERED_VALUES = 2;

/** How many characters the scrambler may give for one. Chinese with no repeats is the worst case of the usual ones. */
function measureExpansion(scrambler: Scrambler): number {
  const codes = Array.from({ length: PROBE_CHARS }, (_, index) => 0x4e00 + ((index * index * 7919) % 0x5000));
  try {
    const { output } = scramble(scrambler, String.fromCharCode(...codes));
    return Math.max(1, output.length / PROBE_CHARS) * EXPANSION_MARGIN;
  } catch {
    return UNKNOWN_EXPANSION;
  }
}

/** The limits for text that has yet to be scrambled, so that a chunk fits its key afterwards. */
function limitsBeforeEncoding(limits: HostLimits | undefined, expansion: number): HostLimits {
  const entryBytes = (limits?.entryBytes ?? USUAL_ENTRY_BYTES) - FRAME_CHARS * MOST_BYTES_A_CHAR;
  return { entryBytes: Math.floor(entryBytes / expansion), totalBytes: limits?.totalBytes ?? Infinity };
}

function cipherKV(backing: KV, cipher: Cipher): KV {
  const decoders = [(scrambled: string) => cipher.decode(scrambled)].concat(cipher.older ?? []);
  /** The latest values written, so that a flush need not decode the heads that it wrote itself. */
  const written: { stored: string; text: string }[] = [];

  function get(key: string): string | null {
    const stored = backing.get(key);
    if (!stored || !isSaveKey(key)) return stored;
    return written.find((value) => value.stored === stored)?.text ?? unseal(decoders, stored);
  }

  const layer = createLayer(backing, (key, text) => {
    if (!text || !isSaveKey(key)) return passDown(backing, key, text);
    let stored: string;
    try {
      stored = seal(cipher, text);
    } catch (error) {
      return { failure: 'rejected', error };
    }
    if (written.push({ stored, text }) > REMEMBERED_VALUES) written.shift();
    return passDown(backing, key, stored);
  });

  function remove(key: string): boolean {
    try {
      // What another key wrote may be the only copy of a player's progress.
      if (isSaveKey(key)) get(key);
    } catch {
      return false;
    }
    return backing.remove(key);
  }

  // The backing comes first so that what a quota layer adds, such as `evicted`, is still there.
  return Object.assign({}, backing, layer, { get, remove });
}

/** The same host, on which everything that savekit stores passes through the game's scrambler. Other keys are untouched. */
export function withCipher<Wrapped extends Host>(host: Wrapped, cipher: Cipher): Wrapped {
  if (typeof cipher?.encode !== 'function' || typeof cipher.decode !== 'function') {
    throw new TypeError('withCipher: encode and decode must be functions');
  }
  const limits = limitsBeforeEncoding(host.limits, measureExpansion(cipher));
  return Object.assign(withKV(host, cipherKV(host.kv, cipher)), { limits }) as Host as Wrapped;
}

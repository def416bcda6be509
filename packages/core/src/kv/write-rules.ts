import type { Cancel, KeyTest, KV } from './kv';

// What the maker of a write asks of the layers beneath it. A game may put a KV of its own between any two layers, and
// such a KV passes on only keys and values. Writes are synchronous, so the rules are held here while one is under way.

export interface WriteRules {
  /** No capacity applies and nothing is evicted: the write is part of an eviction, or undoes one. */
  isDirect: boolean;
  /** No key that passes one of these tests is evicted. */
  kept: KeyTest[];
}

let rulesInForce: WriteRules = { isDirect: false, kept: [] };
const protections = new WeakMap<KV, KeyTest[]>();

/** The rules of the write that is under way. */
export const currentRules = (): WriteRules => rulesInForce;

/** Runs `write` with these rules added to those in force. */
export function underRules<Result>(added: Partial<WriteRules>, write: () => Result): Result {
  const outer = rulesInForce;
  rulesInForce = { isDirect: outer.isDirect || !!added.isDirect, kept: outer.kept.concat(added.kept ?? []) };
  try {
    return write();
  } finally {
    rulesInForce = outer;
  }
}

export const protectionsOf = (kv: KV): KeyTest[] => protections.get(kv) ?? [];

/**
 * Until it is cancelled, no write through `kv` makes a layer evict a key that passes `isKept`.
 * @addon
 */
export function protect(kv: KV, isKept: KeyTest): Cancel {
  // A function of its own, so that cancelling leaves another protection with the same test in place.
  const protection: KeyTest = (key) => isKept(key);
  protections.set(kv, protectionsOf(kv).concat(protection));
  return () => {
    const others = protectionsOf(kv).filter((other) => other !== protection);
    protections.set(kv, others);
  };
}

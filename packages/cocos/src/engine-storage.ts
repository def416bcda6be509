import { type KV, type MinigameApi, minigameStorage, verifiedKV, type WebStorage } from '@savekit/core';

// `sys.localStorage` outside the web, where the engine hides the failures of the storage beneath it.

/** What the engine's `localStorage` gets wrong on one platform. */
export interface StorageFaults {
  /** A stored `''` reads as null. */
  readsEmptyAsNull?: boolean;
  /** `removeItem` hands its argument as it is to a host that wants `{ key }`. */
  passesBareKey?: boolean;
  /** A key list that fails has a length of 0. */
  hidesListErrors?: boolean;
}

const PROOF_KEY = 'savekit-proof';

/** When its start-up probe throws, the engine installs a stub that has no keys and reads `undefined`. */
export function isStub(storage: WebStorage): boolean {
  try {
    return storage.getItem('savekit') === undefined && storage.length === 0;
  } catch {
    // The stub never throws. Douyin may, for a key that is missing.
    return false;
  }
}

export function refuseStub(storage: WebStorage): void {
  if (isStub(storage))
    throw new Error("The engine's localStorage is a stub: storage failed as the game started");
}

function listKeys(storage: WebStorage): string[] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index));
  if (keys.some((key) => typeof key !== 'string')) throw new Error('The key list could not be read');
  return keys as string[];
}

/** A list that has a key which was just written is a list that works. */
function listKeysWithProof(storage: WebStorage): string[] {
  storage.setItem(PROOF_KEY, '1');
  try {
    const keys = listKeys(storage);
    if (!keys.includes(PROOF_KEY)) throw new Error('The storage database does not answer');
    return keys;
  } finally {
    storage.removeItem(PROOF_KEY);
  }
}

/** `storage` is asked for at each call, since the engine replaces it while it starts. */
export function engineKV(storage: () => WebStorage, faults: StorageFaults): KV {
  /** The keys that should be there. Null until a key list has been believed. */
  let expectedKeys: Set<string> | null = null;

  function get(key: string): unknown {
    const value = storage().getItem(key);
    if (value !== null) {
      expectedKeys?.add(key);
      return value;
    }
    // Null is also what a failed read gives. Both of these answers make the key list decide.
    if (faults.readsEmptyAsNull) return '';
    throw new Error(`data not found: the engine could not read ${key}`);
  }

  function remove(key: string): void {
    storage().removeItem(key);
    if (faults.passesBareKey) storage().removeItem({ key } as never);
    expectedKeys?.delete(key);
  }

  function keys(): string[] {
    let list = listKeys(storage());
    if (!list.length) refuseStub(storage());
    if (!list.length && faults.hidesListErrors && expectedKeys?.size !== 0)
      list = listKeysWithProof(storage());
    list = list.filter((key) => key !== PROOF_KEY);
    expectedKeys = new Set(list);
    return list;
  }

  // On a minigame the engine passes on what the host answers, errors that are returned included.
  const calls: MinigameApi = {
    getStorageSync: get,
    setStorageSync: (key, value) => storage().setItem(key, value),
    removeStorageSync: remove,
    getStorageInfoSync: () => ({ keys: keys() }),
  };
  return verifiedKV(minigameStorage(calls));
}

/** Why a `set` returned false. */
export type WriteFailure =
  /** The host has no room left. */
  | 'full'
  /** The value is over the host's limit for one key. */
  | 'entry_too_large'
  /** The host said nothing and kept the old value. It may be full. */
  | 'dropped'
  /** The host said nothing and stored something else, such as the value cut short. */
  | 'garbled'
  /** The host threw for a reason other than room. */
  | 'rejected'
  /** Storage is missing or denied, or could not be read. */
  | 'unavailable';

/** Synchronous text storage that behaves the same on every host. */
export interface KV {
  /** Null means absent. Throws when the host cannot say. */
  get(key: string): string | null;
  /** True means it was read back; false means nothing changed. Never throws. */
  set(key: string, value: string): boolean;
  /** True means it was there and is gone. Never throws. */
  remove(key: string): boolean;
  /** Throws when the host cannot say. */
  keys(): string[];
  /** UTF-8 bytes of all keys and values: the same figure on every host. */
  usedBytes(): number;
  /** Why the latest `set` failed, or null if it worked. Without it, a failure counts as `dropped`. */
  lastFailure?(): WriteFailure | null;
  /** What the host threw during the latest `set`, if that failed. Otherwise undefined. */
  lastError?(): unknown;
  /** Rises with every write and removal, which is how a layer above notices those that went round it. */
  changes?(): number | undefined;
}

export type KeyTest = (key: string) => boolean;

/** Ends a subscription. Calling it again does nothing. */
export type Cancel = () => void;

/** What a host lets a game store. */
export interface HostLimits {
  /** The most that one key and its value may take. */
  entryBytes: number;
  /** The most that all entries may take together. */
  totalBytes: number;
}

/** Where a game runs: its storage, the limits of that storage, and its events. */
export interface Host {
  kv: KV;
  /** Such as `'wechat'`. Cloud sync reports it with the save's health. */
  name?: string;
  /** Absent when the host has none. */
  limits?: HostLimits;
  /** Whether other tabs write to the same storage. */
  shared?: boolean;
  /** The object that stands for the storage, such as `wx` or the window. Adapters over one storage give the same. */
  storageId?: object;
  /** False if `kv.keys()` knows only the keys that savekit has used. Absent where the host surely lists its keys. */
  hasKeyList?(): boolean;
  /** Whether the game is out of sight now. A tab may be opened in the background, with no hide event. */
  isHidden?(): boolean;
  /** The listener runs after the game's handlers that were registered before it. One hide may be reported twice. */
  onHide?(listener: () => void): Cancel;
  onShow?(listener: () => void): Cancel;
  /** Another tab wrote or removed `key`, or with null cleared the storage. */
  onStorage?(listener: (key: string | null) => void): Cancel;
}

/** Every key that a save writes starts with this, which is how the layers know to leave it alone. */
export const SAVE_KEY_PREFIX = 'savekit:';

/**
 * Every key of the device check starts with this. A write that finds no room removes those that a killed check left.
 * @addon
 */
export const CHECK_KEY_PREFIX = 'savekit-check:';

export const isSaveKey: KeyTest = (key) => key.startsWith(SAVE_KEY_PREFIX);

import type { Fields } from '../options';

/** How one library wraps the game's objects. */
export interface Library {
  /** The object behind the library's wrapper, or the object itself. */
  unwrap(object: object): object;
  /** Whether views see a write into this object. */
  isObserved(object: object): boolean;
  /** Whether the library observes a copy of what it is given, so that no observed object is one of the game's constants. */
  observesCopies: boolean;
  /** Whether a field's value, as it is stored in its holder, was made observable on its own. */
  isSeparateStore(stored: unknown): boolean;
  /** Whether an observed object has left this field unobserved. Default: false. */
  isLeftUnobserved?(object: object, key: string): boolean;
  /** The names of the object's fields that may hold state: no getters and no computed values. */
  stateKeys(object: Fields): string[];
  /** Runs the writes as one update. */
  batch(write: () => void): void;
  /** An observed object in place of a new one that is needed in several places. Default: the new one itself. */
  share?(object: object): object;
  /** An empty, observed instance of this one's class. Default: the instance is used as it is. */
  construct?(instance: object): object | undefined;
}

/** The object's own enumerable keys, less those of getters that have no setter. */
export const writableKeys = (object: object): string[] =>
  Object.keys(object).filter((key) => {
    const { get, set } = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    return !get || !!set;
  });

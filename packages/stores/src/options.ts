/** The options of every `bind…` function. */
export interface StoreOptions {
  /** The top-level field of the save that holds the store. Default: the store is all of the data. */
  field?: string;
  /** Top-level fields of the store that are never stored or replaced, such as which menu is open. */
  omit?: readonly string[];
}

export type Fields = Record<string, unknown>;

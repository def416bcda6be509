/** The largest and deepest data that a save may hold. */
export const LIMITS = {
  /** The longest that a save's encoded text may be. */
  encodedChars: 4_000_000,
  /** How deep a save may nest; `data` itself is the first level. */
  depth: 200,
} as const;

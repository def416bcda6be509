import type { Path } from '@savekit/core';
import type { OnceAtRisk } from './once';
import type { Place } from './place';

/** What a merge knows besides the values. */
export interface Facts {
  /** The value that a new game has at a path. Every generation starts from there. */
  defaultAt?: (path: Path) => unknown;
  /** The base is how this install began, so the cloud's values did not come from it. */
  isNewInstall?: boolean;
  /** This side began as a new game of its own, so an amount that equals the cloud's was still earned apart. */
  hasOwnBeginning?: boolean;
  /** The sides share a history, even where the base is unknown. */
  hasBase?: boolean;
  /** Whether a change that only the cloud made to this path may be taken although it has no rule. */
  needsNoRule?: (path: Path) => boolean;
  /** Whether two objects in one field are different records. */
  isOtherRecord?: (before: object, after: object) => boolean;
  onceAtRisk?: { local: OnceAtRisk; cloud: OnceAtRisk };
}

export interface MergePlace extends Place {
  facts: Facts;
  /** Both sides restarted the whole game. The base is the defaults, though values may have carried over. */
  mayCarryOver?: boolean;
}

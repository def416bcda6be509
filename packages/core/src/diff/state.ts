import type { ValueTypes } from '../values/classes';
import type { Flatten, Oddity } from '../values/codec';
import type { EditLog } from './log';
import type { Shadow } from './shadow';

/** The picture of one part of a document, as of the latest comparison. */
export interface Tracker {
  types: ValueTypes | undefined;
  /** Stands for the document. Its child at `part` is the tracked value. */
  top: Shadow;
  part: number;
  /** How much deeper than a save's data the value may nest. */
  extraLevels: number;
  /** The shadows that every comparison looks at, parents first, so that it is a single loop. */
  scanned: Shadow[];
  /** A shadow must join `scanned`, in front of its children. */
  mustRelist: boolean;
  trusted: Trusted;
  comparisons: number;
  /** Something is stored with a tag, so the game's objects cannot go straight to `JSON.stringify`. */
  isTagged: boolean;
  hasHeldNaN: boolean;
  lossyValues: number;
  /** The shadows of each of the game's objects, once one has moved. */
  shadowsOf: WeakMap<object, Shadow[]> | undefined;
  /** Where the search for named keys on lists goes on, how much it may do there, and which objects' keys were reported. */
  keyCheck: { at: number; credit: number; reported: WeakSet<object> };
}

/** The top-level fields whose objects never change in place, or `true` for the whole value. */
export type Trusted = readonly string[] | true;

/** What one comparison found. */
export interface Findings {
  changed: boolean;
  /** Fields or entries came or went. */
  rekeyed: boolean;
  /** Objects came, went or moved. */
  moved: boolean;
  /** An object that moved is in two places. */
  repeated: boolean;
  newNaN: boolean;
  /** NaN had been stored before. */
  oldNaN: boolean;
  /** A NaN or a value that will not come back has appeared, which the game should hear of. */
  odd: boolean;
  /** The objects that the game changed in place, each told once. */
  changedObjects: object[];
}

/** One comparison under way. */
export interface Pass {
  tracker: Tracker;
  log: EditLog;
  findings: Findings;
  /** Every shadow is being compared, scanned or not. */
  isThorough: boolean;
  flatten: Flatten | undefined;
  oddities: Oddity[];
  /** The primitives that changed. Their lines come last, and only if they are few enough to be of use. */
  leafShadows: Shadow[];
  leafIndexes: number[];
  leavesLeft: number;
  /** Shadows that got another of the game's objects. */
  bound: Shadow[];
  /** Text that has appeared without passing through `flatten`, which would count it. */
  grownChars: number;
  lossyValues: number;
  countLossy(): void;
}

import type { ValueTypes } from '../values/classes';
import { ENVELOPE } from '../values/codec';
import { isObject } from '../values/objects';
import { isTrustedChild, pictureTree } from './build';
import { buildParts, parseLines, type Tree } from './edits';
import { scan, update } from './follow';
import { type EditLog, editLog, logLeaf } from './log';
import { allShadows, isSettled, newShadow, type Shadow } from './shadow';
import type { Findings, Pass, Tracker, Trusted } from './state';
import { findGetter, findNamedKey, findRepeat } from './watch';

const NO_FIELDS: readonly string[] = [];
const USUAL_LINE_CHARS = 16;
/** The game may freeze objects where they stand. They are looked for soon after the start, and then this often. */
const COMPARISONS_BETWEEN_RELISTS = 128;

/** Starts from one part of a parsed document. Call it before the tree is built into values. */
export function track(tree: Tree, part: number, types: ValueTypes | undefined, extraLevels = 0): Tracker {
  const top = newShadow(null, 0, tree.parts, tree.parts);
  const value = tree.parts[part];
  const scanned: Shadow[] = [];
  top.values = [];
  top.values[part] = value;
  if (isObject(value)) pictureTree(scanned, top, part, value);
  return {
    types,
    top,
    part,
    extraLevels,
    scanned,
    mustRelist: false,
    trusted: NO_FIELDS,
    comparisons: 0,
    isTagged: tree.isTagged,
    hasHeldNaN: tree.hasNaN,
    lossyValues: 0,
    shadowsOf: undefined,
    keyCheck: { at: 0, credit: 0, reported: new WeakSet() },
  };
}

/** Leaves out of the scan what is discarded, frozen or trusted. The shadows must be up to date. */
function relist(tracker: Tracker): void {
  const shadows = tracker.mustRelist ? allShadows(tracker.top) : tracker.scanned;
  tracker.scanned = shadows.filter((shadow) => {
    shadow.isScanned &&= !!shadow.parent && !shadow.isTrusted && !isSettled(shadow);
    return shadow.isScanned;
  });
  tracker.mustRelist = false;
}

/** Everything is scanned once more, and `relist` then leaves out what is trusted. */
function changeTrust(tracker: Tracker, trusted: Trusted): void {
  tracker.trusted = trusted;
  tracker.scanned = allShadows(tracker.top).slice(1);
  for (const shadow of tracker.scanned) {
    const parent = shadow.parent as Shadow;
    const index = parent.parent === tracker.top ? (parent.children as Shadow[]).indexOf(shadow) : 0;
    shadow.isTrusted = isTrustedChild(tracker, parent, index);
    shadow.isScanned = true;
  }
  tracker.mustRelist = true;
}

export interface Comparison {
  /** Compared by identity with the previous comparison's. */
  trusted?: Trusted;
  /** Looks at everything, trusted or not. */
  isThorough?: boolean;
  findsRepeats?: boolean;
}

function startPass(tracker: Tracker, log: EditLog, isThorough: boolean): Pass {
  const pass: Pass = {
    tracker,
    log,
    findings: {
      changed: false,
      rekeyed: false,
      moved: false,
      repeated: false,
      newNaN: false,
      oldNaN: tracker.hasHeldNaN,
      odd: false,
      changedObjects: [],
    },
    isThorough,
    flatten: undefined,
    oddities: [],
    leafShadows: [],
    leafIndexes: [],
    leavesLeft: Math.floor(log.budgetChars / USUAL_LINE_CHARS) + 1,
    bound: [],
    grownChars: 0,
    lossyValues: 0,
    countLossy: () => {
      pass.lossyValues++;
    },
  };
  return pass;
}

/** Adds to the log the edits that turn the pictured value into this one. After it throws, tracker and log are of no use. */
export function compare(
  tracker: Tracker,
  value: unknown,
  log: EditLog,
  comparison: Comparison = {},
): Findings {
  const { trusted = NO_FIELDS, isThorough = false, findsRepeats } = comparison;
  if (trusted !== tracker.trusted) changeTrust(tracker, trusted);
  const count = ++tracker.comparisons;
  const pass = startPass(tracker, log, isThorough);
  const { findings, leafShadows, leafIndexes } = pass;

  // Taken first, because shadows that are added on the way need no second look.
  const everyShadow = isThorough ? allShadows(tracker.top).slice(1) : undefined;
  update(pass, tracker.top, tracker.part, value);
  scan(pass, everyShadow ?? tracker.scanned);

  findings.changed ||= leafShadows.length > 0;
  if (pass.leavesLeft < 0) log.isOverflowed = true;
  for (let at = 0; at < leafShadows.length && !log.isOverflowed; at++) {
    logLeaf(log, leafShadows[at] as Shadow, leafIndexes[at] as number);
  }

  if (tracker.mustRelist || count === 2 || count === 8 || count % COMPARISONS_BETWEEN_RELISTS === 0)
    relist(tracker);
  if (!findsRepeats) tracker.shadowsOf = undefined;
  else if (pass.bound.length) findings.repeated = findRepeat(tracker, pass.bound);
  findings.newNaN ||= pass.oddities.some(({ reason }) => reason === 'nan');
  findings.odd =
    findNamedKey(tracker, everyShadow) ||
    findGetter(tracker, everyShadow ?? pass.bound, isThorough) ||
    findings.newNaN ||
    pass.oddities.length > 0 ||
    pass.lossyValues > tracker.lossyValues;
  tracker.hasHeldNaN ||= findings.newNaN;
  tracker.lossyValues = pass.lossyValues;
  return findings;
}

/** An add-on's lines hold one value, where a save's hold a list of parts. */
const parseValueLines = (lines: string[]): Tree => parseLines([`[${lines[0]}]`].concat(lines.slice(1)));

/**
 * Follows a value from the state that `lines` stand for: one line of `encodeValue`, then edits.
 * `diff` gives the edits since its last call, and must not be called again after it throws.
 * @addon
 */
export function trackChanges(lines: string[], types?: ValueTypes): { diff(value: object): string[] } {
  const tracker = track(parseValueLines(lines), 0, types, ENVELOPE.levels);
  return {
    diff(value) {
      const log = editLog([], Number.POSITIVE_INFINITY);
      compare(tracker, value, log);
      return log.lines;
    },
  };
}

/**
 * The value that one line of `encodeValue` and the edits after it stand for. Throws on other lines.
 * @addon
 */
export function readLines(lines: string[], types?: ValueTypes): unknown {
  return buildParts(parseValueLines(lines), types)[0];
}

import { hasNamedKey } from '../values/codec';
import { behindProxy, isComputedField } from '../values/objects';
import { allShadows, type Shadow } from './shadow';
import type { Tracker } from './state';

// Three things that comparing values does not show.

function canBeShared({ source, view, values, role, parent }: Shadow): boolean {
  const isView = source !== view;
  return (
    !!parent && role === 'game' && values.length > (isView ? 1 : 0) && (isView || !Object.isFrozen(source))
  );
}

/** Drops the shadows that have since got another object from the end, until one still has this object. */
function dropOutdated(known: Shadow[], shadow: Shadow, object: object): void {
  for (let last = known[known.length - 1]; last; last = known[known.length - 1]) {
    if (last !== shadow && behindProxy(last.source) === object) return;
    known.pop();
  }
}

/** Whether one of the objects that moved is now in two places. The first call looks at every object. */
export function findRepeat(tracker: Tracker, bound: Shadow[]): boolean {
  const shadows = tracker.shadowsOf ? bound : allShadows(tracker.top);
  const shadowsOf = tracker.shadowsOf ?? new WeakMap<object, Shadow[]>();
  tracker.shadowsOf = shadowsOf;
  let isFound = false;
  for (const shadow of shadows) {
    if (!canBeShared(shadow)) continue;
    const object = behindProxy(shadow.source);
    const known = shadowsOf.get(object);
    if (known) {
      dropOutdated(known, shadow, object);
      isFound ||= known.length > 0;
      known.push(shadow);
    } else shadowsOf.set(object, [shadow]);
  }
  return isFound;
}

/** Looking for named keys costs more than comparing does, so each comparison does only a little of it. */
const WORK_A_COMPARISON = 16;
/** A game that names a list's keys mostly does so while it sets itself up. */
const EARLY = { comparisons: 16, work: 512 };
const WORK_OF_A_LIST = 16;
/** A longer list is checked only in a thorough comparison. */
const MOST_ITEMS = 4000;

/** Whether a list has gained a named key, which no save holds. */
export function findNamedKey(
  { keyCheck, scanned, comparisons }: Tracker,
  everyShadow: Shadow[] | undefined,
): boolean {
  let isFound = false;
  const check = ({ source, view, keys }: Shadow): void => {
    if (keys || source !== view || !hasNamedKey(source as unknown[]) || keyCheck.reported.has(source)) return;
    keyCheck.reported.add(source);
    isFound = true;
  };
  everyShadow?.forEach(check);

  // A long list is checked at once, and later comparisons pay off the debt.
  let credit =
    Math.min(keyCheck.credit, 0) + (comparisons <= EARLY.comparisons ? EARLY.work : WORK_A_COMPARISON);
  let { at } = keyCheck;
  for (let left = scanned.length; left > 0 && credit > 0; left--, credit--, at++) {
    if (at >= scanned.length) at = 0;
    const shadow = scanned[at] as Shadow;
    if (shadow.keys || shadow.values.length > MOST_ITEMS) continue;
    credit -= WORK_OF_A_LIST + shadow.values.length;
    check(shadow);
  }
  keyCheck.at = at;
  keyCheck.credit = credit;
  return isFound;
}

/** Asking whether a field is a getter is slow, and a game may replace many objects before each flush. */
const MOST_KEYS_A_COMPARISON = 64;

/** Whether one of these objects has a getter. Unless the search is thorough, it ends after the first few. */
export function findGetter({ keyCheck }: Tracker, shadows: Shadow[], isThorough: boolean): boolean {
  let keysLeft = isThorough ? Number.POSITIVE_INFINITY : MOST_KEYS_A_COMPARISON;
  let isFound = false;
  for (let at = 0; at < shadows.length && keysLeft > 0; at++) {
    const { source, view, keys, isTrusted } = shadows[at] as Shadow;
    if (!keys || source !== view || isTrusted || keys.length > keysLeft) continue;
    keysLeft -= keys.length;
    if (!keys.some((key) => isComputedField(source, key)) || keyCheck.reported.has(source)) continue;
    keyCheck.reported.add(source);
    isFound = true;
  }
  return isFound;
}

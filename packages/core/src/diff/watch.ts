import { hasNamedKey } from '../values/codec';
import { behindProxy } from '../values/objects';
import { allShadows, type Shadow } from './shadow';
import type { Tracker } from './state';

// Two things that comparing values does not show.

function canBeShared({ source, view, values, role, parent }: Shadow): boolean {
  const isView = source !== view;
  return (
    !!parent && role === 'game' && values.length > (isView ? 1 : 0) && (isView || !Object.isFrozen(source))
  );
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
    const known = shadowsOf.get(object) ?? [];
    // Shadows that have since got another object are dropped from the end, until one still has this object.
    const isOutdated = (other: Shadow): boolean => other === shadow || behindProxy(other.source) !== object;
    while (known.length && isOutdated(known[known.length - 1] as Shadow)) known.pop();
    isFound ||= known.length > 0;
    known.push(shadow);
    shadowsOf.set(object, known);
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
  { listCheck, scanned, comparisons }: Tracker,
  everyShadow: Shadow[] | undefined,
): boolean {
  let isFound = false;
  const check = ({ source, view, keys }: Shadow): void => {
    if (keys || source !== view || !hasNamedKey(source as unknown[]) || listCheck.reported.has(source))
      return;
    listCheck.reported.add(source);
    isFound = true;
  };
  everyShadow?.forEach(check);

  // A long list is checked at once, and later comparisons pay off the debt.
  let credit =
    Math.min(listCheck.credit, 0) + (comparisons <= EARLY.comparisons ? EARLY.work : WORK_A_COMPARISON);
  let { at } = listCheck;
  for (let left = scanned.length; left > 0 && credit > 0; left--, credit--, at++) {
    if (at >= scanned.length) at = 0;
    const shadow = scanned[at] as Shadow;
    if (shadow.keys || shadow.values.length > MOST_ITEMS) continue;
    credit -= WORK_OF_A_LIST + shadow.values.length;
    check(shadow);
  }
  listCheck.at = at;
  listCheck.credit = credit;
  return isFound;
}

import { hasNamedKey } from '../values/codec';
import { behindProxy, isComputedField } from '../values/objects';
import { allShadows, type Shadow } from './shadow';
import type { Tracker } from './state';

// Two things that comparing values does not show.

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

/** Looking costs more than comparing does, so each comparison does only a little of it. */
const WORK_A_COMPARISON = 16;
/** A game that names a list's keys mostly does so while it sets itself up. */
const EARLY = { comparisons: 16, work: 512 };
const WORK_OF_AN_OBJECT = 16;
/** A larger object is checked only in a thorough comparison. */
const MOST_CHILDREN = 4000;

function hasLossyKey({ source, view, keys }: Shadow): boolean {
  if (source !== view) return false;
  return keys ? keys.some((key) => isComputedField(source, key)) : hasNamedKey(source as unknown[]);
}

/** Whether a list has gained a named key, or an object a getter. No save holds either. */
export function findLossyKey(
  { keyCheck, scanned, comparisons }: Tracker,
  everyShadow: Shadow[] | undefined,
): boolean {
  let isFound = false;
  const check = (shadow: Shadow): void => {
    if (!hasLossyKey(shadow) || keyCheck.reported.has(shadow.source)) return;
    keyCheck.reported.add(shadow.source);
    isFound = true;
  };
  everyShadow?.forEach(check);

  // A large object is checked at once, and later comparisons pay off the debt.
  let credit =
    Math.min(keyCheck.credit, 0) + (comparisons <= EARLY.comparisons ? EARLY.work : WORK_A_COMPARISON);
  let { at } = keyCheck;
  for (let left = scanned.length; left > 0 && credit > 0; left--, credit--, at++) {
    if (at >= scanned.length) at = 0;
    const shadow = scanned[at] as Shadow;
    if (shadow.values.length > MOST_CHILDREN) continue;
    credit -= WORK_OF_AN_OBJECT + shadow.values.length;
    check(shadow);
  }
  keyCheck.at = at;
  keyCheck.credit = credit;
  return isFound;
}

import { isPlain } from '@savekit/core';

// A parent and a child store that link to each other look alike from either side. Binding the parent must store the
// child, and binding the child must not store the parent, which may hold the whole app.

/** A field with such a name is a child store's way up. */
export const UPWARD_NAME = /^[_$]?(root|parent)/i;

/** Where an object stands to the bound store. */
export type Direction = 'above' | 'below' | 'unsure';

/** A child store is handed its parent, so a class whose constructor takes nothing is at the top. */
function rankOf(object: object): 'top' | 'child' | 'unknown' {
  if (isPlain(object)) return 'unknown';
  for (let at = Object.getPrototypeOf(object); Object.getPrototypeOf(at); at = Object.getPrototypeOf(at)) {
    if (at.constructor.length > 0) return 'child';
  }
  return 'top';
}

/** `linksOf` gives the objects that an object holds, except under an upward name. */
export function directionFinder(
  root: object,
  linksOf: (object: object) => object[],
): (object: object) => Direction {
  const rootRank = rankOf(root);
  const known = new WeakMap<object, Direction>();

  const mayBeAbove = (object: object): boolean => rootRank === 'child' && rankOf(object) === 'top';

  function leadsBack(start: object): boolean {
    const seen = new Set([start]);
    const queue = [start];
    for (const object of queue) {
      for (const next of linksOf(object)) {
        if (next === root) return true;
        // A sibling leads back only through the parent, which says nothing of its own place.
        const isParent = !mayBeAbove(start) && mayBeAbove(next);
        if (!seen.has(next) && !isParent) queue.push(next);
        seen.add(next);
      }
    }
    return false;
  }

  function decide(object: object): Direction {
    const rank = rankOf(object);
    if (rootRank === 'top' && rank !== 'top') return 'below';
    // Plain data often has records with links to their store, so only its own fields count.
    const isLinkedBack = rank === 'unknown' ? linksOf(object).includes(root) : leadsBack(object);
    if (!isLinkedBack) return 'below';
    return mayBeAbove(object) ? 'above' : 'unsure';
  }

  return (object) => {
    if (!known.has(object)) known.set(object, decide(object));
    return known.get(object) as Direction;
  };
}

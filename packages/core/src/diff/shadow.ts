/**
 * Whose an object is. The game holds a `game` object. `fields` is the tracker's own copy of an instance's
 * fields, and `encoded` is part of what a class's `encode` returned: both are new at every comparison.
 */
export type Role = 'game' | 'fields' | 'encoded';

/** A private picture of one stored object or list, to compare the game's own against. */
export interface Shadow {
  /** The game's object that it stands for. */
  source: object;
  /** The source as a plain object or list. For a Map, a Date or an instance it is a copy. */
  view: object;
  /** Null for a list. */
  keys: string[] | null;
  /** Its keys seem to be data, such as ids, and not the names of a record's fields. */
  isTable: boolean;
  /** What the view held when last compared: primitives by value, children by the identity of their views. */
  values: unknown[];
  /** The shadows of children, at their places in `values`. Null until there is one. */
  children: (Shadow | undefined)[] | null;
  /** Null for the top, and once discarded. */
  parent: Shadow | null;
  /** Its place in the parent, unless that has shifted since. */
  index: number;
  role: Role;
  childRole: Role;
  /** The comparison in which it got this source. */
  boundAt: number;
  /** The game has been seen to change this source. */
  isSeenChanged: boolean;
  /** It is compared every time. Otherwise it is compared only when it gets another source. */
  isScanned: boolean;
  /** The game has promised not to change this source. */
  isTrusted: boolean;
}

const NOTHING: never[] = [];
const USUAL_VALUE_CHARS = 8;

export function newShadow(parent: Shadow | null, index: number, source: object, view: object): Shadow {
  return {
    source,
    view,
    keys: null,
    isTable: false,
    values: NOTHING,
    children: null,
    parent,
    index,
    role: parent ? parent.childRole : 'game',
    childRole: 'game',
    boundAt: 0,
    isSeenChanged: false,
    isScanned: false,
    isTrusted: false,
  };
}

/** Empties the shadows of a value that is gone, and gives roughly how much of the stored text it took. */
export function discard(value: unknown, shadow: Shadow | undefined): number {
  if (!shadow) return typeof value === 'string' ? value.length : USUAL_VALUE_CHARS;
  const { values, children } = shadow;
  shadow.source = shadow.view = shadow.values = NOTHING;
  shadow.keys = shadow.children = shadow.parent = null;
  return values.reduce((sum: number, child, index) => sum + discard(child, children?.[index]), 0);
}

/** Parents come before their children. */
export function allShadows(shadow: Shadow, found: Shadow[] = []): Shadow[] {
  found.push(shadow);
  const { children } = shadow;
  for (let index = 0; children && index < children.length; index++) {
    if (children[index]) allShadows(children[index] as Shadow, found);
  }
  return found;
}

/** Reading a position means listing the object's keys, which is slow for a very wide one. */
const MOST_KEYS_BY_POSITION = 1000;

const namedByPosition = new WeakMap<string[], boolean>();

/** Names a child in an edit. Edits are resent with every save, and a position is shorter than a key. */
export function stepTo({ keys }: Shadow, index: number): string | number {
  if (!keys) return index;
  // Engines and proxies can disagree on where a key that looks like a number stands, and on nothing else.
  if (!namedByPosition.has(keys)) {
    namedByPosition.set(keys, keys.length <= MOST_KEYS_BY_POSITION && !/,\d/.test(`,${keys}`));
  }
  return namedByPosition.get(keys) ? index : (keys[index] as string);
}

/** The steps from the top of the document to this shadow. */
export function pathTo(shadow: Shadow): (string | number)[] {
  const { parent } = shadow;
  if (!parent) return [];
  const siblings = parent.children as (Shadow | undefined)[];
  if (siblings[shadow.index] !== shadow) {
    siblings.forEach((sibling, index) => {
      if (sibling) sibling.index = index;
    });
  }
  const path = pathTo(parent);
  path.push(stepTo(parent, shadow.index));
  return path;
}

export const depthOf = (shadow: Shadow): number => (shadow.parent ? depthOf(shadow.parent) + 1 : 0);

/** Whether nothing that the shadow pictures can change: the source is frozen, and has no getter and no Map or instance in it. */
export function isSettled({ source, view, keys, values }: Shadow): boolean {
  if (source !== view || !Object.isFrozen(source)) return false;
  if (!keys) return values.every((value, index) => Object.is(value, (source as unknown[])[index]));
  return keys.every((key, index) => {
    const field = Object.getOwnPropertyDescriptor(source, key);
    return !!field && !field.get && Object.is(field.value, values[index]);
  });
}

import { commonKind } from './compare';
import {
  childOf,
  containerKind,
  type Key,
  type Place,
  pathOf,
  placesIn,
  rootPlace,
  valuesOf,
} from './containers';
import { type Fields, isObject } from './objects';
import { hasSameText, pairRecords } from './pairing';
import type { Layout } from './paths';

/** Where an object was when the data was last looked at, so that it can be found again after the game moved or copied it. */
export interface Anchor extends Place {
  parent: Anchor | undefined;
  /** A list's cells at that time. The game changes a list in place, which would leave nothing to pair with. */
  cells?: unknown[];
}

/** An anchor for the object at each path. Paths that begin alike share those anchors. */
export function anchorsAt(root: object, paths: Key[][], { types }: Layout): (Anchor | undefined)[] {
  const top: Anchor = rootPlace(root);
  const anchors = new Map<object, Anchor>();
  const descend = (parent: Anchor | undefined, key: Key): Anchor | undefined => {
    const kind = containerKind(parent?.object, types);
    if (!parent || !kind) return undefined;
    if (kind === 'list') parent.cells ??= valuesOf(parent.object, kind).slice();
    const object = parent.cells ? parent.cells[key as number] : childOf(parent.object, kind, key);
    if (!isObject(object)) return undefined;
    const known = anchors.get(object);
    const anchor = known?.parent === parent && known.key === key ? known : { object, parent, key };
    anchors.set(object, anchor);
    return anchor;
  };
  return paths.map((path) => path.reduce(descend, top));
}

function isSameRecord(before: Fields, after: Fields): boolean {
  return before.id !== undefined && !isObject(before.id)
    ? before.id === after.id
    : hasSameText(before, after);
}

/** Where each anchor's object is now: the same object, else the same id, else a copy with the same text. */
export function findAgain(
  root: object,
  anchors: (Anchor | undefined)[],
  layout: Layout,
): (Place | undefined)[] {
  const { types } = layout;
  const found = new Map<Anchor, Place | undefined>();
  const pairsByList = new Map<Anchor, (number | undefined)[]>();
  let everyPlace: Map<object, Place> | undefined;

  function copyIn(parent: Place, anchor: Anchor): Place | undefined {
    const oldParent = anchor.parent as Anchor;
    const kind = containerKind(parent.object, types);
    if (!kind || (kind === 'list') !== !!oldParent.cells) return undefined;
    let key: Key | undefined = anchor.key;
    if (oldParent.cells) {
      const cells = valuesOf(parent.object, kind);
      const pairs = pairsByList.get(oldParent) ?? pairRecords(oldParent.cells, cells, pathOf(parent), layout);
      pairsByList.set(oldParent, pairs);
      key = pairs[key as number];
      if (key === undefined) return undefined;
    }
    const object = childOf(parent.object, kind, key) as Fields;
    const ownKind = commonKind(anchor.object, object, types);
    const isSame =
      ownKind === 'fields' && kind !== 'list' ? isSameRecord(anchor.object as Fields, object) : !!ownKind;
    return isSame ? { object, parent, key } : undefined;
  }

  function search(anchor: Anchor): Place | undefined {
    if (!anchor.parent) return rootPlace(root);
    const { object, key } = anchor;
    const parent = find(anchor.parent);
    const kind = containerKind(parent?.object, types);
    if (parent && kind && childOf(parent.object, kind, key) === object) return { object, parent, key };
    everyPlace ??= placesIn(root, types);
    return everyPlace.get(object) ?? (parent && copyIn(parent, anchor));
  }

  function find(anchor: Anchor | undefined): Place | undefined {
    if (anchor && !found.has(anchor)) found.set(anchor, search(anchor));
    return anchor && found.get(anchor);
  }

  return anchors.map(find);
}

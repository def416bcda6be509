import { commonKind } from './compare';
import {
  childOf,
  type Key,
  kindFinder,
  type Place,
  pathOf,
  rootPlace,
  valuesOf,
  walkObjects,
} from './containers';
import { recordIds } from './ids';
import { type ListContents, movedCopyFinder } from './moved-records';
import { type Fields, isObject } from './objects';
import { otherRecordTest } from './other-record';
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
  const kindAt = kindFinder(types);
  const descend = (parent: Anchor | undefined, key: Key): Anchor | undefined => {
    const kind = kindAt(parent?.object);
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

const hasId = ({ id }: Fields): boolean => id !== undefined && !isObject(id);

/** A place that holds a copy of an anchor's object. */
interface Copy extends Place {
  /** False for a copy that is known only by its text. */
  isCertain: boolean;
}

/** Every place of the anchors' objects and of those that lead to them. The data must have no cycle. */
export function placesOf(
  root: object,
  anchors: (Anchor | undefined)[],
  { types }: Layout,
): Map<object, Place[]> {
  const places = new Map<object, Place[]>();
  for (const anchor of anchors) for (let at = anchor; at?.parent; at = at.parent) places.set(at.object, []);
  if (!places.size) return places;
  walkObjects(rootPlace(root), types, (place) => {
    places.get(place.object)?.push(place);
    return true;
  });
  return places;
}

/**
 * Where each anchor's object is now: in the first place that holds the same object, and in the record of the same id
 * where it was. With neither, a copy with the same text stands for it, or one with the same id that came into another place.
 * `places` is from `placesOf`, and `lists` is from the time of the anchors.
 */
export function findAgain(
  root: object,
  anchors: (Anchor | undefined)[],
  places: Map<object, Place[]>,
  lists: ListContents | undefined,
  layout: Layout,
): Place[][] {
  const { types } = layout;
  const found = new Map<Anchor, Place[]>();
  const kindAt = kindFinder(types);
  const movedCopy = movedCopyFinder(root, lists, layout);
  const isOtherRecord = otherRecordTest([root], layout);
  const pairings = new Map<Place, { from: Anchor; pairs: (number | undefined)[]; isById: boolean }>();

  function copyInList(parent: Place, anchor: Anchor, cells: unknown[]): Copy | undefined {
    const from = anchor.parent as Anchor;
    let pairing = pairings.get(parent);
    if (pairing?.from !== from) {
      const before = from.cells as unknown[];
      const isById = !!recordIds([before, cells], pathOf(parent), layout.ids);
      pairing = { from, isById, pairs: pairRecords(before, cells, pathOf(parent), layout) };
      pairings.set(parent, pairing);
    }
    const key = pairing.pairs[anchor.key as number];
    if (key === undefined || !commonKind(anchor.object, cells[key], types)) return undefined;
    return { object: cells[key] as object, parent, key, isCertain: pairing.isById };
  }

  function copyIn(parent: Place, anchor: Anchor): Copy | undefined {
    const kind = kindAt(parent.object);
    if (!kind || (kind === 'list') !== !!anchor.parent?.cells) return undefined;
    const { key } = anchor;
    const before = anchor.object as Fields;
    const object = childOf(parent.object, kind, key) as Fields;
    if (object === before) return undefined;
    if (kind === 'list') return copyInList(parent, anchor, valuesOf(parent.object, kind));
    const ownKind = commonKind(before, object, types);
    if (ownKind !== 'fields') return ownKind ? { object, parent, key, isCertain: true } : undefined;
    const isSame = hasId(before) ? before.id === object.id : hasSameText(before, object);
    return isSame && !isOtherRecord(before, object)
      ? { object, parent, key, isCertain: hasId(before) }
      : undefined;
  }

  function search(anchor: Anchor): Place[] {
    if (!anchor.parent) return [rootPlace(root)];
    const same = places.get(anchor.object)?.slice(0, 1) ?? [];
    // An object that has notes of its own is another record, however alike the two are.
    const stands = (copy: Copy | undefined): copy is Copy =>
      !!copy &&
      copy.object !== anchor.object &&
      (copy.isCertain || !(same.length || places.has(copy.object)));
    const here = same.concat(
      find(anchor.parent)
        .map((parent) => copyIn(parent, anchor))
        .filter(stands),
    );
    if (here.length) return here;
    const moved = movedCopy(anchor);
    return moved && !places.has(moved.object) && commonKind(anchor.object, moved.object, types)
      ? [moved]
      : [];
  }

  function find(anchor: Anchor | undefined): Place[] {
    if (anchor && !found.has(anchor)) found.set(anchor, search(anchor));
    return (anchor && found.get(anchor)) ?? [];
  }

  return anchors.map(find);
}

import { assignInPlace, copyValue, has, type IdRules, isObject, isPlain, put } from '@savekit/core';
import type { Fields } from '../options';
import { collectionItems, createReader, fillCollection } from './read';
import type { Kind, Structure } from './structure';

/** What a write did to a copy of the store, and the way from that copy to the store's own objects. */
export interface Written {
  assigned: ReturnType<typeof assignInPlace>;
  originalOf(copy: object): object;
}

export interface Writer {
  /** Makes the store's state equal to `next`, which is used up. */
  write(next: Fields): Written;
  /** The game was seen to change this object, so it is no constant. */
  markOwned(object: object): void;
}

/** Items of one `splice`: engines limit the arguments of a call. */
const ITEMS_A_SPLICE = 4096;

/**
 * Replaces a reactive store's state under the same rules as `save.data`: core updates a plain copy of the state in place,
 * and what core did to each object of the copy is then done to the store's object.
 */
export function createWriter(root: Fields, structure: Structure, ids: IdRules): Writer {
  const { library, types, kindOf } = structure;
  const owned = new WeakSet<object>();
  /** What each child store held at first: a field that the save lacks goes back to that, and is not removed. */
  const startingFields = new WeakMap<object, Fields>();
  const onCopy = (copy: object, object: object): unknown =>
    structure.isPart(object) && !isPlain(object) && startingFields.set(object, copy as Fields);
  createReader(structure, { onCopy }).read(root);

  const same = (a: unknown, b: unknown): boolean =>
    Object.is(a, b) || (isObject(a) && isObject(b) && library.unwrap(a) === library.unwrap(b));

  function childrenOf(node: object, kind: Kind): unknown[] {
    if (kind === 'value') return [];
    return kind === 'Map' || kind === 'Set' ? collectionItems(node, kind) : Object.values(node);
  }

  function findShared(tree: object, seen = new Set<object>(), shared = new Set<object>()): Set<object> {
    for (const child of childrenOf(tree, kindOf(tree))) {
      if (!isObject(child)) continue;
      if (seen.has(child)) shared.add(child);
      else findShared(child, seen.add(child), shared);
    }
    return shared;
  }

  function writeItems(target: object, kind: Kind, items: unknown[]): void {
    const present = kind === 'Array' ? (target as unknown[]).slice() : collectionItems(target, kind);
    if (present.length === items.length && items.every((item, index) => same(item, present[index]))) return;
    if (kind !== 'Array') {
      (target as Set<unknown>).clear();
      fillCollection(target, kind, items);
      return;
    }
    (target as unknown[]).splice(0);
    for (let at = 0; at < items.length; at += ITEMS_A_SPLICE) {
      (target as unknown[]).push(...items.slice(at, at + ITEMS_A_SPLICE));
    }
  }

  function write(next: Fields): Written {
    const objectOfCopy = new Map<object, object>();
    const present = createReader(structure, {
      isThroughWrappers: true,
      onCopy: (copy, object) => objectOfCopy.set(copy, object),
    }).read(root) as Fields;

    function isOwned(copy: object): boolean {
      const object = objectOfCopy.get(copy) as object;
      if (structure.isPart(object)) return true;
      if (kindOf(object) === 'value' || !library.isObserved(object)) return false;
      return library.observesCopies || owned.has(library.unwrap(object));
    }

    const hasShared = findShared(present).size + findShared(next).size > 0;
    const assigned = assignInPlace(
      { present, next, hasShared },
      { types, ids },
      { isOwned, isConstant: () => false },
    );
    const shared = hasShared ? findShared(assigned.root) : undefined;
    const stillInUse = new Set<object>();
    assigned.kept.forEach((copy) => {
      const object = objectOfCopy.get(copy);
      if (object) stillInUse.add(library.unwrap(object));
    });
    const results = new Map<object, object>();

    function writeFields(target: Fields, node: Fields): void {
      const presentKeys = structure.savedKeys(target);
      const saved = new Set(presentKeys);
      const starting = startingFields.get(library.unwrap(target));
      for (const key of presentKeys) {
        if (has(node, key)) continue;
        if (starting && has(starting, key))
          target[key] = resolve(copyValue(starting[key], types), target[key]);
        else delete target[key];
      }
      for (const key of Object.keys(node)) {
        // An action, a getter, a link or an omitted field keeps its value, whatever an older build stored.
        if (!saved.has(key) && has(library.unwrap(target), key)) continue;
        const value = resolve(node[key], saved.has(key) ? target[key] : undefined);
        if (!saved.has(key) || !same(value, target[key])) put(target, key, value);
      }
    }

    function writeInto(target: object, node: object): object {
      const kind = kindOf(node);
      if (kind === 'fields') writeFields(target as Fields, node as Fields);
      else if (kind !== 'value') {
        const items = kind === 'Array' ? Array.from(node as unknown[]) : collectionItems(node, kind);
        const resolved = items.map((item) => resolve(item));
        writeItems(target, kind, resolved);
      }
      return target;
    }

    function takeNew(node: object, occupant: unknown): object {
      const isFreePart =
        isObject(occupant) && structure.isPart(occupant) && !stillInUse.has(library.unwrap(occupant));
      if (isFreePart && kindOf(occupant) === kindOf(node)) return writeInto(occupant, node);
      if (Object.isFrozen(node)) return node;
      const isInstance = kindOf(node) === 'fields' && !isPlain(node);
      const made = writeInto((isInstance && library.construct?.(node)) || node, node);
      owned.add(made);
      return (shared?.has(node) && library.share?.(made)) || made;
    }

    /** The store's object for a node of the updated copy. `occupant` is what its field holds now. */
    function resolve(node: unknown, occupant?: unknown): unknown {
      if (!isObject(node)) return node;
      const object = objectOfCopy.get(node);
      const result = results.get(node) ?? (object ? writeInto(object, node) : takeNew(node, occupant));
      results.set(node, result);
      return result;
    }

    library.batch(() => writeFields(root, assigned.root as Fields));
    const originalOf = (copy: object): object => library.unwrap(objectOfCopy.get(copy) ?? copy);
    return { assigned, originalOf };
  }

  return { write, markOwned: (object) => owned.add(object) };
}

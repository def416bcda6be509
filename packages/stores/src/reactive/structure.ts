import { isObject, isPlain, isRecord, typeNameOf, type ValueTypes } from '@savekit/core';
import type { Fields } from '../options';
import { directionFinder, UPWARD_NAME } from './direction';
import type { Library } from './library';

export type Kind = 'Array' | 'Map' | 'Set' | 'fields' | 'value';

/** What tells a store's state from everything else that the store holds. */
export interface Structure {
  library: Library;
  types: ValueTypes | undefined;
  kindOf(object: object): Kind;
  /** A part is the store or a child store. The game's code holds on to it, so it is written into and never swapped. */
  isPart(object: object): boolean;
  /** The fields that are saved: no actions, getters, omitted fields or links to other stores. */
  savedKeys(object: Fields): string[];
}

/** What a library's binding knows of its store. */
export interface Shape {
  /** The observed object whose fields are the state. */
  root: Fields;
  /** Whether the state is the root's one field, `value`. */
  isBox?: boolean;
  /** Objects in the state that the game's code is known to hold on to. */
  parts?: object[];
  library: Library;
}

interface Home {
  holder: Fields;
  key: string;
}

export function findStructure(
  { root, isBox, parts: knownParts = [], library }: Shape,
  types: ValueTypes | undefined,
  isInDefaults: (path: string[]) => boolean,
  omit: readonly string[] = [],
): Structure {
  const { unwrap } = library;
  const rawRoot = unwrap(root);
  const parts = new WeakSet<object>([rawRoot].concat(knownParts.map(unwrap)));
  const homes = new WeakMap<object, Home>();

  /** Whether `omit` names this object's fields. A box may be given another object at any time. */
  const hasOmitted = (raw: object): boolean =>
    omit.length > 0 && raw === (isBox && isObject(root.value) ? unwrap(root.value) : rawRoot);

  function kindOf(wrapped: object): Kind {
    if (Array.isArray(wrapped)) return 'Array';
    const object = unwrap(wrapped);
    if (isRecord(object, types)) return 'fields';
    if (typeNameOf(object, types) !== undefined) return 'value';
    const tag = Object.prototype.toString.call(object).slice(8, -1);
    if (tag === 'Map' || tag === 'Set') return tag;
    return tag === 'Object' ? 'fields' : 'value';
  }

  const isUnregisteredInstance = (object: object): boolean =>
    !isPlain(object) && kindOf(object) === 'fields' && !isRecord(object, types);

  /** A registered class is saved data, so it is no parent, and no way to one. */
  const mayBeStore = (object: object): boolean => isPlain(object) || isUnregisteredInstance(object);

  function linksOf(object: object): object[] {
    const kind = kindOf(object);
    let values: unknown[] = [];
    if (mayBeStore(object)) {
      const keys = library.stateKeys(object as Fields).filter((key) => !UPWARD_NAME.test(key));
      values = keys.map((key) => (object as Fields)[key]);
    } else if (kind !== 'fields' && kind !== 'value') values = Array.from((object as Set<unknown>).values());
    return values.filter(isObject).map(unwrap).filter(isObject);
  }

  const directionOf = directionFinder(rawRoot, linksOf);

  function pathTo(holder: object, key: string): string[] {
    const home = homes.get(holder);
    return (home ? pathTo(home.holder, home.key) : []).concat(key);
  }

  /** The constructors alone could be misread, and a child that is taken for the parent would never be saved. */
  function isUpward(holder: Fields, key: string, value: object): boolean {
    if (UPWARD_NAME.test(key)) return true;
    const isMarked = !!library.isLeftUnobserved?.(holder, key) && !marksLinkTo(value as Fields, holder);
    return isMarked && directionOf(value) === 'above' && !isInDefaults(pathTo(holder, key));
  }

  /** MobX's usual way to mark a link upwards is `makeAutoObservable(this, { game: false })`. */
  function marksLinkTo(store: Fields, other: object): boolean {
    return Object.keys(store).some((key) => store[key] === other && library.isLeftUnobserved?.(store, key));
  }

  function demandChild(holder: Fields, key: string, child: Fields): void {
    if (!mayBeStore(child) || directionOf(child) === 'below') return;
    const isMarkedAsChild = marksLinkTo(child, holder) || marksLinkTo(child, rawRoot);
    if (isMarkedAsChild && !library.isLeftUnobserved?.(holder, key)) return;
    const path = pathTo(holder, key);
    if (isInDefaults(path)) return;
    throw new TypeError(
      `"${path.join('.')}" links back to the bound store, so it may be a child store or the parent. To store it, give the defaults that field. To leave it out, list it under omit, or start its name with root or parent`,
    );
  }

  function isLink(holder: Fields, key: string, value: object): boolean {
    if (value === rawRoot) return true;
    const home = homes.get(value);
    // Plain data may have a field with an upward name, as a tree has a root.
    if (isPlain(value)) return !home && UPWARD_NAME.test(key) && linksOf(value).includes(rawRoot);
    if (!isUnregisteredInstance(value)) return false;
    if (!home) return isUpward(holder, key, value);
    const atHome = home.holder[home.key];
    return (home.holder !== holder || home.key !== key) && isObject(atHome) && unwrap(atHome) === value;
  }

  function savedKeys(object: Fields): string[] {
    const holder = unwrap(object) as Fields;
    const omitted = hasOmitted(holder) ? omit : [];
    return library.stateKeys(holder).filter((key) => {
      if (omitted.includes(key)) return false;
      const stored = object[key];
      const value: unknown = isObject(stored) ? unwrap(stored) : stored;
      return isObject(value) ? !isLink(holder, key, value) : typeof value !== 'function';
    });
  }

  function addPart(object: object | undefined): void {
    for (let part = object; part && !parts.has(part); part = homes.get(part)?.holder) parts.add(part);
  }

  // Breadth first, so that a store which its siblings also point at belongs to their parent.
  const queue = [rawRoot as Fields];
  for (const holder of queue) {
    const keys = savedKeys(holder);
    const hasMoreThanState = keys.length < Object.keys(holder).length;
    if (hasMoreThanState || isUnregisteredInstance(holder)) addPart(holder);
    for (const key of keys) {
      const stored = holder[key];
      const child = isObject(stored) && unwrap(stored);
      if (!child || !isObject(child) || homes.has(child)) continue;
      demandChild(holder, key, child as Fields);
      homes.set(child, { holder, key });
      if (library.isSeparateStore(stored)) addPart(child);
      if (kindOf(child) === 'fields') queue.push(child as Fields);
    }
  }

  const isPart = (object: object): boolean => parts.has(unwrap(object)) || hasOmitted(unwrap(object));
  return { library, types, kindOf, savedKeys, isPart };
}

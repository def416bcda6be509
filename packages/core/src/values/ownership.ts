import type { ValueTypes } from './classes';
import { rootPlace, walkObjects } from './containers';
import { behindProxy } from './objects';

/** Which of the data's objects may be written into. Any other may be one of the game's constants. */
export interface Ownership {
  /** Takes every object of data that savekit has just built, before the game has seen it, but for the game's own in it. */
  addMade(data: object, except?: Set<object>): void;
  /** The same for a caller that has a list of those objects. */
  addListed(made: object[]): void;
  /** Takes objects that the game was seen to change. */
  addChanged(objects: object[]): void;
  isConstant(object: object): boolean;
  isOwned(object: object): boolean;
}

/** MobX observes a copy of each object, which it marks with a symbol. A game observes state, not constants. */
const isObservedCopy = (object: object): boolean =>
  Object.getOwnPropertySymbols(object).some((symbol) => String(symbol).includes('mobx'));

/** A constant belongs to the game's code, and so is the same for every save. */
const constants = new WeakSet<object>();

/** Sets aside every object of a result of `parse`: one that is also in a save's data came from the game. */
export function markConstants(parsed: object, types: ValueTypes | undefined): void {
  walkObjects(rootPlace(parsed), types, ({ object }) => !!constants.add(object));
}

export function createOwnership(types: ValueTypes | undefined): Ownership {
  const owned = new WeakSet<object>();
  /** Most launches never replace their data, so opening a save does not pay for filling the WeakSet. */
  let waiting: object[] = [];

  function takeWaiting(): void {
    for (const object of waiting) owned.add(object);
    waiting = [];
  }

  return {
    addMade(data, except) {
      takeWaiting();
      walkObjects(rootPlace(data), types, ({ object }) => !except?.has(object) && waiting.push(object) > 0);
    },
    addListed(made) {
      takeWaiting();
      waiting = made;
    },
    addChanged(objects) {
      for (const object of objects) owned.add(behindProxy(object));
    },
    isConstant: (object) => constants.has(object),
    isOwned(object) {
      if (waiting.length) takeWaiting();
      const target = behindProxy(object);
      return !constants.has(target) && (owned.has(target) || isObservedCopy(object));
    },
  };
}

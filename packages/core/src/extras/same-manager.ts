import { attempt } from '../kv/attempt';
import type { Cancel } from '../kv/kv';
import type { Save } from '../save/types';
import { sameValue } from '../values/compare';
import {
  containerKind,
  type Key,
  keysOf,
  pathOf,
  rootPlace,
  valuesOf,
  walkObjects,
} from '../values/containers';
import type { Fields } from '../values/objects';
import { pathReader } from '../values/paths';
import { copyOfState, type StateAccess, setFields } from './bind-state';

// A game that changes the slot binds its managers again, and may forget the earlier bindings. The earlier save would then
// store the new slot's progress over its own. Two closures do not show whether they reach one manager, so that is tested.

export interface BoundManager {
  save: Save;
  access: StateAccess;
  /** What the manager held before any save was loaded into it. */
  starting: Fields;
  cancel: Cancel;
}

const byStorage = new WeakMap<object, Set<BoundManager>>();

function managersBeside({ addon: { host } }: Save): Set<BoundManager> {
  const storage = host.storageId ?? host.kv;
  const managers = byStorage.get(storage) ?? new Set<BoundManager>();
  byStorage.set(storage, managers);
  managers.forEach((manager) => void (manager.save.status.state === 'closed' && managers.delete(manager)));
  return managers;
}

/** Keeps the binding on record until it is cancelled or its save is closed. */
export function recordManager(manager: BoundManager): Cancel {
  const managers = managersBeside(manager.save).add(manager);
  return () => {
    managers.delete(manager);
    manager.cancel();
  };
}

/** Changes one value that a manager is unlikely to mind. False if the state has none. */
function alter(state: Fields, { addon: { definition } }: Save): boolean {
  const leaves = new Map<string, { path: Key[]; value: unknown }>();
  walkObjects(rootPlace(state), definition.types, (place) => {
    const kind = containerKind(place.object, definition.types);
    const keys = kind && keysOf(place.object, kind);
    (kind ? valuesOf(place.object, kind) : []).forEach((value, at) => {
      if (!leaves.has(typeof value))
        leaves.set(typeof value, { path: pathOf(place).concat(keys?.[at] ?? at), value });
    });
    return !leaves.has('number');
  });
  const leaf = leaves.get('number') ?? leaves.get('boolean') ?? leaves.get('string');
  if (!leaf) return false;
  const { path, value } = leaf;
  return pathReader(state, definition).set(path, typeof value === 'boolean' ? !value : (value as number) + 1);
}

/** Managers in different states are two. Of equal ones, the earlier is changed for a moment, to see if the other follows. */
function isSameManager({ save, access: earlier }: BoundManager, access: StateAccess): boolean {
  const { types } = save.addon.definition;
  const state = copyOfState(earlier, types);
  const isUnchanged = (manager: StateAccess): boolean => sameValue(copyOfState(manager, types), state, types);
  if (!isUnchanged(access)) return false;
  const held = earlier.get(false);
  if (earlier.get === access.get || (typeof held === 'object' && held && held === access.get(false)))
    return true;
  const altered = copyOfState(earlier, types);
  if (!alter(altered, save)) return true;
  try {
    attempt(() => setFields(earlier, altered, save.data));
    // A manager that refused the change has shown nothing, and a change of slot is the likelier case.
    return isUnchanged(earlier) || !isUnchanged(access);
  } finally {
    setFields(earlier, state, save.data);
  }
}

/** Ends this manager's binding to another save of the same game. That save keeps the state as it is now. */
export function leaveEarlierSave(save: Save, access: StateAccess): BoundManager | undefined {
  const managers = managersBeside(save);
  const earlier = Array.from(managers).find(
    (other) =>
      other.save !== save &&
      other.save.addon.definition.name === save.addon.definition.name &&
      other.access.field === access.field &&
      attempt(() => isSameManager(other, access)),
  );
  if (!earlier) return undefined;
  managers.delete(earlier);
  earlier.cancel();
  return earlier;
}

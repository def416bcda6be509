import { attempt } from '../kv/attempt';
import type { Save } from '../save/types';
import { sameValue } from '../values/compare';
import { type Fields, isObject, pick } from '../values/objects';
import { copyOfState, type StateAccess } from './bind-state';

// A game that changes the slot binds its managers again, and may forget the earlier bindings. The earlier save would then
// store the new slot's progress over its own. Two closures do not show whether they reach one manager, but their values do.

export interface Manager {
  save: Save;
  access: StateAccess;
  /** What the manager held before any save was loaded into it. */
  starting: Fields;
  isCancelled?: boolean;
  /** A later binding that has given the same state so far, and that state. */
  twin?: { access: StateAccess; state: Fields } | undefined;
  /** Stands in for the manager once a later binding has taken it over. */
  standIn?: { value: unknown };
}

/** Ended bindings stay on record, for their starting states. */
const MOST_RECORDS_A_FIELD = 4;

const byStorage = new WeakMap<object, Map<string, Manager[]>>();

/** The bindings of this field of this game, in any slot, latest first. */
function recordsOf({ addon: { host, definition } }: Save, { field }: StateAccess): Manager[] {
  const storage = host.storageId ?? host.kv;
  const byField = byStorage.get(storage) ?? new Map<string, Manager[]>();
  byStorage.set(storage, byField);
  const key = JSON.stringify([definition.name, field]);
  const records = byField.get(key) ?? [];
  byField.set(key, records);
  return records;
}

export function recordManager(manager: Manager): void {
  const records = recordsOf(manager.save, manager.access);
  records.unshift(manager);
  records.splice(MOST_RECORDS_A_FIELD);
}

const isLive = ({ save, isCancelled, standIn }: Manager): boolean =>
  !isCancelled && !standIn && save.status.state !== 'closed';

function leave(manager: Manager, state: Fields): void {
  const { field } = manager.access;
  manager.standIn = { value: field === undefined ? state : state[field] };
  manager.twin = undefined;
}

/** Twins that come to differ are two managers. Twins that change together are one. */
function judgeTwin(manager: Manager): void {
  const { save, access, twin } = manager;
  if (!twin) return;
  const { types } = save.addon.definition;
  const [state, twinsState] = [access, twin.access].map((each) => attempt(() => copyOfState(each, types)));
  if (!sameValue(state, twinsState, types)) manager.twin = undefined;
  else if (!sameValue(state, twin.state, types)) leave(manager, twin.state);
}

/** The access that the manager's save goes through. */
export function guardedAccess(manager: Manager): StateAccess {
  const { access } = manager;
  return {
    field: access.field,
    immutable: !!access.immutable,
    get(isTick) {
      judgeTwin(manager);
      return manager.standIn ? manager.standIn.value : access.get(isTick);
    },
    set(value) {
      judgeTwin(manager);
      if (!manager.standIn) return access.set(value);
      manager.standIn.value = value;
    },
  };
}

/** The earlier bindings whose manager last held just what this one holds. Call it before the manager is loaded. */
function lookAlikes(save: Save, access: StateAccess, state: Fields): Manager[] {
  const { types } = save.addon.definition;
  return recordsOf(save, access).filter((other) => {
    if (other.standIn || (isLive(other) && other.save === save)) return false;
    const lastState = (): Fields =>
      isLive(other) ? copyOfState(other.access, types) : pick(other.save.data, (name) => name in state);
    return attempt(() => sameValue(lastState(), state, types));
  });
}

/**
 * Takes a manager that holds `state` over from any earlier save, which keeps that state. Gives the earlier binding, if
 * it is surely of this manager, and what to call once the manager is loaded.
 */
export function takeOver(
  save: Save,
  access: StateAccess,
  state: Fields,
): { earlier: Manager | undefined; afterLoading(): void } {
  const { types } = save.addon.definition;
  const alike = Object.keys(state).length ? lookAlikes(save, access, state) : [];
  const givesSameObject = (other: Manager): boolean => {
    const value = other.access.get(false);
    return isObject(value) && !Object.isFrozen(value) && value === access.get(false);
  };
  // Another manager, not yet loaded, would hold its starting state and not this progress.
  const earlier = alike.find(
    (other) => !sameValue(state, other.starting, types) || (isLive(other) && givesSameObject(other)),
  );
  const twins = alike.filter((other) => other !== earlier && isLive(other));
  if (earlier && isLive(earlier)) leave(earlier, copyOfState(access, types));
  for (const other of twins) other.twin = { access, state: copyOfState(access, types) };
  return {
    earlier,
    afterLoading() {
      for (const other of twins) {
        judgeTwin(other);
        if (other.twin && givesSameObject(other)) leave(other, other.twin.state);
        // Two new players in two slots may well make the same first move, and each save must then store it.
        if (other.save.addon.slot !== save.addon.slot) other.twin = undefined;
      }
    },
  };
}

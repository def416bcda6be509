import { attempt } from '../kv/attempt';
import type { Cancel } from '../kv/kv';
import type { Save } from '../save/types';
import { differences } from '../values/compare';
import { type Fields, isObject } from '../values/objects';
import { copyLive } from '../values/tags';
import { copyOfState, type StateAccess } from './bind-state';

// A game that changes the slot binds its managers again, and may forget the earlier bindings. The earlier save would then
// store the new slot's progress over its own. So a manager belongs to the save that it was last bound to. Two bindings
// reach one manager if they give one object, or change together.

declare const console: { warn(message: string): void };

/** A later binding that has given the same state so far. */
interface Twin {
  later: Manager;
  state: Fields;
  isLoading: boolean;
}

export interface Manager {
  save: Save;
  access: StateAccess;
  /** What the manager held before any save was loaded into it. */
  starting: Fields;
  /** Hands the save's data to the manager, and gives what ends that binding. */
  attach(): Cancel;
  /** Undefined once the binding has ended. */
  cancel?: Cancel | undefined;
  twin?: Twin | undefined;
  /** Stands in for the manager from when a later binding takes it over, until this binding can be cancelled. */
  standIn?: { value: unknown } | undefined;
  /** The later binding that has taken the manager over, and what the manager held until then. */
  takenBy?: Twin | undefined;
  /** A later binding has come and gone. The game cannot know that this one stands, so it may bind the field again. */
  hasOutlived?: boolean;
}

const MOST_RECORDS_A_FIELD = 8;
const CLOCK_SLACK_MS = 1000;

const byStorage = new WeakMap<object, Map<string, Manager[]>>();
/** Where a save's managers have gone, once one of them has shown that. */
const movedTo = new WeakMap<Save, Save>();

/** The latest bindings of this field of this game, in any slot, latest first. */
export function earlierBindings({ addon: { host, definition } }: Save, { field }: StateAccess): Manager[] {
  const storage = host.storageId ?? host.kv;
  const byField = byStorage.get(storage) ?? new Map<string, Manager[]>();
  byStorage.set(storage, byField);
  const key = JSON.stringify([definition.name, field]);
  const records = byField.get(key) ?? [];
  byField.set(key, records);
  return records;
}

export function recordManager(manager: Manager): void {
  const records = earlierBindings(manager.save, manager.access);
  records.unshift(manager);
  records.splice(MOST_RECORDS_A_FIELD);
}

export const isLive = ({ cancel, save }: Manager): boolean => !!cancel && save.status.state !== 'closed';

function endBinding(manager: Manager): void {
  manager.cancel?.();
  manager.cancel = undefined;
}

/** The manager's save keeps the state from before its twin was loaded. */
function leave(manager: Manager, twin: Twin): void {
  const { later, state } = twin;
  const { field } = manager.access;
  const { definition, slot } = manager.save.addon;
  const copy = copyLive(state, definition.types, { copiesUnregistered: true });
  manager.standIn = { value: field === undefined ? copy : copy[field] };
  manager.twin = undefined;
  manager.takenBy = twin;
  movedTo.set(manager.save, later.save);
  console.warn(
    `savekit "${definition.name}": ${field ?? 'the data'} was bound to another save, so the earlier save of slot "${slot}" has stopped storing it. Close a save before you bind its managers again.`,
  );
}

const isNow = (value: unknown): boolean =>
  typeof value === 'number' && Math.abs(Date.now() - value) < CLOCK_SLACK_MS;

/** Equal, but for the time of day that a `get` may add. */
function areAlike(a: Fields | undefined, b: Fields | undefined, { addon }: Save): boolean {
  return !!a && !!b && differences(a, b, addon.definition).every(({ after }) => isNow(after));
}

/** Twins that come to differ are two managers. Twins that change together are one, if that cannot be chance. */
function judgeTwin(manager: Manager): void {
  const { save, access, twin } = manager;
  if (!twin) return;
  const { types } = save.addon.definition;
  const [state, twinsState] = [access, twin.later.access].map((each) =>
    attempt(() => copyOfState(each, types)),
  );
  const areEqual = areAlike(state, twinsState, save);
  if (areEqual && areAlike(twin.state, state, save)) return;
  // Two players in two slots may well make the same move, and each save must then store it.
  const laterSave = twin.later.save;
  const isNoChance =
    twin.isLoading || save.addon.slot === laterSave.addon.slot || movedTo.get(save) === laterSave;
  if (areEqual && isNoChance) leave(manager, twin);
  else manager.twin = undefined;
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

const gives = (access: StateAccess, value: unknown): boolean =>
  isObject(value) && attempt(() => access.get(false)) === value;

/**
 * Runs `load`, which hands a manager that holds `state` to a save, and ends that manager's bindings to other saves.
 * `load` is told whether the manager holds the very object that another save is bound to.
 */
export function takeOver(later: Manager, state: Fields, load: (isBoundElsewhere: boolean) => void): void {
  const { save, access } = later;
  const { types } = save.addon.definition;
  const earlier = earlierBindings(save, access);
  const endLeft = (): void => earlier.filter(({ standIn }) => standIn).forEach(endBinding);
  endLeft();
  earlier.filter((other) => other.hasOutlived && other.save === save).forEach(endBinding);
  const twins = earlier.filter(
    (other) =>
      isLive(other) &&
      other.save !== save &&
      attempt(() => areAlike(state, copyOfState(other.access, types), save)),
  );
  for (const other of twins) other.twin = { later, state: copyOfState(access, types), isLoading: true };
  const held = twins.length && attempt(() => access.get(false));
  try {
    load(twins.some((other) => gives(other.access, held)));
    // Two managers may start from one constant. An object that only `set` has had is sure.
    const loaded = twins.length && attempt(() => access.get(false));
    for (const other of twins)
      if (other.twin && loaded !== held && gives(other.access, loaded)) leave(other, other.twin);
  } finally {
    for (const other of twins) {
      judgeTwin(other);
      if (other.twin) other.twin.isLoading = false;
    }
    endLeft();
  }
}

/**
 * A menu may bind the game's manager only to look. If the manager has changed since, the later save was the one
 * being played, and the earlier save may be one that the game has forgotten.
 */
function giveBack(manager: Manager, { state }: Twin): void {
  const { save, access } = manager;
  if (save.status.state === 'closed') return;
  if (!areAlike(state, copyOfState(access, save.addon.definition.types), save)) return;
  endBinding(manager);
  manager.standIn = undefined;
  manager.hasOutlived = true;
  movedTo.delete(save);
  manager.cancel = manager.attach();
}

/** Ends a binding that the game has cancelled, or whose save it has closed. */
export function release(manager: Manager): void {
  const earlier = earlierBindings(manager.save, manager.access);
  for (const other of earlier.filter(({ twin }) => twin?.later === manager)) {
    judgeTwin(other);
    other.twin = undefined;
    other.hasOutlived = true;
  }
  const wasInUse = !manager.takenBy;
  endBinding(manager);
  manager.takenBy = undefined;
  for (const other of earlier) {
    const { takenBy } = other;
    if (takenBy?.later !== manager) continue;
    other.takenBy = undefined;
    if (wasInUse) attempt(() => giveBack(other, takenBy));
  }
}

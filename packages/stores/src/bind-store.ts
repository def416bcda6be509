import {
  bindState,
  type Cancel,
  copyValue,
  isPlain,
  restoreMethods,
  type Save,
  type ValueTypes,
} from '@savekit/core';
import { withoutActions } from './actions';
import type { Fields, StoreOptions } from './options';

/** One library's store, as far as a save cares. */
export interface StoreAccess {
  /** The state, with no actions except perhaps at the top of a store that has no field. No object in it is changed later. `quick` says that an autosave tick is asking. */
  get(quick?: boolean): unknown;
  /** Replaces the state in one update. */
  set(value: unknown): void;
  /** Lets go of whatever watches the store. */
  release?(): void;
}

interface BoundBefore {
  /** What the store held before any save was loaded into it. */
  starting: unknown;
  unbind?: Cancel;
}

/** By store, then by what is omitted: different fields of one store may be bound to different saves. */
const boundBefore = new WeakMap<object, Map<string, BoundBefore>>();

function liveCopy(value: unknown, types: ValueTypes | undefined): unknown {
  const box = [copyValue(value, types)];
  restoreMethods(box, types);
  return box[0];
}

const dataOf = (state: unknown): unknown => (isPlain(state) ? withoutActions(state) : state);

/** After a change of slot or of player, neither save may get the other's progress. */
function leaveLastSave(
  store: object,
  { omit }: StoreOptions,
  access: StoreAccess,
  types: ValueTypes | undefined,
): BoundBefore {
  const byOmitted = boundBefore.get(store) ?? new Map<string, BoundBefore>();
  const key = JSON.stringify(omit ?? []);
  const last = byOmitted.get(key);
  last?.unbind?.();
  if (last) access.set(liveCopy(last.starting, types));
  const record = last ?? { starting: copyValue(dataOf(access.get()), types) };
  boundBefore.set(store, byOmitted.set(key, record));
  return record;
}

/** What every library's binding has in common. */
export function bindStore<Data extends object>(
  typedSave: Save<Data>,
  store: object,
  options: StoreOptions,
  access: StoreAccess,
): Cancel {
  const save = typedSave as unknown as Save;
  const { field } = options;
  const record = leaveLastSave(store, options, access, save.addon.definition.types);
  const fields = (field === undefined ? record.starting : { [field]: record.starting }) as Fields;
  const unbind = bindState(
    save,
    { field, immutable: true, get: access.get, set: access.set },
    { fields, depth: field === undefined ? 1 : 2 },
  );
  record.unbind = () => {
    unbind();
    access.release?.();
  };
  return record.unbind;
}

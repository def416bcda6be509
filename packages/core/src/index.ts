export * from './codes/index';
export { readLines, trackChanges } from './diff/tracker';
export { bind } from './extras/bind';
export { type BindOptions, bindState } from './extras/bind-state';
export { type Cipher, withCipher } from './extras/cipher';
export { type SaveStorage, saveStorage } from './extras/save-storage';
export { describeThrown, type Failure } from './failure';
export * from './kv/index';
export type { RestorePoint, RestorePointCause } from './points/read';
export type { Result } from './result';
export { DEFAULT_SLOT, findOldSave } from './save/adopt';
export { openSave, previewPoint } from './save/open';
export { type DeleteResult, deleteSlot, listSlots } from './save/slots';
export type * from './save/types';
export { defineSave } from './schema/define';
export { migrate, runMigrations, upgrade } from './schema/migrate';
export { clamp, sortedUnique, wholeNumber } from './schema/tighten';
export type {
  MigrateFailure,
  MigrateReason,
  MigrateResult,
  OldData,
  OldStorage,
  SaveDefinition,
  StandardSchema,
  Versioned,
} from './schema/types';
export { upgradeFresh } from './schema/upgrade-fresh';
export type { KeyReport, SlotReport, StateReport } from './storage/inspect';
export { inspectSlot, slotEntries, storedSlots } from './storage/inspect';
export { assignInPlace } from './values/assign';
export { checksum, hex } from './values/checksum';
export {
  type Class,
  instanceWith,
  isRecord,
  typeNameOf,
  type ValueType,
  type ValueTypes,
} from './values/classes';
export { copyValue, decodeValue, encodeValue, type ValueError } from './values/codec';
export { commonKind, type Difference, differences, sameValue } from './values/compare';
export { ABSENT } from './values/containers';
export type { DataPath } from './values/data-path';
export { type IdRule, type IdRules, type RecordId, recordIds, type Step, stepName } from './values/ids';
export { LIMITS } from './values/limits';
export { constructLike, restoreMethods } from './values/methods';
export { has, isObject, isPlain, put } from './values/objects';
export { otherRecordTest } from './values/other-record';
export { isPathList, type Layout, type Path, pathReader, setAt, valueAt } from './values/paths';
export {
  combineNotes,
  joinSnapshot,
  type OnceRecord,
  packSnapshot,
  type Snapshot,
  unpackSnapshot,
} from './values/snapshot';

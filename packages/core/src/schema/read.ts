import { refuseThrown } from '../failure';
import { copyValue, encodeValue } from '../values/codec';
import { sameValue } from '../values/compare';
import { ABSENT, type Key } from '../values/containers';
import { restoreMethods } from '../values/methods';
import { type Fields, isObject } from '../values/objects';
import { pathKey, pathReader } from '../values/paths';
import { findShared, joinShared } from '../values/sharing';
import { notesOf, type SnapshotNotes } from '../values/snapshot';
import { copyLive } from '../values/tags';
import { type Adjustment, hasMovedOn, withoutPlaceholders } from './adjusted';
import { checkVersion, runChain } from './chain';
import { type DefaultsSeen, type MissingDefault, missingDefaults, planCompletion, shapeOf } from './defaults';
import { generatedAmong } from './generated-keys';
import { restoreInstances, rootFields } from './instances';
import { type Defaults, firstStateOf, type Notes, type State } from './notes';
import type { AlreadyStripped } from './parse';
import { parseWhole, stillChanged } from './parse-whole';
import { relocateDeletions, relocateShared } from './relocate';
import type { MigrateFailure, SaveDefinition, Versioned } from './types';
import { without } from './with-values';

// The one way in for stored, adopted, imported and downloaded data: migrations, defaults, then `parse`.

/** A snapshot, or bare data with its version. */
export interface ReadInput extends Versioned, Partial<SnapshotNotes> {
  leftOut?: string[];
}

export interface Read extends State {
  ok: true;
  from: number;
  steps: string[];
  defaults: Defaults;
  /** What `defaults()` returned. If it is an instance, the game's root gets its class. */
  model: object;
  /** False when the data is surely just as it came in. */
  isAltered: boolean;
}

export type ReadResult = Read | MigrateFailure;

/** Call before the migrations, which may move or change the hidden fields. */
function alreadyStripped(
  definition: SaveDefinition,
  { data, version, hidden = [], usedUp = [] }: ReadInput,
): AlreadyStripped {
  const reader = pathReader(data, definition);
  const paths = hidden
    .concat(usedUp)
    .map(reader.byIndex)
    .filter((path): path is Key[] => !!path && reader.get(path) !== ABSENT);
  const nameAndValue = (path: Key[], value: unknown): string =>
    encodeValue([path[path.length - 1], value], definition.types);
  const samePath = new Set(paths.map(pathKey));
  const isMigrated = version !== definition.version;
  const sameField = new Set(isMigrated ? paths.map((path) => nameAndValue(path, reader.get(path))) : []);
  return {
    paths,
    includes: ({ from, value }) =>
      samePath.has(pathKey(from)) || (isMigrated && sameField.has(nameAndValue(from, value))),
  };
}

/** A merge may have replaced the value from before, which ends the adjustment. */
function alreadyAdjusted(
  definition: SaveDefinition,
  { adjusted = [] }: ReadInput,
  whole: Fields,
): Adjustment[] {
  const reader = pathReader(whole, definition);
  return adjusted
    .filter(({ path, value }) => sameValue(reader.get(path), value, definition.types))
    .map((entry) => ({ ...entry, path: reader.byIndex(entry.path) as Key[] }));
}

/** Changes the input's data, so that neither a migration nor the later `parse` does again what `parse` has done. */
function settleForMigration(definition: SaveDefinition, input: ReadInput): void {
  const data = input.data as Fields;
  const writer = pathReader(data, definition);
  // Otherwise the day of the last visit would fall back to the first day that `parse` replaced.
  for (const { path, shown } of alreadyAdjusted(definition, input, data).filter(hasMovedOn))
    writer.set(path, shown);
  // A used-up field is in the data already, as its refund or its new name.
  for (const path of input.usedUp ?? []) writer.set(path, ABSENT);
}

function defaultsSeen(definition: SaveDefinition, input: ReadInput): DefaultsSeen | undefined {
  const { deleted, shapes = [], added = [], unseen = [] } = input;
  if (!deleted || input.version === definition.version) return deleted && { deleted, shapes, added, unseen };
  // A field that a migration leaves out gets its default, so only what was missing before it counts as deleted.
  const reader = pathReader(input.data, definition);
  const gone = added.filter((path) => reader.get(path) === ABSENT);
  // The old fingerprints no longer hold, but having none would mean format 1.
  return { deleted: deleted.concat(gone), shapes: shapes.length ? [''] : [], added: [] };
}

/** Gives the data its classes, and finds the defaults that it lacks. */
function compareWithDefaults(
  definition: SaveDefinition,
  data: Fields,
  seen: DefaultsSeen | undefined,
): { model: object; defaults: Defaults; missing: MissingDefault[] } {
  const { types } = definition;
  const madeAtMs = Date.now();
  const model = definition.defaults();
  const fields = rootFields(model);
  if (!fields) throw new TypeError('defaults must return an object');
  const shape = shapeOf(fields, types);
  const isKnown = !!seen?.shapes.includes(shape);
  if (types) restoreInstances(fields, data, types, isKnown);
  const missing = missingDefaults(fields, data, types);
  const isNewGame = !seen && !Object.keys(data).length;
  const generated = isNewGame || isKnown ? [] : generatedAmong(definition, missing, madeAtMs);
  if (!generated.length) return { model, defaults: { fields, shape }, missing };
  const steady = without(
    definition,
    fields,
    generated.map(({ path }) => path),
  );
  const passedOver = new Set(generated);
  return {
    model,
    defaults: { fields: steady, shape: shapeOf(steady, types) },
    missing: missing.filter((field) => !passedOver.has(field)),
  };
}

function readOrThrow(definition: SaveDefinition, input: ReadInput): ReadResult {
  const { types } = definition;
  const { leftOut = [], once = [] } = input;
  const reader = pathReader(input.data, definition);
  if (input.version !== definition.version) settleForMigration(definition, input);
  const stripped = alreadyStripped(definition, input);
  const seenBefore = defaultsSeen(definition, input);
  const holdersOfDeleted = (seenBefore?.deleted ?? []).map((path) => reader.get(path.slice(0, -1)));
  const sharedObjects = (input.shared ?? []).map((group) => group.map(reader.get));

  const migrated = runChain(definition, input);
  if (!migrated.ok) return migrated;
  const isMigrated = migrated.steps.length > 0;
  const groups = isMigrated
    ? relocateShared(definition, input.shared ?? [], sharedObjects, migrated.data)
    : (input.shared ?? []);
  const seenNow =
    isMigrated && seenBefore
      ? relocateDeletions(definition, seenBefore, holdersOfDeleted, migrated.data)
      : seenBefore;
  // Migrations and defaults may hand out constants, which play must not change.
  const whole = isMigrated ? copyLive(migrated.data, types) : migrated.data;

  const { model, defaults, missing } = compareWithDefaults(definition, whole, seenNow);
  const { fill, seen } = planCompletion({ missing, shape: defaults.shape, seen: seenNow, leftOut });
  const writer = pathReader(whole, definition);
  for (const { path, value } of fill) writer.set(path, copyLive(value, types));
  const deleted = seen.deleted.filter((path) => writer.get(path) === ABSENT);

  const earlier = alreadyAdjusted(definition, input, whole);
  const { data, hidden, ...parsed } = definition.parse
    ? parseWhole(definition, whole, stripped, isMigrated ? stillChanged(definition, whole, earlier) : earlier)
    : { data: whole, hidden: [], adjusted: [], usedUp: [] };
  restoreMethods(data, types);
  joinShared(data, groups, definition);
  // A `parse` may link records itself.
  const shared = groups.length || definition.parse ? findShared(data, types) : [];
  const usedUp = (input.usedUp ?? [])
    .filter((path) => writer.get(path) !== ABSENT)
    .concat(parsed.usedUp.map(writer.byId));
  const adjusted = withoutPlaceholders(definition, parsed.adjusted, defaults.fields);
  const notes: Notes = { ...seen, deleted, leftOut, hidden, usedUp, adjusted, shared, once };
  return {
    ...migrated,
    ...firstStateOf(data, notes, definition),
    defaults,
    model,
    isAltered: isMigrated || !!(definition.parse || types || fill.length || groups.length),
  };
}

/** Uses up the input, whose objects become the game's. */
export function readOwned(definition: SaveDefinition, input: ReadInput): ReadResult {
  try {
    return readOrThrow(definition, input);
  } catch (cause) {
    return refuseThrown('invalid', cause);
  }
}

/** Runs `use` on a private copy of untrusted input. */
export function withCopy<Result>(
  definition: SaveDefinition,
  input: ReadInput | null | undefined,
  use: (copy: ReadInput) => Result,
): Result | MigrateFailure {
  const refusal = checkVersion(definition, input?.version);
  if (refusal || !input) return refusal as MigrateFailure;
  try {
    const { types } = definition;
    const notes = input.deleted && copyValue(notesOf(input), types);
    const root = isObject(input.data) ? (rootFields(input.data) ?? input.data) : input.data;
    return use({ version: input.version, data: copyValue(root, types), ...notes });
  } catch (cause) {
    return refuseThrown('invalid', cause);
  }
}

export const read = (definition: SaveDefinition, input: ReadInput): ReadResult =>
  withCopy(definition, input, (copy) => readOwned(definition, copy));

export const newGame = (definition: SaveDefinition): ReadResult =>
  readOwned(definition, { version: definition.version, data: {} });

import type { Result } from '../result';
import type { Fields } from '../values/objects';
import type { Snapshot } from '../values/snapshot';
import { type OnStep, runChain } from './chain';
import { withClassOf } from './instances';
import { toSnapshot } from './notes';
import { type Read, type ReadInput, read, readOwned, withCopy } from './read';
import type { MigrateFailure, MigrateResult, SaveDefinition, Versioned } from './types';

/** The data as the game would hold it. */
export const gameData = <Data>({ model, data }: Read): Data => withClassOf(model, data) as Data;

/** Brings data of any version up to this build's. Pure: the input is left unchanged. */
export function migrate<Data extends object>(
  definition: SaveDefinition<Data>,
  input: Versioned,
): MigrateResult<Data> {
  const result = read(definition, input);
  return result.ok ? { ok: true, from: result.from, steps: result.steps, data: gameData(result) } : result;
}

/** What `upgrade` gives. */
export type UpgradeResult<Data> = Result<
  { ok: true; from: number; steps: string[]; data: Data; snapshot: Snapshot },
  MigrateFailure
>;

/**
 * `migrate` for add-ons: it respects a snapshot's notes, and also gives the whole save as a snapshot.
 * @addon
 */
export function upgrade<Data extends object>(
  definition: SaveDefinition<Data>,
  input: ReadInput,
): UpgradeResult<Data> {
  return withCopy(definition, input, (copy): UpgradeResult<Data> => {
    const result = readOwned(definition, copy);
    if (!result.ok) return result;
    const snapshot = toSnapshot(definition.version, result, definition);
    return { ok: true, from: result.from, steps: result.steps, data: gameData(result), snapshot };
  });
}

/**
 * The migrations alone, before defaults and `parse`, for reports.
 * @addon
 */
export const runMigrations = (
  definition: SaveDefinition,
  input: Versioned,
  onStep?: OnStep,
): MigrateResult<Fields> => withCopy(definition, input, (copy) => runChain(definition, copy, onStep));

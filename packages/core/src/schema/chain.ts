import { refuse, refuseThrown } from '../failure';
import { type Fields, isPromise } from '../values/objects';
import { rootFields } from './instances';
import type { MigrateFailure, MigrateResult, SaveDefinition, Versioned } from './types';

/** Hears each migration's result. A later migration may change `output`. */
export type OnStep = (step: string, output: unknown) => void;

export function checkVersion(definition: SaveDefinition, version: unknown): MigrateFailure | undefined {
  const oldest = definition.migrations?.[1] ? 0 : 1;
  if (!Number.isInteger(version) || (version as number) < oldest) {
    return refuse('unversioned', `the version is not a whole number from ${oldest}`);
  }
  return (version as number) > definition.version
    ? refuse('future_version', `saved as version ${version}; this build has ${definition.version}`)
    : undefined;
}

/** Runs the migrations. They may change `input.data`, so it must be the caller's own. */
export function runChain(
  definition: SaveDefinition,
  input: Versioned,
  onStep?: OnStep,
): MigrateResult<Fields> {
  const refusal = checkVersion(definition, input.version);
  if (refusal) return refusal;
  const from = input.version as number;
  const steps: string[] = [];
  let { data } = input;
  for (let version = from + 1; version <= definition.version; version++) {
    const step = `v${version - 1}->v${version}`;
    try {
      const output = definition.migrations?.[version]?.(data);
      if (isPromise(output)) throw new TypeError('it returned a promise, but it must not be async');
      // Only an old version may be a list.
      const isOldList = version < definition.version && Array.isArray(output);
      data = isOldList ? output : rootFields(output);
    } catch (cause) {
      return refuseThrown('migration_failed', cause, step);
    }
    if (!data) return refuse('migration_failed', `${step}: it returned no plain object`);
    steps.push(step);
    onStep?.(step, data);
  }
  const fields = rootFields(data);
  return fields
    ? { ok: true, from, steps, data: fields }
    : refuse('invalid', 'the data is not a plain object');
}

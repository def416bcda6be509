import { type Path, type Step, stepName } from '@savekit/core';
import { enter, type Scope } from './rules';
import type { MergeCause, Unmerged } from './types';
import type { Schema, Sides } from './values';

/** Where in the data a value is, and which rules apply to it. */
export interface Place {
  schema: Schema;
  scope: Scope;
  path: Path;
  /** The whole of each side's data, for a rule that is a function. */
  saves: Sides;
}

/** Until two sides are merged, a function sees `data` on every side. */
export function rootOf(rules: Scope, schema: Schema, data?: object): Place {
  return { schema, scope: rules, path: [], saves: { base: data, local: data, cloud: data } };
}

export function descend<Here extends Place>(place: Here, step: Step): Here {
  return { ...place, scope: enter(place.scope, stepName(step)), path: place.path.concat([step]) };
}

/** The step to a field, an index or a Map's key. A key may also be a boolean or null. */
export function stepTo(key: unknown): Step {
  return typeof key === 'number' ? key : String(key);
}

/** Text that is equal for paths to one place. A record whose id is its position may be named by either. */
export function placeKey(path: Path): string {
  return JSON.stringify(path.map(stepName));
}

/** Ends the merge, from any depth. `attempt` turns it into a result. */
export function refuse(cause: MergeCause, { path }: { path: Path }): never {
  const unmerged: Unmerged = { ok: false, cause };
  if (path.length > 0) unmerged.path = path.map(stepName).join('.');
  throw unmerged;
}

export function attempt<Value>(work: () => Value): { ok: true; value: Value } | Unmerged {
  try {
    return { ok: true, value: work() };
  } catch (thrown) {
    if ((thrown as Unmerged | undefined)?.ok !== false) throw thrown;
    return thrown as Unmerged;
  }
}

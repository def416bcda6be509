import type { Field } from '../schema/defaults';
import { type Fields, has } from '../values/objects';
import type { Path } from '../values/paths';
import type { Problem } from './types';

/**
 * Ties top-level fields of the data to state that the game keeps elsewhere.
 * `others` are the fields that other bindings name. `read` and `write` may throw.
 */
export interface Binding {
  /** Undefined for every field that no other binding names. */
  field: string | undefined;
  /** The fields in which an object that was read once never changes. */
  trustedFields(): string[];
  /** Puts the game's state into the data, and gives what the game should hear of. `isTick` is true on the autosave timer. */
  read(data: Fields, others: string[], isTick: boolean): Problem[];
  /** Hands the data's fields to the game, which may keep their objects. */
  write(data: Fields, others: string[]): void;
  /** The fields that the game's state starts with, and that the data lacks. */
  lacking?(data: Fields, others: string[]): Field[];
  /** Fills in the lacking fields, but for those that the game deleted. */
  complete?(data: Fields, others: string[], deleted: Path[]): void;
}

const namedByOthers = (bindings: Binding[], binding: Binding): string[] =>
  bindings
    .filter((other) => other !== binding && other.field !== undefined)
    .map(({ field }) => field as string);

/** The data's fields that this binding stands for. */
export function fieldsOf(bindings: Binding[], binding: Binding, data: Fields): string[] {
  if (binding.field !== undefined) return has(data, binding.field) ? [binding.field] : [];
  const others = namedByOthers(bindings, binding);
  return Object.keys(data).filter((field) => !others.includes(field));
}

export function readBinding(bindings: Binding[], binding: Binding, data: Fields, isTick = false): Problem[] {
  return binding.read(data, namedByOthers(bindings, binding), isTick);
}

export function writeBinding(bindings: Binding[], binding: Binding, data: Fields): void {
  binding.write(data, namedByOthers(bindings, binding));
}

export function completeBinding(bindings: Binding[], binding: Binding, data: Fields, deleted: Path[]): void {
  binding.complete?.(data, namedByOthers(bindings, binding), deleted);
}

/** The starting fields of bound state that the game has deleted. */
export const deletedFromBindings = (bindings: Binding[], data: Fields): Field[] =>
  ([] as Field[]).concat(
    ...bindings.map((binding) => binding.lacking?.(data, namedByOthers(bindings, binding)) ?? []),
  );

/** It is `known` itself while the fields are the same, since the tracker compares it by identity. */
export function trustedFields(bindings: Binding[], known: readonly string[]): readonly string[] {
  const fields = ([] as string[]).concat(...bindings.map((binding) => binding.trustedFields()));
  return fields.length === known.length && fields.every((field, at) => field === known[at]) ? known : fields;
}

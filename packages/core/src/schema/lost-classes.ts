import { fieldNames, instanceWith, isRecord } from '../values/classes';
import { childOf, containerKind, type Key, keysOf, valuesOf } from '../values/containers';
import { type Fields, has, isObject, isPlain } from '../values/objects';
import { pairRecords } from '../values/pairing';
import { type Layout, pathReader } from '../values/paths';
import { copyLive } from '../values/tags';

// A schema such as zod's makes a plain object of each instance that it checks.

interface LostClass {
  path: Key[];
  prototype: object;
}

/** A schema may strip fields or add defaults. An object that does both is something else, such as a fallback. */
function isCheckedForm(instance: object, parsed: Fields): boolean {
  return (
    fieldNames(instance).every((name) => has(parsed, name)) ||
    Object.keys(parsed).every((name) => has(instance, name))
  );
}

function findLostClasses(
  input: object,
  parsed: object,
  path: Key[],
  layout: Layout,
  found: LostClass[],
): void {
  const kind = containerKind(input, layout.types);
  if (!kind || containerKind(parsed, layout.types) !== kind) return;
  if (!isPlain(input) && isRecord(input, layout.types) && isPlain(parsed) && isCheckedForm(input, parsed))
    found.push({ path, prototype: Object.getPrototypeOf(input) });
  const children = valuesOf(input, kind);
  if (!children.some(isObject)) return;
  const cells = kind === 'list' ? valuesOf(parsed, kind) : [];
  const keys = keysOf(input, kind) ?? pairRecords(children, cells, path, layout);
  children.forEach((child, at) => {
    const key = keys[at];
    if (!isObject(child) || key === undefined) return;
    const counterpart = kind === 'list' ? cells[key as number] : childOf(parsed, kind, key);
    if (isObject(counterpart)) findLostClasses(child, counterpart, path.concat(key), layout, found);
  });
}

/** What `parse` gave for this input, with an instance wherever the input had one. */
export function withLostClasses(layout: Layout, input: Fields, parsed: Fields): Fields {
  const lost: LostClass[] = [];
  const hasClasses = Object.values(layout.types ?? {}).some((type) => typeof type === 'function');
  if (hasClasses) findLostClasses(input, parsed, [], layout, lost);
  if (!lost.length) return parsed;
  // The result may hold the game's constants, which must not be written into.
  const copy = copyLive(parsed, layout.types);
  const reader = pathReader(copy, layout);
  for (const { path, prototype } of lost)
    reader.set(path, instanceWith(prototype, reader.get(path) as object));
  return copy;
}

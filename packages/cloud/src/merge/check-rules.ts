/** Finds the rules that cannot be what the game meant, for games whose compiler does not. */
import type { SaveDefinition, ValueTypes } from '@savekit/core';
import { ANY_KEY, enter, type Pattern, type Scope } from './rules';
import { isAmountText } from './sum';
import { entriesOf, isBlank, kindOf } from './values';

/** Shorter names, such as `hp` and `mp`, are often this alike by design. */
const SHORTEST_MISSPELT_NAME = 4;
const MOST_WRONG_LETTERS = 2;

/** Throws a TypeError that names the rule's path. Only the defaults are looked at, so no player's data can make it throw. */
export function checkRules(rules: Scope, definition: SaveDefinition): void {
  if (rules.deeper.length === 0) return;
  const defaults = definition.defaults();
  for (const pattern of rules.deeper) {
    const fault = faultOf(pattern, 0, defaults, rules, definition.types);
    if (fault) throw new TypeError(`merge.${pattern.keys.join('.')}: ${fault}`);
  }
}

function faultOf(
  pattern: Pattern,
  depth: number,
  value: unknown,
  scope: Scope,
  types?: ValueTypes,
): string | undefined {
  const { keys } = pattern;
  const key = keys[depth];
  if (isBlank(value)) return undefined;
  const kind = kindOf(value, types);
  if (key === undefined) return kind === null ? misfitOf(pattern, value) : undefined;
  if (typeof value !== 'object')
    return `${keys.slice(0, depth).join('.')} is ${describe(value)}, and has no fields.`;
  if (kind === null) return undefined;

  const entries = entriesOf(value, kind);
  if (key === ANY_KEY) {
    // `*` also reaches values that it is not meant for, so it is at fault only if it suits none.
    let fault: string | undefined;
    for (const [name, entry] of Array.from(entries)) {
      fault = faultOf(pattern, depth + 1, entry, enter(scope, String(name)), types);
      if (!fault) return undefined;
    }
    // The fields of an object may also be joined by others later.
    return kind === 'object' && depth === keys.length - 1 ? undefined : fault;
  }
  if (entries.has(key)) return faultOf(pattern, depth + 1, entries.get(key), enter(scope, key), types);
  if (kind !== 'object' || entries.has(keys.slice(depth).join('.'))) return undefined;

  // A field may be optional, so only one that is nearly the name of a field with no rule is taken for a slip.
  const meant = (Array.from(entries.keys()) as string[]).find((name) => {
    const { rule, deeper } = enter(scope, name);
    return rule === undefined && deeper.length === 0 && isMisspelling(key, name);
  });
  return meant && `the defaults have no field "${key}". Did you mean "${meant}"?`;
}

function misfitOf({ rule, isGeneration }: Pattern, value: unknown): string | undefined {
  const isNumber = typeof value === 'number' || typeof value === 'bigint';
  if (rule === 'sum' && !isNumber && !isAmountText(value))
    return `'sum' adds numbers, but the value is ${describe(value)}.`;
  if (rule === 'count' && !Array.isArray(value))
    return `'count' merges lists, but the value is ${describe(value)}.`;
  const hasOrder = isNumber || typeof value === 'string' || value instanceof Date;
  if (isGeneration && !hasOrder)
    return `a generation is a number, text or a Date, but the value is ${describe(value)}.`;
  return undefined;
}

function describe(value: unknown): string {
  if (typeof value === 'string') return 'text';
  return typeof value === 'object'
    ? `a ${value?.constructor?.name ?? 'class instance'}`
    : `a ${typeof value}`;
}

function isMisspelling(key: string, name: string): boolean {
  const letters = (text: string): string => text.replace(/\d/g, '');
  if (Math.min(key.length, name.length) < SHORTEST_MISSPELT_NAME || letters(key) === letters(name))
    return false;
  const [a, b] = [key.toLowerCase(), name.toLowerCase()];
  // `wood` and `food` are two words. A slip of the fingers seldom hits the first letters.
  return (
    a.slice(0, 2) === b.slice(0, 2) &&
    isWithinEdits(a, b, Math.max(a.length, b.length) > 4 ? MOST_WRONG_LETTERS : 1)
  );
}

function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === '' || b === '') return a.length + b.length <= edits;
  if (a[0] === b[0]) return isWithinEdits(a.slice(1), b.slice(1), edits);
  return (
    edits > 0 &&
    (isWithinEdits(a.slice(1), b, edits - 1) ||
      isWithinEdits(a, b.slice(1), edits - 1) ||
      isWithinEdits(a.slice(1), b.slice(1), edits - 1))
  );
}

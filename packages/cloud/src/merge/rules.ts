import { isPlain, type OldData, type Path, stepName } from '@savekit/core';
import type { FieldRules, Generation, MergeFunction, NamedRule } from './types';

export type Rule = NamedRule | MergeFunction<unknown>;

export interface Pattern {
  /** What is left of the path. */
  keys: string[];
  rule: Rule;
  /** The path ends at the field that numbers its object's generations. */
  isGeneration?: boolean;
}

/** The rules in force at one place in the data. */
export interface Scope {
  /** The rule for this value: its own, or the nearest one above it. */
  rule?: Rule;
  /** Rules for values inside it, the most exact first. */
  deeper: Pattern[];
}

const NAMED_RULES: readonly NamedRule[] = ['sum', 'max', 'min', 'union', 'count', 'device', 'either'];
const GENERATION = '~generation';
export const ANY_KEY = '*';

/** Makes TypeScript take `Value` from the place where the rule is used, and not from the arguments. */
type FromContext<Value> = [Value][Value extends unknown ? 0 : never];

/**
 * A rule for an object that starts again from its defaults when `field` rises: a day's tasks, a season, a prestige.
 * The side with the higher `field` wins whole. Equal sides are merged by `rules`.
 */
export function generation<Value = OldData>(
  field: unknown extends Value ? string : keyof FromContext<Value> & string,
  rules: FieldRules<FromContext<Value>> = {} as never,
): Generation<Value> {
  if (typeof field !== 'string' || !isPlain(rules)) {
    throw new TypeError("generation takes a field's name and an object of rules.");
  }
  return { [GENERATION]: { field, rules } };
}

/** Throws on a rule that does not exist, naming its path. */
export function compileRules(rules: object = {}): Scope {
  if (!isPlain(rules)) throw new TypeError('merge must be an object of rules by field.');
  const exactness = ({ keys }: Pattern): string => keys.map((key) => (key === ANY_KEY ? 1 : 0)).join('');
  const deeper = patternsOf(rules, []);
  return {
    deeper: deeper.sort((a, b) => Number(exactness(a) > exactness(b)) - Number(exactness(a) < exactness(b))),
  };
}

export function enter(scope: Scope, key: string): Scope {
  if (scope.deeper.length === 0) return scope;
  const matching = scope.deeper.filter(({ keys }) => keys[0] === key || keys[0] === ANY_KEY);
  // A rule for a named key covers all that is inside it, whatever `*` says of its neighbours.
  const ownAt = matching.findIndex(({ keys }) => keys.length === 1);
  const own = matching[ownAt];
  const inside = matching.filter(
    ({ keys }, at) => keys.length > 1 && (!own || at < ownAt || keys[0] === own.keys[0]),
  );
  return {
    rule: own ? own.rule : scope.rule,
    deeper: inside.map((pattern) => ({ ...pattern, keys: pattern.keys.slice(1) })),
  };
}

export function scopeAt(scope: Scope, path: Path): Scope {
  return path.map(stepName).reduce(enter, scope);
}

/** The field that numbers the generations of the object here, if it has generations. */
export function generationField(scope: Scope): string | undefined {
  return scope.deeper.find(({ keys, isGeneration }) => isGeneration && keys.length === 1)?.keys[0];
}

/** Whether the rule applies here or anywhere inside. */
export function usesRule(scope: Scope, rule: NamedRule): boolean {
  return scope.rule === rule || scope.deeper.some((pattern) => pattern.rule === rule);
}

function patternsOf(rule: unknown, keys: string[]): Pattern[] {
  if (rule === undefined) return [];
  if (typeof rule === 'function' || NAMED_RULES.some((name) => name === rule)) {
    return [{ keys, rule: rule as Rule }];
  }
  if (!isPlain(rule)) {
    throw new TypeError(
      `merge.${keys.join('.')} is ${JSON.stringify(rule)}: a rule is ${NAMED_RULES.join(', ')}, a function, generation() or an object of rules.`,
    );
  }
  const patterns: Pattern[] = [];
  for (const key of Object.keys(rule)) {
    if (key === GENERATION) {
      const { field, rules } = rule[key] as Generation[typeof GENERATION];
      patterns.push(
        { keys: keys.concat(field), rule: 'either', isGeneration: true },
        ...patternsOf(rules, keys),
      );
      continue;
    }
    patterns.push(...patternsOf(rule[key], keys.concat(key.split('.'))));
    // A dotted key is a path, and also names a field whose own name has dots.
    if (key.includes('.')) patterns.push(...patternsOf(rule[key], keys.concat(key)));
  }
  return patterns;
}

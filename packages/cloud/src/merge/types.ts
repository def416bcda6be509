// These types keep to the syntax of TypeScript 4.1, which Cocos Creator ships.
import type { DataPath, OldData } from '@savekit/core';

/** The merge rules that are built in. */
export type NamedRule =
  /** Local + cloud − base. On an object, a Map or a list: entry by entry. */
  | 'sum'
  /** The higher one, if both sides changed. On an object, a Map or a list: entry by entry. */
  | 'max'
  | 'min'
  /** For sets: what either side added, less what either side removed. */
  | 'union'
  /** For a list in which an item may repeat: each item as often as local + cloud − base. */
  | 'count'
  /** Each device keeps its own, through downloads too. A new install starts with the cloud's. */
  | 'device'
  /** The side that changed. If both did, and differ, the player is asked. */
  | 'either';

/** The whole of each side's data, for a rule that depends on other fields. */
export interface MergedSaves<Data = OldData> {
  base: Data;
  local: Data;
  cloud: Data;
}

/** Called with private copies when either side changed the value. Throwing asks the player instead. */
export type MergeFunction<Value> = (base: Value, local: Value, cloud: Value, saves: MergedSaves) => Value;

/** What `generation()` returns. */
export interface Generation<Value = OldData> {
  readonly '~generation': { field: string; rules: object; value?: Value };
}

export type MergeCause =
  /** A changed field has no rule. */
  | 'no_rule'
  /** A rule could not be applied: the changes contradict each other, the values do not suit it, or its function threw. */
  | 'rule_failed'
  /** A sum or a count came out below zero: the same coins were spent twice. Or both sides may have sold one item. */
  | 'below_zero'
  /** `parse` refused the merged state. */
  | 'invalid'
  /** There is no common state to merge against, as for an adopted save. */
  | 'no_base'
  /** The effect of a `once` call would be doubled or lost. */
  | 'once'
  /** One object that the game keeps in two places would become two different objects. */
  | 'shared';

export interface Unmerged {
  ok: false;
  cause: MergeCause;
  path?: string;
}

type UntypedRule = NamedRule | MergeFunction<OldData> | Generation | UntypedRules;
type UntypedRules = { [path: string]: UntypedRule | undefined };

type Scalar = string | number | bigint | boolean | symbol | null | undefined;
/** A Map has every method that a Set has. */
type AnySet = ReadonlySet<unknown> & { get?: undefined };
/** No rule reaches inside these. */
type Whole = Scalar | Date | AnySet | ArrayBuffer | ArrayBufferView | ((...args: never[]) => unknown);

/** The named rules that can settle a value of this type, or something inside it. `Steps` ends a type that contains itself. */
type NamesFor<Value, Steps = [1, 1, 1]> = unknown extends Value
  ? NamedRule
  : Value extends number | bigint
    ? 'sum' | 'max' | 'min'
    : Value extends string | Date
      ? 'max' | 'min'
      : Value extends boolean
        ? 'max' | 'min' | 'union'
        : Value extends AnySet
          ? 'union'
          : Value extends Whole
            ? never
            : Steps extends [1, ...infer Rest]
              ? 'union' | NamesInside<Value, Rest>
              : NamedRule;

type NamesInside<Value, Steps> = Value extends readonly (infer Entry)[]
  ? 'count' | ([Entry] extends [never] ? NamedRule : NamesFor<Entry, Steps>)
  : Value extends ReadonlyMap<unknown, infer Entry>
    ? NamesFor<Entry, Steps>
    : [keyof Value] extends [never]
      ? NamedRule
      : NamesFor<Value[keyof Value], Steps> | AmountsAsText<Value>;

/** A store of text by any key, as `saveStorage` keeps, holds its numbers as text. */
type AmountsAsText<Value> = string extends keyof Value
  ? string extends Value[keyof Value]
    ? 'sum'
    : never
  : never;

type NestedRules<Value> = Value extends Whole
  ? never
  : Value extends ReadonlyMap<unknown, infer Entry>
    ? EntryRules<Entry>
    : Value extends readonly (infer Entry)[]
      ? EntryRules<Entry>
      : MergeRules<Value>;

/** A key may be any name. Where the entries have fields, it may also be a dotted path into one. */
type EntryRules<Entry, AlsoAllowed = never> = [Entry] extends [never]
  ? UntypedRules
  : [Entry] extends [Whole]
    ? { [key: string]: MergeRule<Entry> | AlsoAllowed | undefined }
    : { '*'?: MergeRule<Entry>; [path: string]: UntypedRule | undefined };

type RuleBesidesFunction<Value> = unknown extends Value
  ? UntypedRule
  : 'device' | 'either' | NamesFor<Value> | NestedRules<Value>;

/** The rule for one value: a named rule, a function, or rules for what is inside the value. */
export type MergeRule<Value> = unknown extends Value
  ? UntypedRule
  : RuleBesidesFunction<Value> | MergeFunction<Value>;

interface AnyPath {
  path: string;
  value: unknown;
  exact: boolean;
}

/** `heroes.${string}` would also match a misspelt `heroes.*.levl`, so such a pattern is kept only where no field can follow. */
type KeyOf<Each extends AnyPath> = `${Each['path']}.more` extends Each['path']
  ? unknown extends Each['value']
    ? Each['path']
    : [Each['value']] extends [Whole]
      ? Each['path']
      : never
  : Each['path'];

/** A path with `*` may reach several types, so its function is not held to one of them. */
type RuleAt<Each extends AnyPath> = false extends Each['exact']
  ? UntypedRule
  : Each['path'] extends `${string}*${string}`
    ? RuleBesidesFunction<Each['value']> | MergeFunction<OldData>
    : MergeRule<Each['value']>;

type PathRules<Paths> = { [Each in Extract<Paths, AnyPath> as KeyOf<Each>]?: RuleAt<Each> };

/** Rules by field. Nest them or write `'stats.kills'`; `*` stands for every key with no rule of its own. */
export type FieldRules<Data> = unknown extends Data
  ? UntypedRules
  : [keyof Data] extends [never]
    ? UntypedRules
    : string extends keyof Data
      ? EntryRules<Data[keyof Data], AmountsAsText<Data>>
      : number extends keyof Data
        ? EntryRules<Data[keyof Data]>
        : PathRules<DataPath<Data>>;

/** The rules for merging a save that changed on two devices, by field or by dotted path. */
export type MergeRules<Data> = FieldRules<Data> | Generation<Data>;

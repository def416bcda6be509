// What makes a wrong definition a type error. These types keep to the syntax of TypeScript 4.1.
import type { DataPath } from '../values/data-path';
import type { RecordId } from '../values/ids';
import type { OldData, SaveDefinition } from './types';

export type Migrations<Output = unknown> = Record<number, (old: OldData) => Output>;

/** True for `any` and `unknown`, for the `never` of an empty list, and for a default that is only `null`. */
type SaysNothing<Value> = unknown extends Value ? true : [Value] extends [null | undefined] ? true : false;

/** Of the same kind as `Value`. Fields may be missing, since defaults fill them in, or extra, since they are kept. */
type Like<Value> =
  SaysNothing<Value> extends true
    ? unknown
    : Value extends string
      ? string
      : Value extends number
        ? number
        : Value extends boolean
          ? boolean
          : Value extends readonly unknown[]
            ? readonly unknown[]
            : Value extends object
              ? object
              : Value;

/** The fields of `Output` that are not of the kind that the defaults give them. */
type WrongFields<Output, Data> = {
  [Field in keyof Output & keyof Data]-?: SaysNothing<Output[Field]> extends true
    ? never
    : NonNullable<Output[Field]> extends Like<Data[Field]>
      ? never
      : Field;
}[keyof Output & keyof Data];

/** No function has this field, so the compiler's error quotes it. */
type Mistake<Text extends string> = { [Message in Text]: never };

type CheckedOutput<Output, Data, IsLast> = [Output] extends [never]
  ? unknown
  : unknown extends Output
    ? unknown
    : [Output] extends [PromiseLike<unknown>]
      ? Mistake<'a migration must be synchronous'>
      : [Output] extends [object | null | undefined]
        ? IsLast extends false
          ? unknown
          : [Output] extends [readonly unknown[]]
            ? Mistake<'the last migration must return an object, not a list'>
            : [WrongFields<Output, Data>] extends [never]
              ? unknown
              : Mistake<`the last migration gives ${WrongFields<Output, Data> & string} another type than defaults does`>
        : Mistake<'a migration must return the new data, as an object'>;

type CheckedMigrations<Steps, Version, Data> = {
  [Step in keyof Steps]: Steps[Step] extends (old: OldData) => infer Output
    ? CheckedOutput<
        Output,
        Data,
        number extends Version
          ? false
          : `${Step & (string | number)}` extends `${Version & number}`
            ? true
            : false
      >
    : unknown;
};

type ListsAmong<Place> = Place extends { path: infer Path; value: infer Value; exact: infer Exact }
  ? unknown extends Value
    ? { path: Path; item: OldData }
    : Value extends readonly (infer Item)[]
      ? {
          path: Path;
          item: Exact extends true ? (SaysNothing<Item> extends true ? OldData : NonNullable<Item>) : OldData;
        }
      : never
  : never;

type NamedListPath<Place> = Place extends { path: infer Path; value: infer Value; exact: infer Exact }
  ? unknown extends Value
    ? Path
    : Exact extends true
      ? Value extends readonly unknown[]
        ? Path
        : never
      : never
  : never;

/** For `defineSave<Data>(…)`, where the compiler does not work out which paths were given. */
export type ListPath<Data> = NamedListPath<DataPath<Data>> & string;

type ItemsAt<List, Path> = List extends { path: infer Pattern; item: infer Item }
  ? Path extends Pattern
    ? Item
    : never
  : never;

type ExactlyAt<List, Path> = List extends { path: Path } ? List : never;

/** TypeScript 4.1 decides the usual `[Value] extends [never]` too early. */
type IfSome<Value, Then, Else> = true extends (Value extends unknown ? true : never) ? Then : Else;

/** A pattern counts only if no list has just this path. */
type ItemsAmong<List, Path> = ItemsAt<IfSome<ExactlyAt<List, Path>, ExactlyAt<List, Path>, List>, Path>;

/** A record of the list at `Path`, or `never` if there is no such list. */
type RecordAt<Data, Path> = string extends Path
  ? OldData
  : IfSome<Data, IfSome<keyof Data, ItemsAmong<ListsAmong<DataPath<Data>>, Path>, OldData>, OldData>;

type IfList<Item, Allowed> = IfSome<Item, Allowed, Mistake<'the data has no list at this path'>>;

type FieldOf<Item> = Item extends unknown ? keyof Item & string : never;

type IdRuleFor<Item> =
  IfList<Item, FieldOf<Item>> | ((record: Item, index: number) => IfList<Item, RecordId>);

/** Through `infer`, because the compiler would take a plain `keyof Data` as a hint of what `Data` is. */
type FieldName<Data> = (Data extends unknown ? keyof Data : never) extends infer Key
  ? IfSome<Key, `${Key & (string | number)}`, string>
  : never;

/** A list whose names the compiler does not know, unlike one that is written in place. */
type UnknownNames = readonly string[] & { 0?: never };

/** Likewise. Migrations that are written in place have one for version 1 or 2. */
type UnknownMigrations = Migrations & { 1?: never; 2?: never };

/**
 * A definition as `defineSave` takes it: a `SaveDefinition` whose names, paths and migrations fit its defaults.
 * `Given` is the names of its options: with `parse`, the last migration's fields may still change their type.
 */
export type DefinitionInput<
  Data extends object,
  Version,
  Steps,
  Paths extends string,
  Given extends string,
> = Omit<SaveDefinition<Data>, 'version' | 'migrations' | 'ids' | 'expendable'> & {
  [Option in Given]?: unknown;
} & {
  /** A whole number from 1. */
  version: Version;
  /** Keyed by the version that each one produces: 2 up to `version`, and 1 if old data has version 0. */
  migrations?:
    | (Steps & CheckedMigrations<Steps, Version, 'parse' extends Given ? unknown : Data>)
    | UnknownMigrations;
  /** What identifies the records of a list, by the list's path. Default: the field `id`. */
  ids?: { [Path in Paths]?: IdRuleFor<RecordAt<Data, Path>> };
  /** Top-level fields that are left out when nothing else makes the save fit. */
  expendable?: readonly FieldName<Data>[] | readonly [] | UnknownNames;
};

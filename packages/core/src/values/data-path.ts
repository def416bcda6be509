// These types keep to the syntax of TypeScript 4.1, which Cocos Creator ships.

// biome-ignore lint/suspicious/noExplicitAny: where the game's types say nothing, every path and rule is allowed
type Untyped = any;

type Leaf = string | number | boolean | bigint | symbol | null | undefined;
/** A Map has every method that a Set has. */
type AnySet = ReadonlySet<unknown> & { get?: undefined };
type Opaque = Date | ArrayBuffer | ArrayBufferView | AnySet | ((...args: never[]) => unknown);

/** A name of the game's choosing, such as a record's id or a Map's key. */
type AnyKey<Value> = { key: '*'; value: Value; exact: true } | { key: string; value: Value; exact: false };

type FieldsOf<Value> = {
  [Key in keyof Value]-?: string extends Key
    ? AnyKey<Value[Key]>
    : number extends Key
      ? AnyKey<Value[Key]>
      : Key extends string | number
        ? Value[Key] extends (...args: never[]) => unknown
          ? unknown extends Value[Key]
            ? { key: `${Key}` | '*'; value: Untyped; exact: true }
            : never
          : { key: `${Key}` | '*'; value: Value[Key]; exact: true }
        : never;
}[keyof Value];

/** True for `any` and `unknown`, and for `never`, which an empty list in `defaults` holds. */
type SaysNothing<Value> = unknown extends Value ? true : [Value] extends [Leaf & object] ? true : false;

type ChildrenOf<Value> = Value extends Leaf | Opaque
  ? never
  : Value extends ReadonlyMap<unknown, infer Entry>
    ? AnyKey<Entry>
    : Value extends readonly (infer Entry)[]
      ? AnyKey<Entry>
      : [keyof Value] extends [never]
        ? AnyKey<Untyped>
        : FieldsOf<Value>;

/** Recursive data has paths without end, so past this many steps any path is allowed. */
type MaxSteps = [1, 1, 1, 1, 1];

type PathsThrough<Child, Prefix extends string, Exact, Steps> = Child extends {
  key: infer Key;
  value: infer Value;
  exact: infer IsExact;
}
  ? Key extends string
    ? PathsFrom<Value, `${Prefix}${Key}`, Exact extends true ? IsExact : false, Steps>
    : never
  : never;

type Open<Path extends string> = { path: `${Path}.${string}`; value: Untyped; exact: false };

type PathsFrom<Value, Path extends string, Exact, Steps> =
  SaysNothing<Value> extends true
    ? { path: Path; value: Untyped; exact: Exact } | Open<Path>
    :
        | { path: Path; value: Value; exact: Exact }
        | (Steps extends [1, ...infer Rest]
            ? PathsThrough<ChildrenOf<Value>, `${Path}.`, Exact, Rest>
            : [ChildrenOf<Value>] extends [never]
              ? never
              : Open<Path>);

/**
 * Every dotted path into `Data`, as a union of `{ path: 'farms.*.plots'; value: Plot[]; exact: true }`.
 * `*` stands for any one step, so one path may come with several values.
 * `exact` is false where the path is a pattern such as `farms.${string}.plots`, which longer paths match too.
 * @addon
 */
export type DataPath<Data> = PathsThrough<ChildrenOf<Data>, '', true, MaxSteps>;

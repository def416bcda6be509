// With `strict: false`, which Cocos projects start with, `if (!result.ok)` narrows nothing.
// There a success also shows the failure's fields, so that the game can read them.

export type IfStrict<Strict, Loose> = undefined extends false ? Loose : Strict;

/** Either a success, with `ok: true`, or a failure, with `ok: false`. It can be used with and without `strict`. */
export type Result<Success, Failed> = IfStrict<Success, Success & Partial<Omit<Failed, 'ok'>>> | Failed;

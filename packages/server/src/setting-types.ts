// What the server's, the logins' and the console's settings are built from.
// Every check carries its own message, because valibot's would quote the value, which may be a secret.
import * as v from 'valibot';

export const text = v.pipe(v.string('must be text'), v.nonEmpty('must not be empty'));

export const address = v.pipe(
  text,
  v.check((url) => /^https?:\/\//.test(url) && URL.canParse(url), 'must be an http or https address'),
);

export function wholeNumber(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, message),
  );
}

export function whole(fallback: number, min: number, max: number) {
  return v.optional(wholeNumber(min, max), fallback);
}

export function group<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, (issue) => (issue.expected === 'never' ? 'is not a setting' : 'is missing'));
}

/** An environment variable, the option that it sets, and how its text becomes that option's value. */
export type Variable = [variable: string, option: string, read: (value: string) => unknown];

export const asList = (value: string): string[] => value.split(/[\s,]+/).filter(Boolean);

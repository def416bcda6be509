import * as v from 'valibot';
import { PROVIDER_NAME } from '../auth/login-settings';
import { Refusal } from '../refusal';

/** Three names this long still fit one PostgreSQL index entry. */
const MAX_NAME_CHARS = 256;

const name = v.pipe(
  v.string(),
  v.maxLength(MAX_NAME_CHARS, `is over ${MAX_NAME_CHARS} characters`),
  v.excludes('\0', 'holds a NUL'),
);
const tag = v.pipe(v.string(), v.regex(/^[\w.:-]{1,128}$/, 'must be 1 to 128 letters, digits or _ . : -'));
const key = { player: name, name, slot: name };

export const readQuery = v.object(key, 'is missing');

export const writeQuery = v.pipe(
  v.object({ ...key, tag, expected: v.optional(tag) }, 'is missing'),
  // A repeat of such a write could not be told from a new one.
  v.forward(
    v.check((query) => query.tag !== query.expected, 'must differ from the expected tag'),
    ['tag'],
  ),
);

export const loginBody = v.object(
  {
    provider: v.pipe(v.string('must be text'), v.regex(PROVIDER_NAME, 'must be the name of a login')),
    appId: v.optional(v.pipe(v.string('must be text'), v.regex(/^[\w.-]{1,64}$/, 'must be an app id'))),
    code: v.pipe(v.string('must be text'), v.nonEmpty('is empty')),
  },
  'is missing',
);

export function parseRequest<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  throw new Refusal('bad_request', field ? `"${field}" ${issue.message}` : 'The body must be a JSON object');
}

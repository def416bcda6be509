import * as v from 'valibot';
import { PROVIDER_NAME } from '../auth/login-settings';
import { Refusal } from '../refusal';
import { UNKNOWN_LABEL } from '../store/devices';

/** The columns of MySQL are sized for this. */
const MAX_NAME_CHARS = 256;

const MAX_RESULTS = 64;
const MAX_COUNTS = 32;
const MAX_COUNT = 1_000_000;
/** Much the quicker test, and most text passes it. */
const ANY_SURROGATE = /[\ud800-\udfff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;
const METRIC = /^[a-z_]{1,24}(\.[a-z_]{1,32})?$/;

const wellFormed = v.check(
  (text: string) => !ANY_SURROGATE.test(text) || !LONE_SURROGATE.test(text),
  'holds a lone surrogate',
);
const text = v.pipe(v.string('must be text'), wellFormed);
const name = v.pipe(
  v.string('must be text'),
  v.maxLength(MAX_NAME_CHARS, `is over ${MAX_NAME_CHARS} characters`),
  v.excludes('\0', 'holds a NUL'),
  wellFormed,
);
const tag = v.pipe(
  v.string('must be text'),
  v.regex(/^[\w.:-]{1,128}$/, 'must be 1 to 128 letters, digits or _ . : -'),
);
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

const patch = v.object(
  {
    first: v.pipe(text, v.excludes('\n', 'holds a line break')),
    keep: v.pipe(
      v.number('must be a number'),
      v.safeInteger('must be a whole number'),
      v.minValue(0, 'is negative'),
    ),
    tail: text,
  },
  'is missing',
);

/** Health must never cost a player a sync, so an odd label or count is mended or dropped, and not refused. */
const label = v.fallback(
  v.pipe(
    v.string(),
    v.nonEmpty(),
    v.transform((given) => given.slice(0, 24).replace(/[^\w.+-]/g, '_')),
  ),
  UNKNOWN_LABEL,
);

function usableCounts(given: unknown): Record<string, number> {
  const usable = Object.entries(typeof given === 'object' && given ? given : {}).filter(
    ([metric, count]) => METRIC.test(metric) && Number.isInteger(count) && count > 0,
  );
  return Object.fromEntries(
    usable.slice(0, MAX_COUNTS).map(([metric, count]) => [metric, Math.min(count, MAX_COUNT)]),
  );
}

const report = v.object({
  launch: label,
  host: label,
  version: label,
  counts: v.pipe(v.unknown(), v.transform(usableCounts)),
});

const grantResult = v.object(
  {
    id: name,
    state: v.picklist(['applied', 'refused', 'waiting'], 'must be applied, refused or waiting'),
    message: v.optional(v.string('must be text')),
  },
  'is missing',
);

export const syncBody = v.pipe(
  v.object(
    {
      ...key,
      known: v.nullish(tag),
      tag: v.optional(tag),
      text: v.optional(text),
      patch: v.optional(patch),
      device: v.optional(
        v.pipe(v.string('must be text'), v.regex(/^[\w-]{1,32}$/, 'must be 1 to 32 letters, digits, _ or -')),
      ),
      report: v.fallback(v.optional(report), undefined),
      results: v.optional(
        v.pipe(v.array(grantResult, 'must be a list'), v.maxLength(MAX_RESULTS, `are over ${MAX_RESULTS}`)),
      ),
    },
    'is missing',
  ),
  v.forward(
    v.check(
      (body) =>
        Number(body.tag !== undefined) === Number(body.text !== undefined) + Number(body.patch !== undefined),
      'must come with either "text" or "patch"',
    ),
    ['tag'],
  ),
  v.forward(
    v.check((body) => body.tag === undefined || body.tag !== body.known, 'must differ from the known tag'),
    ['tag'],
  ),
);

export const playerBody = v.object({ player: name }, 'is missing');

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

import * as v from 'valibot';

export const MIN_KEY_CHARS = 24;
const UNNAMED_OPERATOR = 'operator';

// Every check carries its own message, because valibot's would quote the value, which may be a key.
const keyMessage = `must have keys of ${MIN_KEY_CHARS} to 256 ASCII characters with no spaces. Make one with: openssl rand -hex 24`;
const key = v.pipe(v.string(keyMessage), v.regex(new RegExp(`^[!-~]{${MIN_KEY_CHARS},256}$`), keyMessage));
const fieldFault = (issue: v.StrictObjectIssue): string =>
  issue.expected === 'never' ? 'is not a setting' : 'is missing';
const portMessage = 'must be a whole number from 0 to 65535';

const operator = v.strictObject(
  {
    name: v.pipe(
      v.string('must be text'),
      v.regex(/^[\p{L}\p{N}_.@-]{1,32}$/u, 'must be up to 32 letters, digits or _ . @ -'),
    ),
    key,
  },
  fieldFault,
);

const areDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;

const consoleSettings = v.pipe(
  v.strictObject(
    {
      operators: v.optional(v.array(operator, 'must be a list'), []),
      metricsKey: v.optional(key),
      host: v.optional(v.pipe(v.string('must be text'), v.nonEmpty('must not be empty')), '127.0.0.1'),
      port: v.optional(
        v.pipe(
          v.number(portMessage),
          v.integer(portMessage),
          v.minValue(0, portMessage),
          v.maxValue(65_535, portMessage),
        ),
        8788,
      ),
      hostNames: v.optional(
        v.array(
          v.pipe(
            v.string('must be text'),
            v.regex(/^[\w.-]+$/, 'must list names such as support.example.com, with no scheme or port'),
            v.toLowerCase(),
          ),
          'must be a list',
        ),
        [],
      ),
    },
    fieldFault,
  ),
  v.check(
    ({ operators, metricsKey }) => operators.length > 0 || metricsKey !== undefined,
    'needs SAVEKIT_CONSOLE_KEYS (operators) or SAVEKIT_METRICS_KEY (metricsKey)',
  ),
  v.check(
    ({ operators, metricsKey }) =>
      areDistinct([...operators.map(({ key }) => key), metricsKey]) &&
      areDistinct(operators.map(({ name }) => name)),
    'needs a different name and key for each operator, and another key for metrics',
  ),
);

export type ConsoleSettings = v.InferOutput<typeof consoleSettings>;

/** With no key there is no console, and nothing listens on its port. */
export const CONSOLE_SETTINGS = { console: v.optional(consoleSettings) };

const asList = (value: string): string[] => value.split(/[\s,]+/).filter(Boolean);

/** Reads `name:key`, or one key with no name. */
function asOperator(entry: string): { name: string; key: string } {
  const colon = entry.indexOf(':');
  return { name: colon < 0 ? UNNAMED_OPERATOR : entry.slice(0, colon), key: entry.slice(colon + 1) };
}

export const CONSOLE_VARIABLES: [variable: string, option: string, read: (value: string) => unknown][] = [
  ['SAVEKIT_CONSOLE_KEYS', 'console.operators', (value) => asList(value).map(asOperator)],
  ['SAVEKIT_METRICS_KEY', 'console.metricsKey', String],
  ['SAVEKIT_CONSOLE_HOST', 'console.host', String],
  ['SAVEKIT_CONSOLE_PORT', 'console.port', Number],
  ['SAVEKIT_CONSOLE_HOST_NAMES', 'console.hostNames', asList],
];

import * as v from 'valibot';
import { asList, group, text, type Variable, whole } from '../setting-types';

const MIN_KEY_CHARS = 24;
const UNNAMED_OPERATOR = 'operator';

const keyMessage = `must have keys of ${MIN_KEY_CHARS} to 256 ASCII characters with no spaces. Make one with: openssl rand -hex 24`;
const key = v.pipe(v.string(keyMessage), v.regex(new RegExp(`^[!-~]{${MIN_KEY_CHARS},256}$`), keyMessage));

const operator = group({
  name: v.pipe(
    v.string('must be text'),
    v.regex(/^[\p{L}\p{N}_.@-]{1,32}$/u, 'must be up to 32 letters, digits or _ . @ -'),
  ),
  key,
});

const areDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;

const consoleSettings = v.pipe(
  group({
    operators: v.optional(v.array(operator, 'must be a list'), []),
    metricsKey: v.optional(key),
    host: v.optional(text, '127.0.0.1'),
    port: whole(8788, 0, 65_535),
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
  }),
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

/** Reads `name:key`, or one key with no name. */
function asOperator(entry: string): { name: string; key: string } {
  const colon = entry.indexOf(':');
  return { name: colon < 0 ? UNNAMED_OPERATOR : entry.slice(0, colon), key: entry.slice(colon + 1) };
}

export const CONSOLE_VARIABLES: Variable[] = [
  ['SAVEKIT_CONSOLE_KEYS', 'console.operators', (value) => asList(value).map(asOperator)],
  ['SAVEKIT_METRICS_KEY', 'console.metricsKey', String],
  ['SAVEKIT_CONSOLE_HOST', 'console.host', String],
  ['SAVEKIT_CONSOLE_PORT', 'console.port', Number],
  ['SAVEKIT_CONSOLE_HOST_NAMES', 'console.hostNames', asList],
];

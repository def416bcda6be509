import * as v from 'valibot';
import { LOGIN_SETTINGS, LOGIN_VARIABLES } from './auth/login-settings';
import { CONSOLE_SETTINGS, CONSOLE_VARIABLES } from './console/settings';
import { address, asList, group, text, type Variable, whole, wholeNumber } from './setting-types';

export const MEMORY_DATABASE = ':memory:';
export const MIN_SECRET_CHARS = 32;

/** Another database's address must not quietly become a new, empty SQLite file. */
const NOT_A_PATH = /:\/\/|^(file|sqlite):|\b(host|dbname)=/i;

export const DATABASE_NAMES = { sqlite: 'SQLite', postgres: 'PostgreSQL', mysql: 'MySQL' };
export type DatabaseKind = keyof typeof DATABASE_NAMES;

export function databaseKind(database: string): DatabaseKind {
  if (/^postgres(ql)?:\/\//i.test(database)) return 'postgres';
  return /^(mysql|mariadb):\/\//i.test(database) ? 'mysql' : 'sqlite';
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(hostname);
}

const origin = v.pipe(
  text,
  v.check(
    (value) => value === '*' || (/^[a-z-]+:\/\/[^/*]+\/?$/i.test(value) && URL.canParse(value)),
    'must list origins such as https://game.example.com, or be *',
  ),
  v.transform((value) => {
    if (value === '*') return value;
    const { protocol, host } = new URL(value);
    return `${protocol}//${host}`;
  }),
);

const schema = group({
  database: v.optional(
    v.pipe(
      text,
      v.check(
        (database) => databaseKind(database) !== 'sqlite' || !NOT_A_PATH.test(database),
        'must be a postgres:// or mysql:// address, the path of a SQLite file, or :memory:',
      ),
    ),
    'savekit.sqlite',
  ),
  host: v.optional(text, '127.0.0.1'),
  port: whole(8787, 0, 65_535),
  secret: v.optional(
    v.pipe(text, v.minLength(MIN_SECRET_CHARS, `must be at least ${MIN_SECRET_CHARS} characters long`)),
  ),
  tokenSeconds: whole(7 * 24 * 3600, 1, 365 * 24 * 3600),
  guestLogin: v.optional(v.boolean('must be true or false'), false),
  gateway: v.optional(v.picklist(['wechat', 'douyin'], 'must be wechat or douyin')),
  ...LOGIN_SETTINGS,
  ...CONSOLE_SETTINGS,
  webLogin: v.optional(group({ jwksUrl: address, issuer: text, audience: text })),
  allowedOrigins: v.optional(v.array(origin, 'must be a list')),
  proxies: v.optional(wholeNumber(0, 10)),
  maxBodyBytes: whole(4 * 2 ** 20, 1, 32 * 2 ** 20),
  maxSlots: whole(20, 1, 1000),
  maxPlayerBytes: whole(32 * 2 ** 20, 1, 2 ** 35),
  historyBytes: whole(8 * 2 ** 20, 0, 2 ** 28),
  requestSeconds: whole(60, 1, 600),
  requestsPerMinute: whole(120, 1, 1e9),
  loginsPerMinute: whole(300, 1, 1e9),
  log: v.optional(v.custom<(line: string) => void>((log) => typeof log === 'function', 'must be a function')),
});

/** The options of `startServer`. */
export type ServerOptions = v.InferInput<typeof schema>;
export type Settings = v.InferOutput<typeof schema>;

function asSwitch(value: string): boolean | string {
  if (/^(1|true|yes|on)$/i.test(value)) return true;
  return /^(0|false|no|off)$/i.test(value) ? false : value;
}

export const VARIABLES: Variable[] = [
  ['DATABASE_URL', 'database', String],
  ['SAVEKIT_HOST', 'host', String],
  ['PORT', 'port', Number],
  ['SAVEKIT_SECRET', 'secret', String],
  ['SAVEKIT_TOKEN_SECONDS', 'tokenSeconds', Number],
  ['SAVEKIT_GUEST_LOGIN', 'guestLogin', asSwitch],
  ['SAVEKIT_GATEWAY', 'gateway', String],
  ...LOGIN_VARIABLES,
  ['SAVEKIT_WEB_JWKS_URL', 'webLogin.jwksUrl', String],
  ['SAVEKIT_WEB_ISSUER', 'webLogin.issuer', String],
  ['SAVEKIT_WEB_AUDIENCE', 'webLogin.audience', String],
  ['SAVEKIT_ALLOWED_ORIGINS', 'allowedOrigins', asList],
  ['SAVEKIT_PROXIES', 'proxies', Number],
  ['SAVEKIT_MAX_BODY_BYTES', 'maxBodyBytes', Number],
  ['SAVEKIT_MAX_SLOTS', 'maxSlots', Number],
  ['SAVEKIT_MAX_PLAYER_BYTES', 'maxPlayerBytes', Number],
  ['SAVEKIT_HISTORY_BYTES', 'historyBytes', Number],
  ['SAVEKIT_REQUEST_SECONDS', 'requestSeconds', Number],
  ['SAVEKIT_REQUESTS_PER_MINUTE', 'requestsPerMinute', Number],
  ['SAVEKIT_LOGINS_PER_MINUTE', 'loginsPerMinute', Number],
  ...CONSOLE_VARIABLES,
];

/** Fills in the defaults. Throws on a bad setting, naming both its option and its variable. */
export function checkSettings(options: unknown): Settings {
  const checked = v.safeParse(schema, options, { abortPipeEarly: true });
  if (checked.success) return checked.output;
  const faults = checked.issues.map((issue) => {
    const path = (v.getDotPath(issue) ?? 'options').replace(/\.\d+$/, '');
    const variable = VARIABLES.find(([, option]) => option === path.replace(/\.\d+\..*/, ''))?.[0];
    return `${variable ? `${variable} (${path})` : path} ${issue.message}`;
  });
  throw new Error(faults.join('; '));
}

/** An empty variable counts as unset, and spaces or a stray CR around a value are dropped. */
export function settingsFromEnv(env: Record<string, string | undefined>): Settings {
  const options: Record<string, unknown> = {};
  for (const [variable, option, read] of VARIABLES) {
    const value = env[variable]?.trim();
    if (!value) continue;
    const [name, field] = option.split('.') as [string, string?];
    options[name] = field ? { ...(options[name] as object), [field]: read(value) } : read(value);
  }
  if (options.gateway) options.database ??= cloudRunDatabase(env);
  return checkSettings(options);
}

/** WeChat Cloud Run gives a service its MySQL in these variables, with no database made in it yet. */
function cloudRunDatabase(env: Record<string, string | undefined>): string | undefined {
  const address = env.MYSQL_ADDRESS?.trim();
  if (!address) return undefined;
  const [user, password, name] = [
    env.MYSQL_USERNAME,
    env.MYSQL_PASSWORD,
    env.MYSQL_DATABASE || 'savekit',
  ].map((value) => encodeURIComponent(value?.trim() ?? ''));
  return `mysql://${user}:${password}@${address}/${name}?createDatabase`;
}

import * as v from 'valibot';
import { address, asList, group, text, type Variable } from '../setting-types';
import { VENDOR_NAMES, VENDORS, type VendorName } from './vendors';

/** Checks a login code. Resolves to the player's id with that provider, or to null if the code is not good. */
export type LoginHook = (code: string, request: { appId?: string }) => Promise<string | null> | string | null;

export const PROVIDER_NAME = /^[a-z][a-z0-9_-]{0,31}$/;
/** These start the ids of players who log in by other means. */
const RESERVED_PROVIDERS: string[] = [...VENDOR_NAMES, 'guest', 'web'];

const appFields = {
  appId: v.pipe(text, v.regex(/^[\w.-]{0,64}$/, 'must be one app id: up to 64 letters, digits or _ . -')),
  appSecret: text,
};
const mainApp = (name: VendorName) =>
  v.optional(group({ ...appFields, url: v.optional(address, VENDORS[name].url) }));
const furtherApp = group({
  provider: v.picklist(VENDOR_NAMES, `must be one of ${VENDOR_NAMES.join(', ')}`),
  ...appFields,
  url: v.optional(address),
});

export const LOGIN_SETTINGS = {
  ...(Object.fromEntries(VENDOR_NAMES.map((name) => [name, mainApp(name)])) as Record<
    VendorName,
    ReturnType<typeof mainApp>
  >),
  apps: v.optional(v.array(furtherApp, 'must be a list')),
  logins: v.optional(
    v.record(
      v.pipe(
        v.string(),
        v.regex(PROVIDER_NAME, 'must be named with up to 32 small letters, digits, _ or -'),
        v.check((name) => !RESERVED_PROVIDERS.includes(name), 'has the name of a built-in login'),
      ),
      v.custom<LoginHook>((hook) => typeof hook === 'function', 'must be a function'),
      'must be an object of functions',
    ),
  ),
};

export type LoginSettings = v.InferOutput<v.ObjectSchema<typeof LOGIN_SETTINGS, undefined>> & {
  guestLogin: boolean;
  log?: (line: string) => void;
};

/** Reads `provider:appId:secret`, separated by commas or spaces. */
function asApps(value: string): unknown[] {
  return asList(value).map((entry) => {
    const [provider, appId = '', ...secret] = entry.split(':');
    return { provider, appId, appSecret: secret.join(':') };
  });
}

export const LOGIN_VARIABLES: Variable[] = [
  ...VENDOR_NAMES.flatMap((name): Variable[] => [
    [`SAVEKIT_${name.toUpperCase()}_APP_ID`, `${name}.appId`, String],
    [`SAVEKIT_${name.toUpperCase()}_APP_SECRET`, `${name}.appSecret`, String],
    [`SAVEKIT_${name.toUpperCase()}_URL`, `${name}.url`, String],
  ]),
  ['SAVEKIT_APPS', 'apps', asApps],
];

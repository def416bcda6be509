import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { Refusal } from '../refusal';
import { type App, listApps, type ServedApp } from './apps';
import type { LoginHook, LoginSettings } from './login-settings';
import { VENDORS, type Vendor, vendorReply } from './vendors';

const VENDOR_TIMEOUT_MS = 5000;
const VENDOR_RETRY_MS = 60_000;
const MIN_GUEST_KEY_CHARS = 16;
/** Leaves room for the provider and the app in a player's id. */
const USABLE_ID = /^[^\p{Cc}\p{Cs}]{1,128}$/u;

export interface LoginRequest {
  provider: string;
  code: string;
  /** Needed only for an app in `apps`. */
  appId?: string;
}

/** Exchanges a login code for the server's id of the player. It rejects with a refusal. */
export type LogIn = (request: LoginRequest) => Promise<string>;

export function createLogins(settings: LoginSettings, apps: ServedApp[]): LogIn {
  const hooks = new Map(Object.entries(settings.logins ?? {}));
  const log = settings.log ?? console.error;

  return async (request) => {
    const { provider, code } = request;
    if (provider === 'guest' && settings.guestLogin) return `guest:${guestId(code)}`;
    const hook = hooks.get(provider);
    if (hook) return `${provider}:${await askHook(hook, request, log)}`;
    const app = chooseApp(apps, request);
    return `${app.prefix}:${await askVendor(app, code)}`;
  };
}

/** The names of the logins that are turned on. */
export function loginNames(settings: LoginSettings): string[] {
  return [
    ...listApps(settings).map(({ provider, appId, isMain }) => (isMain ? provider : `${provider}.${appId}`)),
    ...Object.keys(settings.logins ?? {}),
    ...(settings.guestLogin ? ['guest'] : []),
  ];
}

function chooseApp(apps: ServedApp[], { provider, appId }: LoginRequest): ServedApp {
  const ofProvider = apps.filter((app) => app.provider === provider);
  const chosen = ofProvider.find((app) => (appId === undefined ? app.isMain : app.appId === appId));
  if (chosen) return chosen;
  if (ofProvider.length === 0) {
    throw new Refusal('login_disabled', `The ${provider} login is not turned on at this server`);
  }
  throw new Refusal(
    'login_disabled',
    appId === undefined
      ? `This server has no main ${provider} app, so the game must pass { appId } to its login`
      : `The ${provider} app ${appId} is not set up at this server`,
  );
}

async function askVendor(app: App, code: string): Promise<string> {
  const vendor: Vendor = VENDORS[app.provider];
  const url = new URL(app.url ?? vendor.url);
  url.search = new URLSearchParams(vendor.query(app, code)).toString();
  const signal = AbortSignal.timeout(VENDOR_TIMEOUT_MS);
  const reply = await fetch(url, { headers: vendor.headers, redirect: 'error', signal })
    .then(async (response) => v.parse(vendorReply, await response.json()))
    .catch(() => {
      // The error itself may quote the address or the reply, and both hold secrets.
      throw new Refusal('vendor_failed', `${vendor.title}'s login service gave no readable answer`);
    });
  const id = vendor.playerIn(reply);
  if (id && USABLE_ID.test(id)) return id;
  throw explainVendor(vendor, app, reply[vendor.codeField]);
}

/** A `vendor_failed` refusal is logged, so every fault that may be the operator's gets that reason. */
function explainVendor({ title, codeField, faults }: Vendor, app: App, code?: number | null): Refusal {
  const refused = `${title} refused the login (${codeField} ${code ?? 'missing'})`;
  const operatorsFault = (what: string): Refusal =>
    new Refusal('vendor_failed', `${refused}: ${what} of the app ${app.appId} in the server's settings`);
  switch (typeof code === 'number' ? faults[code] : undefined) {
    case 'player':
      return new Refusal('unauthorized', refused);
    case 'too_frequent':
      return new Refusal('rate_limited', refused, VENDOR_RETRY_MS);
    case 'busy':
      return new Refusal('vendor_failed', `${title} is busy`);
    case 'secret':
      return operatorsFault('correct the secret');
    case 'app_id':
      return operatorsFault('correct the id');
    default:
      return operatorsFault('if every login fails, check the id and the secret');
  }
}

async function askHook(
  hook: LoginHook,
  { provider, code, appId }: LoginRequest,
  log: (line: string) => void,
): Promise<string> {
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${VENDOR_TIMEOUT_MS} ms`)), VENDOR_TIMEOUT_MS);
  });
  let id: unknown;
  try {
    id = await Promise.race([hook(code, { appId }), tooLate]);
  } catch (error) {
    // The hook's own words may hold its secrets, so they go to the operator and not to the player.
    log(`The ${provider} login hook threw: ${error instanceof Error ? error.message : String(error)}`);
    throw new Refusal('vendor_failed', `The ${provider} login failed at the server`);
  } finally {
    clearTimeout(timer);
  }
  if (id === null) throw new Refusal('unauthorized', `The ${provider} login refused the code`);
  // A hook that returns a missing field must not put every player into one account named "undefined".
  if (typeof id === 'string' && USABLE_ID.test(id)) return id;
  throw new Refusal('vendor_failed', `The ${provider} login hook must return null or 1 to 128 characters`);
}

/** The key is the guest's password, so only its hash becomes the id that operators see. */
function guestId(key: string): string {
  if (key.length < MIN_GUEST_KEY_CHARS) {
    throw new Refusal('bad_request', `A guest key needs at least ${MIN_GUEST_KEY_CHARS} characters`);
  }
  return createHash('sha256').update(key).digest('hex').slice(0, 32);
}

import type { Settings } from '../settings';
import type { KnownApp, Store } from '../store/store';
import type { LoginSettings } from './login-settings';
import { VENDOR_NAMES, type VendorName } from './vendors';

export interface App {
  provider: VendorName;
  appId: string;
  appSecret: string;
  url?: string;
  /** The vendor's main app answers the games that name no app. */
  isMain: boolean;
}

export type ServedApp = App & KnownApp;

export function listApps(settings: LoginSettings): App[] {
  const apps: App[] = VENDOR_NAMES.flatMap((provider) => {
    const main = settings[provider];
    return main ? [{ ...main, provider, isMain: true }] : [];
  });
  for (const app of settings.apps ?? []) {
    if (apps.some(({ provider, appId }) => provider === app.provider && appId === app.appId)) {
      throw new Error(`SAVEKIT_APPS (apps) repeats the ${app.provider} app ${app.appId}`);
    }
    apps.push({ ...app, isMain: false });
  }
  return apps;
}

const findKnown = (known: KnownApp[], app: App): KnownApp | undefined =>
  known.find(({ provider, appId }) => provider === app.provider && appId === app.appId);

/**
 * No vendor promises that two apps never give one id to different people, so only a main app gets the vendor's bare
 * name. It gets that name from an app that is no longer set up too, as when a mistyped app id is corrected.
 */
function firstPrefix({ provider, appId, isMain }: App, apps: App[], known: KnownApp[]): string {
  const isTaken = apps.some((other) => findKnown(known, other)?.prefix === provider);
  return isMain && !isTaken ? provider : `${provider}.${appId}`;
}

/** A database of 0.1.0, or of a gateway, does not say which app its players came from. */
async function refuseUnclaimedPlayers(store: Store, { provider, appId }: App): Promise<void> {
  const [player] = await store.findPlayers(`${provider}:`, 1);
  if (!player?.player.startsWith(`${provider}:`)) return;
  throw new Error(
    `The database has ${provider} players of an unknown app. If that app is ${appId}, they would lose their saves under SAVEKIT_APPS (apps). Start the server once with their app in SAVEKIT_${provider.toUpperCase()}_APP_ID (${provider}), and move it afterwards.`,
  );
}

/** Gives each app the prefix that it had when this database first saw it, so that moving an app keeps its players. */
export async function serveApps(store: Store, settings: Settings): Promise<ServedApp[]> {
  const apps = listApps(settings);
  const known = await store.knownApps();
  const unknown = apps.filter((app) => !findKnown(known, app));
  const added = unknown.map((app) => ({ ...app, prefix: firstPrefix(app, apps, known) }));
  const claimed = [settings.gateway, ...[...known, ...added].map(({ prefix }) => prefix)];
  for (const app of unknown) if (!claimed.includes(app.provider)) await refuseUnclaimedPlayers(store, app);
  if (added.length > 0) await store.addKnownApps(added);
  const stored = await store.knownApps();
  return apps.map((app) => ({ ...app, prefix: (findKnown(stored, app) as KnownApp).prefix }));
}

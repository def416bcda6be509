import { type Database, insertUnlessPresent } from './database';

/** An app's players have ids that start with its prefix and a colon. */
export interface KnownApp {
  provider: string;
  appId: string;
  prefix: string;
}

export function listKnownApps({ db }: Database): Promise<KnownApp[]> {
  return db.selectFrom('savekit_apps').select(['provider', 'app_id as appId', 'prefix']).execute();
}

/** An app that another instance has just added keeps the prefix that it was given there. */
export async function addKnownApps({ kind, write }: Database, apps: KnownApp[]): Promise<void> {
  const rows = apps.map(({ provider, appId, prefix }) => ({ provider, app_id: appId, prefix }));
  await write([], (db) => insertUnlessPresent(kind, db.insertInto('savekit_apps').values(rows), 'prefix'));
}

import { Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { parseRequest } from '../http/requests';
import { checkGrantPaths, sendGrant } from '../operator/grants';
import { requirePlayer } from '../operator/lookup';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';
import { HEALTH_RANGES, type HealthRange, type HealthReply, type PlayerReply } from './replies';

const MAX_VERSIONS = 10_000;
const AUDIT_PAGE = 100;
/** An operator who reads many versions of one player makes one audit entry in this time. */
const READING_MS = 10 * 60_000;

export type SignedIn = { Variables: { by: string } };

const text = (maxChars: number) =>
  v.pipe(
    v.string('must be text'),
    v.maxLength(maxChars, `is over ${maxChars} characters`),
    v.excludes('\0', 'holds a NUL'),
  );
const count = v.pipe(
  v.number('must be a number'),
  v.integer('must be whole'),
  v.minValue(1, 'must be 1 or more'),
  v.maxValue(2 ** 31 - 1, 'is too large'),
);
const countText = v.pipe(v.string(), v.transform(Number), count);
const fields = <Entries extends v.ObjectEntries>(entries: Entries) => v.object(entries, 'is missing');

const player = text(256);
const save = { player, name: text(256), slot: text(256) };
const note = v.optional(text(500));
// Not `v.record`, which silently drops a field named `constructor`.
const amounts = v.custom<Record<string, number>>(
  (add) =>
    typeof add === 'object' &&
    add !== null &&
    !Array.isArray(add) &&
    Object.values(add).every(Number.isFinite),
  'must map paths to numbers',
);

/** What the page asks of the store. Every route needs an operator who is signed in. */
export function createApi(store: Store, log: (line: string) => void): Hono<SignedIn> {
  const api = new Hono<SignedIn>();
  const readings = new LRUCache<string, true>({ max: 1000, ttl: READING_MS });

  function get<Entries extends v.ObjectEntries>(
    path: string,
    entries: Entries,
    answer: Answer<Entries>,
  ): void {
    api.get(path, async (context) =>
      Response.json(await answer(parseRequest(fields(entries), context.req.query()), context.get('by'))),
    );
  }
  function post<Entries extends v.ObjectEntries>(
    path: string,
    entries: Entries,
    answer: Answer<Entries>,
  ): void {
    api.post(path, async (context) => {
      const body = parseRequest(fields(entries), await context.req.json().catch(() => null));
      return Response.json((await answer(body, context.get('by'))) ?? {});
    });
  }

  get('/players', { query: v.optional(text(256), '') }, ({ query }) => store.findPlayers(query.trim()));

  get('/player', { player }, async (query): Promise<PlayerReply> => {
    const found = await requirePlayer(store, query.player);
    const id = found.player;
    return {
      ...found,
      saves: await store.saves(id),
      devices: await store.devices(id),
      grants: await store.grants(id),
      audit: await store.audit({ player: id }, AUDIT_PAGE),
    };
  });

  get('/versions', save, (key) => store.versions(key, MAX_VERSIONS));

  // The page unpacks the text, so that reading a large save never holds up the players' requests.
  get('/copy', { ...save, version: countText }, async (key, by) => {
    const copy = await store.read(key);
    if (!copy) throw new Refusal('not_found', `Version ${key.version} is no longer kept`);
    const reading = JSON.stringify([by, key.player]);
    if (!readings.has(reading)) {
      readings.set(reading, true);
      await store
        .record('read', key.player, { by }, { name: key.name, slot: key.slot })
        .catch((error: Error) => {
          readings.delete(reading);
          log(`A reading by ${by} is missing from the audit log: ${error.message}`);
        });
    }
    return copy;
  });

  get('/audit', { before: v.optional(countText) }, (filter) => store.audit(filter, AUDIT_PAGE));

  get(
    '/health',
    { range: v.picklist(Object.keys(HEALTH_RANGES) as HealthRange[], 'is not a range') },
    async ({ range }): Promise<HealthReply> => {
      const { steps, stepMs } = HEALTH_RANGES[range];
      const to = (Math.floor(Date.now() / stepMs) + 1) * stepMs;
      const from = to - steps * stepMs;
      return { from, steps, stepMs, rows: await store.health({ from, to, stepMs }) };
    },
  );

  post('/rollback', { ...save, version: count, note }, ({ version, note, ...key }, by) =>
    store.rollback(key, version, { by, note }),
  );

  post(
    '/grant',
    {
      ...save,
      id: text(64),
      add: v.optional(amounts),
      payload: v.optional(v.unknown()),
      force: v.optional(v.boolean()),
      note,
    },
    async ({ player, name, slot, force, note, ...grant }, by) => {
      if (!force) await checkGrantPaths(store, { player, name, slot }, grant);
      return sendGrant(store, { player, name, slot }, grant, { by, note });
    },
  );

  post('/cancel-grant', { player, id: text(64), note }, ({ player, id, note }, by) =>
    store.cancelGrant(player, id, { by, note }),
  );

  post('/revoke', { player, note }, ({ player, note }, by) => store.revokeTokens(player, { by, note }));

  return api;
}

type Answer<Entries extends v.ObjectEntries> = (
  input: v.InferOutput<v.ObjectSchema<Entries, string>>,
  by: string,
) => Promise<unknown>;

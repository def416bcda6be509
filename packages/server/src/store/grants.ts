import { isDeepStrictEqual } from 'node:util';
import type { Grant, GrantResult, HealthReport } from '@savekit/cloud';
import { Refusal } from '../refusal';
import { type Account, requireHead, withAccount } from './accounts';
import { type Actor, actorName, record, storableText } from './audit';
import type { Database, Db, GrantRow, HeadRow, SaveKey } from './database';
import { type Count, labelsOfDevice } from './devices';

const MAX_ID_CHARS = 64;
const MAX_CONTENTS_BYTES = 4096;
const MAX_MESSAGE_CHARS = 300;
const GRANTS_A_REPLY = 20;
/** Leaves room for the largest copy in a gateway's reply. */
const GRANT_BYTES_A_REPLY = 16_384;

export interface StoredGrant extends SaveKey, Grant {
  state: GrantRow['state'];
  /** A device's words on why the grant was refused, or is still waiting. */
  message: string | null;
  by: string;
  createdAt: number;
  settledAt: number | null;
}

function describe(row: GrantRow, player: string, { name, slot }: HeadRow): StoredGrant {
  const { id, contents, state, message, actor, created_at, settled_at } = row;
  const times = { createdAt: created_at, settledAt: settled_at };
  return { player, name, slot, id, ...JSON.parse(contents), state, message, by: actor, ...times };
}

function contentsOf({ id, add = {}, payload }: Grant): string {
  const refuse = (message: string): never => {
    throw new Refusal('bad_request', message);
  };
  if (!id || id !== storableText(id, MAX_ID_CHARS))
    refuse(`A grant's id must be 1 to ${MAX_ID_CHARS} characters`);
  // A stray space, or the CR of a line from Windows, would make a repeat a second grant.
  if (id !== id.trim()) refuse(`The grant's id ${JSON.stringify(id)} starts or ends with white space`);
  const amounts = Object.entries(add);
  if (amounts.length === 0 && payload === undefined) refuse('A grant needs an amount to add, or a payload');
  for (const [path, amount] of amounts) {
    if (path.split('.').includes('')) refuse(`"${path}" is not a path such as purse.gems`);
    if (!Number.isFinite(amount)) refuse(`The amount for "${path}" is not a number`);
  }
  const contents = JSON.stringify({ add: amounts.length > 0 ? add : undefined, payload }, (key, value) => {
    // Reading such a number has rounded it already.
    if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      refuse(`The number at "${key}" is too large to be exact. In a payload, write it as text`);
    }
    return value;
  });
  if (Buffer.byteLength(contents) > MAX_CONTENTS_BYTES)
    refuse(`A grant may be ${MAX_CONTENTS_BYTES} bytes of JSON`);
  return contents;
}

function findGrant(db: Db, playerId: number, id: string): Promise<GrantRow | undefined> {
  return db
    .selectFrom('savekit_grants')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('id', '=', id)
    .executeTakeFirst();
}

/** The head counts its open grants, so that a sync with none never reads the grants' table. */
async function countOpen(db: Db, head: HeadRow, change: number): Promise<void> {
  head.open_grants += change;
  await db
    .updateTable('savekit_heads')
    .set({ open_grants: head.open_grants })
    .where('id', '=', head.id)
    .execute();
}

async function setState(
  db: Db,
  head: HeadRow,
  row: GrantRow,
  state: GrantRow['state'],
  message: string | null,
): Promise<void> {
  await db
    .updateTable('savekit_grants')
    .set({ state, message, settled_at: state === 'open' ? null : Date.now() })
    .where('player_id', '=', row.player_id)
    .where('id', '=', row.id)
    .execute();
  if (row.state === 'open' && state !== 'open') await countOpen(db, head, -1);
}

export async function addGrant(
  database: Database,
  save: SaveKey,
  grant: Grant,
  actor: Actor,
): Promise<{ created: boolean; grant: StoredGrant }> {
  const contents = contentsOf(grant);
  const { id } = grant;
  return withAccount(database, save.player, async (db, account) => {
    const head = requireHead(account, save);
    const earlier = await findGrant(db, account.id, id);
    if (earlier) {
      if (
        earlier.save_id !== head.id ||
        !isDeepStrictEqual(JSON.parse(earlier.contents), JSON.parse(contents))
      ) {
        throw new Refusal(
          'conflict',
          `This player has another grant with the id ${id}: ${earlier.contents}. Use a new id.`,
        );
      }
      return { created: false, grant: describe(earlier, save.player, head) };
    }
    const row: GrantRow = {
      player_id: account.id,
      id,
      save_id: head.id,
      contents,
      state: 'open',
      message: null,
      actor: actorName(actor),
      created_at: Date.now(),
      settled_at: null,
    };
    await db.insertInto('savekit_grants').values(row).execute();
    await countOpen(db, head, 1);
    await record(db, 'grant', save.player, actor, {
      name: save.name,
      slot: save.slot,
      id,
      ...JSON.parse(contents),
    });
    return { created: true, grant: describe(row, save.player, head) };
  });
}

export function cancelGrant(database: Database, player: string, id: string, actor: Actor): Promise<void> {
  return withAccount(database, player, async (db, account) => {
    const row = await findGrant(db, account.id, id);
    const head = account.heads.find((other) => other.id === row?.save_id);
    if (!row || !head) throw new Refusal('not_found', `${player} has no grant with the id ${id}`);
    if (row.state === 'cancelled') return;
    if (row.state !== 'open') throw new Refusal('conflict', `The grant ${id} has been ${row.state} already`);
    await setState(db, head, row, 'cancelled', null);
    await record(db, 'cancel_grant', player, actor, { id });
  });
}

export async function listGrants(db: Db, player: string, { id, heads }: Account): Promise<StoredGrant[]> {
  const rows = await db
    .selectFrom('savekit_grants')
    .selectAll()
    .where('player_id', '=', id)
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.flatMap((row) =>
    heads.filter((head) => head.id === row.save_id).map((head) => describe(row, player, head)),
  );
}

/** Grants that a device could not take go last, so that they never hold up the others. */
export async function openGrants(db: Db, head: HeadRow): Promise<Grant[]> {
  const rows = await db
    .selectFrom('savekit_grants')
    .select(['id', 'contents'])
    .where('player_id', '=', head.player_id)
    .where('save_id', '=', head.id)
    .where('state', '=', 'open')
    .orderBy((row) => row('message', 'is not', null))
    .orderBy('created_at')
    .orderBy('id')
    .limit(GRANTS_A_REPLY)
    .execute();
  const grants: Grant[] = [];
  let bytes = 0;
  for (const { id, contents } of rows) {
    bytes += Buffer.byteLength(id + contents);
    if (bytes > GRANT_BYTES_A_REPLY) break;
    grants.push({ id, ...JSON.parse(contents) });
  }
  return grants;
}

/**
 * Takes a device's results. `applied` counts only if the cloud's copy is the one that the device spoke of. It then
 * overrides any other state, because it says what the save holds.
 */
export async function settleGrants(
  db: Db,
  head: HeadRow,
  { results = [], device, report }: { results?: GrantResult[]; device?: string; report?: HealthReport },
  isInCloud: boolean,
): Promise<Count[]> {
  const metrics: string[] = [];
  for (const { id, state, message = '' } of results) {
    const row = await findGrant(db, head.player_id, id);
    if (row?.save_id !== head.id) continue;
    if (state === 'applied' ? !isInCloud || row.state === 'applied' : row.state !== 'open') continue;
    const words = state === 'applied' ? null : storableText(message, MAX_MESSAGE_CHARS);
    await setState(db, head, row, state === 'waiting' ? 'open' : state, words);
    if (state !== 'waiting') metrics.push(`grant.${state}`);
  }
  if (metrics.length === 0) return [];
  const labels = report
    ? { host: report.host, gameVersion: report.version }
    : await labelsOfDevice(db, head.player_id, device);
  return metrics.map((metric) => ({ ...labels, metric, count: 1 }));
}

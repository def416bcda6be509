import { applyPatch, type GrantResult, type HealthReport, type Patch } from '@savekit/cloud';
import type { Settings } from '../settings';
import { type Account, type Accounts, headOf, registerPlayers, unusedSaveId, withAccounts } from './accounts';
import { type Appends, blankHead, collectAppends, type Encoded, encodePatch, encodeWhole } from './appends';
import type { Database, Db, HeadRow, SaveKey } from './database';
import { type Count, noteDevices } from './devices';
import { settleGrants } from './grants';
import { thinAccount } from './thinning';
import { readText } from './versions';

/** After this many patches, or this many bytes of them beyond the text's own size, a text is stored whole again. */
const MAX_PATCHES = 500;
const MAX_SPARE_PATCH_BYTES = 256 * 1024;

export type Upload = { tag: string; body: Buffer } | { tag: string; patch: Patch };

/** One request of a player about one save. */
export interface Sync extends SaveKey {
  /** When the request's token was issued. */
  issuedAt: number;
  known: string | null;
  upload?: Upload;
  device?: string;
  report?: HealthReport;
  results?: GrantResult[];
}

export type SyncState =
  'same' | 'stored' | 'changed' | 'revoked' | 'bad_patch' | 'too_large' | 'too_many_slots' | 'player_full';

export interface SyncOutcome {
  state: SyncState;
  playerId?: number;
  /** As this request left it. */
  head?: HeadRow;
  /** What the request adds to the health counts. */
  counts?: Count[];
}

export type Limits = Pick<Settings, 'maxSlots' | 'maxBodyBytes' | 'maxPlayerBytes' | 'historyBytes'>;

interface Transaction {
  db: Db;
  appends: Appends;
  limits: Limits;
}

export function isRevoked(revokedAt: number | null, issuedAt: number): boolean {
  return revokedAt !== null && issuedAt <= revokedAt;
}

/** All that a request with no upload needs. */
export function compare(sync: Sync, account: Account | undefined): SyncOutcome {
  if (isRevoked(account?.revokedAt ?? null, sync.issuedAt)) return { state: 'revoked' };
  const head = headOf(account, sync);
  return { state: (head?.tag ?? null) === sync.known ? 'same' : 'changed', playerId: account?.id, head };
}

async function latestText({ db, appends }: Transaction, head: HeadRow): Promise<string> {
  await appends.flush();
  const latest = await readText(db, head.id, head.version);
  if (!latest) throw new Error(`The latest version of save ${head.id} is missing from savekit_history`);
  return latest.text;
}

/** A write that has the head's tag is a repeat, unless the tag was used again for other text. */
function isSameText(text: string, upload: Upload): boolean {
  return 'body' in upload ? Buffer.from(text).equals(upload.body) : applyPatch(text, upload.patch) === text;
}

/** The usual patch, which is stored as it came without a look at the text. */
function encodeUnread(head: HeadRow, patch: Patch, { maxBodyBytes }: Limits): Encoded | undefined {
  if (patch.keep > head.rest_chars || head.version - head.base_version >= MAX_PATCHES) return undefined;
  const encoded = encodePatch(head, patch);
  const isChainHeavy = head.patch_bytes + encoded.tail.length > encoded.bytes + MAX_SPARE_PATCH_BYTES;
  return isChainHeavy || encoded.bytes > maxBodyBytes ? undefined : encoded;
}

async function encode(
  transaction: Transaction,
  head: HeadRow | undefined,
  upload: Upload,
): Promise<Encoded | null> {
  if ('body' in upload) return encodeWhole(upload.body);
  const unread = head && encodeUnread(head, upload.patch, transaction.limits);
  if (unread) return unread;
  const text = applyPatch(head ? await latestText(transaction, head) : '', upload.patch);
  return text === null ? null : encodeWhole(Buffer.from(text));
}

function checkLimits(
  account: Account,
  head: HeadRow | undefined,
  bytes: number,
  limits: Limits,
): SyncState | undefined {
  if (bytes > limits.maxBodyBytes) return 'too_large';
  if (!head && account.heads.length >= limits.maxSlots) return 'too_many_slots';
  const growth = bytes - (head?.bytes ?? 0);
  const total = account.heads.reduce((sum, other) => sum + other.bytes, growth);
  return growth > 0 && total > Math.max(limits.maxPlayerBytes, limits.maxBodyBytes)
    ? 'player_full'
    : undefined;
}

function addHead(account: Account, { name, slot }: SaveKey): HeadRow {
  const head = blankHead({ id: unusedSaveId(account), player_id: account.id, name, slot });
  account.heads.push(head);
  return head;
}

async function applyUpload(transaction: Transaction, account: Account, sync: Sync): Promise<SyncState> {
  const { state, head } = compare(sync, account);
  const { upload } = sync;
  if (!upload || state === 'revoked') return state;
  if (state === 'changed') {
    const isRepeat = head?.tag === upload.tag && isSameText(await latestText(transaction, head), upload);
    return isRepeat ? 'stored' : 'changed';
  }
  const encoded = await encode(transaction, head, upload);
  if (!encoded) return 'bad_patch';
  const refusal = checkLimits(account, head, encoded.bytes, transaction.limits);
  if (refusal) return refusal;
  transaction.appends.add(head ?? addHead(account, sync), encoded, {
    tag: upload.tag,
    device: sync.device ?? null,
  });
  return 'stored';
}

async function applyAll(
  db: Db,
  { kind }: Database,
  accounts: Accounts,
  syncs: Sync[],
  limits: Limits,
): Promise<SyncOutcome[]> {
  const now = Date.now();
  const transaction = { db, limits, appends: collectAppends(db, kind, now) };
  const outcomes: SyncOutcome[] = [];
  const reports: { sync: Sync; playerId: number; counts: Count[] }[] = [];
  const written = new Set<Account>();
  for (const sync of syncs) {
    const account = accounts.get(sync.player) as Account;
    const state = await applyUpload(transaction, account, sync);
    const head = headOf(account, sync);
    const counts: Count[] = [];
    if (state === 'stored') written.add(account);
    if (state !== 'revoked' && sync.report) reports.push({ sync, playerId: account.id, counts });
    if (state !== 'revoked' && head && sync.results?.length) {
      const isInCloud = state === 'stored' || state === 'same';
      counts.push(...(await settleGrants(db, head, sync, isInCloud)));
    }
    outcomes.push({ state, playerId: account.id, head: head && { ...head }, counts });
  }
  await transaction.appends.flush();
  const reported = await noteDevices(db, kind, reports, now);
  for (const [index, { counts }] of reports.entries()) counts.push(...(reported[index] as Count[]));
  for (const account of written) await thinAccount(db, account, limits.historyBytes, now);
  return outcomes;
}

/** Applies requests in order, in one durable transaction. */
export async function commitSyncs(database: Database, syncs: Sync[], limits: Limits): Promise<SyncOutcome[]> {
  const players = [...new Set(syncs.map(({ player }) => player))];
  for (;;) {
    const { outcomes, unknown } = await withAccounts(database, players, async (db, accounts) => {
      const unknown = players.filter((player) => !accounts.has(player));
      return {
        unknown,
        outcomes: unknown.length > 0 ? null : await applyAll(db, database, accounts, syncs, limits),
      };
    });
    if (outcomes) return outcomes;
    // A player is locked by their row on MySQL, so the row has to be there before the transaction.
    await database.write([], (db) => registerPlayers(db, database.kind, unknown));
  }
}

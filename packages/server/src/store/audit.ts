import { Refusal } from '../refusal';
import type { Db } from './database';

const MAX_ACTOR_CHARS = 256;
const MAX_NOTE_CHARS = 2000;

/** Who does something, and why. */
export interface Actor {
  by: string;
  note?: string;
}

export interface AuditEntry {
  id: number;
  at: number;
  by: string;
  action: string;
  player: string | null;
  details: Record<string, unknown>;
}

/** No database's text type takes a NUL. */
export function storableText(text: string, maxChars: number): string {
  return Buffer.from(text.slice(0, maxChars).replaceAll('\0', '\ufffd')).toString();
}

export const actorName = ({ by }: Actor): string => storableText(by, MAX_ACTOR_CHARS);

export async function record(
  db: Db,
  action: string,
  player: string | null,
  actor: Actor,
  details: Record<string, unknown> = {},
): Promise<void> {
  const { note } = actor;
  if (note && note.length > MAX_NOTE_CHARS)
    throw new Refusal('bad_request', `The note is over ${MAX_NOTE_CHARS} characters`);
  const json = JSON.stringify(note ? { ...details, note } : details);
  await db
    .insertInto('savekit_audit')
    .values({ at: Date.now(), actor: actorName(actor), action, player, details: json })
    .execute();
}

export async function listAudit(
  db: Db,
  { player, before }: { player?: string; before?: number },
  limit: number,
): Promise<AuditEntry[]> {
  let query = db.selectFrom('savekit_audit').selectAll().orderBy('id', 'desc').limit(limit);
  if (player !== undefined) query = query.where('player', '=', player);
  if (before !== undefined) query = query.where('id', '<', before);
  const rows = await query.execute();
  return rows.map(({ actor, details, ...row }) => ({ ...row, by: actor, details: JSON.parse(details) }));
}

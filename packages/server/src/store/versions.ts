import { type RawBuilder, sql } from 'kysely';
import { type Db, FREQUENT, type HeadRow, type HistoryRow } from './database';

/** What a version costs beside its text: the other columns, and an index entry. */
export const VERSION_OVERHEAD_BYTES = 200;

/** A text as a change to another. It is the wire's patch, except that `first` is null for a text of one line. */
export interface Change {
  first: string | null;
  keep: number;
  tail: string;
}

export function decode(bytes: Uint8Array): string {
  // SQLite's driver gives an ArrayBuffer.
  return (Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes)).toString();
}

/** The one change that does what these do in turn, apart from their first lines. Linear in their size. */
function joinChanges(changes: Omit<Change, 'first'>[]): Omit<Change, 'first'> {
  const parts: Omit<Change, 'first'>[] = [];
  for (const change of changes) {
    while ((parts.at(-1)?.keep ?? -1) >= change.keep) parts.pop();
    parts.push(change);
  }
  const tails = parts.map(({ keep, tail }, index) =>
    tail.slice(0, (parts[index + 1]?.keep ?? Infinity) - keep),
  );
  return { keep: parts[0]?.keep ?? 0, tail: tails.join('') };
}

/** For a change that keeps nothing. */
function wholeText({ first, tail }: Change): string {
  return first === null ? tail : `${first}\n${tail}`;
}

export function joinRows(rows: Pick<HistoryRow, 'keep' | 'tail'>[]): Omit<Change, 'first'> {
  return joinChanges(rows.map(({ keep, tail }) => ({ keep, tail: decode(tail) })));
}

/** One statement, so that thinning cannot come between its parts. */
async function readChange(
  db: Db,
  saveId: number,
  version: number,
  start: { afterTag: string; notBefore: number } | 'whole',
): Promise<(Change & { tag: string }) | null> {
  const upToVersion = sql`from savekit_history where save_id = ${saveId} and version <= ${version}`;
  const latestWhere = (condition: RawBuilder<unknown>) =>
    sql`(select version ${upToVersion} and ${condition} order by version desc limit 1)`;
  const first =
    start === 'whole'
      ? latestWhere(sql`keep = 0`)
      : sql`1 + ${latestWhere(sql`version >= ${start.notBefore} and tag = ${start.afterTag}`)}`;
  const { rows } = await sql<Pick<HistoryRow, 'version' | 'tag' | 'keep' | 'tail' | 'first_line'>>`
    ${sql.raw(FREQUENT)} select version, tag, keep, tail, case when version = ${version} then first_line end as first_line
    ${upToVersion} and version >= ${first} order by version`.execute(db);
  const last = rows.at(-1);
  if (last?.version !== version) return null;
  return {
    tag: last.tag,
    first: last.first_line === null ? null : decode(last.first_line),
    ...joinRows(rows),
  };
}

/** Null if that version is not kept. */
export async function readText(
  db: Db,
  saveId: number,
  version: number,
): Promise<{ tag: string; text: string } | null> {
  const change = await readChange(db, saveId, version, 'whole');
  return change && { tag: change.tag, text: wholeText(change) };
}

export type Download = { tag: string; text: string } | { tag: string; patch: Change };

/** The head's version, as a patch if the known one is still kept and has the same base. */
export async function readDownload(db: Db, head: HeadRow, known: string | null): Promise<Download | null> {
  if (known !== null && head.base_version < head.version) {
    const found = await readChange(db, head.id, head.version, {
      afterTag: known,
      notBefore: head.base_version,
    });
    if (found) {
      const { tag, ...patch } = found;
      return patch.keep > 0 ? { tag, patch } : { tag, text: wholeText(patch) };
    }
  }
  return readText(db, head.id, head.version);
}

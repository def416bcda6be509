import { randomInt } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { withAccounts } from './accounts';
import { blankHead, collectAppends, encodeWhole } from './appends';
import type { Database } from './database';

const PROBE_BYTES = 8192;
const PROBE_TIMEOUT_MS = 5000;
/** Anyone may ask for a probe, and each one is a sync to disk. */
const PROBE_GAP_MS = 100;

/** Writes a save of nobody's as a sync would, deletes it, and commits both. */
function writeAndDelete(database: Database): Promise<void> {
  return withAccounts(database, [''], async (db) => {
    const id = -randomInt(2, 2 ** 40);
    const appends = collectAppends(db, database.kind, Date.now());
    const head = blankHead({ id, player_id: 0, name: '', slot: '' });
    appends.add(head, encodeWhole(Buffer.alloc(PROBE_BYTES, '.')), { tag: 'probe', device: null });
    await appends.flush();
    await db.deleteFrom('savekit_history').where('save_id', '=', id).execute();
    await db.deleteFrom('savekit_heads').where('id', '=', id).execute();
  });
}

/** The returned function rejects unless a write can be made now. Callers who ask together share one probe. */
export function writeProbe(database: Database): () => Promise<void> {
  let running: Promise<void> | undefined;
  let endedAt = -Infinity;

  async function probe(): Promise<void> {
    try {
      await delay(Math.max(0, endedAt + PROBE_GAP_MS - performance.now()));
      await writeAndDelete(database);
    } finally {
      running = undefined;
      endedAt = performance.now();
    }
  }

  return () =>
    new Promise((resolve, reject) => {
      running ??= probe();
      const timer = setTimeout(
        () => reject(new Error(`A write took over ${PROBE_TIMEOUT_MS} ms`)),
        PROBE_TIMEOUT_MS,
      );
      running.then(resolve, reject).finally(() => clearTimeout(timer));
    });
}

import type { OnceRecord } from '@savekit/core';
import { appendWrite, type Copy, checkCopy, frame, newCopy } from './copy';
import { blankReceipt, combine, nextReceipt, receiptOf, withWrite } from './protocol/receipts';
import { readCloudCopy } from './read-copy';

const OPERATOR = 'operator';

/**
 * The earlier copy's data, as a write that follows the latest copy. The earlier text itself would look like a cloud
 * that has lost writes, and every device would upload again. Null if `earlier` is no readable copy.
 * @addon
 */
export function rollbackCopy(earlier: string, latest: string, tag: string): string | null {
  const restored = checkCopy(earlier);
  if (!restored.ok) return null;
  const checked = checkCopy(latest);
  const replaced = checked.ok ? checked : restored;
  const both = combine(restored.history, replaced.history);
  const history = { ...both, epoch: both.epoch + 1, rolledBack: both.epoch + 1 };
  const receipt = nextReceipt(receiptOf(both, OPERATOR) ?? blankReceipt(OPERATOR), tag, both);
  const { name, account, savedAt, version, body, edits } = restored;
  if (restored.format === 1 && replaced.format === 1) {
    // The player's devices may all run 0.1.0, which reads no other format, and knows nothing of pruned receipts.
    const receipts = both.receipts.filter(({ install }) => install !== OPERATOR).concat(receipt);
    return frame(JSON.stringify({ format: 1, name, account, ...history, receipts, savedAt, version, body }));
  }
  const header = { ...restored, owed: owedCalls(restored, replaced) };
  if (edits.length === 0) return newCopy({ ...header, history: withWrite(history, receipt) }, body).text;
  return appendWrite(newCopy({ ...header, history }, body), receipt, savedAt, edits.join('\n')).text;
}

/** A device that holds a carried call carries it again. That device may never return, so the others must know the id. */
function owedCalls(restored: Copy, replaced: Copy): string[] | undefined {
  const callsIn = ({ text }: Copy): OnceRecord[] => {
    const read = readCloudCopy(text);
    return (read.ok && read.snapshot.once) || [];
  };
  const carried = callsIn(replaced).filter((call) => call.carried);
  const owed = new Set(carried.map(({ id }) => id).concat(replaced.owed ?? [], restored.owed ?? []));
  if (owed.size > 0) for (const { id } of callsIn(restored)) owed.delete(id);
  return owed.size > 0 ? Array.from(owed) : undefined;
}

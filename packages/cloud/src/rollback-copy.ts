import { checkCopy, writeCopy } from './copy';
import { blankReceipt, combine, nextReceipt, receiptOf } from './receipts';

const OPERATOR = 'operator';

/**
 * The earlier copy's data, as a write that follows the latest copy. The earlier text itself would look like a cloud
 * that has lost writes, and every device would upload again. Null if `earlier` is no readable copy.
 */
export function rollbackCopy(earlier: string, latest: string, tag: string): string | null {
  const restored = checkCopy(earlier);
  if (!restored.ok) return null;
  const checked = checkCopy(latest);
  const replaced = checked.ok ? checked : restored;
  const seen = combine(restored.receipts, replaced.receipts);
  const receipts = combine(seen, [nextReceipt(receiptOf(seen, OPERATOR) ?? blankReceipt(OPERATOR), tag)]);
  const epoch = Math.max(restored.epoch, replaced.epoch) + 1;
  const { name, account, savedAt, version, body } = restored;
  const header = { name, account, epoch, receipts, savedAt, rolledBack: epoch };
  return writeCopy(header, { version, body });
}

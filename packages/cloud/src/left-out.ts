import { isPlain } from '@savekit/core';
import type { Ledger } from './ledger';
import { refillFields } from './merge/index';
import { UNKNOWN } from './merge/values';
import type { Replica } from './replica';

/**
 * Puts back expendable fields that a full storage left out, so that their absence never looks like a change.
 * `fields` were left out at launch, and may have been added to since. False if there is nothing to take them from.
 */
export function refill(
  replica: Replica,
  ledger: Ledger,
  fields: string[],
  readCloud: () => unknown,
): boolean {
  const { definition, rules } = replica;
  const kept = [ledger.pending?.copy ?? null, ledger.base].map(replica.data).find((data) => data !== UNKNOWN);
  const source = kept ?? readCloud();
  if (!isPlain(source)) return false;

  const { raw } = replica.local();
  const { data } = refillFields(raw, { ...raw, data: source }, fields, rules, definition);
  // Also when nothing came back: replacing the data is what clears the marks.
  replica.commit({ ledger, replace: { snapshot: { ...raw, data } } });
  return true;
}

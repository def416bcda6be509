import { ABSENT, type Sides } from './values';

/** A decimal with this many digits survives a few additions in binary. */
const TRUSTED_DIGITS = 13;
const ROUNDING_ERROR = 4 * Number.EPSILON;

/**
 * Local + cloud − base, or undefined if those are not numbers of one type. An absent entry counts as zero,
 * since games delete a counter that runs out, and a total of zero is then absent too.
 */
export function addChanges({ base, local, cloud }: Sides): unknown {
  const terms = [base, local, cloud];
  const present = terms.find((term) => term !== ABSENT);
  const type = typeof present;
  if (type === 'string')
    return terms.every((term) => term === ABSENT || isAmountText(term)) ? addText(terms) : undefined;
  if (type !== 'number' && type !== 'bigint') return undefined;
  if (terms.some((term) => term !== ABSENT && typeof term !== type)) return undefined;

  // Subtraction gives BigInt's zero without naming BigInt, which a host may lack.
  const zero = type === 'number' ? 0 : (present as number) - (present as number);
  const amount = (term: unknown): number => (term === ABSENT ? zero : (term as number));
  const exact = amount(cloud) + (amount(local) - amount(base));
  if (Number.isNaN(exact)) return undefined;
  const total = type === 'number' ? withoutRoundingError(exact, terms.map(amount)) : exact;
  return total === zero && (local === ABSENT || cloud === ABSENT) ? ABSENT : total;
}

export function isAmountValue(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'bigint' || isAmountText(value);
}

export function isNegative(value: unknown): boolean {
  return isAmountValue(value) && (value as number) < 0;
}

/** A number as `String` writes it, which is how code made for `localStorage` keeps one. No digit is lost in reading it. */
export function isAmountText(value: unknown): boolean {
  return typeof value === 'string' && Number.isFinite(Number(value)) && String(Number(value)) === value;
}

function addText(terms: unknown[]): unknown {
  const [base, local, cloud] = terms.map((term) => (term === ABSENT ? term : Number(term)));
  const total = addChanges({ base, local, cloud });
  return typeof total === 'number' ? String(total) : total;
}

/** 0.8 − 0.1 − 0.7 is not quite 0 in binary. Gives the short decimal that the player would expect, if one is that near. */
function withoutRoundingError(total: number, terms: number[]): number {
  if (terms.every(Number.isSafeInteger) || !Number.isFinite(total) || total === 0) return total;
  const largest = Math.max(Math.abs(total), ...terms.map(Math.abs));
  const digits = TRUSTED_DIGITS - (exponentOf(largest) - exponentOf(total));
  const rounded = digits > 0 ? Number(total.toPrecision(digits)) : 0;
  // Each side may have spent in many small steps, so an empty purse can be further below zero than one error.
  const isEmptied = rounded === 0 && total < 0;
  return isEmptied || Math.abs(rounded - total) <= largest * ROUNDING_ERROR ? rounded : total;
}

function exponentOf(value: number): number {
  return Math.floor(Math.log10(Math.abs(value)));
}

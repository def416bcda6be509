const NUMERIC_TEXT = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

/** The number sign × 0.digits × 10^exponent. Idle games keep amounts as text because no double can hold them. */
interface Decimal {
  sign: number;
  digits: string;
  exponent: number;
}

/** Negative if `a` is lower, positive if it is higher, 0 if they are level, and NaN if they have no order. */
export function compare(a: unknown, b: unknown): number {
  if (a instanceof Date && b instanceof Date) return order(a.getTime(), b.getTime());
  if (typeof a !== 'string' && typeof b !== 'string') {
    const areOrdered = (isNumber(a) && isNumber(b)) || (typeof a === 'boolean' && typeof b === 'boolean');
    return areOrdered ? order(a as number, b as number) : Number.NaN;
  }
  const first = toDecimal(a);
  const second = toDecimal(b);
  if (first && second) return compareDecimals(first, second);
  if (typeof a !== 'string' || typeof b !== 'string') return Number.NaN;
  // '1.5K' against '900' has no order that can be trusted. Empty text is the usual "none yet".
  return (first || second) && a !== '' && b !== '' ? Number.NaN : order(a, b);
}

/** Like `compare`, but the numbers inside text count as numbers: 'S10' follows 'S9', and '2027-1-10' follows '2027-1-9'. */
export function compareGenerations(a: unknown, b: unknown): number {
  if (typeof a !== 'string' || typeof b !== 'string' || (toDecimal(a) && toDecimal(b))) return compare(a, b);
  const first = a.split(/(\d+)/);
  const second = b.split(/(\d+)/);
  for (let at = 0; at < first.length && at < second.length; at++) {
    const difference = compare(first[at], second[at]);
    // Words such as 'Sat' and 'Mon', or 'spring' and 'autumn', do not come in the order of the alphabet.
    if (difference !== 0) return at % 2 === 1 || a === '' || b === '' ? difference : Number.NaN;
  }
  return first.length - second.length;
}

function isNumber(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'bigint';
}

function order<Value extends number | string>(a: Value, b: Value): number {
  if (a < b) return -1;
  if (a > b) return 1;
  return a <= b ? 0 : Number.NaN;
}

function toDecimal(value: unknown): Decimal | null {
  const match = typeof value === 'string' || isNumber(value) ? NUMERIC_TEXT.exec(String(value)) : null;
  if (!match) return null;
  const [, sign, whole = '', fraction = '', exponent = '0'] = match;
  const digits = whole + fraction;
  const leadingZeros = digits.search(/[1-9]/);
  if (leadingZeros < 0) return { sign: 0, digits: '', exponent: 0 };
  return {
    sign: sign === '-' ? -1 : 1,
    digits: digits.slice(leadingZeros),
    exponent: Number(exponent) + whole.length - leadingZeros,
  };
}

function compareDecimals(a: Decimal, b: Decimal): number {
  if (a.sign !== b.sign) return a.sign - b.sign;
  const length = Math.max(a.digits.length, b.digits.length);
  const padded = ({ digits }: Decimal): string => digits + '0'.repeat(length - digits.length);
  const size = order(a.exponent, b.exponent) || order(padded(a), padded(b));
  return size === 0 ? 0 : a.sign * size;
}

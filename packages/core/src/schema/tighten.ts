/**
 * Floors a number or numeric text. A missing value gives `ifMissing`. Anything else throws,
 * because a value that is present but unreadable must not quietly become 0.
 */
export function wholeNumber(value: unknown, ifMissing?: number): number {
  if ((value === undefined || value === null) && ifMissing !== undefined) return ifMissing;
  const isNumericText =
    typeof value === 'string' && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim());
  const number = isNumericText ? Number(value) : value;
  if (!Number.isFinite(number)) {
    throw new TypeError(
      `${typeof value === 'string' ? JSON.stringify(value) : String(value)} is not a number`,
    );
  }
  // Adding 0 turns -0 into 0.
  return Math.floor(number as number) + 0;
}

/** Keeps a number from `min` to `max`. */
export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** The numbers in ascending order, with no repeats. */
export const sortedUnique = (numbers: readonly number[]): number[] =>
  Array.from(new Set(numbers)).sort((a, b) => a - b);

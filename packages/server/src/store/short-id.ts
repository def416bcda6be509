import { randomInt } from 'node:crypto';

const LOWEST_ID = 100_000_000;
const ID_LIMIT = 1_000_000_000;
/** Damm's table. Its check digit catches any one misheard digit, and any two neighbours that were swapped. */
const DAMM =
  '0317598642709215486342068713591750983426612304597836742095815869720134894536201794386172052581436790';

function checkDigit(digits: string): number {
  return [...digits].reduce((row, digit) => Number(DAMM[row * 10 + Number(digit)]), 0);
}

/** Random, so that an id tells nothing about how many players there are. */
export function drawPlayerId(): number {
  return randomInt(LOWEST_ID, ID_LIMIT);
}

/** Digits alone, as they are the easiest to read aloud in any language: `123-456-7890`. */
export function formatShortId(id: number): string {
  return `${id}${checkDigit(String(id))}`.replace(/^(\d{3})(\d{3})/, '$1-$2-');
}

/** Takes any spaces and dashes, and the wide digits of a Chinese keyboard. */
export function parseShortId(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/[\s\p{Pd}]/gu, '');
  return /^\d{10}$/.test(digits) && checkDigit(digits) === 0 ? Number(digits.slice(0, -1)) : undefined;
}

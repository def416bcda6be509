import { InvalidArgumentError, type Option } from 'commander';

export function count(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/i;

/** The zone is required: a container keeps UTC, so a guess would be eight hours out for a studio in China. */
export function isoTime(text: string): number {
  const day = ISO_TIME.exec(text)?.[1];
  const time = Date.parse(text);
  // `Date` reads February 30 as a day in March.
  if (day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time;
  throw new InvalidArgumentError(
    'It must be an ISO time with its zone, such as 2027-01-02T14:30:00+08:00 or 2027-01-02T06:30:00Z.',
  );
}

/** Collects each `--add path=amount`. */
export function amounts(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, path, digits] = /^([^=]+)=([+-]?\d+(?:\.\d+)?)$/.exec(text) ?? [];
  const amount = Number(digits);
  if (!path || amount === 0 || Math.abs(amount) > Number.MAX_SAFE_INTEGER) {
    throw new InvalidArgumentError('It must be a path and an amount other than 0, such as purse.gems=500.');
  }
  if (Object.hasOwn(earlier, path)) throw new InvalidArgumentError(`${path} is given twice.`);
  return { ...earlier, [path]: amount };
}

/** Wrapped, because commander turns a parsed null into empty text. */
export function jsonValue(text: string): { value: unknown } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    throw new InvalidArgumentError(`It must be JSON: ${(error as Error).message}`);
  }
}

/**
 * Commander lets an option's second value replace the first, and takes the next option for a value that was left out,
 * as by an empty shell variable. Either way the command would do something else than was meant.
 */
export function refuseSlips(option: Option): void {
  const parse = option.parseArg ?? ((text: string): unknown => text);
  let isGiven = false;
  option.argParser((text: string, earlier: unknown) => {
    if (/^--[a-z]/.test(text)) throw new InvalidArgumentError('That is an option, so the value is missing.');
    if (isGiven && parse !== amounts) throw new InvalidArgumentError('The option may be given only once.');
    isGiven = true;
    return parse(text, earlier);
  });
}

/**
 * How one cloud copy follows from another: a new first line, the start of what came after the old one, a new end.
 * @addon
 */
export interface Patch {
  /** Without its line break. */
  first: string;
  /** How many UTF-16 units stay, counted from the end of the old first line. Never half a surrogate pair. */
  keep: number;
  tail: string;
}

/**
 * Null when the text is too short to be the one that the patch was made from.
 * @addon
 */
export function applyPatch(text: string, { first, keep, tail }: Patch): string | null {
  const start = text.indexOf('\n') + 1;
  const available = start === 0 ? 0 : text.length - start;
  return keep > available ? null : `${first}\n${text.slice(start, start + keep)}${tail}`;
}

/**
 * Undefined when the texts share nothing after their first lines.
 * @addon
 */
export function makePatch(before: string, after: string): Patch | undefined {
  const [beforeStart, afterStart] = [before.indexOf('\n') + 1, after.indexOf('\n') + 1];
  if (beforeStart === 0 || afterStart === 0) return undefined;
  const rest = after.slice(afterStart);
  const keep = sharedLength(before.slice(beforeStart), rest);
  return keep === 0 ? undefined : { first: after.slice(0, afterStart - 1), keep, tail: rest.slice(keep) };
}

/** Halves the range, so that the engine compares the characters: a loop over them is slow without a JIT. */
function sharedLength(a: string, b: string): number {
  let shared = 0;
  let most = Math.min(a.length, b.length);
  while (shared < most) {
    const middle = Math.ceil((shared + most) / 2);
    if (a.slice(shared, middle) === b.slice(shared, middle)) shared = middle;
    else most = middle - 1;
  }
  return /[\ud800-\udbff]/.test(a.charAt(shared - 1)) ? shared - 1 : shared;
}

import { unwrapText, wrap } from '../copy';
import type { StoredCopy } from '../protocol/ledger';

// A copy is stored in parts, so that a write which was appended to it rewrites only its last part.

/** A last part that has reached this length is left alone, and the next write starts another. */
const FULL_PART_CHARS = 3000;

/** A copy's place on the device, and the attachments to write for it. */
export interface Placed {
  stored: StoredCopy;
  writes: Record<string, string>;
}

/** A stored copy with the texts of its attachments. The last may go on with an upload that was dropped. */
export interface HeldParts {
  stored: StoredCopy;
  parts: string[];
}

export function partName(series: StoredCopy['series'], index: number): string {
  return `cloud.${series}${index || ''}`;
}

export function joinParts({ stored: { sum, chars }, parts }: HeldParts): string {
  const joined = parts.join('');
  return sum === undefined ? joined : wrap({ sum, inside: joined.slice(0, chars) });
}

/** `base` is left readable, since it stays the base until an upload has landed. Its parts are null if they are lost. */
export function placeCopy(
  tag: string,
  text: string,
  base: StoredCopy | null,
  baseParts: string[] | null,
): Placed {
  const unwrapped = unwrapText(text);
  const series = base?.series === 'a' ? 'b' : 'a';
  if (!unwrapped) return { stored: { tag, series, parts: 1 }, writes: { [partName(series, 0)]: text } };
  const { sum, inside } = unwrapped;
  const stored: StoredCopy = { tag, series, parts: 1, chars: inside.length, sum };
  const held = baseParts?.join('') ?? '';
  if (!base?.chars || !baseParts || !inside.startsWith(held.slice(0, base.chars))) {
    return { stored, writes: { [partName(series, 0)]: inside } };
  }
  if (inside.length === base.chars) return { stored: { ...base, tag, sum }, writes: {} };
  const lastChars = (baseParts[base.parts - 1] as string).length;
  const startsPart = lastChars >= FULL_PART_CHARS && held.length === base.chars;
  const parts = base.parts + (startsPart ? 1 : 0);
  const start = held.length - (startsPart ? 0 : lastChars);
  return {
    stored: { ...stored, series: base.series, parts },
    writes: { [partName(base.series, parts - 1)]: inside.slice(start) },
  };
}

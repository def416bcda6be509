import type { ValueTypes } from '../values/classes';
import { hasTags } from '../values/codec';
import { type Fields, has, put, spliceItems } from '../values/objects';
import { buildTagged, decodeLeaves } from '../values/tags';

// A document is one line of JSON, followed by one line for each edit made to it since. docs/format.md has the forms.

export const SET = '=';
export const DELETE = '-';
export const SPLICE = '*';

/** How many items of an edit follow its last step. */
const OPERANDS: Record<string, number> = { [SET]: 1, [DELETE]: 0, [SPLICE]: 2 };

function applyEdits(tree: unknown, lines: string[]): void {
  const keysOf = new Map<object, string[]>();

  /** In an object, a number is the position of a key. */
  function keyFor(parent: object, step: string | number): string {
    if (typeof step === 'string' || Array.isArray(parent)) return step as string;
    let keys = keysOf.get(parent);
    if (!keys) {
      keys = Object.keys(parent);
      keysOf.set(parent, keys);
    }
    return keys[step] as string;
  }

  for (const line of lines) {
    const kind = line[0] as string;
    const parts = JSON.parse(line.slice(1));
    const last = parts.length - 1 - (OPERANDS[kind] as number);
    let parent = tree as Fields;
    for (let at = 0; at < last; at++) {
      const key = keyFor(parent, parts[at]);
      // The edits of a support code or a cloud copy come from outside, and must not reach a prototype.
      if (!has(parent, key)) throw new Error('an edit has no target');
      parent = parent[key] as Fields;
    }
    const step = parts[last];
    if (kind === SET) put(parent, keyFor(parent, step), parts[last + 1]);
    else if (kind === DELETE) delete parent[step];
    else spliceItems(parent as unknown as unknown[], step, parts[last + 1], parts[last + 2]);
    if (typeof step === 'string') keysOf.delete(parent);
  }
}

/** A parsed document. What stands for a Map, a Date or a class is still a tagged list. */
export interface Tree {
  parts: unknown[];
  isTagged: boolean;
  hasNaN: boolean;
}

/** The first line must be a JSON list. Throws on lines that no tracker wrote. */
export function parseLines(lines: string[]): Tree {
  const parts = JSON.parse(lines[0] as string);
  applyEdits(parts, lines.slice(1));
  const isTagged = lines.some(hasTags);
  if (isTagged) decodeLeaves(parts);
  return { parts, isTagged, hasNaN: isTagged && lines.some((line) => /"~?NaN"/.test(line)) };
}

/** Uses up the tree: its plain objects and lists become those of the values. */
export function buildParts({ parts, isTagged }: Tree, types: ValueTypes | undefined): unknown[] {
  return isTagged ? (buildTagged(parts, types) as unknown[]) : parts;
}

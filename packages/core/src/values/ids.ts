/** What tells one record of a list from the others. */
export type RecordId = string | number;

/**
 * A field or a Map's key, a list's index, or the record of a list that has this id.
 * @addon
 */
export type Step = string | number | { id: RecordId };

/** The field that identifies a list's records, or a function that gives a record's id. */
// biome-ignore lint/suspicious/noExplicitAny: each list has its own kind of record
export type IdRule = string | ((record: any, index: number) => RecordId);

/** By the dotted path of a list, in which `*` stands for any one step. */
export type IdRules = Record<string, IdRule | undefined>;

/**
 * One step of a path, as it is written in a dotted path.
 * @addon
 */
export const stepName = (step: Step): string => String(typeof step === 'object' ? step.id : step);

export function ruleFor(path: Step[], rules: IdRules): IdRule | undefined {
  let best: { rule: IdRule | undefined; wildcards: number } | undefined;
  for (const pattern of Object.keys(rules)) {
    const parts = pattern.split('.');
    if (parts.length !== path.length) continue;
    if (!path.every((step, at) => parts[at] === '*' || parts[at] === stepName(step))) continue;
    const wildcards = parts.filter((part) => part === '*').length;
    if (!best || wildcards < best.wildcards) best = { rule: rules[pattern], wildcards };
  }
  return best?.rule;
}

/** The field that identifies the records of the list at `path`. Undefined where a function does. */
export function idFieldAt(path: Step[], rules: IdRules | undefined): string | undefined {
  const rule = (rules && ruleFor(path, rules)) ?? 'id';
  return typeof rule === 'string' ? rule : undefined;
}

export function idOf(record: object, index: number, rule: IdRule): RecordId | undefined {
  let id: unknown;
  try {
    id = typeof rule === 'string' ? (record as Record<string, unknown>)[rule] : rule(record, index);
  } catch {
    // The rule may meet a record of an older version, which it was not written for.
  }
  return typeof id === 'string' || Number.isFinite(id) ? (id as RecordId) : undefined;
}

function idsOf(list: unknown[], declared: IdRule | undefined): (RecordId | undefined)[] | undefined {
  const ids: (RecordId | undefined)[] = [];
  let seen: Set<RecordId> | undefined;
  for (let index = 0; index < list.length; index++) {
    const cell = list[index];
    if (typeof cell !== 'object' || cell === null) {
      // A list with empty cells is a grid, in which the place counts, unless the game says otherwise.
      if (declared === undefined) return undefined;
      ids.push(undefined);
      continue;
    }
    const id = idOf(cell, index, declared ?? 'id');
    if (id === undefined || seen?.has(id)) return undefined;
    seen ??= new Set();
    seen.add(id);
    ids.push(id);
  }
  return ids;
}

/**
 * The id of each cell in several states of the list at `path`; an empty cell has none.
 * Undefined when any state has a record with no id, or two records with one id.
 * @addon
 */
export function recordIds(
  lists: unknown[][],
  path: Step[],
  rules?: IdRules,
): (RecordId | undefined)[][] | undefined {
  const declared = rules && ruleFor(path, rules);
  const all: (RecordId | undefined)[][] = [];
  for (const list of lists) {
    const ids = idsOf(list, declared);
    if (!ids) return undefined;
    all.push(ids);
  }
  return all;
}

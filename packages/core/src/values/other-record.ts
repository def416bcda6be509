import { pathOf, rootPlace, walkObjects } from './containers';
import { type IdRule, type IdRules, idOf, ruleFor } from './ids';
import { has, isObject } from './objects';
import type { Layout } from './paths';

// A field such as `leader` holds now one record and now another. Only their ids tell that from a change to one record.

function differBy(rule: IdRule, before: object, after: object): boolean {
  const [id, otherId] = [idOf(before, 0, rule), idOf(after, 0, rule)];
  // Empty text is an id that has yet to be filled in, as before a login.
  return id !== undefined && id !== '' && otherId !== undefined && otherId !== '' && id !== otherId;
}

/** By rule, the field names of each kind of record that is in a list of that rule. */
type Kinds = Map<IdRule, Map<string, string[]>>;

function kindsOfRecord(roots: object[], { types, ids }: Layout): Kinds {
  const kinds: Kinds = new Map();
  for (const root of roots) {
    walkObjects(rootPlace(root), types, (place) => {
      const rule = Array.isArray(place.object) && ruleFor(pathOf(place), ids as IdRules);
      if (!rule) return true;
      const known = kinds.get(rule) ?? new Map<string, string[]>();
      for (const names of (place.object as unknown[]).filter(isObject).map(Object.keys))
        known.set(names.join(), names);
      kinds.set(rule, known);
      return true;
    });
  }
  return kinds;
}

/**
 * Gives a test of whether two objects that were in one field are different records.
 * A rule of `ids` does not count for an object that is unlike the records which it identifies in `roots`:
 * with `ids: { stages: 'level' }`, a player whose `level` rises is still the same player.
 * @addon
 */
export function otherRecordTest(roots: object[], layout: Layout): (before: object, after: object) => boolean {
  const declared = Object.values(layout.ids ?? {});
  let kinds: Kinds | undefined;
  function appliesTo(rule: IdRule, object: object): boolean {
    kinds ??= kindsOfRecord(roots, layout);
    const records = Array.from(kinds.get(rule)?.values() ?? []);
    // A function may make an id of any few fields, such as a position, so it needs a whole record.
    const isAlike = (names: string[]): boolean =>
      names.every((name) => has(object, name)) ||
      (typeof rule === 'string' && Object.keys(object).every((name) => names.includes(name)));
    return !records.length || records.some(isAlike);
  }
  return (before, after) =>
    differBy('id', before, after) ||
    declared.some(
      (rule) =>
        !!rule && differBy(rule, before, after) && (appliesTo(rule, before) || appliesTo(rule, after)),
    );
}

import { pathOf, rootPlace, walkObjects } from './containers';
import { idFieldAt } from './ids';
import { type Fields, isObject } from './objects';
import type { Layout } from './paths';

// A field such as `leader` holds now one record and now another. Only their ids tell that from a change to one record.

function differIn(field: string, before: object, after: object): boolean {
  const [id, otherId] = [(before as Fields)[field], (after as Fields)[field]];
  return id !== undefined && otherId !== undefined && !isObject(id) && !Object.is(id, otherId);
}

const outline = (record: object): string => Object.keys(record).sort().join();

/** The id field of each kind of record that is in a list, by the names of the record's fields. */
function idFieldsByOutline(roots: object[], { types, ids }: Layout): Map<string, string | undefined> {
  const idFields = new Map<string, string | undefined>();
  for (const root of roots) {
    walkObjects(rootPlace(root), types, (place) => {
      const idField = Array.isArray(place.object) ? idFieldAt(pathOf(place), ids) : undefined;
      if (idField === undefined || idField === 'id') return true;
      for (const record of place.object as unknown[])
        if (isObject(record)) idFields.set(outline(record), idField);
      return true;
    });
  }
  return idFields;
}

/**
 * Gives a test of whether two objects that were in one field are different records.
 * A field that `ids` names counts only for an object that has the same fields as a record of that list in `roots`.
 * With `ids: { stages: 'level' }`, a player whose `level` rises is still the same player.
 * @addon
 */
export function otherRecordTest(roots: object[], layout: Layout): (before: object, after: object) => boolean {
  const declared = Object.values(layout.ids ?? {}).filter((rule) => typeof rule === 'string') as string[];
  let idFields: Map<string, string | undefined> | undefined;
  return (before, after) =>
    differIn('id', before, after) ||
    declared.some((field) => {
      if (!differIn(field, before, after)) return false;
      idFields ??= idFieldsByOutline(roots, layout);
      return idFields.get(outline(before)) === field || idFields.get(outline(after)) === field;
    });
}

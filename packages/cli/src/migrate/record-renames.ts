import { isRecord, type ValueTypes } from '@savekit/core';
import { isUntouched, kindOf, leavesNotIn } from './leaves';

type Fields = Record<string, unknown>;

/** All the values at one path, in the defaults, the stored save and the migrated save. `*` gathers a list's items. */
type Gathered = Record<'defaults' | 'stored' | 'result', unknown[]>;

export const ANY_ITEM = '*';
/** The fields by which a list tells its kinds of record apart. */
const KIND_FIELDS = ['type', 'kind'];

const mapEach = (
  { defaults, stored, result }: Gathered,
  map: (values: unknown[]) => unknown[],
): Gathered => ({
  defaults: map(defaults),
  stored: map(stored),
  result: map(result),
});

const hasKey = (key: string) => (record: Fields) => Object.hasOwn(record, key);

/** A potion is no sword with a renamed field, so the samples speak only for records of their own kinds. */
function ofSampledKinds(records: Fields[], samples: Fields[]): Fields[] {
  const field = KIND_FIELDS.find((key) => samples.every((sample) => typeof sample[key] === 'string'));
  if (field === undefined) return records;
  const kinds = new Set(samples.map((sample) => sample[field]));
  return records.filter((record) => !Object.hasOwn(record, field) || kinds.has(record[field]));
}

/** A list may hold records of many shapes, so a sample speaks only for a list that has a record of its name. */
function holdsASample(stored: Fields[], samples: Fields[]): boolean {
  const namesOf = (sample: Fields): string[] =>
    typeof sample.id === 'string'
      ? ['id']
      : Object.keys(sample).filter((key) => typeof sample[key] === 'string');
  const isSample = (record: Fields, sample: Fields): boolean =>
    namesOf(sample).every((key) => !Object.hasOwn(record, key) || record[key] === sample[key]);
  return stored.some((record) => samples.some((sample) => isSample(record, sample)));
}

/** The fields that every record has and no sample has, if the samples have a new field that could be the new name. */
function renamedKeys(gathered: Gathered, isItem: boolean, types?: ValueTypes): string[] {
  const { defaults: samples, stored, result: records } = gathered as Record<keyof Gathered, Fields[]>;
  const [sample, first] = [samples[0], records[0]];
  if (!sample || !first) return [];
  // An object inside a record may be a table, such as a bag, whose keys come and go.
  if (!isItem && !Object.keys(sample).some((key) => stored.some(hasKey(key)))) return [];

  const isBlank = (record: Fields, key: string): boolean =>
    stored.length > 0 ? isUntouched(record[key], sample[key], types) : record[key] === undefined;
  const newKinds = Object.keys(sample)
    .filter((key) => samples.every(hasKey(key)) && !stored.some(hasKey(key)))
    .filter((key) => records.every((record) => isBlank(record, key)))
    .map((key) => kindOf(sample[key]));
  return Object.keys(first).filter((key) => {
    if (newKinds.length === 0 || samples.some(hasKey(key)) || !records.every(hasKey(key))) return false;
    const filled = records.find((record) => leavesNotIn([record[key]], [], types).size > 0);
    return !!filled && (newKinds.includes(kindOf(filled[key])) || newKinds.includes('empty'));
  });
}

/** The fields of records in lists that seem renamed with no migration, judged by the defaults' sample records. */
export function renamedInRecords(gathered: Gathered, types?: ValueTypes, path: string[] = []): string[][] {
  const items = mapEach(gathered, (values) => values.filter(Array.isArray).flat());
  const inLists = items.defaults.length > 0 ? renamedInRecords(items, types, [...path, ANY_ITEM]) : [];

  const samples = gathered.defaults.filter((value) => isRecord(value, types));
  if (samples.length === 0) return inLists;
  const isItem = path.at(-1) === ANY_ITEM;
  const records = mapEach(gathered, (values) => {
    const all = values.filter((value) => isRecord(value, types));
    return isItem ? ofSampledKinds(all, samples) : all;
  });
  if (isItem && !holdsASample(records.result as Fields[], samples)) return inLists;
  const renamed = path.includes(ANY_ITEM) ? renamedKeys(records, isItem, types) : [];
  const deeper = [...new Set(samples.flatMap(Object.keys))].flatMap((key) => {
    const fields = mapEach(records, (values) => values.map((record) => (record as Fields)[key]));
    return renamedInRecords(fields, types, [...path, key]);
  });
  return [...inLists, ...renamed.map((key) => [...path, key]), ...deeper];
}

/** The path to the first value that a path with `*` stands for. */
export function firstMatch(data: unknown, [step, ...rest]: string[]): string[] | undefined {
  if (data === undefined || step === undefined) return data === undefined ? undefined : [];
  for (const key of step === ANY_ITEM && Array.isArray(data) ? Object.keys(data) : [step]) {
    const found = firstMatch(Object(data)[key], rest);
    if (found) return [key, ...found];
  }
  return undefined;
}

/** Lists whose records are told apart by their ids. */
import { type RecordId, recordIds } from '@savekit/core';
import type { Place } from './place';
import { ABSENT, type Entries, isPrimitive, type Sides } from './values';

export interface RecordList {
  cells: unknown[];
  /** The id in each cell. An empty cell has none. */
  ids: (RecordId | undefined)[];
  records: Entries;
}

/** Undefined unless the lists hold records, and every one has an id of its own. */
export function readRecords(lists: unknown[][], { path, schema }: Place): RecordList[] | undefined {
  if (lists.every((list) => list.every(isPrimitive))) return undefined;
  return recordIds(lists, path, schema.ids)?.map((ids, side) => {
    const cells = lists[side] as unknown[];
    const records: Entries = new Map();
    ids.forEach((id, index) => {
      if (id !== undefined) records.set(id, cells[index]);
    });
    return { cells, ids, records };
  });
}

function hasEmptyCells({ cells, records }: RecordList): boolean {
  return records.size < cells.length;
}

/** Puts the merged records in order. Undefined if the two sides' moves contradict each other. */
export function arrange(records: Entries, lists: Sides<RecordList>, place: Place): unknown[] | undefined {
  const { base, local, cloud } = lists;
  const isGrid = [base, local, cloud].some(hasEmptyCells);
  const layout = isGrid ? mergeCells(lists) : mergeOrder(records, lists).map((id) => ({ id }));
  return layout && fill(layout, records, place);
}

/** Holds the record with this id, or else the value that marks it as empty. */
interface Cell {
  id: RecordId | undefined;
  empty?: unknown;
}

function cellsOf({ cells, ids }: RecordList): Cell[] {
  return ids.map((id, index) => (id === undefined ? { id, empty: cells[index] } : { id }));
}

/** Undefined unless each record gets exactly one cell and keeps its id, which may be its position. */
function fill(layout: Cell[], records: Entries, { path, schema }: Place): unknown[] | undefined {
  const list = layout.map(({ id, empty }) => (id === undefined ? empty : records.get(id)));
  const ids = recordIds([list], path, schema.ids)?.[0];
  const isWhole =
    ids?.every((id, index) => id === layout[index]?.id) &&
    layout.filter(({ id }) => id !== undefined).length === records.size;
  return isWhole ? list : undefined;
}

/** In a grid the place counts, so each cell comes from the side that changed it. */
function mergeCells(lists: Sides<RecordList>): Cell[] | undefined {
  const [base, local, cloud] = [lists.base, lists.local, lists.cloud].map(cellsOf) as [
    Cell[],
    Cell[],
    Cell[],
  ];
  const isSame = (a?: Cell, b?: Cell): boolean =>
    !a === !b && a?.id === b?.id && Object.is(a?.empty, b?.empty);
  const layout: Cell[] = [];
  for (let index = 0; index < Math.max(local.length, cloud.length); index++) {
    const isLocalSame = isSame(base[index], local[index]);
    if (!isLocalSame && !isSame(base[index], cloud[index]) && !isSame(local[index], cloud[index]))
      return undefined;
    const cell = isLocalSame ? cloud[index] : local[index];
    if (cell && layout.length < index) return undefined;
    if (cell) layout.push(cell);
  }
  return layout;
}

/** The order of the side that sorted, this device's if both did, with the other side's new records beside their neighbours. */
function mergeOrder(records: Entries, { base, local, cloud }: Sides<RecordList>): RecordId[] {
  const [leader, follower] = isReordered(local, base) ? [local, cloud] : [cloud, local];
  const survivors = ({ ids }: RecordList): RecordId[] => (ids as RecordId[]).filter((id) => records.has(id));

  const insertedAfter = new Map<RecordId | undefined, RecordId[]>();
  let previous: RecordId | undefined;
  let inserted: RecordId[] = [];
  for (const id of survivors(follower)) {
    if (leader.records.has(id)) {
      if (inserted.length > 0) insertedAfter.set(previous, inserted);
      inserted = [];
      previous = id;
    } else inserted.push(id);
  }

  const order = insertedAfter.get(undefined) ?? [];
  for (const id of survivors(leader)) {
    order.push(id);
    for (const next of insertedAfter.get(id) ?? []) order.push(next);
  }
  // What the follower added at its end stays at the end.
  return order.concat(inserted);
}

function isReordered(list: RecordList, base: RecordList): boolean {
  const before = base.ids.filter((id) => list.records.has(id));
  return list.ids.filter((id) => base.records.has(id)).some((id, index) => id !== before[index]);
}

export function emptyList(cells: unknown[]): RecordList | undefined {
  return cells.every(isPrimitive)
    ? { cells, ids: cells.map(() => undefined), records: new Map() }
    : undefined;
}

/** The list with these records in it. Those that come back go at the end. */
export function relist(list: RecordList, records: Entries, place: Place): unknown {
  const layout: Cell[] = cellsOf(list).filter(({ id }) => id === undefined || records.has(id));
  const keepsCells = layout.length === list.cells.length && records.size === list.records.size;
  if (hasEmptyCells(list) && !keepsCells) return ABSENT;
  records.forEach((_, id) => {
    if (!list.records.has(id)) layout.push({ id: id as RecordId });
  });
  return fill(layout, records, place) ?? ABSENT;
}

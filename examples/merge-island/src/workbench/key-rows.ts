import {
  DEFAULT_SLOT,
  entryBytes,
  inspectSlot,
  type KeyReport,
  type KV,
  SAVE_KEY_PREFIX,
} from '@savekit/core';
import islandSave, { OLD_SAVE_KEY } from '../save';

/** How every key of the game's save starts. */
export const SLOT_PREFIX = `${SAVE_KEY_PREFIX}${islandSave.name}:${DEFAULT_SLOT}:`;
/** What the mocks call their filler too. */
export const FILLER_PREFIX = 'other-program:';

/** In the order of the table. */
const ROLES: Record<KeyReport['role'] | 'filler' | 'old', string> = {
  filler: 'filler',
  head: 'save',
  base: 'base',
  restore_point: 'restore point',
  attachment: 'cloud record',
  old: 'old save',
  other: 'other',
};

export interface KeyRow {
  /** All the filler is one row. */
  keys: string[];
  name: string;
  role: string;
  isDamaged: boolean;
  bytes: number;
}

export const inspectSave = (storage: KV) => inspectSlot(storage, islandSave.name, DEFAULT_SLOT);

export function keyRows(storage: KV): KeyRow[] {
  const reports = new Map(inspectSave(storage).keys.map((report) => [report.key, report]));
  const rows = new Map<string, KeyRow>();
  for (const key of storage.keys().sort()) {
    const isFiller = key.startsWith(FILLER_PREFIX);
    const name = isFiller ? `${FILLER_PREFIX}*` : key.replace(SLOT_PREFIX, '');
    const report = reports.get(key);
    const role = ROLES[report?.role ?? (isFiller ? 'filler' : key === OLD_SAVE_KEY ? 'old' : 'other')];
    const row = rows.get(name) ?? { keys: [], name, role, isDamaged: report?.state === 'damaged', bytes: 0 };
    row.keys.push(key);
    row.bytes += entryBytes(key, storage.get(key) ?? '');
    rows.set(name, row);
  }
  const rank = ({ role }: KeyRow) => Object.values(ROLES).indexOf(role);
  return [...rows.values()].sort((a, b) => rank(a) - rank(b));
}

import type { KV } from '@savekit/core';
import { keyRows } from './key-rows';

function formatBytes(bytes: number): string {
  if (bytes < 10_000) return `${bytes} B`;
  return bytes < 1_000_000 ? `${Math.round(bytes / 1024)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

/** Returns a function that brings the table up to date, and says whether any key had changed. */
export function keyTable(body: HTMLTableSectionElement, total: HTMLElement): (storage: KV) => boolean {
  let shown = new Map<string, string | null>();
  return (storage) => {
    const stored = new Map(storage.keys().map((key) => [key, storage.get(key)]));
    const isNew = (key: string) => shown.get(key) !== stored.get(key);
    if (stored.size === shown.size && ![...stored.keys()].some(isNew)) return false;

    const rows = keyRows(storage);
    body.replaceChildren();
    for (const { keys, name, role, isDamaged, bytes } of rows) {
      const row = body.insertRow();
      row.classList.toggle('written', keys.some(isNew));
      row.classList.toggle('bad', isDamaged);
      for (const text of [name, isDamaged ? `${role}, damaged` : role, formatBytes(bytes)])
        row.insertCell().textContent = text;
    }
    total.textContent = `${stored.size} keys, ${formatBytes(rows.reduce((sum, row) => sum + row.bytes, 0))}`;
    shown = stored;
    return true;
  };
}

import { browserHost } from '@savekit/browser';
import { memoryBackend, syncSave } from '@savekit/cloud';
import { defineSave, openSave, previewPoint, type Save } from '@savekit/core';

const island = defineSave({ name: 'island', version: 1, defaults: () => ({ gold: 0, diary: '' }) });

export let save: Save<ReturnType<typeof island.defaults>>;

/** The origin of the save, or the reason why it did not open. */
export function open(): string {
  const opened = openSave(browserHost(), island, { autosaveMs: 50 });
  if (!opened.ok) return opened.reason;
  save = opened.save;
  save.on('problem', () => {});
  return opened.origin;
}

function edit(gold: number): boolean {
  save.data.gold = gold;
  return save.flush().ok;
}

export const moves = {
  'writes a new base'(gold: number): boolean {
    save.data.diary = `${gold} `.repeat(5000);
    return edit(gold);
  },
  'flushes twice': (gold: number): boolean => edit(gold - 1) && edit(gold),
  async syncs(gold: number): Promise<boolean> {
    const isStored = edit(gold);
    await syncSave(save, { backend: memoryBackend(), account: 'ann', everyMs: 0 }).now();
    return isStored;
  },
};

/** A long task: the page takes in no other tab's writes meanwhile. */
export function busyUntil(time: number): void {
  while (Date.now() < time);
}

export const goldInPoints = (): number[] =>
  save.restorePoints().flatMap(({ id }) => {
    const preview = previewPoint(save, id);
    return preview.ok ? [preview.data.gold] : [];
  });

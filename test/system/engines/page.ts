import { browserHost } from '@savekit/browser';
import {
  defineSave,
  exportCode,
  type Host,
  openSave,
  type Save,
  type WebStorage,
  withQuota,
} from '@savekit/core';
import { autoHost } from '@savekit/hosts';
import { checkDevice, mockWindow, mockWx, runHostContract } from '@savekit/testing';

declare const document: { hidden: boolean; addEventListener(type: string, listener: () => void): void };

export { autoHost, browserHost, checkDevice, exportCode, mockWindow, mockWx, runHostContract, withQuota };

const island = defineSave({ name: 'island', version: 1, defaults: () => ({ gold: 0, diary: '' }) });

export let save: Save<ReturnType<typeof island.defaults>>;

/** The origin of the save, or the reason why it did not open. */
export function open(autosaveMs = 0, host: Host = browserHost()): string {
  const opened = openSave(host, island, { autosaveMs });
  if (!opened.ok) return opened.reason;
  save = opened.save;
  return opened.origin;
}

/** True if the gold was stored. */
export function earn(gold: number): boolean {
  save.data.gold += gold;
  return save.flush().ok;
}

/** A hide handler of the game's own, registered after the save's. */
export function earnOnHide(gold: number): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) save.data.gold += gold;
  });
}

/** One launch that needs no driver: what it found, and whether it could save. */
export function visit(): string {
  const diary = '珊瑚礁🏠'.repeat(50_000);
  const found = [open(), save.data.diary === diary ? diary.length : 0];
  save.data.diary = diary;
  return [...found, earn(1)].join();
}

/** Takes every last unit of the storage with one key, and gives the length of its value. */
export function fill(storage: WebStorage, key: string): number {
  // Large writes are slow, so the search starts just above what the stated quota leaves.
  let length = 5_242_880 + 3 - key.length;
  for (let index = 0; index < storage.length; index++) {
    const other = storage.key(index) as string;
    length -= (other + storage.getItem(other)).length;
  }
  for (; length >= 0; length--) {
    try {
      storage.setItem(key, '岛'.repeat(length));
      break;
    } catch {
      // Too long by at least one.
    }
  }
  return length;
}

import { attempt } from '../kv/attempt';
import type { Problem, Save } from '../save/types';

// Code that was written for `localStorage` may read a key at launch, and from then on write it from its own copy.
// After a download, such a write would erase the other device's progress.

export interface OutdatedKeys {
  noteRead(key: string, text: string | null): void;
  /** Call it just before the key goes from `stored` to `text`. */
  noteWrite(key: string, stored: string | null, text: string | null): void;
  takeProblems(): Problem[];
}

export function watchOutdatedKeys(save: Save, field: string): OutdatedKeys {
  /** What the game takes each key that it has read to hold. */
  const known = new Map<string, string | null>();
  const problems: Problem[] = [];
  let wasReplaced = false;
  save.on('replaced', () => {
    wasReplaced = true;
  });

  function keepReplacement(key: string): void {
    const { addon } = save;
    wasReplaced = false;
    const path = `${field}.${key}`;
    const message = `the game wrote "${path}" without reading it again after the data was replaced, so that value was overwritten: read the keys again on "replaced"`;
    // A new game, a code or a restore point that has not been played is no only copy.
    const replaced = addon.lineage().changed ? attempt(addon.snapshot) : undefined;
    const report = (): void => void problems.push({ reason: 'stale_reference', path, message });
    if (!replaced || addon.keep('conflict', replaced)) {
      report();
      return;
    }
    // Inside `once` nothing else can be stored or reported, so both wait for its flush.
    const stopWaiting = addon.on('stored', () => {
      stopWaiting();
      report();
      addon.keep('conflict', replaced);
    });
  }

  return {
    noteRead: (key, text) => void known.set(key, text),
    noteWrite(key, stored, text) {
      if (!known.has(key)) return;
      if (wasReplaced && stored !== known.get(key) && stored !== text) keepReplacement(key);
      known.set(key, text);
    },
    takeProblems: () => problems.splice(0),
  };
}

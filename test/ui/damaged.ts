import { defineSave, openSave } from '@savekit/core';

export const island = defineSave({ name: 'island', version: 1, defaults: () => ({ level: 1, gold: 0 }) });

/** Plays to each level in turn, with a reset between, so that all but the last are restore points. */
export function playLevels(host, levels, definition = island) {
  const { save } = openSave(host, definition, { autosaveMs: 0 });
  levels.forEach((level, index) => {
    if (index) save.reset();
    save.data.level = level;
    save.flush();
  });
  save.close();
}

export const isHead = (key) => /^savekit:.*:h\d$/.test(key);

export function damageHeads(entries) {
  for (const [key, text] of entries) if (isHead(key)) entries.set(key, text.slice(0, -2));
}

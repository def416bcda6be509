import type { Host } from '@savekit/core';
import type { Dialogs, Message } from './dialogs/dialogs';
import { findDialogs } from './dialogs/find';
import { listFigures, withTime } from './summary';
import { type Language, type Words, wordsFor } from './words';

/** How the dialogs speak and look. */
export interface ScreenOptions<Data extends object = object> {
  /** A save in the game's own words, such as "Level 12, 800 gold". Default: a few of its numbers, by field name. */
  describe?(data: Data): string;
  /** Default: Chinese, unless the host names another language for the player. */
  language?: Language;
  /** Texts to show in place of the built-in ones. */
  words?: Partial<Words>;
  /** Default: the host's own. */
  dialogs?: Dialogs;
}

/** The dialogs and the words of one flow. */
export interface Screen<Data extends object> {
  dialogs: Dialogs;
  words: Words;
  tell(message: Message): Promise<unknown>;
  confirm(message: Message, action: string): Promise<boolean>;
  /** What a save holds. `other` is a save that the player has to tell it from. */
  describe(data: Data, other?: Data): string;
  /** What a save holds and when it was saved, on one line. */
  summarise(data: Data, savedAt: number): string;
}

function playerLanguage(dialogs: Dialogs): string | undefined {
  try {
    return dialogs.language?.();
  } catch {
    return undefined;
  }
}

export function createScreen<Data extends object>(options: ScreenOptions<Data>, host?: Host): Screen<Data> {
  const dialogs = options.dialogs ?? findDialogs(host);
  const words = { ...wordsFor(options.language ?? playerLanguage(dialogs)), ...options.words };

  function describe(data: Data, other?: Data): string {
    try {
      if (options.describe) return String(options.describe(data));
    } catch {
      // An odd save that the game cannot describe may be the very one that the player needs.
    }
    return listFigures(data, other, words);
  }

  return {
    dialogs,
    words,
    tell: (message) => dialogs.ask({ ...message, choices: [] }, words),
    confirm: async (message, action) =>
      (await dialogs.ask({ ...message, choices: [action], cancel: words.back }, words)) === 0,
    describe,
    summarise: (data, savedAt) => withTime(describe(data), savedAt),
  };
}

import type { Words } from '../words';

/** A dialog's title and text. Both are plain text, never markup. */
export interface Message {
  title: string;
  text: string;
}

/** What the player is asked. */
export interface Question extends Message {
  /** None for a notice, and one for a yes-or-no question. */
  choices: string[];
  /** The label of the way out. Absent when the player has to choose. */
  cancel?: string;
}

/** A code for the player to copy. */
export interface CodeToCopy extends Message {
  code: string;
}

/** Draws the flows. A game with a look of its own gives its own. Each call rejects if nothing could be shown. */
export interface Dialogs {
  /** The index of the choice, or undefined if the player made none. */
  ask(question: Question, words: Words): Promise<number | undefined>;
  /** What the player pasted, or undefined if the player went back. */
  readCode(message: Message, words: Words): Promise<string | undefined>;
  giveCode(message: CodeToCopy, words: Words): Promise<void>;
  /** Restarts the game in its newest build. Resolves only if that could not be done. */
  update?(): Promise<void>;
  /** The player's language tag, such as `zh_CN`. */
  language?(): string | undefined;
}

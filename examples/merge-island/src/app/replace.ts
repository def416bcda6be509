import type { ReplaceOptions } from '@savekit/core';
import type { Dialog } from '../ui/dialog';
import type { Reason, Words } from '../words';
import { type DatedIsland, portrait } from './portrait';
import type { Screen } from './session';

export type Attempt = { ok: true } | { ok: false; reason: Reason };

export interface Replacement {
  title: string;
  /** What becomes of the island that is given up. */
  text: string;
  /** The label of the button that goes ahead. */
  verb: string;
  /** Undefined for a save that does not open. */
  from: DatedIsland | undefined;
  to: DatedIsland;
  /** Default: "Now" and "After". */
  labels?: [from: string, to: string];
}

export function replacementDialog(
  words: Words,
  { title, text, verb, from, to, labels = [words.now, words.after] }: Replacement,
  confirm: () => void,
  back: () => void,
): Dialog {
  return {
    title,
    text,
    choices: [
      from ? portrait(words, labels[0], from) : { label: labels[0], details: [words.unreadable] },
      portrait(words, labels[1], to),
      { label: verb, tone: 'danger', pick: confirm },
      { label: words.cancel, pick: back },
    ],
    dismiss: back,
  };
}

export function showRefusal({ stage, words }: Screen, text: string, back: () => void): void {
  stage.show(() => ({
    title: words().unchanged,
    text,
    choices: [{ label: words().ok, pick: back }],
    dismiss: back,
  }));
}

/** Shows both islands and asks. Asks again if there is no room to keep the old one. */
export function askToReplace(
  screen: Screen,
  replacement: Replacement,
  replace: (options: ReplaceOptions) => Attempt | Promise<Attempt>,
  back: () => void,
): void {
  const { stage, words } = screen;

  function ask(question: Replacement, discard: boolean): void {
    async function confirm(): Promise<void> {
      stage.show(() => ({ title: question.title, text: words().working, choices: [] }));
      const attempt = await replace({ discard });
      if (attempt.ok) return;
      if (attempt.reason !== 'full' || discard) showRefusal(screen, words().why[attempt.reason], back);
      else ask({ ...question, text: words().noRoomToKeep, verb: words().replaceAnyway }, true);
    }
    stage.show(() => replacementDialog(words(), question, confirm, back));
  }

  ask(replacement, false);
}

import { type FailedOpen, previewCode, type Save } from '@savekit/core';
import type { PrivacyRequest } from '../platform/platform';
import type { GameState } from '../rules/state';
import type { DatedIsland } from './portrait';
import { showRefusal } from './replace';
import type { Screen } from './session';

export async function offer({ stage, words }: Screen, text: string): Promise<void> {
  const copied = await stage.platform.offerText(text, words());
  if (copied !== undefined) stage.toast(copied ? words().copied : words().noClipboard);
}

/** Takes a code from the player, and reads it without changing anything. */
export async function askForCode(
  screen: Screen,
  target: Save<GameState> | FailedOpen<GameState>,
  choose: (code: string, island: DatedIsland) => void,
  back: () => void,
): Promise<void> {
  const words = screen.words();
  const code = await screen.stage.platform.askForText(words);
  if (code === undefined) return;
  if (code === null) return screen.stage.toast(words.noClipboard);
  const preview = previewCode(target, code);
  if (preview.ok) choose(code, { data: preview.data, savedAt: preview.madeAt });
  // A code that fails says nothing about the player's save, so it has words of its own.
  else
    showRefusal(screen, preview.reason === 'damaged' ? words.alteredCode : words.why[preview.reason], back);
}

/** The host holds the clipboard call back until the player has answered. */
export function askForConsent({ stage, words }: Screen, request: PrivacyRequest): void {
  const answer = (agrees: boolean) => () => {
    close();
    request.answer(agrees);
  };
  const close = stage.interrupt(() => ({
    title: words().privacyTitle,
    text: words().privacyText,
    choices: [
      { label: words().agree, tone: 'go', pick: answer(true) },
      { label: words().decline, pick: answer(false) },
      { label: words().readPolicy, pick: request.openPolicy },
    ],
  }));
}

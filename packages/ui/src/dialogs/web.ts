import type { Dialogs } from './dialogs';
import { type Button, showModal } from './web-modal';

/** How long a reload may take before the player is told that it did not happen. */
const RELOAD_WAIT_MS = 8000;

const closing = <Result>(label: string, result?: Result): Button<Result> => ({
  label,
  press: (close) => close(result),
});

async function copy(page: Document, textBox: HTMLTextAreaElement): Promise<boolean> {
  textBox.select();
  try {
    await (page.defaultView as Window).navigator.clipboard.writeText(textBox.value);
    return true;
  } catch {
    // The clipboard is missing over plain HTTP, and refused in many frames.
    return page.execCommand('copy');
  }
}

/** Dialogs drawn over a web page. `pageDocument` is the page's `document`. */
export function webDialogs(pageDocument: object = document): Dialogs {
  const page = pageDocument as Document;
  return {
    ask({ title, text, choices, cancel }, words) {
      const isYesOrNo = choices.length === 1 && cancel !== undefined;
      const buttons = choices.map((label, index) => closing(label, index));
      // A question that has a way out favours none of its choices, and Enter alone agrees to nothing.
      if (buttons[0] && (isYesOrNo || cancel === undefined)) buttons[0].look = 'primary';
      if (!choices.length) buttons.push({ ...closing<number>(words.ok), look: 'primary' });
      else if (cancel !== undefined)
        buttons.push({ ...closing<number>(cancel), look: 'quiet', isFocused: isYesOrNo });
      const closesOnEscape = !choices.length || cancel !== undefined;
      return showModal(page, { title, text, languageTag: words.languageTag, buttons, closesOnEscape });
    },
    readCode: (message, words) =>
      showModal<string>(page, {
        ...message,
        languageTag: words.languageTag,
        textBox: { label: words.pasteHere, value: '', isReadOnly: false },
        buttons: [
          { label: words.next, look: 'primary', press: (close, { textBox }) => close(textBox.value) },
          { ...closing<string>(words.back), look: 'quiet' },
        ],
        closesOnEscape: true,
      }),
    giveCode: ({ title, text, code }, words) =>
      showModal<void>(page, {
        title,
        text,
        languageTag: words.languageTag,
        textBox: { label: title, value: code, isReadOnly: true },
        buttons: [
          {
            label: words.copy,
            look: 'primary',
            async press(_, { textBox, status }) {
              status.textContent = (await copy(page, textBox)) ? words.copied : words.copyByHand;
            },
          },
          { ...closing<void>(words.back), look: 'quiet' },
        ],
        closesOnEscape: true,
      }),
    update() {
      page.location.reload();
      return new Promise((resolve) => setTimeout(resolve, RELOAD_WAIT_MS));
    },
    language: () => page.defaultView?.navigator.language,
  };
}

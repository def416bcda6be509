import type { Host } from '@savekit/core';
import { checkDevice } from '@savekit/testing';
import { languageOf } from '../words';
import type { Key, Platform, PointerPhase } from './platform';

const PHASES: [type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel', PointerPhase][] = [
  ['pointerdown', 'down'],
  ['pointermove', 'move'],
  ['pointerup', 'up'],
  ['pointercancel', 'cancel'],
];

const KEYS: Record<string, Key> = {
  Tab: 'next',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Enter: 'press',
  ' ': 'press',
  Escape: 'escape',
};

/** A modal box with a text in it. Resolves to the text when confirmed. */
function textBox(title: string, confirm: string, cancel: string, text?: string): Promise<string | undefined> {
  const dialog = document.createElement('dialog');
  const form = dialog.appendChild(Object.assign(document.createElement('form'), { method: 'dialog' }));
  const field = Object.assign(document.createElement('textarea'), {
    value: text ?? '',
    readOnly: text !== undefined,
    rows: 7,
    ariaLabel: title,
  });
  form.append(
    Object.assign(document.createElement('h2'), { textContent: title }),
    field,
    Object.assign(document.createElement('button'), { textContent: confirm, value: 'confirm' }),
    Object.assign(document.createElement('button'), { textContent: cancel }),
  );
  document.body.append(dialog);
  dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === 'confirm' ? field.value : undefined);
    };
  });
}

export function webPlatform(canvas: HTMLCanvasElement, host: Host): Platform {
  return {
    host,
    canvas,
    language: languageOf(navigator.language),
    size: () => ({
      width: canvas.clientWidth,
      height: canvas.clientHeight,
      pixelRatio: devicePixelRatio,
      insetTop: 0,
      insetBottom: 0,
    }),
    onPointer(listener) {
      const listening = new AbortController();
      for (const [type, phase] of PHASES) {
        const forward = (event: PointerEvent) => {
          if (!event.isPrimary || event.button > 0) return;
          if (phase === 'down') canvas.setPointerCapture(event.pointerId);
          listener(phase, { x: event.offsetX, y: event.offsetY });
        };
        canvas.addEventListener(type, forward, { signal: listening.signal });
      }
      return () => listening.abort();
    },
    onKey(listener) {
      function forward(event: KeyboardEvent): void {
        const key = event.key === 'Tab' && event.shiftKey ? 'previous' : KEYS[event.key];
        if (!key || event.altKey || event.ctrlKey || event.metaKey) return;
        // A key that is held down must not also press the next dialog's button.
        if ((key === 'press' && event.repeat) || listener(key)) event.preventDefault();
      }
      canvas.addEventListener('keydown', forward);
      return () => canvas.removeEventListener('keydown', forward);
    },
    async offerText(text, words) {
      if ((await textBox(words.keepCode, words.copy, words.cancel, text)) === undefined) return undefined;
      try {
        await navigator.clipboard.writeText(text);
        return true;
      } catch {
        return false;
      }
    },
    askForText: (words) => textBox(words.pasteCode, words.ok, words.cancel),
    checkDevice: () => checkDevice(host),
  };
}

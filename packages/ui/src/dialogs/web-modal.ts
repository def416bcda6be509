import type { Message } from './dialogs';

export interface Button<Result> {
  label: string;
  look?: 'primary' | 'quiet';
  /** Gets the focus first, unless there is a text box. Default: the first button. */
  isFocused?: boolean;
  /** The dialog closes with the result once `close` is called. */
  press(close: (result: Result | undefined) => void, parts: Parts): void;
}

export interface Parts {
  textBox: HTMLTextAreaElement;
  /** What is written here is read out by a screen reader. */
  status: HTMLElement;
}

export interface Modal<Result> extends Message {
  languageTag: string;
  textBox?: { label: string; value: string; isReadOnly: boolean };
  buttons: Button<Result>[];
  closesOnEscape: boolean;
}

// Styles are set on each element, so that the game's style sheets do not reach in and no content security policy objects.
const BOX = 'all:revert;box-sizing:border-box;font:inherit;';
const STYLES = {
  cover: `${BOX}position:fixed;top:0;left:0;width:100%;height:100%;max-width:none;max-height:none;margin:0;border:0;
    padding:16px;display:flex;overflow:auto;z-index:2147483647;background:rgba(15,23,42,.72);color:#1e293b;
    color-scheme:light;text-align:start;font:16px/1.5 system-ui,sans-serif;touch-action:pan-y pinch-zoom`,
  panel: `${BOX}margin:auto;width:100%;max-width:420px;padding:24px;border-radius:14px;background:#fff;
    overflow-wrap:anywhere;box-shadow:0 12px 40px rgba(0,0,0,.35)`,
  title: `${BOX}margin:0 0 8px;font-size:20px;font-weight:700`,
  text: `${BOX}margin:0 0 16px;white-space:pre-line`,
  textBox: `${BOX}display:block;width:100%;height:104px;margin:0;padding:8px;border:1px solid #64748b;border-radius:8px;
    font-family:monospace;resize:none;word-break:break-all;user-select:text;-webkit-user-select:text`,
  status: `${BOX}margin:4px 0 0;min-height:24px`,
  button: `${BOX}display:block;width:100%;min-height:44px;margin:8px 0 0;padding:8px 14px;border-radius:8px;cursor:pointer;
    white-space:pre-line;outline-offset:2px;border:1px solid #64748b;background:#fff;color:#1e293b;`,
  primary: 'border-color:#1d4ed8;background:#1d4ed8;color:#fff;font-weight:600',
  quiet: 'border-color:transparent;color:#1d4ed8',
};

/** The second tap of a double tap, or a tap that was meant for the game, must not answer a question. */
const TAP_GUARD_MS = 350;
/** Events that a game listens for on the page, and may cancel. Releases go through, so that no key stays down. */
const KEPT_FROM_GAME = 'keydown keypress pointerdown mousedown click touchstart touchmove wheel paste'.split(
  ' ',
);

let dialogsShown = 0;

/** Tab stays inside the dialog, and the arrow keys move between its buttons. */
function moveFocus(event: KeyboardEvent, controls: HTMLElement[]): void {
  const current = controls.indexOf(event.target as HTMLElement);
  const arrows: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
  const isTyping = controls[current]?.tagName === 'TEXTAREA';
  const tabStep = event.shiftKey ? -1 : 1;
  const step = event.key === 'Tab' ? tabStep : !isTyping && arrows[event.key];
  if (!step) return;
  event.preventDefault();
  const from = current < 0 && step < 0 ? 0 : current;
  controls[(from + step + controls.length) % controls.length]?.focus();
}

/** Shows one modal dialog over the page, and gives the focus back when it closes. */
export function showModal<Result>(page: Document, modal: Modal<Result>): Promise<Result | undefined> {
  function add<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, style: string, text = '') {
    const element = parent.appendChild(page.createElement(tag));
    element.style.cssText = style;
    element.textContent = text;
    return element;
  }

  return new Promise((resolve) => {
    const focusedBefore = page.activeElement as HTMLElement | null;
    const id = `savekit-dialog-${++dialogsShown}`;
    // A script in the page's head runs before there is a body.
    const cover = add(page.body ?? page.documentElement, 'dialog', STYLES.cover);
    const panel = add(cover, 'div', STYLES.panel);
    add(panel, 'h2', STYLES.title, modal.title).id = `${id}-title`;
    add(panel, 'p', STYLES.text, modal.text).id = `${id}-text`;
    cover.lang = modal.languageTag;
    cover.tabIndex = -1;
    cover.setAttribute('role', 'alertdialog');
    cover.setAttribute('aria-modal', 'true');
    cover.setAttribute('aria-labelledby', `${id}-title`);
    cover.setAttribute('aria-describedby', `${id}-text`);

    const parts = {} as Parts;
    if (modal.textBox) {
      const { label, value, isReadOnly } = modal.textBox;
      parts.textBox = add(panel, 'textarea', STYLES.textBox);
      Object.assign(parts.textBox, { value, readOnly: isReadOnly, spellcheck: false, placeholder: label });
      parts.textBox.setAttribute('aria-label', label);
      parts.status = add(panel, 'p', STYLES.status);
      parts.status.setAttribute('role', 'status');
    }

    function close(result?: Result): void {
      if (!cover.parentNode) return;
      cover.remove();
      focusedBefore?.focus?.();
      resolve(result);
    }

    const buttons = modal.buttons.map(({ label, look, press }) => {
      const button = add(panel, 'button', STYLES.button + (look ? STYLES[look] : ''), label);
      button.type = 'button';
      button.addEventListener('click', () => press(close, parts));
      return button;
    });
    const controls = (parts.textBox ? [parts.textBox as HTMLElement] : []).concat(buttons);
    const focusedFirst =
      parts.textBox ?? buttons[modal.buttons.findIndex((one) => one.isFocused)] ?? buttons[0];

    panel.style.pointerEvents = 'none';
    setTimeout(() => panel.style.removeProperty('pointer-events'), TAP_GUARD_MS);
    for (const type of KEPT_FROM_GAME) cover.addEventListener(type, (event) => event.stopPropagation());
    cover.addEventListener('keydown', (event) => {
      // A key that is still held from the last dialog must not answer this one.
      const isHeld = event.repeat && (event.key === 'Enter' || event.key === ' ' || event.key === 'Escape');
      if (isHeld || event.key === 'Escape') event.preventDefault();
      if (!isHeld && event.key === 'Escape' && modal.closesOnEscape) close();
      moveFocus(event, controls);
    });
    // The browser may close the dialog itself, as on Android's Back button.
    cover.addEventListener('close', () => close());

    page.exitPointerLock?.();
    // Safari has `dialog` only from 15.4. Before that the cover and the keys above do the work.
    cover.showModal?.();
    focusedFirst?.focus();
  });
}

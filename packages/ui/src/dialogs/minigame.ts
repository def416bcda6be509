import type { Words } from '../words';
import type { Dialogs, Message, Question } from './dialogs';

interface Callbacks<Result> {
  success(result: Result): void;
  fail(error: unknown): void;
}

interface ModalOptions {
  title: string;
  content: string;
  confirmText: string;
  showCancel: boolean;
  cancelText?: string;
  editable?: boolean;
  placeholderText?: string;
}

interface ModalResult {
  confirm: boolean;
  content?: string;
}

interface UpdateManager {
  onCheckForUpdate(listener: (result: { hasUpdate: boolean }) => void): unknown;
  onUpdateReady(listener: () => void): unknown;
  onUpdateFailed(listener: () => void): unknown;
  applyUpdate(): unknown;
}

/** The calls that are used of `wx`, `tt` and hosts of the same shape. */
export interface MinigameDialogApi {
  showModal(options: ModalOptions & Callbacks<ModalResult>): unknown;
  showActionSheet?(options: { itemList: string[] } & Callbacks<{ tapIndex: number }>): unknown;
  getClipboardData?(options: Callbacks<{ data: string }>): unknown;
  setClipboardData?(options: { data: string } & Callbacks<unknown>): unknown;
  getUpdateManager?(): UpdateManager;
  getAppBaseInfo?(): object;
  getSystemInfoSync?(): object;
}

// Past either limit the host shows nothing at all.
const MOST_SHEET_ITEMS = 6;
const MOST_BUTTON_CHARS = 4;
/** The host checks for an update once, at launch, so a listener that came later may never be called. */
const UPDATE_WAIT_MS = 8000;

const errorText = (error: unknown): string => String(Object(error).errMsg ?? Object(error).message ?? error);

/** Undefined when the player closed the dialog, which hosts report as a failure. */
function show<Result>(open: (callbacks: Callbacks<Result>) => unknown): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    open({
      success: resolve,
      fail: (error) =>
        /fail:? cancel$/.test(errorText(error)) ? resolve(undefined) : reject(new Error(errorText(error))),
    });
  });
}

/** The first of the labels that fits a modal's button. */
const buttonLabel = (...labels: string[]): string =>
  labels.find((label) => label.length <= MOST_BUTTON_CHARS) ?? labels[0]?.slice(0, MOST_BUTTON_CHARS) ?? '';

/** Dialogs drawn by `wx.showModal` and `wx.showActionSheet`, or by `tt`'s. */
export function minigameDialogs(api: MinigameDialogApi): Dialogs {
  function modal(
    { title, text }: Message,
    confirm: string,
    cancel?: string,
    more?: Partial<ModalOptions>,
  ): Promise<ModalResult | undefined> {
    const buttons = { confirmText: buttonLabel(confirm), showCancel: cancel !== undefined };
    const cancelButton = cancel === undefined ? {} : { cancelText: buttonLabel(cancel) };
    return show((callbacks) =>
      api.showModal({ title, content: text, ...buttons, ...cancelButton, ...more, ...callbacks }),
    );
  }

  async function sheet(choices: string[], words: Words, first = 0): Promise<number | undefined> {
    const hasMore = choices.length - first > MOST_SHEET_ITEMS;
    const page = hasMore ? choices.slice(first, first + MOST_SHEET_ITEMS - 1) : choices.slice(first);
    const itemList = hasMore ? page.concat(words.more) : page;
    const tapped = await show<{ tapIndex: number }>((callbacks) =>
      api.showActionSheet?.({ itemList, ...callbacks }),
    );
    if (!tapped || itemList[tapped.tapIndex] === undefined) return undefined;
    return tapped.tapIndex < page.length
      ? first + tapped.tapIndex
      : sheet(choices, words, first + page.length);
  }

  /** For a host with no action sheet: one modal for each choice. */
  async function oneByOne({ title, choices }: Question, words: Words): Promise<number | undefined> {
    for (let index = 0; index < choices.length; index++) {
      const text = `${choices[index]} (${index + 1}/${choices.length})`;
      const other = index + 1 < choices.length ? buttonLabel(words.more, words.next) : words.back;
      if ((await modal({ title, text }, words.yes, other))?.confirm) return index;
    }
    return undefined;
  }

  async function ask(question: Question, words: Words): Promise<number | undefined> {
    const { choices, cancel } = question;
    const [only] = choices;
    if (only === undefined) return modal(question, words.ok).then(() => undefined);
    const back = cancel === undefined ? undefined : buttonLabel(cancel, words.back);
    if (choices.length === 1) {
      return (await modal(question, buttonLabel(only, words.yes), back))?.confirm ? 0 : undefined;
    }
    // A modal has two buttons and a sheet has no text, so the modal explains and the sheet then lists the choices.
    if (!(await modal(question, words.next, back))?.confirm) return undefined;
    return api.showActionSheet ? sheet(choices, words) : oneByOne(question, words);
  }

  async function readCode({ title, text }: Message, words: Words): Promise<string | undefined> {
    // A code is longer than a modal's text box may allow, so the clipboard comes first.
    if (api.getClipboardData) {
      const agreed = await modal({ title, text: `${text}\n${words.copyFirst}` }, words.next, words.back);
      if (!agreed?.confirm) return undefined;
      const copied = await show<{ data: string }>((callbacks) => api.getClipboardData?.(callbacks)).catch(
        // The clipboard is refused to a game that has not declared it.
        () => undefined,
      );
      if (copied?.data) return copied.data;
    }
    const typed = await modal({ title, text: '' }, words.next, words.back, {
      editable: true,
      placeholderText: words.pasteHere,
    });
    return typed?.confirm ? (typed.content ?? '') : undefined;
  }

  return {
    ask,
    readCode,
    async giveCode({ title, text, code }, words) {
      const isCopied = await new Promise<boolean>((resolve) => {
        if (!api.setClipboardData) resolve(false);
        api.setClipboardData?.({ data: code, success: () => resolve(true), fail: () => resolve(false) });
      }).catch(() => false);
      if (isCopied) await modal({ title, text: `${words.copied}\n${text}` }, words.ok);
      else await modal({ title: words.copyByHand, text: code }, words.ok, undefined, { editable: true });
    },
    update() {
      const manager = api.getUpdateManager?.();
      if (!manager) return Promise.resolve();
      return new Promise((resolve) => {
        let isWaiting = true;
        const timer = setTimeout(giveUp, UPDATE_WAIT_MS);
        function giveUp(): void {
          isWaiting = false;
          clearTimeout(timer);
          resolve();
        }
        manager.onCheckForUpdate(({ hasUpdate }) => hasUpdate || giveUp());
        manager.onUpdateFailed(giveUp);
        // Once the wait is over the player may be playing, and must not be restarted.
        manager.onUpdateReady(() => isWaiting && manager.applyUpdate());
      });
    },
    language() {
      const info: { language?: string } | undefined = api.getAppBaseInfo?.() ?? api.getSystemInfoSync?.();
      return info?.language;
    },
  };
}

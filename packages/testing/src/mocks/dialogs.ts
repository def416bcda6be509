interface Callbacks {
  success?(result: never): void;
  fail?(error: never): void;
}

interface ModalOptions extends Callbacks {
  title?: string;
  content?: string;
  confirmText?: string;
  cancelText?: string;
  showCancel?: boolean;
  editable?: boolean;
}

/** A dialog as the player sees it. */
export interface ShownDialog {
  kind: 'modal' | 'sheet';
  title: string;
  text: string;
  /** A modal's confirm button comes first. */
  buttons: string[];
  editable: boolean;
}

/** The player in front of the dialogs of a mock `wx` or `tt`. */
export interface MockPlayer {
  /** Waits for a dialog, and gives it unanswered. */
  see(): Promise<ShownDialog>;
  /** Waits for a dialog and taps a button. Rejects if it has none by that label. `typed` goes in an editable modal. */
  tap(label: string | RegExp, typed?: string): Promise<ShownDialog>;
  /** Waits for a dialog and closes it with no answer, as Android's Back button does. */
  dismiss(): Promise<ShownDialog>;
  /** Every dialog so far. */
  readonly shown: ShownDialog[];
  /** The error text of each call that the host refused, and showed nothing for. */
  readonly refused: string[];
  /** Null makes the clipboard fail, as it does for a game that has not declared it. Default: `''`. */
  clipboard: string | null;
  /** Default: `'zh_CN'`. */
  language: string;
  /** Whether a newer build is waiting. Default: false. */
  hasUpdate: boolean;
  /** How often the game restarted itself into a newer build. */
  readonly restarts: number;
}

// From both vendors' typings. Users report that WeChat also takes eight Latin letters, which is not relied on.
const MOST_BUTTON_CHARS = 4;
// From WeChat's typings.
const MOST_SHEET_ITEMS = 6;
// An assumption: the text box's limit is not documented, and this is the default of WeChat's other inputs.
const MOST_TYPED_CHARS = 140;

/** Gives a mock `wx` or `tt` its modals, action sheets, clipboard and update manager, with the real limits. */
export function mockDialogs(api: object): MockPlayer {
  let open: { dialog: ShownDialog; name: string; callbacks: Callbacks } | undefined;
  let waiting: (() => void)[] = [];

  const later = (call: () => unknown): void => void Promise.resolve().then(call);
  const succeed = (callbacks: Callbacks, result: object): void =>
    later(() => callbacks.success?.(result as never));
  const fail = (callbacks: Callbacks, errMsg: string): void =>
    later(() => callbacks.fail?.({ errMsg } as never));

  function show(name: string, callbacks: Callbacks, dialog: ShownDialog, fault: string | false): void {
    // What a host does with a second dialog is not documented, so a game must not depend on it.
    const refusal = fault || (open && 'another dialog is open');
    if (refusal) {
      player.refused.push(`${name}:fail ${refusal}`);
      fail(callbacks, `${name}:fail ${refusal}`);
      return;
    }
    open = { dialog, name, callbacks };
    player.shown.push(dialog);
    for (const wake of waiting) wake();
    waiting = [];
  }

  async function nextOpen(): Promise<NonNullable<typeof open>> {
    while (!open) await new Promise<void>((wake) => waiting.push(wake));
    return open;
  }

  const player = {
    shown: [] as ShownDialog[],
    refused: [] as string[],
    clipboard: '' as string | null,
    language: 'zh_CN',
    hasUpdate: false,
    restarts: 0,
    see: async () => (await nextOpen()).dialog,
    async tap(label: string | RegExp, typed = '') {
      const { dialog, callbacks } = await nextOpen();
      const index = dialog.buttons.findIndex((button) =>
        typeof label === 'string' ? button === label : label.test(button),
      );
      if (index < 0) throw new Error(`No button ${label} in ${JSON.stringify(dialog)}`);
      open = undefined;
      const content = dialog.editable ? typed.slice(0, MOST_TYPED_CHARS) : undefined;
      const isSheet = dialog.kind === 'sheet';
      succeed(
        callbacks,
        isSheet ? { tapIndex: index } : { confirm: index === 0, cancel: index === 1, content },
      );
      return dialog;
    },
    async dismiss() {
      const { dialog, name, callbacks } = await nextOpen();
      open = undefined;
      if (dialog.kind === 'sheet') fail(callbacks, `${name}:fail cancel`);
      else succeed(callbacks, { confirm: false, cancel: false });
      return dialog;
    },
  };

  Object.assign(api, {
    showModal(options: ModalOptions) {
      const {
        title = '',
        content = '',
        confirmText = '确定',
        cancelText = '取消',
        showCancel = true,
      } = options;
      const buttons = showCancel ? [confirmText, cancelText] : [confirmText];
      const tooLong = (name: string, label: string): string | false =>
        label.length > MOST_BUTTON_CHARS && `${name} length should not larger than 4 Chinese characters`;
      const dialog: ShownDialog = {
        kind: 'modal',
        title,
        text: content,
        buttons,
        editable: !!options.editable,
      };
      show(
        'showModal',
        options,
        dialog,
        tooLong('confirmText', confirmText) || tooLong('cancelText', cancelText),
      );
    },
    showActionSheet(options: Callbacks & { itemList: string[] }) {
      const buttons = options.itemList.slice();
      const fits = buttons.length >= 1 && buttons.length <= MOST_SHEET_ITEMS;
      const dialog: ShownDialog = { kind: 'sheet', title: '', text: '', buttons, editable: false };
      show('showActionSheet', options, dialog, !fits && 'parameter error: itemList should have 1 to 6 items');
    },
    getClipboardData(options: Callbacks) {
      if (player.clipboard === null) fail(options, 'getClipboardData:fail api scope is not declared');
      else succeed(options, { data: player.clipboard });
    },
    setClipboardData(options: Callbacks & { data: string }) {
      if (player.clipboard === null) return fail(options, 'setClipboardData:fail api scope is not declared');
      player.clipboard = options.data;
      succeed(options, {});
    },
    getAppBaseInfo: () => ({ language: player.language }),
    getUpdateManager: () => ({
      onCheckForUpdate: (listener: (result: object) => void) =>
        later(() => listener({ hasUpdate: player.hasUpdate })),
      onUpdateReady: (listener: () => void) => later(() => player.hasUpdate && listener()),
      onUpdateFailed() {},
      applyUpdate: () => player.restarts++,
    }),
  });
  return player;
}

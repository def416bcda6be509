import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SaveKey } from '../../src/console/replies';
import { words } from '../words';
import { Failure } from './failure';

/** What an action did, in the operator's words. */
export interface Outcome {
  message: string;
  /** Rolling back to this version undoes the action. */
  undo?: SaveKey & { version: number };
}

interface Props {
  title: string;
  text: string;
  confirm: string;
  act(note?: string): Promise<Outcome>;
  onClose(outcome?: Outcome): void;
  children?: ComponentChildren;
}

/** Every change is confirmed here, with a note for the audit log. A failure leaves the form as it was. */
export function ActionDialog({ title, text, confirm, act, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [note, setNote] = useState('');
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<Error>();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function submit(event: Event): void {
    event.preventDefault();
    setBusy(true);
    act(note.trim() || undefined).then(onClose, (failure: Error) => {
      setError(failure);
      setBusy(false);
    });
  }

  return (
    <dialog ref={dialog} aria-label={title} onClose={() => onClose()}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        <p class="dim">{text}</p>
        {children}
        <label>
          {words.note}
          <input maxLength={500} value={note} onInput={(event) => setNote(event.currentTarget.value)} />
        </label>
        <Failure error={error} />
        <div class="row">
          <button type="button" onClick={() => onClose()}>
            {words.cancel}
          </button>
          <button type="submit" class="primary" disabled={isBusy}>
            {confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}

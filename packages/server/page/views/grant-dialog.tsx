import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GrantReply, Version } from '../../src/console/replies';
import { ApiError, post } from '../api';
import { loadCopy } from '../copies';
import { useLoaded } from '../use-loaded';
import { words } from '../words';
import { ActionDialog, type Outcome } from './dialog';

const MAX_SUGGESTIONS = 500;

interface Line {
  path: string;
  amount: string;
}

/** The numbers that plain objects lead to, shallow ones first. */
function numbersIn(data: object): Map<string, number> {
  const numbers = new Map<string, number>();
  const queue: [prefix: string, value: object][] = [['', data]];
  for (const [prefix, object] of queue) {
    for (const [name, value] of Object.entries(object)) {
      if (numbers.size === MAX_SUGGESTIONS) return numbers;
      if (typeof value === 'number') numbers.set(prefix + name, value);
      else if (value && Object.getPrototypeOf(value) === Object.prototype)
        queue.push([`${prefix}${name}.`, value]);
    }
  }
  return numbers;
}

/** Throws what the operator has to correct. */
function grantOf(lines: Line[], payloadText: string): { add?: Record<string, number>; payload?: unknown } {
  const amounts = lines
    .filter(({ path, amount }) => path.trim() || amount)
    .map(({ path, amount }) => [path.trim(), Number(amount)] as const);
  const isEmpty = amounts.length === 0 && !payloadText.trim();
  if (isEmpty || amounts.some(([path, amount]) => !path || !amount)) throw new Error(words.emptyGrant);
  if (new Map(amounts).size < amounts.length) throw new Error(words.repeatedField);
  const add = amounts.length > 0 ? Object.fromEntries(amounts) : undefined;
  try {
    return { add, payload: payloadText.trim() ? JSON.parse(payloadText) : undefined };
  } catch {
    throw new Error(words.badPayload);
  }
}

export function GrantDialog({
  latest,
  onClose,
}: {
  latest: Version;
  onClose(outcome?: Outcome): void;
}): JSX.Element {
  const { player, name, slot } = latest;
  const [id, setId] = useState('');
  const [lines, setLines] = useState<Line[]>([{ path: '', amount: '' }]);
  const [payload, setPayload] = useState('');
  /** Undefined until the server has refused a path. */
  const [force, setForce] = useState<boolean>();
  const numbers = useLoaded(async () => {
    const { contents } = await loadCopy(latest);
    return numbersIn(contents.ok ? contents.snapshot.data : {});
  }, []).value;

  async function send(note?: string): Promise<Outcome> {
    const grant = { id: id.trim(), ...grantOf(lines, payload) };
    const { created } = await post<GrantReply>('grant', { player, name, slot, ...grant, force, note }).catch(
      (error) => {
        if (error instanceof ApiError && error.reason === 'not_a_number') setForce(false);
        throw error;
      },
    );
    return { message: (created ? words.granted : words.grantExists)(grant.id) };
  }

  const edit = (at: number, change: Partial<Line>): void =>
    setLines((old) => old.map((line, index) => (index === at ? { ...line, ...change } : line)));

  return (
    <ActionDialog
      title={words.grantTitle}
      text={words.grantText}
      confirm={words.confirmGrant}
      act={send}
      onClose={onClose}
    >
      <label>
        {words.grantId}
        <input
          required
          maxLength={64}
          placeholder="T123"
          value={id}
          onInput={(event) => setId(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{words.grantIdHint}</p>
      <datalist id="numbers">
        {[...(numbers ?? [])].map(([path, value]) => (
          <option key={path} value={path} label={String(value)} />
        ))}
      </datalist>
      {lines.map(({ path, amount }, index) => {
        const now = numbers?.get(path.trim());
        return (
          <div key={index} class="amount">
            <label>
              {words.field}
              <input
                list="numbers"
                value={path}
                onInput={(event) => edit(index, { path: event.currentTarget.value })}
              />
            </label>
            <label>
              {words.amount}
              <input
                type="number"
                step="any"
                value={amount}
                onInput={(event) => edit(index, { amount: event.currentTarget.value })}
              />
            </label>
            <output class="code">{now !== undefined && `${now} → ${now + Number(amount)}`}</output>
          </div>
        );
      })}
      <button type="button" class="link" onClick={() => setLines([...lines, { path: '', amount: '' }])}>
        {words.addField}
      </button>
      <details>
        <summary>{words.payload}</summary>
        <textarea
          class="code"
          rows={3}
          aria-label={words.payload}
          placeholder='{ "hero": "archer" }'
          value={payload}
          onInput={(event) => setPayload(event.currentTarget.value)}
        />
      </details>
      {force !== undefined && (
        <label class="check">
          <input
            type="checkbox"
            checked={force}
            onChange={(event) => setForce(event.currentTarget.checked)}
          />
          {words.force}
        </label>
      )}
    </ActionDialog>
  );
}

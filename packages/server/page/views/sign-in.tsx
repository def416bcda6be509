import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { signIn } from '../api';
import { words } from '../words';
import { Failure } from './failure';

export function SignInView({ linkError }: { linkError?: Error }): JSX.Element {
  const [key, setKey] = useState('');
  const [error, setError] = useState<Error>();
  function submit(event: Event): void {
    event.preventDefault();
    signIn(key.trim()).catch(setError);
  }
  return (
    <form class="card sign-in" onSubmit={submit}>
      <h1>{words.title}</h1>
      <label>
        {words.key}
        <input
          type="password"
          autocomplete="current-password"
          required
          value={key}
          onInput={(event) => setKey(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{words.keyHint}</p>
      <Failure error={error ?? linkError} />
      <button type="submit" class="primary">
        {words.signIn}
      </button>
    </form>
  );
}

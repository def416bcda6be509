import type { JSX } from 'preact';
import { ApiError } from '../api';
import type { Loaded } from '../use-loaded';
import { wordFor, words } from '../words';

/** The server's own words are English, so they follow a sentence in the operator's language. */
export function Failure({ error }: { error?: Error }): JSX.Element | null {
  if (!error) return null;
  const fromServer = error instanceof ApiError ? error : undefined;
  if (fromServer?.path !== undefined)
    return (
      <p class="failure" role="alert">
        {words.notANumber(fromServer.path)}
      </p>
    );
  return (
    <p class="failure" role="alert">
      {fromServer ? wordFor(words.failures, fromServer.reason, words.failures.other) : error.message}
      {fromServer && fromServer.reason !== 'unauthorized' && <small>{error.message}</small>}
    </p>
  );
}

/** What stands in for a value that has not loaded. */
export function Pending({ of }: { of: Loaded<unknown> }): JSX.Element {
  return of.error ? <Failure error={of.error} /> : <p class="empty loading">{words.loading}</p>;
}

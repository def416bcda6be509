import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Player } from '../../src/console/replies';
import { get } from '../api';
import { linkTo, replaceRoute } from '../route';
import { useLoaded } from '../use-loaded';
import { formatExactTime, words } from '../words';
import { Pending } from './failure';

/** The `/` key comes here from anywhere. */
export function SearchBox(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== '/' || (event.target as Element).matches('input, textarea')) return;
      event.preventDefault();
      input.current?.select();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  function submit(event: Event): void {
    event.preventDefault();
    location.hash = linkTo({ query: input.current?.value.trim() });
  }
  return (
    <form class="search" onSubmit={submit}>
      <input
        ref={input}
        type="search"
        aria-label={words.search}
        placeholder={words.searchHint}
        maxLength={256}
      />
      <kbd>/</kbd>
    </form>
  );
}

export function PlayersView({ query }: { query: string }): JSX.Element {
  const found = useLoaded(() => get<Player[]>('players', { query }), [query], query ? undefined : 10_000);
  const only = query && found.value?.length === 1 ? found.value[0]?.player : undefined;
  useEffect(() => {
    if (only) replaceRoute({ player: only });
  }, [only]);

  if (!found.value) return <Pending of={found} />;
  return (
    <section class="card">
      <h2>{query ? words.matches : words.newestPlayers}</h2>
      {found.value.length === 0 ? (
        <p class="empty">{query ? words.noMatch : words.noPlayers}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{words.shortId}</th>
              <th>{words.playerId}</th>
              <th>{words.firstSeen}</th>
            </tr>
          </thead>
          <tbody>
            {found.value.map(({ player, shortId, createdAt }) => (
              <tr key={player}>
                <td>
                  <a class="code" href={linkTo({ player })}>
                    {shortId}
                  </a>
                </td>
                <td class="code">{player}</td>
                <td class="dim">{formatExactTime(createdAt)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

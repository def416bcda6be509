import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AuditEntry } from '../../src/console/replies';
import { get } from '../api';
import { linkTo } from '../route';
import { useLoaded } from '../use-loaded';
import { formatExactTime, formatTime, wordFor, words } from '../words';
import { Pending } from './failure';

const CHANGES = ['rollback', 'grant', 'cancel_grant', 'revoke', 'delete'];

export function AuditTable({
  entries,
  showsPlayer,
}: {
  entries: AuditEntry[];
  showsPlayer?: boolean;
}): JSX.Element {
  if (entries.length === 0) return <p class="empty">{words.none}</p>;
  return (
    <table class="audit">
      <thead>
        <tr>
          <th>{words.when}</th>
          <th>{words.who}</th>
          <th>{words.what}</th>
          {showsPlayer && <th>{words.player}</th>}
          <th>{words.details}</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ id, at, by, action, player, details }) => (
          <tr key={id} class={CHANGES.includes(action) ? undefined : 'dim'}>
            <td class="whole" title={formatExactTime(at)}>
              {formatTime(at)}
            </td>
            <td class="whole">{by}</td>
            <td class="whole">{wordFor(words.actions, action)}</td>
            {showsPlayer && (
              <td>
                {player && (
                  <a class="code" href={linkTo({ player })}>
                    {player}
                  </a>
                )}
              </td>
            )}
            <td class="details">
              {Object.entries(details).map(([name, value]) => (
                <span key={name} class="detail">
                  <span class="dim">{wordFor(words.detailNames, name)}</span>{' '}
                  <bdi>{typeof value === 'string' ? value : JSON.stringify(value)}</bdi>
                </span>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function AuditView(): JSX.Element {
  const [before, setBefore] = useState<number>();
  const page = useLoaded(() => get<AuditEntry[]>('audit', { before }), [before], 10_000);
  if (!page.value) return <Pending of={page} />;
  const oldest = page.value.at(-1)?.id;
  return (
    <section class="card">
      <header>
        <h2>{words.audit}</h2>
        <div class="row">
          <button type="button" disabled={before === undefined} onClick={() => setBefore(undefined)}>
            {words.newer}
          </button>
          <button
            type="button"
            disabled={oldest === undefined || oldest === 1}
            onClick={() => setBefore(oldest)}
          >
            {words.older}
          </button>
        </div>
      </header>
      <AuditTable entries={page.value} showsPlayer />
    </section>
  );
}

import type { JSX } from 'preact';
import type { Grant, Version } from '../../src/console/replies';
import { holdsGrant } from '../../src/operator/taken-back';
import { copyId, loadCopy } from '../copies';
import { useLoaded } from '../use-loaded';
import { formatTime, words } from '../words';

const GRANT_MOODS: Record<Grant['state'], string> = {
  open: 'warn',
  applied: 'good',
  refused: 'bad',
  cancelled: '',
};

interface Props {
  grants: Grant[];
  /** The latest version of the save that is shown. */
  latest?: Version;
  showsSave: boolean;
  onWithdraw(id: string): void;
}

/** The ids of grants that arrived, and that a rollback, a restore or the player's pick has removed since. */
async function goneFrom(latest: Version | undefined, grants: Grant[]): Promise<string[]> {
  const arrived = grants.filter(
    ({ state, name, slot }) => state === 'applied' && name === latest?.name && slot === latest.slot,
  );
  if (!latest || arrived.length === 0) return [];
  const { contents } = await loadCopy(latest);
  if (!contents.ok) return [];
  return arrived.filter((grant) => !holdsGrant(contents.snapshot, grant)).map(({ id }) => id);
}

export function Grants({ grants, latest, showsSave, onWithdraw }: Props): JSX.Element {
  const gone = useLoaded(() => goneFrom(latest, grants), [latest && copyId(latest), grants]).value;
  return (
    <section class="card" aria-label={words.grants}>
      <h2>{words.grants}</h2>
      {grants.length === 0 && <p class="empty">{words.none}</p>}
      <table>
        <tbody>
          {grants.map(({ id, name, slot, add = {}, payload, state, message, by, createdAt }) => (
            <tr key={id}>
              <td>
                <strong>{id}</strong>
                <small>
                  {by} · {formatTime(createdAt)}
                </small>
                {showsSave && (
                  <small>
                    <bdi>{name}</bdi> / <bdi>{slot}</bdi>
                  </small>
                )}
              </td>
              <td class="code">
                {Object.entries(add).map(([path, amount]) => (
                  <div key={path}>
                    {path} {amount > 0 && '+'}
                    {amount}
                  </div>
                ))}
                {payload !== undefined && JSON.stringify(payload)}
                {message && <small class="bad">{message}</small>}
              </td>
              <td class="end whole">
                <span class={`tag ${GRANT_MOODS[state]}`}>{words.grantStates[state]}</span>{' '}
                {gone?.includes(id) && <span class="tag bad">{words.notInLatest}</span>}
                {state === 'open' && (
                  <button type="button" class="link" onClick={() => onWithdraw(id)}>
                    {words.withdraw}
                  </button>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

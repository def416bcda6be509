import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PlayerReply, SaveKey, Version } from '../../src/console/replies';
import { get, post } from '../api';
import { copyId } from '../copies';
import { linkTo, type Route } from '../route';
import { useLoaded } from '../use-loaded';
import type { Path } from '../values';
import { formatExactTime, formatTime, words } from '../words';
import { AuditTable } from './audit';
import { ActionDialog, type Outcome } from './dialog';
import { Failure, Pending } from './failure';
import { GrantDialog } from './grant-dialog';
import { Grants } from './grants';
import { RollbackDialog } from './rollback-dialog';
import { DeviceName, Timeline } from './timeline';
import { VersionPanel } from './version-panel';

const REFRESH_MS = 3000;

type Question =
  { kind: 'grant' | 'revoke' } | { kind: 'rollback'; target: Version } | { kind: 'withdraw'; id: string };

const keyOf = ({ player, name, slot }: SaveKey): SaveKey => ({ player, name, slot });

export function PlayerView({ route }: { route: Route & { player: string } }): JSX.Element {
  const loaded = useLoaded(() => get<PlayerReply>('player', { player: route.player }), [], REFRESH_MS);
  const saves = loaded.value?.saves ?? [];
  const save = saves.find(({ name, slot }) => name === route.name && slot === route.slot) ?? saves[0];

  const history = useLoaded(
    async () => (save ? get<Version[]>('versions', keyOf(save)) : []),
    [save && keyOf(save)],
  );
  // A history can be long, so it is read again only when the save has changed.
  useEffect(history.reload, [save?.tag, save?.storedBytes]);
  const [question, setQuestion] = useState<Question>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [followed, setFollowed] = useState<Path>();
  if (!loaded.value) return <Pending of={loaded} />;

  const { player, devices, grants, audit } = loaded.value;
  const versions = history.value ?? [];
  const [latest] = versions;
  const chosen = versions.find(({ version }) => String(version) === route.version) ?? latest;
  const undoTo = versions.find((version) => outcome?.undo && isVersion(version, outcome.undo));
  function close(done?: Outcome): void {
    setQuestion(undefined);
    if (!done) return;
    setOutcome(done);
    loaded.reload();
  }
  const act = (path: string, fields: object, message: string) => async (note?: string) => {
    await post(path, { player, note, ...fields });
    return { message };
  };

  return (
    <>
      <header class="player">
        <Identity of={loaded.value} />
        <div class="row">
          <button type="button" onClick={() => setQuestion({ kind: 'revoke' })}>
            {words.revoke}
          </button>
          <button
            type="button"
            class="primary"
            disabled={!latest}
            onClick={() => setQuestion({ kind: 'grant' })}
          >
            {words.grant}
          </button>
        </div>
      </header>
      <Failure error={loaded.error ?? history.error} />
      {outcome && (
        <p class="outcome" role="status">
          {outcome.message}
          {undoTo && (
            <button type="button" onClick={() => setQuestion({ kind: 'rollback', target: undoTo })}>
              {words.undo}
            </button>
          )}
        </p>
      )}
      {saves.length > 1 && (
        <nav class="saves">
          {saves.map((other) => (
            <a key={linkTo(keyOf(other))} href={linkTo(keyOf(other))} aria-current={other === save && 'page'}>
              <bdi>{other.name}</bdi> / <bdi>{other.slot}</bdi>
            </a>
          ))}
        </nav>
      )}
      {!save && <p class="card empty">{words.noSaves}</p>}
      {chosen && (
        <div class="history">
          <Timeline {...{ versions, chosen, devices, grants, followed }} onFollow={setFollowed} />
          <VersionPanel
            key={linkTo(keyOf(chosen))}
            {...{ versions, chosen }}
            onFollow={setFollowed}
            onRollBack={() => setQuestion({ kind: 'rollback', target: chosen })}
          />
        </div>
      )}
      <div class="pair">
        <Grants
          grants={grants}
          latest={latest?.tag === save?.tag ? latest : undefined}
          showsSave={saves.length > 1}
          onWithdraw={(id) => setQuestion({ kind: 'withdraw', id })}
        />
        <Devices devices={devices} />
      </div>
      <section class="card" aria-label={words.audit}>
        <h2>{words.audit}</h2>
        <AuditTable entries={audit} />
      </section>

      {question?.kind === 'rollback' && latest && (
        <RollbackDialog
          key={copyId(question.target)}
          target={question.target}
          latest={latest}
          onClose={close}
        />
      )}
      {question?.kind === 'grant' && latest && <GrantDialog latest={latest} onClose={close} />}
      {question?.kind === 'revoke' && (
        <ActionDialog
          title={words.revokeTitle}
          text={words.revokeText}
          confirm={words.revoke}
          act={act('revoke', {}, words.revoked)}
          onClose={close}
        />
      )}
      {question?.kind === 'withdraw' && (
        <ActionDialog
          title={words.withdrawTitle(question.id)}
          text={words.withdrawText}
          confirm={words.withdraw}
          act={act('cancel-grant', { id: question.id }, words.withdrawn(question.id))}
          onClose={close}
        />
      )}
    </>
  );
}

const isVersion = (a: Version, b: NonNullable<Outcome['undo']>): boolean =>
  a.name === b.name && a.slot === b.slot && a.version === b.version;

function Identity({ of: { player, shortId, createdAt, revokedAt } }: { of: PlayerReply }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  return (
    <div>
      <h1>{shortId}</h1>
      <p class="facts">
        <bdi class="code">{player}</bdi>
        {navigator.clipboard && (
          <button
            type="button"
            class="link"
            onClick={() => navigator.clipboard.writeText(player).then(() => setCopied(true))}
          >
            {isCopied ? words.copied : words.copy}
          </button>
        )}
        <span title={formatExactTime(createdAt)}>
          {words.firstSeen} {formatTime(createdAt)}
        </span>
        {revokedAt !== null && <span class="tag warn">{words.revokedAt(formatTime(revokedAt))}</span>}
      </p>
    </div>
  );
}

function Devices({ devices }: Pick<PlayerReply, 'devices'>): JSX.Element {
  return (
    <section class="card" aria-label={words.devices}>
      <h2>{words.devices}</h2>
      {devices.length === 0 && <p class="empty">{words.none}</p>}
      <table>
        <tbody>
          {devices.map(({ device, gameVersion, firstSeenAt, lastSeenAt }) => (
            <tr key={device}>
              <td>
                <DeviceName device={device} devices={devices} />
                <small>
                  {words.gameVersion} {gameVersion}
                </small>
              </td>
              <td class="end whole">
                {words.lastSeen} {formatTime(lastSeenAt)}
                <small>
                  {words.firstSeen} {formatTime(firstSeenAt)}
                </small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

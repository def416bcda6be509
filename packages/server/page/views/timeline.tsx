import { Fragment, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Device, Grant, Version } from '../../src/console/replies';
import { copyId, loadCopy } from '../copies';
import { linkTo, type Route, replaceRoute } from '../route';
import { type Path, summary, valueAt } from '../values';
import { formatBytes, formatClock, formatDay, formatExactTime, words } from '../words';

const PAGE_ROWS = 40;
export const COLOURS = 6;

const MINUTE_MS = 60_000;

const routeTo = ({ player, name, slot, version }: Version): Route => ({
  player,
  name,
  slot,
  version: String(version),
});

export function DeviceName({ device, devices }: { device: string | null; devices: Device[] }): JSX.Element {
  // By age, so that a device keeps its colour.
  const oldestFirst = [...devices].sort(
    (a, b) => a.firstSeenAt - b.firstSeenAt || a.device.localeCompare(b.device),
  );
  const index = oldestFirst.findIndex((known) => known.device === device);
  return (
    <span class={`swatch colour-${index < 0 ? 'none' : index % COLOURS}`} title={device ?? undefined}>
      {device === null ? words.unnamedDevice : `${oldestFirst[index]?.host ?? ''} ${device.slice(0, 6)}`}
    </span>
  );
}

/** The followed field in each version, read one version at a time. */
function useFollowedValues(
  versions: Version[],
  path: Path | undefined,
): (version: Version) => string | undefined {
  const [values, setValues] = useState(new Map<string, string>());
  const idOf = (version: Version): string => copyId(version) + JSON.stringify(path);
  useEffect(() => {
    let isCurrent = true;
    (async () => {
      for (const version of versions) {
        if (!path || !isCurrent) return;
        if (values.has(idOf(version))) continue;
        const contents = (await loadCopy(version).catch(() => undefined))?.contents;
        const value = contents?.ok ? valueAt(contents.snapshot.data, path) : undefined;
        const shown = !contents?.ok ? '?' : value === undefined ? words.absent : summary(value, 16);
        setValues((known) => new Map(known).set(idOf(version), shown));
      }
    })();
    return () => {
      isCurrent = false;
    };
  }, [versions.map(idOf).join()]);
  return (version) => values.get(idOf(version));
}

interface Props {
  versions: Version[];
  chosen: Version;
  devices: Device[];
  grants: Grant[];
  followed?: Path;
  onFollow(path?: Path): void;
}

export function Timeline({ versions, chosen, devices, grants, followed, onFollow }: Props): JSX.Element {
  const [pickedMinute, setPickedMinute] = useState('');
  const [rows, setRows] = useState(PAGE_ROWS);
  const shown = versions.slice(0, Math.max(rows, versions.indexOf(chosen) + 1));
  const followedIn = useFollowedValues(shown, followed);
  const arrived = grants.filter(
    ({ state, name, slot }) => state === 'applied' && name === chosen.name && slot === chosen.slot,
  );
  /** A grant is acknowledged with the first version that holds it, or later. */
  const versionOf = ({ settledAt }: Grant) =>
    versions.find(({ savedAt }) => Date.parse(savedAt) <= (settledAt ?? 0));

  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (pickedMinute)
      list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [pickedMinute]);

  /** Chooses the save as it was when that minute ended. */
  function goToMinute(minute: string): void {
    if (!minute) return;
    const end = Date.parse(minute) + MINUTE_MS;
    replaceRoute(
      routeTo(versions.find(({ savedAt }) => Date.parse(savedAt) < end) ?? versions.at(-1) ?? chosen),
    );
    setPickedMinute(minute);
  }

  return (
    <section class="card timeline" aria-label={words.timeline}>
      <header>
        <h2>{words.timeline}</h2>
        <input
          type="datetime-local"
          aria-label={words.goToTime}
          title={words.goToTime}
          onChange={(event) => goToMinute(event.currentTarget.value)}
        />
      </header>
      {followed && (
        <button
          type="button"
          class="tag followed"
          title={words.stopFollowing}
          onClick={() => onFollow(undefined)}
        >
          <bdi>{followed.join('.')}</bdi> ×
        </button>
      )}
      {!followed && <p class="hint">{words.followHint}</p>}
      <div class="scroll" ref={list}>
        {shown.map((entry, index) => {
          const { version, savedAt, bytes, device, rollbackOf } = entry;
          const newer = versions[index - 1];
          return (
            <Fragment key={version}>
              {(!newer || formatDay(newer.savedAt) !== formatDay(savedAt)) && <h3>{formatDay(savedAt)}</h3>}
              <a class="entry" href={linkTo(routeTo(entry))} aria-current={entry === chosen}>
                <time title={formatExactTime(savedAt)}>{formatClock(savedAt)}</time>
                <span class="about">
                  <strong>{words.version(version)}</strong>{' '}
                  {index === 0 && <span class="tag">{words.latest}</span>}
                  <small>
                    {rollbackOf === null ? (
                      <DeviceName device={device} devices={devices} />
                    ) : (
                      <span class="tag warn">{words.rolledBackTo(rollbackOf)}</span>
                    )}{' '}
                    {arrived
                      .filter((grant) => versionOf(grant) === entry)
                      .map(({ id }) => (
                        <span key={id} class="tag good">
                          {words.grantArrived(id)}
                        </span>
                      ))}
                  </small>
                </span>
                {followed ? (
                  <bdi class="code value">{followedIn(entry) ?? '…'}</bdi>
                ) : (
                  <span class="dim whole">{formatBytes(bytes)}</span>
                )}
              </a>
            </Fragment>
          );
        })}
        {shown.length < versions.length && (
          <button type="button" class="link more" onClick={() => setRows(shown.length + PAGE_ROWS)}>
            {words.showMore}
          </button>
        )}
      </div>
    </section>
  );
}

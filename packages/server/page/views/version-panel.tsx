import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Version } from '../../src/console/replies';
import { copyId, loadCopy } from '../copies';
import { useLoaded } from '../use-loaded';
import type { Path } from '../values';
import { formatBytes, formatExactTime, formatTime, words } from '../words';
import { Changes, Unreadable } from './changes';
import { DataTree } from './data-tree';
import { Pending } from './failure';

interface Props {
  versions: Version[];
  chosen: Version;
  onFollow(path: Path): void;
  onRollBack(): void;
}

function download(text: string, version: number): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: `copy-${version}.txt` }).click();
  URL.revokeObjectURL(href);
}

export function VersionPanel({ versions, chosen, onFollow, onRollBack }: Props): JSX.Element {
  const [tab, setTab] = useState<'data' | 'changes'>('data');
  const [pickedOther, setOther] = useState<number>();
  const copy = useLoaded(() => loadCopy(chosen), [copyId(chosen)]);
  // The last version stays, dimmed, while the next loads, so that the tree keeps its filter and its open branches.
  const lastLoaded = useRef(copy.value);
  if (copy.value || copy.error) lastLoaded.current = copy.value;
  const [text, contents] = [copy.value?.text, lastLoaded.current?.contents];

  const others = versions.filter((version) => version !== chosen);
  const other =
    others.find(({ version }) => version === pickedOther) ??
    others.find(({ version }) => version < chosen.version) ??
    others.at(-1);

  function body(): JSX.Element {
    if (!contents) return <Pending of={copy} />;
    if (!contents.ok) return <Unreadable message={contents.message} />;
    if (tab === 'data') return <DataTree data={contents.snapshot.data} onFollow={onFollow} />;
    if (!other) return <p class="empty">{words.nothingToCompare}</p>;
    const [before, after] = other.version < chosen.version ? [other, chosen] : [chosen, other];
    return (
      <Changes
        {...{ before, after, onFollow }}
        titles={[words.version(before.version), words.version(after.version)]}
      />
    );
  }

  return (
    <section class="card version" aria-label={words.version(chosen.version)}>
      <header>
        <div>
          <h2>{words.version(chosen.version)}</h2>
          <p class="facts">
            <span>
              <bdi>{chosen.name}</bdi> / <bdi>{chosen.slot}</bdi>
            </span>
            <span>{formatExactTime(chosen.savedAt)}</span>
            <span>{formatBytes(chosen.bytes)}</span>
            {contents?.ok && <span>{words.schemaVersion(contents.snapshot.version)}</span>}
          </p>
        </div>
        <div class="row">
          <button
            type="button"
            disabled={text === undefined}
            onClick={() => download(text ?? '', chosen.version)}
          >
            {words.download}
          </button>
          <button type="button" class="caution" onClick={onRollBack}>
            {words.rollBack}
          </button>
        </div>
      </header>
      <div class="tabs">
        {(['data', 'changes'] as const).map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            {words[name]}
          </button>
        ))}
        {tab === 'changes' && other && (
          <label>
            {words.compareWith}
            <select value={other.version} onChange={(event) => setOther(Number(event.currentTarget.value))}>
              {others.map(({ version, savedAt }) => (
                <option key={version} value={version}>
                  {words.version(version)} · {formatTime(savedAt)}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <div class={contents && !copy.value ? 'scroll stale' : 'scroll'}>{body()}</div>
    </section>
  );
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Version } from '../../src/console/replies';
import { copyId, loadCopy } from '../copies';
import { useLoaded } from '../use-loaded';
import { type Change, changesBetween, firstOf, type Path, summary } from '../values';
import { words } from '../words';
import { FieldName, PAGE_ROWS } from './data-tree';
import { Pending } from './failure';

export function Unreadable({ message }: { message: string }): JSX.Element {
  return (
    <p class="failure">
      {words.unreadable}
      <small>{message}</small>
    </p>
  );
}

function Side({ change, side }: { change: Change; side: 'before' | 'after' }): JSX.Element {
  return (
    <td>
      {side in change ? (
        <bdi class={`code ${side}`}>{summary(change[side])}</bdi>
      ) : (
        <span class="dim">{words.absent}</span>
      )}
    </td>
  );
}

function Difference({ before, after }: Change): JSX.Element {
  if (typeof before !== 'number' || typeof after !== 'number') return <td />;
  const amount = (after - before).toLocaleString(words.locale, { signDisplay: 'always' });
  return <td class={`end whole ${after < before ? 'fell' : 'rose'}`}>{amount}</td>;
}

interface Props {
  before: Version;
  after: Version;
  titles: [before: string, after: string];
  onFollow?(path: Path): void;
}

export function Changes({ before, after, titles, onFollow }: Props): JSX.Element {
  const copies = useLoaded(
    () => Promise.all([loadCopy(before), loadCopy(after)]),
    [copyId(before), copyId(after)],
  );
  const [rows, setRows] = useState(PAGE_ROWS);
  const [old, next] = copies.value?.map(({ contents }) => contents) ?? [];
  const changes = useMemo(
    () => firstOf(old?.ok && next?.ok ? changesBetween(old.snapshot.data, next.snapshot.data) : [], rows),
    [old, next, rows],
  );
  if (!old || !next) return <Pending of={copies} />;
  if (!old.ok) return <Unreadable message={old.message} />;
  if (!next.ok) return <Unreadable message={next.message} />;
  if (changes.items.length === 0) return <p class="empty">{words.noChanges}</p>;
  return (
    <>
      <table class="changes">
        <thead>
          <tr>
            <th>{words.field}</th>
            <th>{titles[0]}</th>
            <th>{titles[1]}</th>
            <th />
          </tr>
        </thead>
        <tbody>
          {changes.items.map((change) => (
            <tr key={JSON.stringify(change.path)}>
              <td>
                <FieldName path={change.path} onFollow={onFollow} />
              </td>
              <Side change={change} side="before" />
              <Side change={change} side="after" />
              <Difference {...change} />
            </tr>
          ))}
        </tbody>
      </table>
      {changes.hasMore && (
        <button type="button" class="link more" onClick={() => setRows(rows * 2)}>
          {words.showMore}
        </button>
      )}
    </>
  );
}

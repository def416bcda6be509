import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { firstOf, leavesOf, type Path, partsOf, summary } from '../values';
import { words } from '../words';

export const PAGE_ROWS = 100;
const LEAF_CHARS = 2000;

interface FieldProps {
  path: Path;
  /** Default: the whole path. */
  label?: string;
  onFollow?(path: Path): void;
}

export function FieldName({ path, label = path.join('.'), onFollow }: FieldProps): JSX.Element {
  const name = <bdi class="code">{label.slice(0, LEAF_CHARS)}</bdi>;
  if (!onFollow) return name;
  return (
    <button type="button" class="field" title={words.follow} onClick={() => onFollow(path)}>
      {name}
    </button>
  );
}

function Leaf({ value, ...field }: FieldProps & { value: unknown }): JSX.Element {
  return (
    <li class="leaf">
      <FieldName {...field} /> <bdi class={`code ${typeof value}`}>{summary(value, LEAF_CHARS)}</bdi>
    </li>
  );
}

/** Draws its parts only while it is open. */
function Branch({ value, label, ...field }: FieldProps & { value: unknown }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const preview = useMemo(() => ({ text: summary(value), count: partsOf(value)?.length }), [value]);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <bdi class="code">{label}</bdi> <span class="tag">{preview.count}</span>{' '}
          <bdi class="code dim">{preview.text}</bdi>
        </summary>
        {isOpen && <Parts value={value} {...field} />}
      </details>
    </li>
  );
}

function ShowMore({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <li>
      <button type="button" class="link" onClick={onClick}>
        {words.showMore}
      </button>
    </li>
  );
}

function Parts({ value, path, onFollow }: FieldProps & { value: unknown }): JSX.Element {
  const [rows, setRows] = useState(PAGE_ROWS);
  const parts = useMemo(() => partsOf(value) ?? [], [value]);
  return (
    <ul>
      {parts.slice(0, rows).map(([name, part]) => {
        const Part = typeof part === 'object' && part !== null && !(part instanceof Date) ? Branch : Leaf;
        return <Part key={name} label={name} value={part} path={[...path, name]} onFollow={onFollow} />;
      })}
      {parts.length > rows && <ShowMore onClick={() => setRows(rows * 2)} />}
    </ul>
  );
}

function Matches({
  data,
  filter,
  onFollow,
}: {
  data: object;
  filter: string;
  onFollow(path: Path): void;
}): JSX.Element {
  const [rows, setRows] = useState(PAGE_ROWS);
  const { items, hasMore } = useMemo(
    () =>
      firstOf(leavesOf(data), rows, ({ path, value }) =>
        `${path.join('.')} ${String(value)}`.toLowerCase().includes(filter),
      ),
    [data, filter, rows],
  );
  if (items.length === 0) return <p class="empty">{words.noFields}</p>;
  return (
    <ul>
      {items.map((leaf) => (
        <Leaf key={JSON.stringify(leaf.path)} {...leaf} onFollow={onFollow} />
      ))}
      {hasMore && <ShowMore onClick={() => setRows(rows * 2)} />}
    </ul>
  );
}

export function DataTree({ data, onFollow }: { data: object; onFollow(path: Path): void }): JSX.Element {
  const [filter, setFilter] = useState('');
  return (
    <div class="tree">
      <input
        type="search"
        aria-label={words.filter}
        placeholder={words.filter}
        value={filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      {filter ? (
        <Matches data={data} filter={filter.toLowerCase()} onFollow={onFollow} />
      ) : (
        <Parts value={data} path={[]} onFollow={onFollow} />
      )}
    </div>
  );
}

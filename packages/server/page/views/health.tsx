import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HealthRange, HealthReply } from '../../src/console/replies';
import { get } from '../api';
import { MEASURES, type Measure, type Release, releasesOf, type Split, seriesOf } from '../health-figures';
import { useLoaded } from '../use-loaded';
import { formatCount, words } from '../words';
import { Chart } from './chart';
import { Failure, Pending } from './failure';
import { COLOURS } from './timeline';

const REFRESH_MS = 15_000;
const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

type Filter = Partial<Pick<Release, 'host' | 'gameVersion'>>;

function Switch<Name extends string>(props: {
  labels: Record<Name, string>;
  value: Name;
  onChange(name: Name): void;
}): JSX.Element {
  return (
    <div class="switch">
      {(Object.keys(props.labels) as Name[]).map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === props.value}
          onClick={() => props.onChange(name)}
        >
          {props.labels[name]}
        </button>
      ))}
    </div>
  );
}

export function HealthView(): JSX.Element {
  const [range, setRange] = useState<HealthRange>('hour');
  const [split, setSplit] = useState<Split>('reason');
  const [filter, setFilter] = useState<Filter>({});
  const loaded = useLoaded(() => get<HealthReply>('health', { range }), [range], REFRESH_MS);
  const rows = loaded.value?.rows ?? [];
  const namesOf = (field: keyof Filter): string[] =>
    [...new Set(rows.map((row) => row[field]))].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const isShown = ({ host, gameVersion }: Required<Filter>): boolean =>
    host === (filter.host ?? host) && gameVersion === (filter.gameVersion ?? gameVersion);
  const period = loaded.value && { ...loaded.value, rows: rows.filter(isShown) };
  const palette = split === 'reason' || namesOf(split).length > COLOURS ? undefined : namesOf(split);

  return (
    <>
      <div class="filters">
        <Switch<HealthRange> labels={words.ranges} value={range} onChange={setRange} />
        {(['host', 'gameVersion'] as const).map((field) => (
          <label key={field}>
            {words[field]}
            <select
              value={filter[field] ?? ''}
              onChange={(event) => setFilter({ ...filter, [field]: event.currentTarget.value || undefined })}
            >
              <option value="">{words.all}</option>
              {[...new Set([...namesOf(field), filter[field]])].map(
                (name) => name && <option key={name}>{name}</option>,
              )}
            </select>
          </label>
        ))}
        <span class="dim push">{words.splitBy}</span>
        <Switch<Split> labels={words.splits} value={split} onChange={setSplit} />
      </div>
      {period ? <Failure error={loaded.error} /> : <Pending of={loaded} />}
      {period && (
        <>
          <Releases releases={releasesOf(rows).filter(isShown)} onChoose={setFilter} />
          <div class="charts">
            {MEASURE_NAMES.map((measure) => (
              <Chart
                key={measure}
                title={words.measures[measure]}
                series={seriesOf(period, measure, split)}
                {...{ period, palette }}
              />
            ))}
          </div>
        </>
      )}
    </>
  );
}

function Releases({
  releases,
  onChoose,
}: {
  releases: Release[];
  onChoose(filter: Filter): void;
}): JSX.Element {
  if (releases.length === 0) return <p class="card empty">{words.noHealth}</p>;
  return (
    <section class="card" aria-label={words.releases}>
      <header>
        <h2>{words.releases}</h2>
        <p class="hint">{words.releasesHint}</p>
      </header>
      <div class="scroll releases">
        <table>
          <thead>
            <tr>
              <th>
                {words.host} / {words.gameVersion}
              </th>
              {MEASURE_NAMES.map((measure) => (
                <th key={measure} class="end">
                  {words.measures[measure]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {releases.map(({ host, gameVersion, totals, worse }) => (
              <tr key={`${host} ${gameVersion}`}>
                <td class="whole">
                  <button type="button" class="link" onClick={() => onChoose({ host, gameVersion })}>
                    {host} {gameVersion}
                  </button>
                </td>
                {MEASURE_NAMES.map((measure) => (
                  <td
                    key={measure}
                    class={`end whole ${worse.includes(measure) ? 'worse' : totals[measure] ? '' : 'dim'}`}
                  >
                    {formatCount(totals[measure])}
                    {measure !== 'opens' && (
                      <span class="rate">
                        {totals[measure] > 0 &&
                          totals.opens > 0 &&
                          `${formatCount((100 * totals[measure]) / totals.opens)}%`}
                      </span>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HealthReply } from '../../src/console/replies';
import type { Series } from '../health-figures';
import { formatCount, formatMinute, formatTime, words } from '../words';

const HEIGHT = 100;
const BAR_WIDTH = 0.78;
const DAY_MS = 86_400_000;

interface Props {
  title: string;
  series: Series[];
  period: HealthReply;
  /** Names that keep one colour in every chart. Other names are coloured by size. */
  palette?: string[];
}

/** The smallest of 1, 2 and 5 times a power of ten that is at least `count`. */
function roundTop(count: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(count, 1)));
  return unit * ([1, 2, 5].find((factor) => factor * unit >= count) ?? 10);
}

/** Stacked bars. The legend gives the totals, or the bar under the pointer. */
export function Chart({ title, series, period: { from, steps, stepMs }, palette }: Props): JSX.Element {
  const [pointed, setPointed] = useState<number>();
  const below = (step: number, count: number): number =>
    series.slice(0, count).reduce((sum, { counts }) => sum + (counts[step] ?? 0), 0);
  const allSteps = Array.from({ length: steps }, (_, step) => step);
  const top = roundTop(Math.max(...allSteps.map((step) => below(step, series.length))));
  const countOf = ({ counts, total }: Series): number =>
    pointed === undefined ? total : (counts[pointed] ?? 0);
  const colourOf = ({ name }: Series, index: number): string =>
    `colour-${name === null ? 'none' : (palette?.indexOf(name) ?? index)}`;
  const timeOf = (step: number): string =>
    (steps * stepMs > DAY_MS ? formatTime : formatMinute)(from + step * stepMs);

  function point(event: PointerEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    setPointed(Math.max(0, Math.min(steps - 1, Math.floor(((event.clientX - left) / width) * steps))));
  }

  return (
    <section class="card chart" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span>
          {pointed !== undefined && <span class="dim">{timeOf(pointed)} </span>}
          <strong>{formatCount(series.reduce((sum, one) => sum + countOf(one), 0))}</strong>
        </span>
      </header>
      <div class="plot">
        <span class="scale">{series.length > 0 ? formatCount(top) : words.quiet}</span>
        <svg
          viewBox={`0 0 ${steps} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={title}
          onPointerMove={point}
          onPointerLeave={() => setPointed(undefined)}
        >
          {pointed !== undefined && <rect class="pointed" x={pointed} width={1} height={HEIGHT} />}
          {series.map((one, index) => (
            <g key={one.name} class={colourOf(one, index)}>
              {one.counts.map((count, step) =>
                count > 0 ? (
                  <rect
                    key={step}
                    x={step + (1 - BAR_WIDTH) / 2}
                    width={BAR_WIDTH}
                    y={HEIGHT * (1 - below(step, index + 1) / top)}
                    height={(HEIGHT * count) / top}
                  />
                ) : null,
              )}
            </g>
          ))}
        </svg>
      </div>
      <div class="axis">
        {[0, steps / 2, steps].map((step) => (
          <span key={step}>{timeOf(step)}</span>
        ))}
      </div>
      <ul class="legend">
        {series.map((one, index) => (
          <li key={one.name} class={`swatch ${colourOf(one, index)}`}>
            {one.name ?? words.others} <strong>{formatCount(countOf(one))}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

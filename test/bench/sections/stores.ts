import type { StoreName, StoreTicks } from '../engine/store-ticks';
import { ENGINE_LABELS } from '../engines';
import { atLeast, atMost, onEach } from '../targets';
import { duration, ratio } from '../units';
import { between, figures, measureEach, over, type Run, rowsOf, USUAL_SIZE } from './section';

const STORE_NAMES: StoreName[] = ['Pinia', 'MobX', 'Vue with watch', 'Vue'];
/** An idle tick counts as almost nothing at this share of one `JSON.stringify` of the save. */
const ALMOST_NOTHING = 0.1;

/** `bindZustand` beside zustand's own `persist`, and what reactive stores cost an autosave tick. */
export async function stores(run: Run): Promise<void> {
  for (const [name, engine] of await run.engines('chromium')) {
    const saving = await measureEach(run.saves, (save) =>
      engine.run('saving', { ...run.job(save), contenders: ['zustand', 'boundZustand'] }, 'usual'),
    );
    const lead = ({ zustand, boundZustand }: (typeof saving)[number][1]) =>
      over(zustand?.ms, boundZustand?.ms);
    run.table(
      `One update of a zustand store, stored: ${ENGINE_LABELS[name]}`,
      rowsOf(saving, [
        ['zustand persist', duration, ({ zustand }) => zustand?.ms],
        ['bindZustand', duration, ({ boundZustand }) => boundZustand?.ms],
        ['Lead', ratio, lead],
      ]),
    );
    const measure = `${name}: bindZustand's speed against persist`;
    run.judge(
      onEach(`${measure}, from 30 KB`, figures(saving, between(30_000), lead), atLeast(1.5)),
      onEach(`${measure}, from 150 KB`, figures(saving, between(150_000), lead), atLeast(8)),
    );

    const ticks = await measureEach(run.saves.filter(USUAL_SIZE), (save) =>
      engine.run('storeTicks', run.job(save)),
    );
    for (const store of STORE_NAMES) {
      const idleShare = (result: StoreTicks) => over(result.stores[store].idleMs, result.stringifyMs);
      run.table(
        `An autosave tick with ${store} bound: ${ENGINE_LABELS[name]}`,
        rowsOf(ticks, [
          ['No change', duration, (result) => result.stores[store].idleMs],
          ['Over one stringify', ratio, idleShare],
          ['Three numbers changed', duration, (result) => result.stores[store].changedMs],
          ['Slowest tick after play stops', duration, (result) => result.stores[store].settlingMs],
        ]),
      );
      const idle = figures(ticks, between(30_000), idleShare);
      run.judge(
        onEach(`${name}: idle tick with ${store}, against one stringify`, idle, atMost(ALMOST_NOTHING)),
      );
    }
  }
}

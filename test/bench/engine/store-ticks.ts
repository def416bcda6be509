import { bindMobx, bindPinia, bindVue } from '@savekit/stores';
import { observable, runInAction } from 'mobx';
import { createPinia, defineStore } from 'pinia';
import { reactive, watch } from 'vue';
import { editInPlace, type State } from '../contenders/contender';
import { openFor } from '../contenders/savekit';
import { median } from '../statistics';
import { WORKLOADS } from '../workloads';
import { tick } from './autosave';
import { nowMs } from './platform';
import { emptyGame, type Job } from './stage';

type Save = ReturnType<typeof openFor>;

function bound<Store>(store: Store, bindTo: (store: Store) => unknown): State {
  bindTo(store);
  return store as State;
}

/** Each puts the state in a store, binds it, and gives the object that the game changes. */
const STORES = {
  Pinia: (save: Save, state: State) =>
    bound(defineStore('game', { state: () => state })(createPinia()), (store) => bindPinia(save, store)),
  MobX: (save: Save, state: State) => bound(observable(state), (store) => bindMobx(save, store)),
  'Vue with watch': (save: Save, state: State) =>
    bound(reactive(state), (store) => bindVue(save, store, { watch })),
  Vue: (save: Save, state: State) => bound(reactive(state), (store) => bindVue(save, store)),
};

export type StoreName = keyof typeof STORES;

export interface Ticks {
  idleMs: number;
  changedMs: number;
  /** The slowest of the ticks that follow the last change, when a store starts to be watched again. */
  settlingMs: number;
}

export interface StoreTicks {
  stringifyMs: number;
  stores: Record<StoreName, Ticks>;
}

const AUTOSAVE_MS = 1000;
const TICKS = 30;
const SETTLING_TICKS = 15;
/** The clock is coarser than an idle tick. */
const IDLE_TICKS_A_READING = 20;

const times = (count: number, measure: () => number): number[] => Array.from({ length: count }, measure);

function meanMs(count: number, run: () => unknown): number {
  const startMs = nowMs();
  for (let done = 0; done < count; done++) run();
  return (nowMs() - startMs) / count;
}

async function ticksOf(job: Job, name: StoreName): Promise<Ticks> {
  const { game, traffic } = await emptyGame(job, name, AUTOSAVE_MS);
  const first: State = JSON.parse(job.json);
  const step = WORKLOADS.usual(first);
  const store = STORES[name](openFor(game), first);
  const changed = times(TICKS, () => {
    runInAction(() => editInPlace(store, step()));
    const writesBefore = traffic.writes;
    const { busyMs } = tick();
    if (traffic.writes === writesBefore) throw new Error(`a tick did not store a change to ${name}`);
    return busyMs;
  });
  const settling = times(SETTLING_TICKS, () => tick().busyMs);
  const idle = times(TICKS, () => meanMs(IDLE_TICKS_A_READING, tick));
  return { idleMs: median(idle), changedMs: median(changed), settlingMs: Math.max(...settling) };
}

export async function storeTicks(job: Job): Promise<StoreTicks> {
  const state = JSON.parse(job.json);
  const stringifyMs = median(times(TICKS, () => meanMs(5, () => JSON.stringify(state))));
  const stores = {} as StoreTicks['stores'];
  for (const name of Object.keys(STORES) as StoreName[]) stores[name] = await ticksOf(job, name);
  return { stringifyMs, stores };
}

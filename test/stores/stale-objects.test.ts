// An object that the game took from a reactive store, and that a replacement then swapped out.
import { defineSave, exportCode, importCode } from '@savekit/core';
import { bindMobx, bindPinia, bindVue } from '@savekit/stores';
import { observable, runInAction } from 'mobx';
import { createPinia, defineStore } from 'pinia';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { reactive, ref, watch } from 'vue';
import { launch } from './devices';

const start = () => ({ bag: { wood: 0, tools: { axe: 1 } }, spare: null });
const definition = defineSave({ name: 'game', version: 1, defaults: () => ({ farm: start() }) });

function secondLaunch(options?) {
  const first = launch(definition, undefined, options);
  first.save.data.farm.bag.wood = 5;
  first.save.flush();
  return first.relaunch();
}

afterEach(() => vi.useRealTimers());

function vue(store, state = store) {
  return { state, bind: (save) => bindVue(save, store, { field: 'farm', watch }) };
}

function pinia(setup) {
  const state = defineStore('farm', setup)(createPinia());
  return { state, bind: (save) => bindPinia(save, state, { field: 'farm' }) };
}

describe.each([
  ['reactive', () => vue(reactive(start()))],
  [
    'ref',
    (box = ref(start())) => ({
      ...vue(box),
      get state() {
        return box.value;
      },
    }),
  ],
  ['an option store', () => pinia({ state: start })],
  ['a setup store', () => pinia(() => ({ bag: ref(start().bag), spare: ref(null) }))],
])('an object taken from %s before the binding', (_, make) => {
  function held(options?) {
    const game = make();
    const { bag } = game.state;
    const phone = secondLaunch(options);
    game.bind(phone.save);
    return { ...phone, state: game.state, bag };
  }

  it('is reported once, with its path, when the game changes it', () => {
    const { save, problems, bag } = held();
    save.flush();
    expect([bag.wood, problems]).toEqual([0, []]);
    bag.wood += 10;
    save.flush();
    save.flush();
    expect(problems).toEqual([
      { reason: 'stale_reference', path: 'farm.bag', message: expect.stringContaining('from the store') },
    ]);
  });

  it('is reported by autosave', () => {
    vi.useFakeTimers();
    const { problems, bag } = held({ autosaveMs: 1000 });
    bag.wood += 10;
    vi.advanceTimersByTime(1000);
    expect(problems).toMatchObject([{ reason: 'stale_reference' }]);
  });

  it('is no fault where the store still holds it, or holds it again', () => {
    const { save, problems, bag, state, relaunch } = held();
    bag.tools.axe++;
    state.spare = bag;
    bag.wood = 7;
    save.flush();
    expect(problems).toEqual([]);
    expect(relaunch().save.data.farm).toMatchObject({ bag: { tools: { axe: 2 } }, spare: { wood: 7 } });
  });
});

it('leaves most swapped objects of a large store to the flush on hide', () => {
  vi.useFakeTimers();
  const { save, problems, wx } = secondLaunch({ autosaveMs: 1000 });
  const state = reactive({ bag: { rows: Array.from({ length: 500 }, (_, id) => ({ id })) } });
  const last = state.bag.rows[499];
  bindVue(save, state, { field: 'farm', watch });
  last.id++;
  vi.advanceTimersByTime(20_000);
  expect(problems).toEqual([]);
  wx.mock.hide();
  expect(problems).toMatchObject([{ reason: 'stale_reference', path: 'farm.bag.rows.499' }]);
});

it('reports a MobX record that an import removed', () => {
  const { save, problems } = launch(defineSave({ name: 'game', version: 1, defaults: () => ({ pets: [] }) }));
  const store = observable({ pets: [] });
  bindMobx(save, store);
  const code = exportCode(save);
  runInAction(() => store.pets.push({ id: 'cat', xp: 0 }));
  const [cat] = store.pets;
  importCode(save, code);
  runInAction(() => cat.xp++);
  save.flush();
  expect(problems).toMatchObject([{ reason: 'stale_reference', path: 'pets.0' }]);
});

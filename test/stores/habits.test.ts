// What games do with one library in particular.
import { combineReducers, configureStore, createSlice } from '@reduxjs/toolkit';
import { browserHost } from '@savekit/browser';
import { defineSave, exportCode, importCode, openSave } from '@savekit/core';
import { bindMobx, bindPinia, bindRedux, bindVue, bindZustand, savedReducer } from '@savekit/stores';
import { mockWindow } from '@savekit/testing';
import Decimal from 'break_infinity.js';
import fc from 'fast-check';
import { autorun, isObservable, makeAutoObservable, observable, runInAction, toJS } from 'mobx';
import { createPinia, defineStore } from 'pinia';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { createStore } from 'zustand/vanilla';
import { launch } from './devices';

const blank = (more = {}) => defineSave({ name: 'game', version: 1, defaults: () => ({}), ...more });

function load(save, data) {
  const other = launch(save.addon.definition).save;
  other.data = data;
  expect(importCode(save, exportCode(other))).toMatchObject({ ok: true });
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('zustand', () => {
  it('saves a state that was mutated by mistake on the next hide', () => {
    vi.useFakeTimers();
    const phone = launch(blank(), undefined, { autosaveMs: 1000 });
    const store = createStore(() => ({ gold: 0, bag: { items: [] }, act() {} }));
    bindZustand(phone.save, store);
    store.setState({ gold: 1 });
    vi.advanceTimersByTime(5000);
    store.getState().bag.items.push('key');
    store.getState().gold = 2;
    vi.advanceTimersByTime(5000);
    phone.wx.mock.hide();
    expect(phone.relaunch().save.data).toEqual({ gold: 2, bag: { items: ['key'] } });
  });

  it('reads only what is new in a flush', () => {
    let reads = 0;
    const world = new Proxy({ tiles: [1, 2, 3] }, { get: (target, key) => ++reads && target[key] });
    const { save } = launch(blank());
    const store = createStore(() => ({ gold: 0, world: {} }));
    bindZustand(save, store);
    store.setState({ world, filler: 'x'.repeat(20_000) });
    for (const gold of [1, 2, 3, 4]) {
      reads = 0;
      store.setState({ gold });
      expect(save.flush().ok).toBe(true);
    }
    expect(reads).toBe(0);
  });

  it('keeps the actions inside slices, and the objects that did not change', () => {
    const phone = launch(blank());
    const store = createStore(() => ({ player: { gold: 0, earn() {} }, map: { seen: [1] } }));
    const { player, map } = store.getState();
    bindZustand(phone.save, store);
    load(phone.save, { player: { gold: 5 }, map: { seen: [1] } });
    expect(store.getState().player).toEqual({ gold: 5, earn: player.earn });
    expect(store.getState().map).toBe(map);
  });

  it('does not bring back a default that the game deleted', () => {
    const first = () => ({ chest: 1, gold: 0 });
    const phone = launch(blank({ defaults: first }));
    const [store, next] = [createStore(first), createStore(first)];
    bindZustand(phone.save, store);
    store.setState({ gold: 50 }, true);
    phone.save.flush();
    bindZustand(phone.relaunch().save, next);
    expect(next.getState()).toEqual({ gold: 50 });
  });

  it('shares a save between a store for all the data and a store for one field', () => {
    const boot = (phone) => {
      const [main, settings] = [createStore(() => ({ gold: 0 })), createStore(() => ({ volume: 5 }))];
      bindZustand(phone.save, main);
      bindZustand(phone.save, settings, { field: 'settings' });
      main.setState(({ gold }) => ({ gold: gold + 1 }));
      settings.setState(({ volume }) => ({ volume: volume + 1 }));
      phone.save.flush();
      return phone.relaunch();
    };
    expect(boot(boot(boot(launch(blank())))).save.data).toEqual({ gold: 3, settings: { volume: 8 } });
  });
});

describe('Redux', () => {
  const counter = (name) =>
    createSlice({ name, initialState: { count: 0 }, reducers: { add: (state) => void state.count++ } });

  it('adds a slice of a later build, and keeps that slice through an older build', () => {
    const warn = vi.spyOn(console, 'error').mockImplementation(() => {});
    const boot = (phone, names) => {
      const slices = names.map(counter);
      const reducer = combineReducers(Object.fromEntries(slices.map((slice) => [slice.name, slice.reducer])));
      const store = configureStore({ reducer: savedReducer(reducer) });
      bindRedux(phone.save, store);
      for (const { actions } of slices) store.dispatch(actions.add());
      phone.save.flush();
      return phone.relaunch();
    };
    const later = boot(boot(launch(blank()), ['a']), ['a', 'b']);
    expect(warn).not.toHaveBeenCalled();
    expect(boot(later, ['a']).save.data).toEqual({ a: { count: 3 }, b: { count: 1 } });
  });

  it('refuses a root reducer that is not wrapped', () => {
    const { reducer } = counter('a');
    for (const root of [reducer, { a: savedReducer(reducer) }]) {
      expect(() => bindRedux(launch(blank()).save, configureStore({ reducer: root }))).toThrow(
        'savedReducer',
      );
    }
  });
});

const REACTIVE = {
  Vue: {
    make: reactive,
    bind: (save, store, options) => bindVue(save, store, { watch, ...options }),
    act: (edit) => edit(),
  },
  Pinia: {
    make: (state) => defineStore('game', { state: () => state })(createPinia()),
    bind: bindPinia,
    act: (edit) => edit(),
  },
  MobX: { make: observable, bind: bindMobx, act: runInAction },
};

describe.each(Object.entries(REACTIVE))('%s', (_, { make, bind, act }) => {
  it('keeps a held record the same record through a reordering', () => {
    const phone = launch(blank());
    const store = make({ heroes: [] });
    bind(phone.save, store);
    load(phone.save, {
      heroes: [
        { id: 'mei', xp: 1 },
        { id: 'bo', xp: 2 },
      ],
    });
    const [mei] = store.heroes;
    load(phone.save, {
      heroes: [
        { id: 'bo', xp: 3 },
        { id: 'mei', xp: 4 },
      ],
    });
    act(() => mei.xp++);
    phone.save.flush();
    expect(phone.relaunch().save.data.heroes).toEqual([
      { id: 'bo', xp: 3 },
      { id: 'mei', xp: 5 },
    ]);
  });

  it("follows the definition's ids inside a field", () => {
    const { save } = launch(blank({ ids: { 'game.pets': 'name' } }));
    const store = make({ pets: [] });
    bind(save, store, { field: 'game' });
    load(save, { game: { pets: [{ name: 'cat' }, { name: 'dog' }] } });
    const [cat] = store.pets;
    load(save, { game: { pets: [{ name: 'dog' }, { name: 'cat', level: 2 }] } });
    expect({ ...cat }).toEqual({ name: 'cat', level: 2 });
  });

  it('brings back an object that is in two places as one', () => {
    const phone = launch(blank());
    const [store, next] = [0, 1].map(() => make({ heroes: [], active: null }));
    bind(phone.save, store);
    act(() => {
      store.heroes.push({ id: 'mei', xp: 1 });
      store.active = store.heroes[0];
    });
    phone.save.flush();
    bind(phone.relaunch().save, next);
    act(() => next.active.xp++);
    expect(next.heroes[0].xp).toBe(2);
  });

  it('keeps Maps, Sets, Dates and registered values', () => {
    const types = {
      Decimal: {
        is: (value) => value instanceof Decimal,
        encode: String,
        decode: (text) => new Decimal(text),
      },
    };
    const phone = launch(blank({ types }));
    const [store, next] = [0, 1].map(() =>
      make({ bag: new Map(), seen: new Set(), at: new Date(0), gold: new Decimal(0) }),
    );
    bind(phone.save, store);
    act(() => {
      store.bag.set('potion', { count: 2 });
      store.seen.add(7);
      store.at.setTime(5000);
      store.gold = store.gold.add('1e400');
    });
    phone.save.flush();
    bind(phone.relaunch().save, next);
    const held = [next.bag.get('potion').count, [...next.seen], +next.at, next.gold.times(2).toString()];
    expect([held, phone.problems]).toEqual([[2, [7], 5000, '2e+400'], []]);
  });

  it('does not read a quiet store on a tick', () => {
    vi.useFakeTimers();
    const { save } = launch(blank(), undefined, { autosaveMs: 1000 });
    const store = make({ rows: Array.from({ length: 500 }, (_, id) => ({ id })) });
    bind(save, store);
    act(() => store.rows.pop());
    vi.advanceTimersByTime(20_000);
    const listing = vi.spyOn(Object, 'keys');
    vi.advanceTimersByTime(5000);
    expect(listing.mock.calls.length).toBeLessThan(100);
  });

  it('keeps a field that an older build strips, and follows another tab', () => {
    const window = mockWindow();
    const strip = ({ heroes = [] }) => ({ heroes: heroes.map(({ id, xp }) => ({ id, xp })) });
    const open = (tab, more) => openSave(browserHost(tab), blank(more), { autosaveMs: 0 }).save;
    const newer = open(window);
    newer.data.heroes = [{ id: 'mei', xp: 0, stars: 5 }];
    newer.close();
    const tab = window.mock.relaunch();
    const [save, store] = [open(tab, { parse: strip }), make({ heroes: [] })];
    bind(save, store);
    act(() => store.heroes.unshift({ id: 'bo', xp: store.heroes[0].xp++ }));
    save.flush();
    const other = open(tab);
    expect(other.data.heroes).toEqual([
      { id: 'bo', xp: 0 },
      { id: 'mei', xp: 1, stars: 5 },
    ]);
    other.data.heroes[1].xp = 9;
    other.flush();
    tab.mock.show();
    expect(store.heroes[1].xp).toBe(9);
  });

  it('reports a cycle, and saves again once it is gone', () => {
    const { save } = launch(blank());
    const store = make({ list: [{}] });
    bind(save, store);
    act(() => Object.assign(store.list[0], { list: store.list }));
    expect(save.flush()).toMatchObject({ ok: false, message: expect.stringContaining('contains itself') });
    act(() => delete store.list[0].list);
    expect(save.flush().ok).toBe(true);
  });

  it('holds exactly the new state after any two replacements', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, 1, 'a', null),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom('id', 'x', 'y'), tie('value'), { noNullPrototype: true }),
      ),
    }));
    const state = fc.record({ a: value, b: value }, { noNullPrototype: true });
    fc.assert(
      fc.property(state, state, state, (first, ...later) => {
        const { save } = launch(blank());
        const store = make({ a: 0, b: 0 });
        bind(save, store);
        Object.assign(store, structuredClone(first));
        for (const next of later) {
          load(save, structuredClone(next));
          expect(JSON.parse(JSON.stringify({ a: store.a, b: store.b }))).toEqual(next);
        }
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('Vue', () => {
  it.each([
    ['a number', () => ref(0), 5],
    ['a shallow ref', () => shallowRef({ gold: 0 }), { gold: 5 }],
    ['a list', () => reactive([1]), [2, 3]],
  ])('binds %s to a field', (_, make, value) => {
    const { save } = launch(blank());
    const store = make();
    const shown = computed(() => JSON.stringify(store.value ?? store));
    bindVue(save, store, { field: 'it' });
    const first = shown.value;
    load(save, { it: value });
    expect(shown.value).toBe(JSON.stringify(value));
    save.reset();
    expect(shown.value).toBe(first);
  });

  it('writes into the refs and reactive objects that a store was put together from', () => {
    const phone = launch(blank());
    const [gold, player] = [ref(0), reactive({ id: 'guest', level: 1 })];
    bindVue(phone.save, reactive({ gold, more: { player } }));
    load(phone.save, { gold: 5, more: { player: { id: 'ann', level: 9 } } });
    expect([gold.value, player]).toEqual([5, { id: 'ann', level: 9 }]);
  });

  it('refuses what Vue does not observe', () => {
    expect(() => bindVue(launch(blank()).save, { gold: 0 })).toThrow('reactive()');
  });
});

describe('MobX', () => {
  class Hero {
    xp = 0;
    constructor({ id }) {
      this.id = id;
      makeAutoObservable(this);
    }
    train() {
      this.xp++;
    }
  }
  class Wallet {
    gold = 0;
    constructor(rootStore) {
      this.rootStore = rootStore;
      makeAutoObservable(this);
    }
  }
  class Party {
    heroes = [];
    constructor(wallet) {
      this.wallet = wallet;
      makeAutoObservable(this);
    }
  }
  class Root {
    wallet = new Wallet(this);
    party = new Party(this.wallet);
  }

  it('stores each child store once, and brings records back observable and with their methods', () => {
    const phone = launch(blank({ types: { Hero } }));
    const [root, next] = [new Root(), new Root()];
    bindMobx(phone.save, root);
    runInAction(() => {
      root.wallet.gold = 5;
      root.party.heroes.push(new Hero({ id: 'mei' }));
    });
    phone.save.flush();
    const { save } = phone.relaunch();
    expect(save.data).toEqual({ wallet: { gold: 5 }, party: { heroes: [{ id: 'mei', xp: 0 }] } });
    bindMobx(save, next);
    const seen = [];
    autorun(() => seen.push(next.party.heroes[0].xp));
    next.party.heroes[0].train();
    expect([seen, next.party.wallet.gold, isObservable(next.party.heroes[0])]).toEqual([[0, 1], 5, true]);
  });

  it('brings a record back observable when its constructor needs a service, and uses up no id', () => {
    class Pet {
      static nextId = 1;
      id = Pet.nextId++;
      xp = 0;
      constructor(audio) {
        audio.preload('purr');
        makeAutoObservable(this);
      }
      get level() {
        return 1 + this.xp;
      }
      train() {
        this.xp++;
      }
    }
    const phone = launch(blank({ types: { Pet } }));
    const [store, next] = [observable({ pets: [new Pet({ preload() {} })] }), observable({ pets: [] })];
    bindMobx(phone.save, store);
    phone.save.flush();
    const second = phone.relaunch();
    bindMobx(second.save, next);
    const levels = [];
    autorun(() => levels.push(next.pets[0].level));
    runInAction(() => next.pets[0].train());
    expect([levels, next.pets[0] instanceof Pet, Pet.nextId]).toEqual([[1, 2], true, 2]);
    second.save.flush();
    const { pets } = second.relaunch().save.data;
    expect([pets, pets[0] instanceof Pet, second.problems]).toEqual([[{ id: 1, xp: 1 }], true, []]);
  });

  it('binds a child store without its root', () => {
    const phone = launch(blank());
    const { wallet } = new Root();
    bindMobx(phone.save, wallet, { field: 'wallet' });
    runInAction(() => wallet.gold++);
    phone.save.flush();
    expect(phone.relaunch().save.data).toEqual({ wallet: { gold: 1 } });
  });

  it('reports a record whose class is not registered', () => {
    const phone = launch(blank());
    const root = new Root();
    bindMobx(phone.save, root);
    runInAction(() => root.party.heroes.push(new Hero({ id: 'mei' })));
    phone.save.flush();
    expect(phone.problems).toMatchObject([{ reason: 'lossy_value' }]);
  });

  it('replaces a key that was added after the store was made', () => {
    const { save } = launch(blank());
    const store = observable({ gold: 0 });
    bindMobx(save, store);
    runInAction(() => Object.assign(store, { pet: 'cat' }));
    load(save, { gold: 1, hat: 'red' });
    expect(toJS(store)).toEqual({ gold: 1, hat: 'red' });
  });
});

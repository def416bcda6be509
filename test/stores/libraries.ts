// One game in each real library. `watch` is a real selector, getter or reaction, of the kind that runs soonest.
import { configureStore, createSelector, createSlice } from '@reduxjs/toolkit';
import { bindMobx, bindPinia, bindRedux, bindVue, bindZustand, savedReducer } from '@savekit/stores';
import { makeAutoObservable, observable, reaction, runInAction, toJS } from 'mobx';
import { createPinia, defineStore } from 'pinia';
import { computed, reactive, ref, watch } from 'vue';
import { subscribeWithSelector } from 'zustand/middleware';
import { createStore } from 'zustand/vanilla';

export const start = () => ({ gold: 100, level: 1, bag: { swords: 0 }, heroes: [{ id: 'mei', xp: 0 }] });

export const summary = ({ gold, level, bag, heroes }) =>
  `${gold} gold, level ${level}, ${bag.swords} swords, ${heroes.map(({ id, xp }) => id + xp)}`;

const watchSync = (source) => (listener) => watch(source, (text) => listener(text), { flush: 'sync' });

function piniaGame(useStore) {
  const store = useStore(createPinia());
  return {
    bind: (save, options) => bindPinia(save, store, options),
    state: () => store,
    change: (edit) => edit(store),
    earn: (amount) => store.earn(amount),
    watch: watchSync(() => store.summary),
  };
}

function vueGame(store, state, extra = {}) {
  const text = computed(() => summary(state()));
  return {
    bind: (save, options) => bindVue(save, store, { ...extra, ...options }),
    state,
    change: (edit) => edit(state()),
    earn(amount) {
      state().gold += amount;
    },
    watch: watchSync(text),
  };
}

const mobxGame = (store) => ({
  bind: (save, options) => bindMobx(save, store, options),
  state: () => store,
  change: (edit) => runInAction(() => edit(store)),
  earn: (amount) => store.earn(amount),
  watch: (listener) =>
    reaction(
      () => store.summary,
      (text) => listener(text),
    ),
});

class Bag {
  swords = 0;
  constructor(game) {
    this.game = game;
    makeAutoObservable(this, { game: false });
  }
  get worth() {
    return this.swords * this.game.level;
  }
}

class MobxGame {
  constructor(first) {
    Object.assign(this, first, { bag: new Bag(this) });
    makeAutoObservable(this);
  }
  get summary() {
    return summary(this) + (this.bag.worth < 0 ? '!' : '');
  }
  earn(amount) {
    this.gold += amount;
  }
}

export const LIBRARIES = {
  zustand(first = start()) {
    const store = createStore(
      subscribeWithSelector((set) => ({
        ...first,
        actions: { earn: (amount) => set(({ gold }) => ({ gold: gold + amount })) },
        retire: () => set({ heroes: [] }),
      })),
    );
    return {
      store,
      bind: (save, options) => bindZustand(save, store, options),
      state: store.getState,
      change(edit) {
        const { actions, retire, ...data } = store.getState();
        const draft = structuredClone(data);
        edit(draft);
        store.setState({ ...draft, actions, retire }, true);
      },
      earn: (amount) => store.getState().actions.earn(amount),
      watch: (listener) => store.subscribe(summary, (text) => listener(text)),
    };
  },

  'Redux Toolkit'(first = start()) {
    const { reducer, actions } = createSlice({
      name: 'game',
      initialState: first,
      reducers: { edit: (state, { payload }) => void payload(state) },
    });
    const middleware = (usual) => usual({ serializableCheck: false });
    const store = configureStore({ reducer: savedReducer(reducer), middleware });
    const select = createSelector([(state) => summary(state)], (text) => `${text}`, {
      devModeChecks: { identityFunctionCheck: 'never' },
    });
    const change = (edit) => store.dispatch(actions.edit(edit));
    return {
      bind: (save, options) => bindRedux(save, store, options),
      state: store.getState,
      change,
      earn: (amount) => change((state) => Object.assign(state, { gold: state.gold + amount })),
      watch: (listener) => store.subscribe(() => listener(select(store.getState()))),
    };
  },

  'Pinia, option store': (first = start()) =>
    piniaGame(
      defineStore('game', {
        state: () => first,
        getters: { summary },
        actions: {
          earn(amount) {
            this.gold += amount;
          },
        },
      }),
    ),

  'Pinia, setup store': (first = start()) =>
    piniaGame(
      defineStore('game', () => {
        const refs = Object.fromEntries(Object.entries(first).map(([key, value]) => [key, ref(value)]));
        const [bag, heroes] = [reactive(first.bag), reactive(first.heroes)];
        const text = computed(() => summary({ gold: refs.gold.value, level: refs.level.value, bag, heroes }));
        function earn(amount) {
          refs.gold.value += amount;
        }
        return { ...refs, bag, heroes, summary: text, earn };
      }),
    ),

  'Vue, reactive'(first = start()) {
    const store = reactive({ ...first, double: computed(() => store.gold * 2) });
    return vueGame(store, () => store);
  },

  'Vue, ref with watch'(first = start()) {
    const store = ref(first);
    return vueGame(store, () => store.value, { watch });
  },

  'MobX, classes': (first = start()) => mobxGame(new MobxGame(first)),

  'MobX, observable': (first = start()) =>
    mobxGame(
      observable({
        ...first,
        get summary() {
          return summary(toJS(this));
        },
        earn(amount) {
          this.gold += amount;
        },
      }),
    ),
};

import { bindZustand } from '@savekit/stores';
import { createStore } from 'zustand/vanilla';
import { type Contender, editByCopy, type State } from './contender';
import { openFor } from './savekit';

/** The same store and the same updates as "zustand persist", with savekit in place of the middleware. */
export const boundZustand: Contender = {
  label: 'bindZustand',
  open(game) {
    const save = openFor(game);
    const store = createStore<State>(() => ({ ...game.defaults(), act() {} }));
    bindZustand(save, store);
    return {
      state: store.getState,
      save(edits) {
        store.setState((state) => editByCopy(state, edits), true);
        // A store has actions, and leaving them out is part of the cost. The first edit replaces the whole state.
        if (!store.getState().act) store.setState({ act() {} });
        const flushed = save.flush();
        if (!flushed.ok) game.onProblem(flushed);
      },
      close: () => save.close(),
    };
  },
};

// Managers that meet more than one save, and state that a game changes in the wrong place.
import { bind, defineSave, exportCode, previewCode } from '@savekit/core';
import { bindZustand } from '@savekit/stores';
import { mockWx } from '@savekit/testing';
import { describe, expect, it } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { launch } from './devices';

const game = defineSave({ name: 'game', version: 1, defaults: () => ({ wallet: { gold: 100 } }) });

const STYLES = {
  'keeps the object': (wallet) => ({
    get: () => wallet.data,
    set: (data) => Object.assign(wallet, { data }),
  }),
  'copies into its own object': (wallet) => ({
    get: () => wallet.data,
    set: (data) => Object.assign(wallet.data, data),
  }),
  'builds a new object each time': (wallet) => ({
    get: () => ({ gold: wallet.data.gold }),
    set: ({ gold }) => Object.assign(wallet.data, { gold }),
  }),
};

describe.each(Object.entries(STYLES))('a manager that %s', (_, style) => {
  const newWallet = () => ({ data: { gold: 100 } });
  function join(wx, slot, wallet, definition = game) {
    const { save, problems } = launch(definition, wx, { slot });
    bind(save, { field: 'wallet', ...style(wallet) });
    return Object.assign(save, { problems });
  }
  function goldIn(wx, ...slots) {
    const later = wx.mock.relaunch();
    return slots.map((slot) => launch(game, later, { slot }).save.data.wallet.gold);
  }

  it.each([
    ['played', 7],
    ['new', 100],
  ])('leaves a %s slot as it was when it is bound to another', (_name, gold) => {
    const [wx, wallet] = [mockWx(), newWallet()];
    const ann = join(wx, 'ann', wallet);
    wallet.data.gold = gold;
    const bo = join(wx, 'bo', wallet);
    wallet.data.gold += 5;
    expect([ann.flush().ok, bo.flush().ok, ann.problems, bo.problems]).toEqual([true, true, [], []]);
    expect(goldIn(wx, 'ann', 'bo')).toEqual([gold, 105]);
  });

  it('starts again in a slot whose defaults lack its field', () => {
    const blank = defineSave({ name: 'game', version: 1, defaults: () => ({}) });
    const [wx, wallet] = [mockWx(), newWallet()];
    join(wx, 'ann', wallet, blank);
    wallet.data.gold = 7;
    join(wx, 'bo', wallet, blank);
    expect(wallet.data.gold).toBe(100);
  });

  it('goes on saving when a scene opens the slot and binds it again', () => {
    const [wx, wallet] = [mockWx(), newWallet()];
    const first = join(wx, 'ann', wallet);
    wallet.data.gold = 7;
    const second = join(wx, 'ann', wallet);
    for (const _turn of [1, 2]) {
      wallet.data.gold++;
      first.flush();
      wallet.data.gold++;
      expect(second.flush().ok).toBe(true);
    }
    expect(goldIn(wx, 'ann')).toEqual([11]);
  });

  it('stays bound beside an equal manager in another slot', () => {
    const [wx, annWallet, boWallet] = [mockWx(), newWallet(), newWallet()];
    const saves = [join(wx, 'ann', annWallet), join(wx, 'bo', boWallet)];
    annWallet.data.gold += 1;
    boWallet.data.gold += 2;
    for (const save of saves) save.flush();
    expect(goldIn(wx, 'ann', 'bo')).toEqual([101, 102]);
  });

  it('no longer reaches a save that was closed', () => {
    const [wx, wallet] = [mockWx(), newWallet()];
    const ann = join(wx, 'ann', wallet);
    wallet.data.gold = 7;
    ann.close();
    const bo = join(wx, 'bo', wallet);
    expect(previewCode(bo, exportCode(ann)).data).toEqual({ wallet: { gold: 7 } });
  });

  it.each([
    ['one of its values', (data) => Object.assign(data.wallet, { gold: 700 })],
    ['the whole field', (data) => Object.assign(data, { wallet: { gold: 700 } })],
  ])('either gets a change of %s through save.data, or reports it', (_name, change) => {
    const wallet = newWallet();
    const save = join(mockWx(), 'ann', wallet);
    change(save.data);
    save.flush();
    const expected = wallet.data.gold === 700 ? [] : [{ reason: 'stale_reference', path: 'wallet' }];
    expect(save.problems).toMatchObject(expected);
  });

  it('reports nothing for its own changes, or for once', () => {
    const wallet = newWallet();
    const save = join(mockWx(), 'ann', wallet);
    wallet.data.gold++;
    wallet.data = { gold: wallet.data.gold + 1 };
    save.flush();
    save.once('gift', (data) => void data.wallet.gold++);
    save.once('broken', (data) => data.wallet.gold++ && data.nothing.here);
    wallet.data.gold++;
    save.flush();
    expect([save.problems, wallet.data.gold]).toEqual([[], 104]);
  });
});

describe('a store', () => {
  const blank = defineSave({ name: 'game', version: 1, defaults: () => ({}) });

  it('reports a change of its field through save.data', () => {
    const { save, problems } = launch(blank);
    const store = createStore(() => ({ gold: 1 }));
    bindZustand(save, store);
    save.data.gold += 600;
    save.flush();
    expect(problems).toMatchObject([{ reason: 'stale_reference', path: 'gold' }]);
  });

  it('does not gain a starter with a generated key at each launch', () => {
    let phone = launch(blank);
    const heroes = [1, 2, 3].map((count) => {
      const store = createStore(() => ({ count: 0, heroes: { [`hero-${count}`]: { xp: 0 } } }));
      bindZustand(phone.save, store);
      store.setState({ count });
      phone.save.flush();
      phone = phone.relaunch();
      return Object.keys(store.getState().heroes);
    });
    expect(heroes).toEqual([['hero-1'], ['hero-1'], ['hero-1']]);
  });

  it('keeps away an entry that once deleted, and gets it back with a reset', () => {
    const { save } = launch(blank);
    const store = createStore(() => ({ bag: { sword: 1, potion: 2 } }));
    bindZustand(save, store);
    save.once('sale', (data) => delete data.bag.sword);
    expect(store.getState()).toEqual({ bag: { potion: 2 } });
    save.reset();
    expect(store.getState()).toEqual({ bag: { sword: 1, potion: 2 } });
  });
});

// Managers that meet more than one save, and state that a game changes in the wrong place.

import { memoryBackend } from '@savekit/cloud';
import { bind, defineSave, exportCode, importCode, previewCode } from '@savekit/core';
import { bindZustand } from '@savekit/stores';
import { mockWx } from '@savekit/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { phone } from '../cloud/devices';
import { launch } from './devices';

const game = defineSave({ name: 'game', version: 1, defaults: () => ({ wallet: { gold: 100 } }) });

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));
afterEach(() => vi.restoreAllMocks());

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
    ['a played slot', 'a new one', 7, 100],
    ['a new slot', 'a played one', 100, 50],
  ])('leaves %s as it was when it is bound to %s', (_from, _to, annGold, boGold) => {
    const earlier = launch(game, mockWx(), { slot: 'bo' });
    earlier.save.data.wallet.gold = boGold;
    earlier.save.flush();
    const [wx, wallet] = [earlier.wx.mock.relaunch(), newWallet()];
    const ann = join(wx, 'ann', wallet);
    wallet.data.gold = annGold;
    const bo = join(wx, 'bo', wallet);
    wallet.data.gold += 5;
    expect([ann.flush().ok, bo.flush().ok, ann.problems, bo.problems]).toEqual([true, true, [], []]);
    expect(goldIn(wx, 'ann', 'bo')).toEqual([annGold, boGold + 5]);
  });

  it('goes back to the first slot, with both saves open', () => {
    const [wx, wallet] = [mockWx(), newWallet()];
    const ann = join(wx, 'ann', wallet);
    wallet.data.gold = 7;
    const bo = join(wx, 'bo', wallet);
    wallet.data.gold = 50;
    bind(ann, { field: 'wallet', ...style(wallet) });
    wallet.data.gold++;
    expect([ann.flush().ok, bo.flush().ok, goldIn(wx, 'ann', 'bo')]).toEqual([true, true, [8, 50]]);
  });

  it('stays bound when another manager starts from a copy of its progress', () => {
    const [wx, wallet] = [mockWx(), newWallet()];
    const ann = join(wx, 'ann', wallet);
    wallet.data.gold = 50;
    const bo = launch(game, wx, { slot: 'bo' }).save;
    importCode(bo, exportCode(ann));
    bind(bo, { field: 'wallet', ...style({ data: { ...bo.data.wallet } }) });
    wallet.data.gold = 900;
    ann.flush();
    expect(goldIn(wx, 'ann', 'bo')).toEqual([900, 50]);
  });

  it.each([7, 100])('goes on saving when a scene opens the slot and binds it again, at %i gold', (gold) => {
    const [wx, wallet] = [mockWx(), newWallet()];
    const first = join(wx, 'ann', wallet);
    wallet.data.gold = gold;
    const second = join(wx, 'ann', wallet);
    for (const _turn of [1, 2]) {
      wallet.data.gold++;
      first.flush();
      wallet.data.gold++;
      expect(second.flush().ok).toBe(true);
    }
    expect(goldIn(wx, 'ann')).toEqual([gold + 4]);
  });

  describe.each([
    ['closes its save', (save) => save.close()],
    ['cancels the binding', (_save, cancel) => cancel()],
  ])('that a menu binds for a moment, until it %s,', (_how, end) => {
    function visit(wx, slot, wallet, inMenu = () => {}) {
      const { save } = launch(game, wx, { slot });
      const cancel = bind(save, { field: 'wallet', ...style(wallet) });
      inMenu(save);
      end(save, cancel);
    }

    it.each([
      ['by itself', () => {}],
      ['when the game binds it again', (save, wallet) => bind(save, { field: 'wallet', ...style(wallet) })],
    ])("is stored by the game's save again, %s", (_name, afterMenu) => {
      const [wx, wallet] = [mockWx(), newWallet()];
      const ann = join(wx, 'ann', wallet);
      wallet.data.gold = 200;
      visit(wx, 'ann', wallet);
      afterMenu(ann, wallet);
      wallet.data.gold += 5;
      expect([ann.flush().ok, goldIn(wx, 'ann')]).toEqual([true, [205]]);
    });

    it('is not given to a forgotten save after it was played', () => {
      const [wx, wallet] = [mockWx(), newWallet()];
      const forgotten = join(wx, 'ann', wallet);
      visit(wx, 'ann', wallet, (save) => {
        wallet.data.gold = 900;
        save.flush();
      });
      wallet.data.gold = 100;
      forgotten.flush();
      expect([goldIn(wx, 'ann'), console.warn.mock.calls.length]).toEqual([[900], 1]);
    });

    it('is stored by its own slot again after a copy to another slot', () => {
      const [wx, wallet] = [mockWx(), newWallet()];
      const ann = join(wx, 'ann', wallet);
      wallet.data.gold = 200;
      const copy = launch(game, wx, { slot: 'copy' }).save;
      importCode(copy, exportCode(ann));
      copy.close();
      visit(wx, 'copy', wallet);
      wallet.data.gold = 900;
      expect([ann.flush().ok, goldIn(wx, 'ann', 'copy')]).toEqual([true, [900, 200]]);
    });

    it("does not bring another slot's progress to the game's save", () => {
      const [wx, wallet] = [mockWx(), newWallet()];
      const ann = join(wx, 'ann', wallet);
      wallet.data.gold = 200;
      visit(wx, 'bo', wallet, () => wallet.data.gold++);
      expect([ann.flush().ok, goldIn(wx, 'ann'), wallet.data.gold]).toEqual([true, [200], 101]);
    });

    it('is not given back to a binding that the game has cancelled', () => {
      const [wx, wallet] = [mockWx(), newWallet()];
      const ann = launch(game, wx, { slot: 'ann' }).save;
      const cancel = bind(ann, { field: 'wallet', ...style(wallet) });
      wallet.data.gold = 200;
      visit(wx, 'ann', wallet, cancel);
      wallet.data.gold = 900;
      expect([ann.flush().ok, goldIn(wx, 'ann')]).toEqual([true, [200]]);
    });
  });

  it('leaves the old slot together with another manager, though it is equal in both slots', () => {
    const [wx, wallet, bank] = [mockWx(), newWallet(), newWallet()];
    const withBank = defineSave({
      ...game,
      defaults: () => ({ wallet: { gold: 100 }, bank: { gold: 100 } }),
    });
    const [ann, bo] = [7, 100].map((gold) => {
      const { save } = launch(withBank, wx, { slot: `slot ${gold}` });
      bind(save, { field: 'bank', ...style(bank) });
      bind(save, { field: 'wallet', ...style(wallet) });
      wallet.data.gold = gold;
      return save;
    });
    bank.data.gold = 900;
    expect([bo, ann].map((save) => save.flush().ok && save.data.bank.gold)).toEqual([900, 100]);
  });

  it('stays bound beside an equal manager in another slot', () => {
    const [wx, annWallet, boWallet] = [mockWx(), newWallet(), newWallet()];
    const saves = [join(wx, 'ann', annWallet), join(wx, 'bo', boWallet)];
    annWallet.data.gold += 1;
    boWallet.data.gold += 1;
    for (const save of saves) save.flush();
    expect(goldIn(wx, 'ann', 'bo')).toEqual([101, 101]);
  });

  it("follows a second open's own manager", () => {
    const [wx, first, second] = [mockWx(), newWallet(), newWallet()];
    const saves = [join(wx, 'ann', first), join(wx, 'ann', second)];
    second.data.gold = 7;
    saves[1].flush();
    saves[0].flush();
    first.data.gold++;
    expect([saves[0].flush().ok, goldIn(wx, 'ann')]).toEqual([true, [8]]);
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
    let device = launch(blank);
    const heroes = [1, 2, 3].map((count) => {
      const store = createStore(() => ({ count: 0, heroes: { player: {}, [`hero-${count}`]: { xp: 0 } } }));
      bindZustand(device.save, store);
      store.setState({ count });
      device.save.flush();
      device = device.relaunch();
      return Object.keys(store.getState().heroes);
    });
    expect(heroes).toEqual(Array(3).fill(['player', 'hero-1']));
  });

  it('keeps away an entry that once deleted, and gets it back with a reset', () => {
    const { save } = launch(blank);
    const store = createStore(() => ({ sword: 1, potion: 2 }));
    bindZustand(save, store, { field: 'bag' });
    save.once('sale', (data) => delete data.bag.sword);
    importCode(save, exportCode(save));
    expect(store.getState()).toEqual({ potion: 2 });
    save.reset();
    expect(store.getState()).toEqual({ sword: 1, potion: 2 });
  });

  it("gets a later build's field when a reinstall's start-up call runs again on an older save", async () => {
    const cloud = memoryBackend();
    await phone(cloud, { definition: blank, merge: {} }).play({ gold: 900 });
    const { save, sync } = phone(cloud, { definition: blank, merge: {}, everyMs: 30_000 });
    const store = createStore(() => ({ gold: 0, pets: [] }));
    bindZustand(save, store);
    save.once('daily', (data) => (data.gold += 5));
    await sync.now();
    sync.close();
    expect(store.getState()).toEqual({ gold: 905, pets: [] });
  });
});

it('a manager that is bound whole does not take optional fields to the next slot', () => {
  const wx = mockWx();
  const manager = { state: { wallet: { gold: 100 } } };
  const access = () => ({ get: () => manager.state, set: (state) => Object.assign(manager, { state }) });
  const ann = launch(game, wx, { slot: 'ann' }).save;
  bind(ann, access());
  manager.state.pet = 'cat';
  ann.close();
  manager.state.wallet.gold++;
  bind(launch(game, wx, { slot: 'bo' }).save, access());
  expect(manager.state).toEqual({ wallet: { gold: 100 } });
});

it("a failed once leaves a manager's shared object in one piece", () => {
  const { save } = launch(
    defineSave({ name: 'game', version: 1, defaults: () => ({ heroes: [{ xp: 0 }] }) }),
  );
  const manager = { state: {} };
  bind(save, { get: () => manager.state, set: (state) => Object.assign(manager, { state }) });
  manager.state.leader = manager.state.heroes[0];
  save.once('order', () => {
    manager.state.leader.xp++;
    throw new Error('declined');
  });
  expect(manager.state.leader).toBe(manager.state.heroes[0]);
  expect(manager.state.leader.xp).toBe(0);
});

it('a manager starts again in a slot whose defaults lack its field', () => {
  const blank = defineSave({ name: 'game', version: 1, defaults: () => ({}) });
  const [wx, wallet] = [mockWx(), { data: { gold: 100 } }];
  for (const slot of ['ann', 'bo']) {
    bind(launch(blank, wx, { slot }).save, { field: 'wallet', ...STYLES['keeps the object'](wallet) });
    expect(wallet.data.gold).toBe(100);
    wallet.data.gold = 7;
  }
});

it('a manager that starts from save.data loses its optional fields in a reset', () => {
  const { save } = launch(game);
  save.data.vip = true;
  const manager = { state: save.data };
  bind(save, { get: () => manager.state, set: (state) => Object.assign(manager, { state }) });
  save.reset();
  expect(manager.state).toEqual({ wallet: { gold: 100 } });
});

it('a failed once leaves an object that two managers share in one piece', () => {
  const defaults = () => ({ party: { heroes: [{ xp: 0 }] }, battle: { turn: 0 } });
  const { save } = launch(defineSave({ name: 'game', version: 1, defaults }));
  const managers = {};
  for (const field of ['party', 'battle'])
    bind(save, {
      field,
      get: () => ({ ...managers[field] }),
      set: (state) => Object.assign(managers, { [field]: state }),
    });
  managers.battle.hero = managers.party.heroes[0];
  save.once('order', () => {
    managers.battle.turn++;
    throw new Error('declined');
  });
  expect(managers.battle.hero).toBe(managers.party.heroes[0]);
  expect(managers.battle.turn).toBe(0);
});

it('a manager whose get adds the time leaves the old slot, with a warning', () => {
  let nowMs = Date.now();
  vi.spyOn(Date, 'now').mockImplementation(() => nowMs++);
  const [wx, wallet] = [mockWx(), { gold: 0 }];
  const saves = [500, 7].map((gold) => {
    const { save } = launch(game, wx, { slot: `slot ${gold}` });
    const set = (data) => Object.assign(wallet, { gold: data.gold });
    bind(save, { field: 'wallet', get: () => ({ gold: wallet.gold, at: Date.now() }), set });
    wallet.gold = gold;
    return save;
  });
  expect(saves.map((save) => save.flush().ok && save.data.wallet.gold)).toEqual([500, 7]);
  expect(console.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"slot 500"'));
});

it('two managers that start from one constant both stay bound', () => {
  const blank = defineSave({ name: 'game', version: 1, defaults: () => ({}) });
  const [wx, empty] = [mockWx(), { items: [] }];
  const players = ['ann', 'bo'].map((slot) => {
    const player = { save: launch(blank, wx, { slot }).save, data: empty };
    bind(player.save, { field: 'bag', ...STYLES['keeps the object'](player) });
    return player;
  });
  players[0].data = { items: ['axe'] };
  players[0].save.flush();
  expect(players[0].save.data).toEqual({ bag: { items: ['axe'] } });
});

it("a new slot's own manager gets nothing from the last slot's", () => {
  const wx = mockWx();
  const states = ['warrior', 'mage'].map((job) => {
    const { save } = launch(game, wx, { slot: job });
    const manager = { data: { wallet: { gold: 100 }, job } };
    bind(save, STYLES['keeps the object'](manager));
    save.reset();
    save.close();
    return manager.data.job;
  });
  expect(states).toEqual(['warrior', 'mage']);
});

it.each([
  [
    'all the data',
    (manager) => ({ get: () => manager.state, set: (state) => Object.assign(manager, { state }) }),
  ],
  [
    'that field',
    (manager) => ({
      field: 'chest',
      get: () => manager.state.chest,
      set: (chest) => Object.assign(manager.state, { chest }),
    }),
  ],
])(
  'a field that a manager removes inside once stays away, when the manager is bound to %s',
  (_, accessOf) => {
    const device = launch(game);
    const manager = { state: {} };
    device.save.data.chest = { gold: 600 };
    bind(device.save, accessOf(manager));
    device.save.once('chest', () => delete manager.state.chest);
    expect(device.relaunch().save.data).toEqual({ wallet: { gold: 100 } });
  },
);

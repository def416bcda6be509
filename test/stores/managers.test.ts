// bind, classes and once, with managers as games write them.
import { memoryBackend } from '@savekit/cloud';
import { bind, defineSave, exportCode, importCode } from '@savekit/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { launch } from './devices';

class Hero {
  xp = 0;
  constructor(id) {
    this.id = id;
  }
  train() {
    this.xp++;
  }
}

const fresh = () => ({ player: { gold: 100, items: [] }, party: { heroes: [new Hero('mei')] } });
const game = defineSave({ name: 'game', version: 1, defaults: fresh, types: { Hero } });

const STYLES = {
  'keeps the object': (manager) => ({
    get: () => manager.data,
    set: (data) => Object.assign(manager, { data }),
  }),
  'copies into its own object': (manager) => ({
    get: () => manager.data,
    set: (data) => Object.assign(manager.data, data),
  }),
  'builds a new object each time': (manager) => ({
    get: () => ({ ...manager.data }),
    set: (data) => Object.assign(manager, { data: { ...data } }),
  }),
};

afterEach(() => vi.useRealTimers());

describe.each(Object.entries(STYLES))('a manager that %s', (_, style) => {
  function play(phone = launch(game), fields = ['player', 'party']) {
    const managers = { player: { data: fresh().player }, party: { data: fresh().party } };
    const join = (field) => bind(phone.save, { field, ...style(managers[field]) });
    fields.forEach(join);
    return { ...phone, ...managers, join };
  }
  const stored = (phone) => phone.relaunch().save.data;

  it('is reset to the defaults, twice over', () => {
    const { save, player, party } = play();
    for (const _round of [1, 2]) {
      player.data.items.push('key');
      party.data.heroes[0].train();
      save.reset();
      expect({ player: player.data, party: party.data }).toStrictEqual(fresh());
    }
  });

  it('keeps unflushed play in a code and in the point that a reset leaves', () => {
    const { save, player } = play();
    player.data.gold = 5;
    const code = exportCode(save);
    player.data.gold = 6;
    save.reset();
    save.restore(save.restorePoints().find(({ cause }) => cause === 'reset').id);
    expect(player.data.gold).toBe(6);
    importCode(save, code);
    expect(player.data.gold).toBe(5);
  });

  it('drops unflushed play on a reload', () => {
    const { save, player } = play();
    player.data.gold = 5;
    save.flush();
    player.data.items.push('key');
    save.reload();
    expect(player.data).toEqual({ gold: 5, items: [] });
  });

  it('keeps what once did through the data and through the manager', () => {
    const phone = play();
    const result = phone.save.once('order', (data) => {
      data.player.gold += 600;
      phone.player.data.items.push('sword');
    });
    expect([result.ok, phone.player.data]).toEqual([true, { gold: 700, items: ['sword'] }]);
    expect(stored(phone).player).toEqual(phone.player.data);
  });

  it('refuses a once that changes one value both ways', () => {
    const { save, player } = play();
    const result = save.once('order', (data) => {
      data.player.gold += 600;
      player.data.gold += 600;
    });
    expect([result.reason, player.data.gold]).toEqual(['change_failed', 100]);
  });

  it('never stores half of a once whose manager flushes', () => {
    const phone = play();
    phone.save.once('order', () => {
      phone.player.data.gold += 600;
      phone.save.flush();
      throw new Error('no such item');
    });
    phone.save.flush();
    expect(stored(phone).player.gold).toBe(100);
  });

  it('pays one order once across two devices', async () => {
    const cloud = memoryBackend();
    const phones = [play(), play()];
    const syncs = phones.map((phone) => phone.connect(cloud, { 'player.gold': 'sum' }));
    phones[0].player.data.gold = 200;
    for (const sync of syncs) await sync();
    for (const { save, player } of phones) {
      save.once('order', () => Object.assign(player.data, { gold: player.data.gold + 600 }));
      player.data.gold += 1;
    }
    for (const sync of [...syncs, ...syncs]) await sync();
    expect(phones.map(({ player }) => player.data.gold)).toEqual([802, 802]);
  });

  it('keeps play that happens while a download is on its way', async () => {
    const cloud = memoryBackend();
    const [a, b] = [play(), play()];
    let duringPull = () => {};
    const slow = { push: cloud.push, pull: (address) => cloud.pull(address).finally(duringPull) };
    const [syncA, syncB] = [
      a.connect(cloud, { 'player.gold': 'sum' }),
      b.connect(slow, { 'player.gold': 'sum' }),
    ];
    a.player.data.gold = 200;
    await syncA();
    await syncB();
    a.player.data.gold += 10;
    await syncA();
    duringPull = () => {
      b.player.data.gold += 1;
      duringPull = () => {};
    };
    await syncB();
    expect(b.player.data.gold).toBe(211);
  });

  it('gives a subpackage that binds late what was downloaded before', async () => {
    const cloud = memoryBackend();
    const [a, b] = [play(), play(undefined, ['player'])];
    a.party.data.heroes[0].train();
    await a.connect(cloud)();
    await b.connect(cloud)();
    b.join('party');
    b.party.data.heroes[0].train();
    b.wx.mock.hide();
    expect(stored(b).party.heroes[0].xp).toBe(2);
  });

  it('keeps a record that two managers share as one', () => {
    const phone = play();
    phone.player.data.leader = phone.party.data.heroes[0];
    phone.save.flush();
    const next = play(phone.relaunch());
    next.player.data.leader.train();
    next.save.once('gift', (data) => data.party.heroes[0].train());
    next.party.data.heroes[0].train();
    expect([next.player.data.leader.xp, next.party.data.heroes[0].xp]).toEqual([3, 3]);
  });

  it('keeps a record that two managers share as one when once changes only one of them', () => {
    const phone = play();
    phone.player.data.leader = phone.party.data.heroes[0];
    phone.save.once('order', (data) => Object.assign(data.player, { gold: 700 }));
    phone.player.data.leader.train();
    expect(phone.party.data.heroes[0].xp).toBe(1);
  });

  it("stores what the game's own hide handler gives the manager", async () => {
    vi.useFakeTimers();
    const phone = play();
    phone.wx.onHide(() => Object.assign(phone.player.data, { gold: 900 }));
    phone.wx.mock.hide();
    await Promise.resolve();
    expect(stored(phone).player.gold).toBe(900);
  });

  it('stays with the new handle when a scene opens the slot again', () => {
    const first = play();
    first.player.data.gold = 5;
    const second = launch(game, first.wx);
    bind(second.save, { field: 'player', ...style(first.player) });
    first.player.data.gold++;
    expect(second.save.flush().ok).toBe(true);
    first.player.data.gold++;
    first.wx.mock.hide();
    first.wx.mock.show();
    first.player.data.gold++;
    expect(second.save.flush().ok).toBe(true);
    expect(stored(second).player.gold).toBe(8);
  });
});

it('refuses a get that forgets to return, before anything is erased', () => {
  const { save } = launch(game);
  expect(() => bind(save, { field: 'player', get() {}, set() {} })).toThrow('get returned nothing');
  expect([save.flush().ok, save.data.player.gold]).toEqual([true, 100]);
});

it('binds a manager whose get works only after its set', () => {
  const { save } = launch(game);
  const manager = { data: null };
  bind(save, {
    field: 'player',
    get: () => ({ ...manager.data, items: manager.data.items.slice() }),
    set: (data) => Object.assign(manager, { data }),
  });
  expect(manager.data.gold).toBe(100);
});

it('binds a manager that is itself an instance of a registered class', () => {
  const phone = launch(
    defineSave({ name: 'game', version: 1, defaults: () => new Hero('mei'), types: { Hero } }),
  );
  const boot = ({ save }) => {
    const manager = { hero: new Hero('mei') };
    bind(save, { get: () => manager.hero, set: (hero) => Object.assign(manager, { hero }) });
    manager.hero.train();
    save.flush();
    return manager.hero.xp;
  };
  expect([boot(phone), boot(phone.relaunch())]).toEqual([1, 2]);
});

it("stores a module's state without its functions", () => {
  const phone = launch(defineSave({ name: 'game', version: 1, defaults: () => ({}) }));
  const wallet = { gold: 0, earn: () => wallet.gold++ };
  bind(phone.save, { get: () => wallet, set: (data) => Object.assign(wallet, data) });
  wallet.earn();
  phone.save.flush();
  expect([phone.relaunch().save.data, phone.problems]).toEqual([{ gold: 1 }, []]);
});

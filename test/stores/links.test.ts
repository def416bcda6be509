// MobX stores that link to each other, under any names.
import { defineSave } from '@savekit/core';
import { bindMobx } from '@savekit/stores';
import { makeAutoObservable, runInAction } from 'mobx';
import { describe, expect, it } from 'vitest';
import { launch } from './devices';

function stored(store, options = {}, defaults = {}, play = () => {}) {
  const phone = launch(defineSave({ name: 'game', version: 1, defaults: () => structuredClone(defaults) }));
  bindMobx(phone.save, store, options);
  runInAction(play);
  expect(phone.save.flush().ok).toBe(true);
  return phone.relaunch().save.data;
}

class Party {
  gold = 1;
  constructor(app, marks = { app: false }) {
    this.app = app;
    makeAutoObservable(this, marks);
  }
}

class App {
  user = { token: 'secret' };
  party = new Party(this);
}

describe('a child store that is bound alone', () => {
  class Menu {
    constructor(app) {
      this.party = new Party(app);
    }
  }
  class Holder {
    user = { token: 'secret' };
    constructor() {
      this.stores = { party: new Party(this) };
      this.list = [new Party(this)];
      this.menu = new Menu(this);
    }
  }

  it.each([
    ['a field', () => new App().party],
    ['a plain object', () => new Holder().stores.party],
    ['a list', () => new Holder().list[0]],
    ['another store', () => new Holder().menu.party],
  ])('leaves out a parent that holds it in %s', (_, make) => {
    expect(stored(make(), { field: 'party' })).toEqual({ party: { gold: 1 } });
    expect(stored(make())).toEqual({ gold: 1 });
  });

  it('keeps its link through a reset', () => {
    const app = new App();
    const { save } = launch(defineSave({ name: 'game', version: 1, defaults: () => ({ gold: 7 }) }));
    bindMobx(save, app.party);
    save.reset();
    expect([save.data, app.party.app, app.user.token]).toEqual([{ gold: 7 }, app, 'secret']);
  });

  it('leaves out the parent where its own child links to it, or a link is set later', () => {
    const app = new App();
    Object.assign(app.party, { pet: new Party(app), later: null });
    const link = () => Object.assign(app.party, { later: app });
    expect(stored(app.party, {}, {}, link)).toEqual({ gold: 1, pet: { gold: 1 } });
  });

  it('leaves out a plain parent under an upward name, and keeps plain data of that name', () => {
    const party = Object.assign(new Party(null), { rootNode: { leaves: 2 } });
    party.root = { user: { token: 'secret' }, party };
    expect(stored(party)).toEqual({ gold: 1, app: null, rootNode: { leaves: 2 } });
  });
});

it('stores the children of a bound parent, whatever their links are called', () => {
  expect(stored(new App(), { omit: ['user'] })).toEqual({ party: { gold: 1 } });
});

describe('two stores that could each be the parent', () => {
  class Shell {
    constructor(token) {
      this.token = token;
      this.party = new Party(this, {});
    }
  }

  it('are refused, by the name of the link', () => {
    expect(() => stored(new Shell('secret').party)).toThrow(/^"app" links back .* omit/);
    expect(() => stored(new Shell('secret'))).toThrow(/^"party" links back .* defaults/);
  });

  it('are told apart by omit, or by the defaults', () => {
    expect(stored(new Shell('secret').party, { omit: ['app'] })).toEqual({ gold: 1 });
    const defaults = { shell: { party: {} } };
    expect(stored(new Shell('t'), { field: 'shell' }, defaults)).toEqual({
      shell: { token: 't', party: { gold: 1 } },
    });
  });
});

describe('a child store that gets its link after it is made, under a parent that takes arguments', () => {
  function gameWith(marks) {
    class Wallet {
      gold = 900;
      game = null;
      constructor() {
        makeAutoObservable(this, marks);
      }
    }
    class Game {
      wallet = new Wallet();
      constructor(_config) {
        this.wallet.game = this;
        makeAutoObservable(this);
      }
    }
    return new Game({});
  }

  it('is stored if the link is marked', () => {
    expect(stored(gameWith({ game: false }))).toEqual({ wallet: { gold: 900 } });
  });

  it('is refused, and not passed over, if the link is not', () => {
    expect(() => stored(gameWith({}))).toThrow(/^"wallet" links back/);
  });
});

it('stores an item that once hands to the store', () => {
  const offer = { id: 'sword', stats: { power: 9 } };
  const phone = launch(
    defineSave({ name: 'game', version: 1, defaults: () => ({ offer, bag: { items: [] } }) }),
  );
  const bag = makeAutoObservable({ items: [] });
  bindMobx(phone.save, bag, { field: 'bag' });
  phone.save.once('order', (data) => runInAction(() => bag.items.push(data.offer)));
  expect(phone.relaunch().save.data.bag).toEqual({ items: [offer] });
});

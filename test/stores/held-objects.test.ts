import { bind, exportCode, importCode, memoryHost, previewCode } from '@savekit/core';
import { bindZustand } from '@savekit/stores';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { createStore } from 'zustand/vanilla';
import { game, openOn } from '../save/game';

function bindManager(save, field) {
  const manager = { state: undefined };
  bind(save, { field, get: () => manager.state, set: (state) => Object.assign(manager, { state }) });
  return manager;
}

describe('a class whose methods are fields', () => {
  class Hero {
    static nextId = 1;
    id = Hero.nextId++;
    xp = 0;
    gain = (amount = 1) => {
      this.xp += amount;
    };
  }
  const definition = game({ defaults: () => ({ heroes: [new Hero()] }), types: { Hero } });

  it('has methods that change the saved instance, in a new game and after a relaunch', () => {
    const host = memoryHost();
    const { save, problems } = openOn(host, definition);
    save.data.heroes.push(new Hero());
    for (const hero of save.data.heroes) hero.gain(5);
    save.flush();
    const { heroes } = openOn(host, definition).save.data;
    for (const hero of heroes) hero.gain();
    expect(heroes.map(({ xp }) => xp)).toEqual([6, 6]);
    expect(problems).toEqual([]);
  });

  it('keeps its methods when it is updated in place, and uses up no id', () => {
    const { save } = openOn(memoryHost(), game({ defaults: () => ({ heroes: [] }), types: { Hero } }));
    const hero = new Hero();
    save.data.heroes.push(hero);
    save.flush();
    const code = exportCode(save);
    hero.gain(5);
    const { nextId } = Hero;
    expect(importCode(save, code).ok).toBe(true);
    hero.gain(2);
    expect(save.data.heroes[0]).toBe(hero);
    expect(hero.xp).toBe(2);
    expect(Hero.nextId).toBe(nextId);
  });

  it('works in a bound field, through once and through a once that throws', () => {
    const { save } = openOn(memoryHost(), definition);
    const party = bindManager(save, 'heroes');
    save.once('gift', (data) => data.heroes[0].gain(10));
    save.once('broken', () => {
      party.state.push(new Hero());
      throw new Error('no');
    });
    party.state[0].gain();
    save.flush();
    expect(save.data.heroes.map(({ xp }) => xp)).toEqual([11]);
  });

  it('works as the root, and with a method that the constructor binds', () => {
    class Wallet {
      gold = 0;
      constructor() {
        this.earn = this.earn.bind(this);
      }
      earn() {
        this.gold++;
      }
    }
    const host = memoryHost();
    const wallet = game({ defaults: () => new Wallet() });
    const { save } = openOn(host, wallet);
    save.reset();
    const { earn } = save.data;
    earn();
    save.flush();
    expect(openOn(host, wallet).save.data.gold).toBe(1);
  });

  it('works in a field that a later build adds to a store', () => {
    const { save } = openOn(memoryHost(), game({ defaults: () => ({ party: {} }), types: { Hero } }));
    const store = createStore(() => ({ leader: new Hero() }));
    bindZustand(save, store, { field: 'party' });
    store.getState().leader.gain();
    expect(store.getState().leader.xp).toBe(1);
  });

  it('never writes a preview into the singleton that a constructor returns', () => {
    const made = [];
    class Bank {
      gold = 0;
      earn = () => this.gold++;
      constructor() {
        made.push(this);
        // biome-ignore lint/correctness/noConstructorReturn: games write singletons this way
        return made[0];
      }
    }
    const bank = new Bank();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { save } = openOn(memoryHost(), game({ types: { Bank } }));
    save.data.bank = bank;
    const code = exportCode(save);
    bank.earn();
    expect(previewCode(save, code).data.bank.gold).toBe(0);
    expect(bank.gold).toBe(1);
    expect(warn).toHaveBeenCalledExactlyOnceWith(
      expect.stringContaining('class Bank came back without earn'),
    );
  });

  /** The values after a relaunch, and what was written to the console meanwhile. */
  function relaunched(types, values) {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const host = memoryHost();
    const { save } = openOn(host, game({ types }));
    save.data.values = values;
    save.flush();
    return { values: openOn(host, game({ types })).save.data.values, warnings: warn.mock.calls.flat() };
  }

  it('has its methods when the constructor looks its argument up in a table', () => {
    const KINDS = { cat: { hp: 9 } };
    class Pet {
      constructor(kind, name) {
        this.kind = kind;
        this.name = name.trim();
        this.hp = KINDS[kind].hp;
        this.hurt = () => --this.hp;
      }
    }
    const pet = new Pet('cat', 'Mimi');
    pet.hurt();
    const { values, warnings } = relaunched({ Pet }, [pet]);
    expect([values[0].hurt(), values[0].hp, values[0].name, warnings]).toEqual([7, 7, 'Mimi', []]);
  });

  it('has its bound methods when the constructor needs something that is not stored', () => {
    class Mine {
      gold = 0;
      constructor(bus) {
        this.dig = this.dig.bind(this);
        bus.listen(this.dig);
      }
      dig() {
        this.gold++;
      }
    }
    const { values, warnings } = relaunched({ Mine }, [new Mine({ listen() {} })]);
    const { dig } = values[0];
    dig();
    expect([values[0].gold, warnings]).toEqual([1, []]);
  });

  it('keeps the data, and names the class and the method once, when nothing can make that method', () => {
    class Mill {
      flour = 3;
      grind = () => this.flour++;
      constructor(bus) {
        bus.listen(this.grind);
      }
    }
    const bus = { listen() {} };
    const { values, warnings } = relaunched({ Mill }, [new Mill(bus), new Mill(bus)]);
    expect(values.map(({ flour }) => flour)).toEqual([3, 3]);
    expect(warnings).toEqual([expect.stringMatching(/class Mill came back without grind, .* decode/)]);
  });

  it('runs no constructor of a class with ordinary methods', () => {
    let runs = 0;
    class Pet {
      xp = runs++;
      total() {
        const twice = (xp) => xp * 2;
        return twice(this.xp);
      }
    }
    const host = memoryHost();
    const pets = game({ types: { Pet } });
    const { save } = openOn(host, pets);
    save.data.pet = new Pet();
    save.flush();
    expect(openOn(host, pets).save.data.pet).toBeInstanceOf(Pet);
    expect(runs).toBe(1);
  });
});

describe('a manager that is not in types, and whose get returns the manager', () => {
  class Wallet {
    gold = 0;
    earn(amount) {
      this.gold += amount;
    }
  }

  it('follows once, a once that throws, and a reset', () => {
    const { save } = openOn(memoryHost());
    const wallet = new Wallet();
    bind(save, { field: 'wallet', get: () => wallet, set: (data) => Object.assign(wallet, data) });
    expect(save.once('a', (data) => data.wallet.earn(10)).ok).toBe(true);
    expect(save.once('b', () => wallet.earn(5)).ok).toBe(true);
    save.once('c', () => {
      wallet.earn(100);
      throw new Error('no');
    });
    expect(wallet.gold).toBe(15);
    save.reset();
    expect(wallet.gold).toBe(0);
  });
});

describe('an object in a bound field and in an unbound one', () => {
  const definition = game({ defaults: () => ({ party: { gold: 0, heroes: [{ id: 1, xp: 0 }] }, gems: 0 }) });
  const fail = (data) => {
    data.active.xp = 9;
    throw new Error('no');
  };

  it.each([
    ['changes it through the bound field', (data) => data.party.heroes[0].xp++, 1],
    ['changes it through the unbound field', (data) => data.active.xp++, 1],
    ['changes something else in the bound field', (data) => data.party.gold++, 0],
    ['changes no bound field', (data) => data.gems++, 0],
    ['points at it afresh', (data) => Object.assign(data, { active: data.party.heroes[0] }), 0],
    ['throws', fail, 0],
  ])('stays one through a once that %s', (_, change, xp) => {
    const host = memoryHost();
    const { save } = openOn(host, definition);
    const party = bindManager(save, 'party');
    save.data.active = party.state.heroes[0];
    expect(save.once('gift', change).ok).toBe(change !== fail);
    expect(save.data.active).toBe(party.state.heroes[0]);
    save.flush();
    const { data } = openOn(host, definition).save;
    expect(data.active).toBe(data.party.heroes[0]);
    expect(data.active.xp).toBe(xp);
  });
});

describe('a field that parse hid', () => {
  const defaults = () => ({ bag: [], chest: [], shop: [] });
  const items = z.array(z.object({ id: z.number(), name: z.string() }));
  const newer = game({ defaults });
  const older = game({ defaults, parse: z.object({ bag: items, chest: items, shop: items }) });
  const sword = { id: 1, name: 'sword' };

  function afterOlderBuild(play) {
    const host = memoryHost();
    const first = openOn(host, newer).save;
    Object.assign(first.data, { bag: [{ ...sword, rune: 'fire' }], shop: [{ ...sword }] });
    first.close();
    const { save } = openOn(host, older);
    play(save.data);
    save.close();
    return openOn(host, newer).save.data;
  }

  it('follows a copy with the same id into another list', () => {
    const data = afterOlderBuild(({ bag, chest }) => chest.push({ ...bag.pop() }));
    expect(data).toEqual({ bag: [], chest: [{ ...sword, rune: 'fire' }], shop: [sword] });
  });

  it('goes to no record that was there before, and to no other thing with that id', () => {
    const data = afterOlderBuild((held) =>
      Object.assign(held, { bag: [], shop: [{ ...sword }], chest: [{ id: 1, name: 'apple' }] }),
    );
    expect(data).toEqual({ bag: [], chest: [{ id: 1, name: 'apple' }], shop: [sword] });
  });
});

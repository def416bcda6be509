import { describe, expect, it } from 'vitest';
import { reactive } from 'vue';
import { z } from 'zod';
import { browser, play, succeeded, wechat } from '../players/launch';
import { ARRIVALS, gameOf, JOURNEYS, onCopy, rows, store } from './device';

class Pet {
  level = 1;
}

const sword = () => ({ id: 'sword', level: 1 });

describe.each(JOURNEYS)('through %s', (_, travel) => {
  describe.each([0, 150])('beside %i rows', (count) => {
    function start(definition = gameOf()) {
      const launch = wechat();
      const { save } = play(launch, definition);
      store(save, { rows: rows(count) });
      return { save, data: save.data, arrived: (build?) => travel(save, launch, build).data };
    }

    it.each([
      [
        'a list and an index',
        (item) => ({ list: [item], byId: { sword: item } }),
        (d) => [d.list[0], d.byId.sword],
      ],
      ['a field and a Map', (item) => ({ a: item, b: new Map([[7, item]]) }), (d) => [d.a, d.b.get(7)]],
      ['a field and a Set', (item) => ({ a: item, b: new Set([1, item]) }), (d) => [d.a, [...d.b][1]]],
      [
        "a field and a Map's key",
        (item) => ({ a: item, b: new Map([[item, 1]]) }),
        (d) => [d.a, ...d.b.keys()],
      ],
      [
        'three cells of a board',
        (item) => ({
          board: [
            [item, null],
            [item, item],
          ],
        }),
        (d) => [d.board[0][0], ...d.board[1]],
      ],
      ['one list, twice', (item) => ({ bag: [item, { id: 'x' }, item] }), (d) => [d.bag[0], d.bag[2]]],
      ['keys with dots', (item) => ({ 'a.b': item, a: { b: 1, '*': item } }), (d) => [d['a.b'], d.a['*']]],
    ])('one object in %s comes back as one', (_name, place, find) => {
      const { data, arrived } = start();
      Object.assign(data, place(sword()));
      const places = find(arrived());
      places[0].level++;
      expect(places.map(({ level }) => level)).toEqual(places.map(() => 2));
    });

    it.each([
      ['list', () => [1]],
      ['Map', () => new Map([[1, 2]])],
      ['Set', () => new Set([1])],
      ['typed array', () => Uint8Array.of(1)],
      ['instance', () => new Pet()],
    ])('one %s in two places comes back as one', (name, make) => {
      const { data, arrived } = start(gameOf({}, { types: name === 'instance' ? { Pet } : {} }));
      data.first = data.second = make();
      const { first, second } = arrived();
      expect(first).toStrictEqual(make());
      expect(second).toBe(first);
    });

    it('a shared object inside a shared object comes back as one', () => {
      const { data, arrived } = start();
      data.weapon = sword();
      data.heroes = [{ id: 'mei', weapon: data.weapon }];
      data.leader = data.heroes[0];
      const { leader, heroes, weapon } = arrived();
      expect([leader === heroes[0], leader.weapon === weapon]).toEqual([true, true]);
    });

    it('follows the game as it joins, moves and parts equal objects, with no value changed', () => {
      const { save, data, arrived } = start();
      const joined = () => {
        const { bag, hand } = arrived();
        return bag.map((item) => item === hand);
      };
      store(save, { bag: [{ level: 1 }, { level: 1 }], hand: { level: 1 } });
      expect(joined()).toEqual([false, false]);
      data.hand = data.bag[0];
      expect(joined()).toEqual([true, false]);
      data.bag.reverse();
      expect(joined()).toEqual([false, true]);
      data.bag.unshift({ level: 1 });
      expect(joined()).toEqual([false, false, true]);
      data.hand = { ...data.hand };
      expect(joined()).toEqual([false, false, false]);
    });

    it('an empty object that was filled comes back as one', () => {
      const { save, data, arrived } = start();
      data.first = data.second = [];
      store(save);
      data.first.push(1);
      const { first, second } = arrived();
      expect(second).toBe(first);
    });

    it.each([
      ['a frozen object', () => Object.freeze(sword())],
      ['an empty object', () => ({})],
      ['an empty list', () => []],
    ])('%s in two places comes back apart', (_name, make) => {
      const { data, arrived } = start();
      data.first = data.second = make();
      const { first, second } = arrived();
      expect([first, second, first === second]).toEqual([make(), make(), false]);
    });

    it('one default in several places comes back apart', () => {
      const { data, arrived } = start(
        gameOf({}, { defaults: () => ({ plots: Array(3).fill({ crop: 0 }) }) }),
      );
      data.plots[0].crop = 1;
      const { plots } = arrived();
      plots[1].crop = 2;
      expect(plots).toEqual([{ crop: 1 }, { crop: 2 }, { crop: 0 }]);
    });

    const item = z.object({ id: z.string(), level: z.number() });
    const migrating = (step) => gameOf({}, { version: 2, migrations: { 2: step } });

    it.each([
      ['a migration that copies', migrating((old) => JSON.parse(JSON.stringify(old)))],
      [
        'a schema, which copies',
        gameOf({ hand: sword(), bag: [] }, { parse: z.object({ hand: item, bag: z.array(item) }) }),
      ],
    ])('the places are joined again after %s', (_name, build) => {
      const { data, arrived } = start();
      data.bag = [sword()];
      data.hand = data.bag[0];
      const { hand, bag } = arrived(build);
      expect(hand).toBe(bag[0]);
    });

    it('a migration that changes both places in turn changes the object once', () => {
      const { data, arrived } = start();
      data.bag = [sword()];
      data.hand = data.bag[0];
      const { hand, bag } = arrived(
        migrating((old) => {
          for (const each of [old.hand, ...old.bag]) each.level *= 10;
          return old;
        }),
      );
      expect([hand.level, hand === bag[0]]).toEqual([10, true]);
    });

    it('the places stay apart when a migration makes them differ', () => {
      const { data, arrived } = start();
      data.bag = [sword()];
      data.hand = data.bag[0];
      const { hand, bag } = arrived(migrating((old) => ({ ...old, hand: { ...old.hand, level: 5 } })));
      expect([hand.level, bag[0].level]).toEqual([5, 1]);
    });
  });
});

describe.each(ARRIVALS)('after %s', (_, arrival) => {
  it.each([
    [
      'parts one object into two',
      true,
      (data) => Object.assign(data, { hand: { ...data.hand, level: 5 } }),
      [5, 1],
    ],
    ['parts one object into two equal ones', true, (data) => Object.assign(data, { hand: sword() }), [1, 1]],
    ['joins two objects', false, (data) => Object.assign(data, { hand: data.bag[0] }), [1, 2]],
    ['changes one object', true, (data) => data.hand.level++, [2, 3]],
  ])('that %s, the game holds what arrived', (_name, isShared, change, [inHand, inBagAfterLevelling]) => {
    const definition = gameOf();
    const first = browser();
    const bag = [sword()];
    store(play(first, definition).save, { bag, hand: isShared ? bag[0] : sword() });
    const launch = first.relaunch();
    const { save } = play(launch, definition);
    succeeded(arrival(save, change, launch));
    store(save, { gold: 1 });
    for (const { data } of [onCopy(launch, definition).save, save]) {
      expect(data.hand.level++).toBe(inHand);
      expect(data.bag[0].level).toBe(inBagAfterLevelling);
    }
  });
});

describe('a record that is in one place as itself and in another as its Vue proxy', () => {
  const game = gameOf({ heroes: [{ id: 1, xp: 0 }], team: [] });

  function withTeam() {
    const launch = browser();
    const { save, problems } = play(launch, game);
    store(save, { gold: 1 });
    const state = reactive(save.data);
    state.team = state.heroes.filter(() => true);
    store(save);
    return { launch, save, problems, state };
  }

  it.each(JOURNEYS)('comes back as one through %s', (_, travel) => {
    const { launch, save } = withTeam();
    const { data } = travel(save, launch);
    expect(data.team[0]).toBe(data.heroes[0]);
  });

  it.each(ARRIVALS)('can still be changed through the proxy after %s', (_, arrive) => {
    const { launch, save, problems, state } = withTeam();
    const [hero] = state.team;
    succeeded(arrive(save, (data) => data.heroes[0].xp++, launch));
    hero.xp++;
    store(save);
    const { heroes, team } = onCopy(launch, game).save.data;
    expect([heroes[0].xp, team[0].xp, problems]).toEqual([2, 2, []]);
  });
});

import { copyValue, defineSave, differences, encodeValue } from '@savekit/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  checkRules,
  compileRules,
  detach,
  generation,
  grantOnceId,
  mergeSaves,
  readBase,
  settleOnce,
  withDeviceValues,
} from './index';

/** A step of play that goes through `save.once`. */
const once = (id, change) => ({ id, change });

/** Plays each side's steps on a copy of the base, and merges. A game's defaults are the base unless it has its own. */
function scene(base, rules, game = {}) {
  const definition = defineSave({
    name: 'game',
    version: 1,
    defaults: () => copyValue(base, game.types),
    ...game,
  });
  const compiled = compileRules(rules);
  const played = (steps) => {
    const snapshot = { version: 1, deleted: [], data: copyValue(base, game.types), once: [] };
    for (const step of [steps].flat()) {
      const before = copyValue(snapshot.data, game.types);
      (step.change ?? step)(snapshot.data);
      const effect = copyValue(differences(before, snapshot.data, definition), game.types);
      if (step.change) snapshot.once.push({ id: step.id, version: 1, effect });
    }
    return snapshot;
  };
  const merge = (localSteps, cloudSteps) => {
    const cloud = played(cloudSteps);
    cloud.once = settleOnce(cloud.once, compiled).records;
    const sides = { base: played([]), local: played(localSteps), cloud };
    const before = encodeValue(sides, game.types);
    const result = mergeSaves({ ...sides, rules: compiled, definition });
    expect(encodeValue(sides, game.types)).toBe(before);
    return result.ok ? result.snapshot.data : `${result.cause} at ${result.path ?? 'the root'}`;
  };
  /** Also checks that it makes no difference which side is the local one. */
  merge.either = (a, b) => {
    expect(merge(b, a)).toEqual(merge(a, b));
    return merge(a, b);
  };
  return merge;
}

const find = (list, id) => list.find((record) => record?.id === id);
const remove = (list, id) => list.splice(list.indexOf(find(list, id)), 1);

describe('lists of records', () => {
  const pet = (id, xp = 0, level = 1) => ({ id, xp, level });
  const pets = scene(
    { pets: [pet('cat', 5), pet('dog'), pet('fox')] },
    { 'pets.*': { xp: 'sum', level: 'max' } },
  );
  const idsAfter = (a, b) => pets(a, b).pets.map(({ id }) => id);
  const train = (id) => (data) => find(data.pets, id).xp++;

  it('follow a record through the other side sorting, adding and removing', () => {
    const rearrange = (data) => {
      data.pets.reverse().push(pet('owl'));
      remove(data.pets, 'dog');
      train('cat')(data);
    };
    expect(pets.either(rearrange, train('cat')).pets).toEqual([pet('fox'), pet('cat', 7), pet('owl')]);
  });

  it('put new records beside their neighbours', () => {
    const ours = ({ pets }) =>
      pets.unshift(pet('ant')) && pets.splice(2, 0, pet('bee')) && pets.push(pet('yak'));
    const theirs = ({ pets }) => pets.push(pet('owl'));
    expect(idsAfter(ours, theirs)).toEqual(['ant', 'cat', 'bee', 'dog', 'fox', 'owl', 'yak']);
  });

  it('ask when one side removed a record that the other changed, or both used up its amounts', () => {
    const release = (id) => (data) => remove(data.pets, id);
    expect(pets.either(release('cat'), train('cat'))).toBe('rule_failed at pets.cat');
    expect(pets.either(release('cat'), release('cat'))).toBe('below_zero at pets.cat');
    expect(idsAfter(release('dog'), release('dog'))).toEqual(['cat', 'fox']);
  });

  it('join one id added on both sides only if its unsummed fields are equal', () => {
    const adopt = (xp, level) => (data) => data.pets.push(pet('owl', xp, level));
    expect(pets.either(adopt(2, 3), adopt(4, 3)).pets[3]).toEqual(pet('owl', 6, 3));
    expect(pets.either(adopt(2, 3), adopt(2, 4))).toBe('rule_failed at pets.owl.level');
  });

  it('do not add up a numeric id under sum', () => {
    const bag = scene({ bag: [] }, { bag: 'sum' }, { ids: { bag: 'uid' } });
    const loot = (data) => data.bag.push({ uid: 3, n: 3 });
    expect(bag(loot, loot).bag).toEqual([{ uid: 3, n: 6 }]);
  });

  it('still need a rule for each changed field', () => {
    expect(pets((data) => (data.pets[0].name = 'Tom'), train('dog'))).toBe('no_rule at pets.cat.name');
  });

  it('are not entered without ids when both sides changed them', () => {
    const team = scene({ gold: 0, team: [{ xp: 1 }, { xp: 2 }] }, { gold: 'sum', 'team.*.xp': 'sum' });
    const sort = (data) => data.team.reverse();
    const gain = (data) => data.team[0].xp++;
    expect(team.either(sort, gain)).toBe('rule_failed at team');
    expect(team.either([gain, (data) => data.gold++], gain)).toBe('rule_failed at team');
    expect(team.either(sort, (data) => data.gold++)).toEqual({ gold: 1, team: [{ xp: 2 }, { xp: 1 }] });
  });

  it('go by position where the game says so, and never shift such a record', () => {
    const farm = scene(
      { plots: [{ n: 0 }, { n: 0 }] },
      { 'plots.*.n': 'sum' },
      { ids: { plots: (_, index) => index } },
    );
    const water = (data) => data.plots[1].n++;
    expect(farm(water, water).plots).toEqual([{ n: 0 }, { n: 2 }]);
    const [shrink, grow] = [(data) => data.plots.pop(), (data) => data.plots.push({ n: 5 })];
    expect(farm.either(shrink, grow)).toBe('rule_failed at plots');
  });

  it('keep their cells in a grid', () => {
    const board = scene(
      { cells: [pet('cat'), null, null] },
      { 'cells.*.xp': 'sum' },
      { ids: { cells: 'id' } },
    );
    const move = (to) => (data) => Object.assign(data.cells, { 0: null, [to]: data.cells[0] });
    expect(board.either(move(2), (data) => data.cells[0].xp++).cells).toEqual([null, null, pet('cat', 1)]);
    expect(board.either(move(1), move(2))).toBe('rule_failed at cells');
    expect(board.either(move(1), (data) => (data.cells[1] = pet('dog')))).toBe('rule_failed at cells');
  });

  it('never give one id two records under union', () => {
    const change = (fields) => (data) => Object.assign([...data.bag][0], fields);
    const [strengthen, lock] = [change({ plus: 1 }), change({ locked: true })];
    const withBag = (bag) => scene({ bag }, { bag: 'union' });
    expect(withBag([{ id: 1 }]).either(strengthen, lock).bag).toEqual([{ id: 1, plus: 1, locked: true }]);
    for (const bag of [[{ name: 'sword' }], new Set([{ id: 1 }]), [{ id: 1 }, { id: 2 }, { id: 2 }]]) {
      expect(withBag(bag).either(strengthen, lock)).toBe('rule_failed at bag');
    }
    const gain = (plus) => (data) => data.bag.push({ id: 1, plus });
    expect(withBag([]).either(gain(1), gain(2))).toBe('rule_failed at bag.1');
    expect(withBag(['key']).either(gain(1), gain(2))).toBe('rule_failed at bag');
  });

  it('do not mix two records that took turns in one field', () => {
    const hand = scene({ hand: pet('axe') }, { hand: { xp: 'sum', '*': 'either' } });
    expect(
      hand.either(
        (data) => (data.hand = pet('bow')),
        (data) => data.hand.xp++,
      ),
    ).toBe('rule_failed at hand');
  });

  it('keep device values by id through a download', () => {
    const snapshot = (...pets) => ({ version: 1, deleted: [], data: { pets } });
    const rules = compileRules({ 'pets.*.skin': 'device' });
    const local = snapshot({ id: 1, skin: 'red' }, { id: 2, skin: 'blue' });
    const incoming = snapshot({ id: 3, skin: '' }, { id: 2, skin: '' });
    expect(withDeviceValues(incoming, local, rules, {}).data.pets).toEqual([
      incoming.data.pets[0],
      local.data.pets[1],
    ]);
  });

  it('give every record exactly its own gains, however both sides shuffle and add', () => {
    const steps = fc.array(fc.tuple(fc.constantFrom('train', 'move', 'adopt'), fc.nat(5), fc.nat(5)));
    fc.assert(
      fc.property(steps, steps, (ours, theirs) => {
        const expected = { cat: 5, dog: 0, fox: 0 };
        const play = (side) => (data) => {
          for (const [action, a, b] of side) {
            if (action === 'move') data.pets.splice(b, 0, ...data.pets.splice(a, 1));
            else {
              const id = action === 'train' ? data.pets[a % data.pets.length].id : `new ${a}`;
              if (!find(data.pets, id)) data.pets.splice(b, 0, pet(id));
              train(id)(data);
              expected[id] = (expected[id] ?? 0) + 1;
            }
          }
        };
        const merged = pets(play(ours), play(theirs)).pets;
        expect(merged.map(({ id, xp }) => [id, xp]).sort()).toEqual(Object.entries(expected).sort());
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('are read a number of times that grows with their length, not its square', () => {
    const readsFor = (length) => {
      let reads = 0;
      const ids = { pets: ({ id }) => ++reads && id };
      const many = scene(
        { pets: Array.from({ length }, (_, id) => pet(id + 1)) },
        { 'pets.*.xp': 'sum' },
        { ids },
      );
      const feed = once('feast', (data) => data.pets.map((each) => each.xp++));
      const play = [feed, (data) => data.pets.reverse().map((each) => each.xp++)];
      expect(many(play, play).pets.every(({ xp }) => xp === 3)).toBe(true);
      return reads;
    };
    expect(readsFor(2000)).toBeLessThanOrEqual(10 * readsFor(200));
  });
});

describe('a record in a plain field', () => {
  const hero = (key, name, xp) => ({ [key]: name, xp });
  const cases = ['id', 'uid'].flatMap((key) =>
    [{ xp: 'sum', '*': 'either' }, 'max', 'union'].map((rule) => [key, rule]),
  );

  it.each(cases)("never gets another record's training, by %s under %j", (key, leader) => {
    const base = { leader: hero(key, 'cat', 5), bench: [hero(key, 'fox', 0)] };
    const merge = scene(base, { leader }, { ids: { bench: key } });
    const lead = (xp) => (data) => (data.leader = hero(key, 'dog', xp));
    expect(merge.either(lead(5), (data) => data.leader.xp++)).toBe('rule_failed at leader');
    if (leader.xp) expect(merge.either(lead(7), lead(8))).toBe('rule_failed at leader');
  });
});

it('an item that both sides removed is no question, and one that both sold through once is paid once', () => {
  const merge = scene({ bag: [{ id: 'sword' }], gold: 100 }, { bag: 'union', gold: 'sum' });
  const earn = (data) => (data.gold += 5);
  const drop = (data) => data.bag.pop();
  expect(merge.either([drop, earn], [drop, earn])).toEqual({ bag: [], gold: 110 });
  const sale = once('sale', (data) => [drop(data), earn(data)]);
  expect(merge.either([sale, (data) => data.gold++], sale)).toEqual({ bag: [], gold: 106 });
});

it('a function sees the whole saves, without the once call that both made', () => {
  const gold = (base, local, cloud, saves) =>
    local + cloud - base - (Math.min(saves.local.idle, saves.cloud.idle) - saves.base.idle);
  const merge = scene({ gold: 100, idle: 50 }, { gold, idle: 'max' });
  const collect = (amount) => (data) =>
    Object.assign(data, { gold: data.gold + amount, idle: data.idle + amount });
  const order = once('order', (data) => (data.gold += 30));
  expect(merge.either([collect(30), order], [order, collect(40)])).toEqual({ gold: 170, idle: 90 });
  const away = once('away', collect(60));
  expect(merge.either([away, collect(30)], [away, (data) => data.gold++])).toEqual({ gold: 191, idle: 140 });
  expect(merge.either([away, order, collect(1)], [order, away, collect(2)])).toBe('once at gold');
});

describe('classes registered alone', () => {
  class Hero {
    id = 'mei';
    xp = 0;
    set power(_) {
      throw new Error('A merge must not run setters');
    }
  }
  class Mage extends Hero {}
  const heroes = scene({ heroes: [new Hero()] }, { 'heroes.*.xp': 'sum' }, { types: { Hero, Mage } });
  const train = (data) => data.heroes[0].xp++;

  it('are open to rules, and keep their class', () => {
    expect(heroes(train, train).heroes).toStrictEqual([Object.assign(new Hero(), { xp: 2 })]);
  });

  it('are not mixed with another class', () => {
    expect(heroes.either((data) => (data.heroes[0] = new Mage()), train)).toBe('no_rule at heroes.mei');
  });
});

describe('generation', () => {
  const defaults = () => ({ gold: 0, daily: { day: 0, kills: 0, lives: 3, tab: 0 } });
  const base = { gold: 0, daily: { day: 5, kills: 10, lives: 1, tab: 0 } };
  const rules = { gold: 'sum', daily: generation('day', { kills: 'sum', lives: 'sum', tab: 'device' }) };
  const game = scene(base, rules, { defaults });
  const begin = (day) => (data) => (data.daily = { ...defaults().daily, day });
  const kill = (data) => data.daily.kills++ + data.daily.lives-- + data.gold++;

  it('takes the later side whole, and merges the rest of the save', () => {
    expect(game.either([begin(6), kill], kill)).toEqual({
      gold: 2,
      daily: { day: 6, kills: 1, lives: 2, tab: 0 },
    });
    expect(game([(data) => (data.daily.tab = 2), kill], begin(6)).daily).toMatchObject({
      day: 6,
      tab: 2,
    });
  });

  it('merges equal sides against the base, or against the defaults if both began again', () => {
    expect(game(kill, (data) => data.daily.kills++).daily).toMatchObject({ day: 5, kills: 12, lives: 0 });
    expect(game([begin(6), kill], [begin(6), kill]).daily).toMatchObject({ day: 6, kills: 2, lives: 1 });
  });

  it.each([
    ['2027-1-9', '2027-1-10', '2027-1-10'],
    ['S9', 'S10', 'S10'],
    ['9', '10', '10'],
    [null, 1, 1],
    [new Date(9), new Date(10), new Date(10)],
    ['Sat Jan 02 2027', 'Mon Jan 04 2027', undefined],
  ])('orders %o and %o', (a, b, later) => {
    const merged = game.either(begin(a), begin(b));
    if (later === undefined) expect(merged).toBe('rule_failed at daily.day');
    else expect(merged.daily.day).toEqual(later);
  });

  it('asks before it drops a once effect, but not for one that lies outside it', () => {
    expect(
      game.either(
        once('pass', (data) => data.daily.lives++),
        begin(6),
      ),
    ).toBe('once at daily');
    expect(game.either([once('order', (data) => (data.gold += 600)), kill], begin(6)).gold).toBe(601);
  });

  it('does not take an effect out of a generation that it may not have been made in', () => {
    const pass = once('pass', (data) => {
      data.daily.lives += 5;
      data.gold += 9;
    });
    expect(game.either([pass, begin(6)], pass)).toEqual({ gold: 9, daily: { ...defaults().daily, day: 6 } });
    expect(game.either([pass, begin(6)], [begin(6), pass])).toBe('once at daily.lives');
  });

  it('counts a login reward once when its call also begins the day', () => {
    const login = once('day 6', (data) => {
      begin(6)(data);
      data.gold += 100;
    });
    expect(game([login, kill], [login, kill])).toMatchObject({
      gold: 102,
      daily: { day: 6, kills: 2, lives: 1 },
    });
  });

  describe('on the root', () => {
    const start = () => ({ run: 0, level: 1, gems: 0, name: '', volume: 5 });
    const prestigeRules = generation('run', { level: 'max', gems: 'sum', volume: 'device' });
    const from = (gems) =>
      scene({ ...start(), level: 50, gems, name: 'Ann' }, prestigeRules, { defaults: start });
    const prestige = (level) => (data) => Object.assign(data, { run: data.run + 1, level });
    const climb = (data) => data.level++;

    it('takes the new run, and keeps device values', () => {
      const merged = from(7)([climb, (data) => (data.volume = 0)], prestige(1));
      expect(merged).toEqual({ run: 1, level: 1, gems: 7, name: 'Ann', volume: 0 });
    });

    it('asks if both rose and a sum may have carried over', () => {
      expect(from(7).either(prestige(2), prestige(3))).toBe('no_base at gems');
      expect(from(0).either(prestige(2), prestige(3))).toMatchObject({ run: 1, level: 3, name: 'Ann' });
    });

    it('asks before it drops a purchase', () => {
      expect(
        from(7).either(
          once('order', (data) => (data.gems += 60)),
          prestige(1),
        ),
      ).toBe('once at the root');
    });
  });
});

describe('a once id that is new on both sides', () => {
  const base = {
    gold: 100,
    vip: 0,
    title: '',
    bag: new Map(),
    skins: new Set(['a']),
    cards: ['x'],
    gear: [],
    energy: 5,
  };
  const game = scene(base, {
    gold: 'sum',
    vip: 'max',
    title: 'either',
    bag: 'sum',
    skins: 'union',
    cards: 'count',
    'gear.*.plus': 'sum',
    energy: (before, local, cloud) => local + cloud - before,
  });
  const pay = once('order', (data) => (data.gold += 600));
  const gain = (gold) => (data) => (data.gold += gold);

  it('counts once, beside what each side played before and since', () => {
    expect(game.either(pay, pay).gold).toBe(700);
    expect(game.either([gain(1), pay, gain(-650)], [pay, gain(20)]).gold).toBe(71);
    expect(game.either([pay, once('other', gain(30))], pay).gold).toBe(730);
  });

  it('cannot be spent twice', () => {
    expect(game.either([pay, gain(-600)], [pay, gain(-600)])).toBe('below_zero at gold');
  });

  it('counts once in every kind of value', () => {
    let uid = 0;
    const chest = once('chest', (data) => {
      data.bag.set('key', 2);
      data.skins.add('b');
      data.cards.push('x');
      data.gear.push({ id: ++uid, plus: 0 });
      Object.assign(data, { vip: 3, title: 'Lord', energy: data.energy + 10 });
    });
    const play = (data) => {
      data.bag.set('key', 1);
      data.skins.add('c');
      data.cards.push('y');
      Object.assign(data, { vip: 4, energy: data.energy - 1 });
    };
    const merged = game([chest, play], chest);
    expect(merged).toMatchObject({
      vip: 4,
      title: 'Lord',
      energy: 14,
      cards: ['x', 'x', 'y'],
      bag: new Map([['key', 1]]),
    });
    expect([merged.skins, merged.gear.length]).toEqual([new Set(['a', 'b', 'c']), 1]);
  });

  it('is left to a function that counts it once by itself', () => {
    const best = scene({ level: 1 }, { level: (_, local, cloud) => Math.max(local, cloud) });
    const boost = once('boost', (data) => (data.level = 10));
    expect(best.either([boost, (data) => (data.level = 12)], boost).level).toBe(12);
  });

  it('stays in an object whose function takes the better side whole', () => {
    const best = scene(
      { hero: { level: 1 } },
      { hero: (_, local, cloud) => (local.level > cloud.level ? local : cloud) },
    );
    const boost = once('boost', (data) => (data.hero.level += 5));
    expect(best.either([boost, (data) => (data.hero.level += 10)], boost).hero).toEqual({ level: 16 });
  });

  it('is taken out of a registered class by the function that adds it up', () => {
    class Big {
      constructor(readonly amount) {}
    }
    const types = {
      Big: {
        is: (value) => value instanceof Big,
        encode: ({ amount }) => amount,
        decode: (amount) => new Big(amount),
      },
    };
    const add = (before, local, cloud) => new Big(Math.max(0, local.amount + cloud.amount - before.amount));
    const idle = scene({ gold: new Big(10) }, { gold: add }, { types });
    const earn = (amount) => (data) => (data.gold = new Big(data.gold.amount + amount));
    const order = once('order', earn(600));
    expect(idle.either([order, earn(1)], [order, earn(2)]).gold).toEqual(new Big(613));
    expect(idle([order, earn(-500)], [order, earn(2)])).toBe('once at gold');
  });

  it('needs no rules when it is all that this device did', () => {
    expect(scene(base, {})(pay, [pay, gain(5)]).gold).toBe(705);
  });

  it('is a question when its record has changed since, or its item is used up', () => {
    const sword = once('sword', (data) => data.gear.push({ id: 1, plus: 0 }));
    expect(game([sword, (data) => data.gear[0].plus++], sword)).toBe('once at gear.1');
    const card = once('card', (data) => data.cards.push('z'));
    expect(game([card, (data) => data.cards.pop()], card)).toBe('once at cards');
  });

  it('is a question when it ran on an older version', () => {
    const definition = defineSave({
      name: 'game',
      version: 2,
      defaults: () => ({ gold: 0 }),
      migrations: { 2: (old) => old },
    });
    const snapshot = (gold, ...records) => ({ version: 2, deleted: [], data: { gold }, once: records });
    const local = snapshot(6000, {
      id: 'order',
      version: 1,
      effect: [{ path: ['gold'], before: 0, after: 600 }],
    });
    const sides = { base: snapshot(0), local, cloud: snapshot(6005, { id: 'order' }) };
    expect(mergeSaves({ ...sides, rules: compileRules({ gold: 'sum' }), definition })).toEqual({
      ok: false,
      cause: 'once',
    });
  });

  it('leaves behind only the latest effects inside a generation', () => {
    const record = (id, ...path) => ({ id, version: 1, effect: [{ path, before: 0, after: 1 }] });
    const passes = Array.from({ length: 10 }, (_, index) => record(`pass ${index}`, 'daily', 'lives'));
    const { records, synced } = settleOnce(
      [...passes, record('order', 'gold')],
      compileRules({ daily: generation('day') }),
    );
    expect(synced.sort()).toEqual(['order', 'pass 0', 'pass 1']);
    expect(records.slice(-2)).toEqual([
      { id: 'pass 9', version: 1, effect: [{ path: ['daily'] }] },
      { id: 'order' },
    ]);
  });
});

describe('a grant', () => {
  const base = { gold: 100, vip: 0, level: 1, skins: ['a'] };
  const gold = once(grantOnceId('1', true), (data) => (data.gold += 50));
  const vip = once(grantOnceId('2', false), (data) => Object.assign(data, { vip: 3 }).skins.push('b'));
  const play = (data) => Object.assign(data, { gold: data.gold + 500, level: 2 });

  it.each([[{}], [{ gold: 'max' }], [{ gold: 'sum' }]])(
    'joins the other side’s play once, under the rules %j',
    (rules) => {
      const game = scene(base, rules);
      const expected = { gold: 650, vip: 3, level: 2, skins: ['a', 'b'] };
      expect(game.either([gold, vip], play)).toEqual(expected);
      expect(game([gold, vip, play], [gold, vip])).toEqual(expected);
    },
  );

  it('needs no rule after two months of daily gifts', () => {
    const gifts = Array.from({ length: 60 }, (_, day) =>
      once(grantOnceId(`${day}`, true), (data) => data.gold++),
    );
    expect(scene(base, {})(play, gifts).gold).toBe(660);
  });

  it('that the game defines is not added to a value that was played with', () => {
    expect(scene(base, {}).either(vip, (data) => (data.vip = 1))).toBe('no_rule at vip');
  });

  it('outlives a prestige on the other device, and is not paid again after one on its own', () => {
    const game = scene({ run: 0, gold: 100 }, generation('run', { gold: 'sum' }));
    const prestige = (data) => Object.assign(data, { run: 1, gold: 0 });
    expect(game.either(gold, prestige)).toEqual({ run: 1, gold: 50 });
    expect(game.either([gold, prestige], (data) => data.gold++)).toEqual({ run: 1, gold: 0 });
  });
});

describe('an object in two places', () => {
  const definition = defineSave({ name: 'game', version: 1, defaults: () => ({ bag: [], hand: null }) });
  /** `levels` are those of the swords in the bag, by id. */
  const state = (levels, held) => {
    const bag = Object.entries(levels).map(([id, level]) => ({ id, level }));
    const shared = held ? [[['bag', { id: held }], ['hand']]] : [];
    return { version: 1, deleted: [], data: { bag, hand: held ? { ...find(bag, held) } : null }, shared };
  };
  const merge = (hand, base, local, cloud) =>
    mergeSaves({ base, local, cloud, definition, rules: compileRules({ 'bag.*.level': 'sum', hand }) });

  it('stays one when both places merge alike', () => {
    const merged = merge({ level: 'sum' }, state({ a: 1 }, 'a'), state({ a: 2 }, 'a'), state({ a: 3 }, 'a'));
    expect(merged.snapshot).toMatchObject(state({ a: 4 }, 'a'));
  });

  it('follows the side that put another object there', () => {
    const merged = merge(
      'either',
      state({ a: 1, b: 1 }, 'a'),
      state({ a: 1, b: 1 }, 'b'),
      state({ a: 1, b: 1, c: 1 }, 'a'),
    );
    expect(merged.snapshot).toMatchObject(state({ a: 1, b: 1, c: 1 }, 'b'));
  });

  it.each([
    [
      'its places have different rules',
      { level: 'max' },
      state({ a: 1 }, 'a'),
      state({ a: 2 }, 'a'),
      state({ a: 3 }, 'a'),
    ],
    [
      'one side took it up and the other changed it',
      'either',
      state({ a: 1 }),
      state({ a: 1 }, 'a'),
      state({ a: 2 }),
    ],
    ['one side took it up and the other sold it', 'either', state({ a: 1 }), state({ a: 1 }, 'a'), state({})],
  ])('is a question when %s', (_, hand, base, a, b) => {
    expect([merge(hand, base, a, b).cause, merge(hand, base, b, a).cause]).toEqual(['shared', 'shared']);
  });

  it('comes apart with no question if it is a Date', () => {
    const dated = (first, last) => ({
      ...state({}),
      data: { first, last },
      shared: first === last ? [[['first'], ['last']]] : [],
    });
    const [early, late] = [new Date(1), new Date(2)];
    const sides = { base: dated(null, undefined), local: dated(early, early), cloud: dated(late, late) };
    const merged = mergeSaves({ ...sides, definition, rules: compileRules({ first: 'min', last: 'max' }) });
    expect(merged.snapshot.data).toEqual({ first: early, last: late });
  });

  it('keeps a device field on the same object, through merges and downloads', () => {
    const [base, cloud] = [state({ a: 1, b: 1 }, 'a'), state({ a: 5, b: 1 }, 'b')];
    expect(merge('device', base, state({ a: 2, b: 1 }, 'a'), cloud).snapshot).toMatchObject(
      state({ a: 6, b: 1 }, 'a'),
    );
    const downloaded = withDeviceValues(cloud, base, compileRules({ hand: 'device' }), definition);
    expect(downloaded).toMatchObject(state({ a: 5, b: 1 }, 'a'));
  });
});

describe('a base that a migration fills at random', () => {
  it('does not let union hold each record twice', () => {
    let uid = 0;
    const migrations = { 2: ({ names }) => ({ pets: names.map((name) => ({ id: ++uid, name })) }) };
    const definition = defineSave({ name: 'game', version: 2, defaults: () => ({ pets: [] }), migrations });
    const state = (id) => ({ version: 2, deleted: [], data: { pets: [{ id, name: 'Tom' }] } });
    const base = readBase(definition, () => ({ version: 1, deleted: [], data: { names: ['Tom'] } }));
    const merged = mergeSaves({
      base,
      local: state(70),
      cloud: state(80),
      rules: compileRules({ pets: 'union' }),
      definition,
    });
    expect(merged).toEqual({ ok: false, cause: 'no_base', path: 'pets' });
  });
});

describe('checkRules', () => {
  const defaults = () => ({
    name: '',
    gold: 0,
    stats: { kills: 0 },
    bag: { wood: 0, gem1: 0 },
    pets: [{ id: 'cat' }],
    text: { n: '0' },
  });
  const check = (rules) => () => checkRules(compileRules(rules), { name: 'game', version: 1, defaults });

  it.each([
    [{ name: 'sum' }, "merge.name: 'sum' adds numbers, but the value is text."],
    [{ 'pets.*.id': 'sum' }, "merge.pets.*.id: 'sum' adds numbers"],
    [{ gold: 'count' }, "merge.gold: 'count' merges lists, but the value is a number."],
    [{ 'gold.coins': 'sum' }, 'merge.gold.coins: gold is a number, and has no fields.'],
    [{ 'stats.kilz': 'sum' }, 'merge.stats.kilz: the defaults have no field "kilz". Did you mean "kills"?'],
  ])('refuses %j', (rules, message) => {
    expect(check(rules)).toThrow(message);
  });

  it.each([
    [{ '*': 'sum' }],
    [{ 'bag.food': 'sum', 'bag.gem2': 'sum', optional: 'max' }],
    [{ 'stats.kills': 'sum', 'stats.kill': 'max' }],
    [{ 'text.n': 'sum', 'pets.*.xp': 'sum', '*.xp': 'sum' }],
  ])('accepts %j, since fields may come later', (rules) => {
    expect(check(rules)).not.toThrow();
  });
});

describe('a new game whose beginning is no longer on record', () => {
  const definition = defineSave({ name: 'game', version: 1, defaults: () => ({ gold: 100, level: 1 }) });
  const merge = (gold, hasOwnBeginning) => {
    const [local, cloud] = [2, 3].map((level) => ({ version: 1, deleted: [], data: { gold, level } }));
    const rules = compileRules({ gold: 'sum', level: 'max' });
    const result = mergeSaves({ base: null, local, cloud, rules, definition, hasOwnBeginning });
    return result.ok ? result.snapshot.data : `${result.cause} at ${result.path}`;
  };

  it('is asked about an amount that both sides earned apart, though the two are equal', () => {
    expect(merge(107, true)).toBe('no_base at gold');
  });

  it('is merged if neither side earned anything, as is an adopted save with equal amounts', () => {
    expect([merge(100, true), merge(107, false)]).toEqual([
      { gold: 100, level: 3 },
      { gold: 107, level: 3 },
    ]);
  });
});

describe('a detached merge', () => {
  it("keeps the sides' unchanged parts, and holds no object twice and none of the game's", () => {
    const CONSTANT = { name: 'starter' };
    const side = () => ({ version: 1, deleted: [], data: { world: { tiles: [1] }, bag: [{ name: 'red' }] } });
    const [local, cloud] = [side(), side()];
    const [potion] = local.data.bag;
    const once = [{ id: 'gift', effect: [{ path: ['bag'], appended: [potion] }] }];
    const merged = {
      ...local,
      once,
      data: { world: cloud.data.world, bag: [potion, potion], pet: CONSTANT },
    };
    const own = detach(merged, [local, cloud]);
    expect(own).toEqual(merged);
    expect(own.data.world).toBe(cloud.data.world);
    const objects = [...own.data.bag, own.once[0].effect[0].appended[0], own.data.pet, CONSTANT];
    expect(new Set(objects).size).toBe(objects.length);
  });
});

import { generation, memoryBackend } from '@savekit/cloud';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { inCloud, phone } from '../cloud/devices';
import { game, inStep, meet } from './cloud-game';

describe.each([
  ['the first phone syncs first', (a, b) => meet(a, b)],
  ['the second phone syncs first', (a, b) => meet(b, a)],
])('when %s', (_, bothSync) => {
  it.each(['id', 'uid'])('the cat keeps its training while the pets are sorted, by %s', async (key) => {
    const definition = game({ pets: [] }, key === 'id' ? {} : { ids: { pets: key } });
    const pet = (name, level) => ({ [key]: name, level });
    const { a, b } = await inStep(
      { definition, merge: { 'pets.*.level': 'max', '*': 'either' } },
      { pets: [pet('cat', 1), pet('dog', 1)] },
    );
    a.save.data.pets.reverse();
    b.save.data.pets[0].level = 30;
    expect((await bothSync(a, b)).pets).toEqual([pet('dog', 1), pet('cat', 30)]);
  });

  it('potions that were drunk and found never turn into keys', async () => {
    const start = () =>
      inStep(
        { definition: game({ bag: [] }), merge: { 'bag.*.n': 'sum' } },
        {
          bag: [
            { id: 'potion', n: 3 },
            { id: 'key', n: 1 },
          ],
        },
      );
    const emptied = await start();
    emptied.a.save.data.bag[0].n = 0;
    emptied.b.save.data.bag[0].n += 2;
    expect((await bothSync(emptied.a, emptied.b)).bag).toEqual([
      { id: 'potion', n: 2 },
      { id: 'key', n: 1 },
    ]);

    const removed = await start();
    removed.a.save.data.bag.shift();
    removed.b.save.data.bag[0].n += 2;
    expect(await bothSync(removed.a, removed.b)).toBe('asked: rule_failed');
  });

  it.each([
    [{ id: 7 }, { items: [{ id: 7, plus: 1, locked: true }] }],
    [{ name: 'sword' }, 'asked: rule_failed'],
  ])('a sword %j that is strengthened and locked under union stays one', async (sword, expected) => {
    const items = [{ ...sword, plus: 0, locked: false }];
    const { a, b } = await inStep({ definition: game({ items: [] }), merge: { items: 'union' } }, { items });
    a.save.data.items[0].plus = 1;
    b.save.data.items[0].locked = true;
    expect(await bothSync(a, b)).toEqual(expected);
  });

  const levels = { level: 'max', prestige: 'max' };
  it.each([
    ['max', levels, 'asked: rule_failed'],
    ['generation', generation('prestige', { level: 'max' }), { level: 1, prestige: 1 }],
  ])('a prestige does not get the old run’s level under %s', async (_, merge, expected) => {
    const { a, b } = await inStep({ definition: game({ level: 1, prestige: 0 }), merge }, { level: 50 });
    Object.assign(a.save.data, { level: 1, prestige: 1 });
    b.save.data.level = 51;
    expect(await bothSync(a, b)).toEqual(expected);
  });

  it('a prestige does not drop a purchase unasked', async () => {
    const merge = generation('prestige', { gems: 'sum' });
    const { a, b } = await inStep({ definition: game({ gems: 0, prestige: 0 }), merge }, { gems: 5 });
    a.save.data.prestige = 1;
    b.save.once('order:1', (data) => (data.gems += 60));
    expect(await bothSync(a, b)).toBe('asked: once');
  });

  it('a new season does not drop a pass that was bought for the last one unasked', async () => {
    const merge = { gold: 'sum', season: generation('number', { pass: 'union' }) };
    const { a, b } = await inStep(
      { definition: game({ gold: 0, season: { number: 1, pass: false } }), merge },
      { gold: 5 },
    );
    a.save.data.season.number = 2;
    b.save.once('order:1', (data) => (data.season.pass = true));
    expect(await bothSync(a, b)).toBe('asked: once');
  });

  it('an order that both deliver pays once, also after more play and a relaunch', async () => {
    const { a, b, cloud } = await inStep(
      { definition: game({ gold: 0 }), merge: { gold: 'sum' } },
      { gold: 10 },
    );
    for (const { save } of [a, b]) {
      expect(save.once('order:1', (data) => (data.gold += 600))).toMatchObject({ ok: true, applied: true });
      save.data.gold -= 1;
      save.flush();
    }
    const relaunched = phone(cloud, b.next());
    expect((await bothSync(a, relaunched)).gold).toBe(608);
    expect(relaunched.save.once('order:1', (data) => (data.gold += 600)).applied).toBe(false);
  });

  it('decimal amounts spent down to nothing give 0, and numeric text compares as numbers', async () => {
    const definition = game({ mana: 0, best: '0' });
    const { a, b } = await inStep({ definition, merge: { mana: 'sum', best: 'max' } }, { mana: 0.8 });
    Object.assign(a.save.data, { mana: 0.8 - 0.1, best: '9e+30' });
    Object.assign(b.save.data, { mana: 0.8 - 0.7, best: '1e+120' });
    expect(await bothSync(a, b)).toEqual({ mana: 0, best: '1e+120' });
  });

  it('two potions that were paid for are both received', async () => {
    const definition = game({ gold: 0, bag: [] });
    const { a, b } = await inStep({ definition, merge: { gold: 'sum', bag: 'count' } }, { gold: 100 });
    for (const { save } of [a, b]) Object.assign(save.data, { gold: 90, bag: ['potion'] });
    expect(await bothSync(a, b)).toEqual({ gold: 80, bag: ['potion', 'potion'] });
  });

  it('an item in a list and in an index stays one object', async () => {
    const sword = { id: 1, level: 1 };
    const merge = { 'list.*.level': 'sum', 'byId.*.level': 'sum' };
    const { a, b } = await inStep(
      { definition: game({ list: [], byId: {} }), merge },
      { list: [sword], byId: { 1: sword } },
    );
    a.save.data.list[0].level += 1;
    b.save.data.byId[1].level += 2;
    await bothSync(a, b);
    for (const { save } of [a, b]) {
      expect(save.data.list[0]).toBe(save.data.byId[1]);
      expect(save.data.list[0].level).toBe(4);
    }
  });

  it('classes registered alone merge by their fields, the root too', async () => {
    class Hero {
      id = 'mei';
      xp = 0;
    }
    class Player {
      heroes = [new Hero()];
    }
    const definition = game({}, { defaults: () => new Player(), types: { Hero, Player } });
    const { a, b } = await inStep({ definition, merge: { 'heroes.*.xp': 'sum' } });
    a.save.data.heroes[0].xp += 1;
    b.save.data.heroes[0].xp += 2;
    const merged = await bothSync(a, b);
    expect(merged).toBeInstanceOf(Player);
    expect(merged.heroes).toStrictEqual([Object.assign(new Hero(), { xp: 3 })]);
  });

  it('a later build’s field in a list follows its hero through an older build’s merge', async () => {
    const cloud = memoryBackend();
    const merge = { 'heroes.*.xp': 'sum' };
    const parse = z.object({ heroes: z.array(z.object({ id: z.string(), xp: z.number() })) });
    const newer = phone(cloud, {
      definition: game({ heroes: [] }),
      merge: { ...merge, 'heroes.*.stars': 'max' },
    });
    await newer.play({ heroes: ['mei', 'bo'].map((id) => ({ id, xp: 0, stars: 1 })) });
    const older = phone(cloud, { definition: game({ heroes: [] }, { parse }), merge });
    await older.play();
    newer.save.data.heroes[0].stars = 5;
    older.save.data.heroes.reverse()[0].xp = 9;
    await bothSync(newer, older);
    expect(newer.save.data.heroes).toEqual([
      { id: 'bo', xp: 9, stars: 1 },
      { id: 'mei', xp: 0, stars: 5 },
    ]);
  });

  it('a refund that parse makes on both phones is paid once', async () => {
    const merge = { gold: 'sum' };
    const { a, b, cloud } = await inStep({ definition: game({ gold: 0 }), merge }, { gold: 10, relic: true });
    const parse = ({ relic, ...rest }) => ({ ...rest, gold: rest.gold + (relic ? 100 : 0) });
    const [first, second] = [a, b].map((each) =>
      phone(cloud, each.next({ definition: game({ gold: 0 }, { parse }) })),
    );
    first.save.data.gold += 1;
    second.save.data.gold += 2;
    expect((await bothSync(first, second)).gold).toBe(113);
  });
});

describe('an order delivered on several phones', () => {
  const deliver = ({ save }) => save.once('order:1', (data) => (data.gold += 600));
  const options = { definition: game({ gold: 0 }), merge: { gold: 'sum' } };

  it.each(['lost_reply', 'lost_request', 'late'])('pays once when an upload meets a %s', async (fault) => {
    const { a, b, cloud } = await inStep(options, { gold: 10 });
    const c = phone(cloud, options);
    await c.play();
    for (const each of [a, b, c]) deliver(each);
    a.network.failNext('push', fault);
    for (const each of [a, b, c, a, b, c]) {
      await each.play({ gold: each.save.data.gold + 1 });
      if (each === b) cloud.deliverLate();
    }
    expect(inCloud(cloud).gold).toBe(616);
  });

  it('is a question when a migration has rescaled the gold since', async () => {
    const { a, b, cloud } = await inStep(options, { gold: 10 });
    for (const each of [a, b]) deliver(each);
    const definition = game(
      { gold: 0 },
      { version: 2, migrations: { 2: ({ gold }) => ({ gold: gold * 10 }) } },
    );
    expect(await meet(a, phone(cloud, b.next({ definition })))).toBe('asked: once');
  });
});

it('a later build’s default comes back after an older build merged with a cloud that never had it', async () => {
  const cloud = memoryBackend();
  const older = { definition: game({ gold: 0 }), merge: { gold: 'sum' } };
  const newer = { ...older, definition: game({ gold: 0, pets: 0 }) };
  await phone(cloud, older).play({ gold: 5 });
  const a = phone(cloud, newer);
  a.save.data.gold = 1;
  a.save.flush();
  const rolledBack = phone(cloud, a.next(older));
  expect(await rolledBack.play()).toBe('merged');
  expect(phone(cloud, rolledBack.next(newer)).save.data).toEqual({ gold: 6, pets: 0 });
});

it('a refund is not paid again after a build that keeps the refunded field has merged', async () => {
  const { a, b, cloud } = await inStep(
    { definition: game({ gold: 0 }), merge: { gold: 'sum', relic: 'either' } },
    { gold: 10, relic: true },
  );
  const parse = ({ relic, ...rest }) => ({ ...rest, gold: rest.gold + (relic ? 100 : 0) });
  const newer = phone(cloud, b.next({ definition: game({ gold: 0 }, { parse }) }));
  await newer.play({ gold: newer.save.data.gold + 2 });
  await a.play({ gold: 11 });
  await newer.play();
  expect(newer.save.data.gold).toBe(113);
});

it('rules that do not fit the game are refused when sync starts', () => {
  const definition = game({ name: '', stats: { kills: 0 } });
  expect(() => phone(memoryBackend(), { definition, merge: { name: 'sum' } })).toThrow(
    /merge\.name: 'sum' adds numbers/,
  );
  expect(() => phone(memoryBackend(), { definition, merge: { 'stats.kilz': 'sum' } })).toThrow(
    /Did you mean "kills"/,
  );
});

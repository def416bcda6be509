import { memoryBackend } from '@savekit/cloud';
import { defineSave, previewPoint } from '@savekit/core';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { inCloud, island, noise, pair, phone, RULES } from './devices';

let cloud = memoryBackend();
beforeEach(() => {
  cloud = memoryBackend();
});

const rescaled = defineSave({
  ...island,
  version: 2,
  migrations: { 2: (old) => ({ ...old, gold: old.gold * 10 }) },
});
const goldOf = (...phones) => phones.map(({ save }) => save.data.gold);
const keptGold = ({ save }) =>
  previewPoint(save, save.restorePoints().find(({ cause }) => cause === 'conflict').id).data.gold;

describe('a grant', () => {
  it('arrives once on any number of phones, and is settled in the same sync', async () => {
    const [a, b] = await pair(cloud);
    const granted = vi.fn();
    for (const { sync } of [a, b]) sync.on('grant', granted);
    const grant = { id: 'T1', add: { gold: 500, 'bag.sword': 2 } };
    cloud.grant(grant);
    await a.play();
    expect(cloud.grantResults()).toEqual([{ id: 'T1', state: 'applied' }]);
    await b.play();
    expect([a.save.data, b.save.data, inCloud(cloud)]).toMatchObject(
      Array(3).fill({ gold: 700, bag: { sword: 3 } }),
    );
    expect(granted.mock.calls).toEqual([[grant]]);
  });

  it.each(['lost_request', 'lost_reply', 'late'])(
    'pays once when two phones take it and one meets a %s',
    async (fault) => {
      const [a, b] = await pair(cloud, { merge: {} });
      cloud.grant({ id: 'T1', add: { gold: 500 } });
      b.network.failNext('push', fault);
      expect([await b.play(), b.save.data.gold]).toEqual(['offline', 700]);
      await a.play();
      cloud.deliverLate();
      const again = phone(cloud, b.next());
      expect(await again.play({ name: 'played on' })).not.toBe('conflict');
      await a.play();
      expect([...goldOf(a, again), a.save.data.name]).toEqual([700, 700, 'played on']);
    },
  );

  it('raises no question for a phone with offline play and no rules', async () => {
    const [a, b] = await pair(cloud, { merge: {} });
    cloud.grant({ id: 'T1', add: { gold: 500 } });
    await a.play();
    expect([await b.play({ gold: 230, level: 2 }), inCloud(cloud)]).toMatchObject([
      'merged',
      { gold: 730, level: 2 },
    ]);
  });

  it.each([
    ['local', 730],
    ['cloud', 700],
  ])('survives the choice of the %s save', async (side, gold) => {
    const [a, b] = await pair(cloud, { onConflict: () => side });
    cloud.grant({ id: 'T1', add: { gold: 500 } });
    await a.play({ name: 'theirs' });
    await b.play({ gold: 230, name: 'ours' });
    await a.play();
    expect(goldOf(a, b)).toEqual([gold, gold]);
  });

  it.each([1, 20])('with a payload survives the choice of the local save: %i of them', async (count) => {
    const onGrant = (data, { skin }) => {
      data.unlocked.push(skin);
      data.gold += 10;
      data.bag.gem = (data.bag.gem ?? 0) + 1;
      data.level = Math.max(data.level, 5);
    };
    const a = phone(cloud, { onGrant });
    await a.play({ gold: 200 });
    const b = phone(cloud, { onGrant, onConflict: () => 'local' });
    await b.play();
    const skins = Array.from({ length: count }, (_, at) => 100 + at);
    for (const skin of skins) cloud.grant({ id: `T${skin}`, payload: { skin } });
    await a.play({ name: 'theirs' });
    await b.play({ gold: 230, name: 'ours', level: 3, unlocked: [1], bag: { gem: 4 } });
    await a.play();
    const expected = {
      name: 'ours',
      gold: 230 + 10 * count,
      level: 5,
      unlocked: [1, ...skins],
      bag: { gem: 4 + count },
    };
    expect([a.save.data, b.save.data]).toMatchObject([expected, expected]);
  });

  it('survives the choice of a local save that a migration has rescaled since', async () => {
    const [a, b] = await pair(cloud);
    cloud.grant({ id: 'T1', add: { gold: 5, level: 2 } });
    await a.play({ name: 'theirs' });
    const updated = phone(cloud, b.next({ definition: rescaled, onConflict: () => 'local' }));
    await updated.play({ name: 'ours', gold: 2001, level: 9 });
    expect(inCloud(cloud)).toMatchObject({ name: 'ours', gold: 2051, level: 11 });
  });

  it("from an older build survives the choice of a new install's save", async () => {
    const onGrant = (data) => {
      data.gold += 5;
      data.unlocked.push(7);
    };
    const a = phone(cloud, { onGrant });
    cloud.grant({ id: 'T1', payload: {} });
    await a.play({ name: 'theirs' });
    await phone(cloud, { definition: rescaled, onConflict: () => 'local' }).play({ name: 'ours', gold: 1 });
    expect(inCloud(cloud)).toMatchObject({ name: 'ours', gold: 51, unlocked: [7] });
  });

  it.each([
    ['the same build', island],
    ['a later build', rescaled],
  ])('with a payload runs again on the chosen save of %s', async (_, definition) => {
    const onGrant = (data, { until }) => {
      data.vipUntil = until;
    };
    const [b, a] = await pair(cloud, { onGrant });
    await a.play({ vipUntil: 1000 });
    cloud.grant({ id: 'T1', payload: { until: 5000 } });
    await a.play();
    // No state of the grant's version is left in the cloud.
    await phone(cloud, a.next({ definition })).play({ name: 'theirs' });
    const chooser = phone(cloud, b.next({ definition, onGrant, onConflict: () => 'local' }));
    const granted = vi.fn();
    chooser.sync.on('grant', granted);
    await chooser.play({ name: 'ours', vipUntil: 2000 });
    expect([inCloud(cloud), granted.mock.calls.length]).toMatchObject([{ name: 'ours', vipUntil: 5000 }, 1]);
  });

  it('is reported, and not guessed at, when the chosen save has no onGrant to run', async () => {
    const [b, a] = await pair(cloud, { onGrant: (data) => (data.vipUntil = 5000) });
    cloud.grant({ id: 'T1', payload: {} });
    await a.play();
    const dropped = vi.fn();
    b.sync.on('dropped', dropped);
    expect(await b.play({ name: 'ours', vipUntil: 2000 })).toBe('conflict');
    await b.sync.choose('local');
    expect([inCloud(cloud).vipUntil, dropped.mock.calls]).toEqual([2000, [['grant:T1']]]);
    expect(cloud.reports().at(-1).counts['problem.once_dropped']).toBe(1);
  });

  it('reaches a player whose game changes on every frame', async () => {
    const network = cloud.connect();
    const exchange = (request) => a.save.data.level++ && network.exchange(request);
    const a = phone(cloud, { backend: { ...network, exchange } });
    cloud.grant({ id: 'T1', add: { gold: 500 } });
    await a.play();
    expect([inCloud(cloud).gold, cloud.grantResults()]).toEqual([600, [{ id: 'T1', state: 'applied' }]]);
  });

  it('reaches into lists and Maps', async () => {
    const a = phone(cloud);
    await a.play({ slots: [1, 2], chests: new Map([[7, { keys: 1 }]]) });
    cloud.grant({ id: 'T1', add: { 'slots.1': 5, 'chests.7.keys': 1 } });
    await a.play();
    expect([a.save.data.slots, a.save.data.chests.get(7)]).toEqual([[1, 7], { keys: 2 }]);
  });

  it.each([
    [{ gold: 1, name: 5 }, /"name" is no number, but string/],
    [{ gold: 1, 'purse.gems': 5 }, /"purse.gems" is no number/],
    [{ '__proto__.x': 5 }, /is no number/],
    [{ gold: 5000 }, /parse refuses/],
  ])('of %j is refused whole, and the operator is told why', async (add, message) => {
    const definition = defineSave({ ...island, parse: z.looseObject({ gold: z.number().max(1000) }) });
    const [a] = await pair(cloud, { definition });
    cloud.grant({ id: 'T1', add });
    expect([await a.play(), a.save.data.gold, a.problems]).toEqual(['unchanged', 200, []]);
    expect(cloud.grantResults()).toEqual([
      { id: 'T1', state: 'refused', message: expect.stringMatching(message) },
    ]);
  });

  it('with a payload waits for a build whose onGrant can apply it', async () => {
    const [, b] = await pair(cloud);
    cloud.grant({ id: 'T1', add: { gold: 1 }, payload: { skin: 7 } });
    await b.play();
    expect(cloud.grantResults()).toMatchObject([
      { state: 'waiting', message: expect.stringMatching(/no onGrant/) },
    ]);
    const broken = vi.fn((data) => data.unlocked.push(1) && JSON.parse(''));
    const second = phone(cloud, b.next({ onGrant: broken }));
    expect([await second.play(), await second.play(), broken.mock.calls.length]).toEqual([
      'unchanged',
      'unchanged',
      1,
    ]);
    await phone(cloud, second.next({ onGrant: (data, { skin }) => data.unlocked.push(skin) })).play();
    expect(inCloud(cloud)).toMatchObject({ gold: 201, unlocked: [7] });
  });
});

describe("an operator's rollback", () => {
  it('reaches every phone with no question, keeps newer play as a point, and can be undone', async () => {
    const onConflict = vi.fn();
    const [a, b] = await pair(cloud, { onConflict });
    await a.play({ gold: 0 });
    b.network.failNext('push', 'late');
    await b.play({ gold: 250 });
    cloud.restore(0);
    await a.play();
    await a.play({ level: 2 });
    expect([await b.play(), cloud.deliverLate(), ...goldOf(a, b), keptGold(b)]).toEqual([
      'downloaded',
      0,
      200,
      200,
      250,
    ]);
    await a.play({ gold: 201 });
    expect([await b.play({ gold: 202 }), b.save.data.gold]).toEqual(['merged', 203]);
    cloud.restore(1);
    expect([await a.play(), await b.play(), ...goldOf(a, b)]).toEqual(['downloaded', 'downloaded', 0, 0]);
    expect(onConflict).not.toHaveBeenCalled();
  });

  it('takes back a grant, and keeps an order that was paid since the last sync', async () => {
    const [a] = await pair(cloud);
    cloud.grant({ id: 'wrong', add: { gold: 9000 } });
    await a.play();
    a.save.once('order:1', (data) => {
      data.gold += 600;
    });
    cloud.restore(0);
    await a.play();
    expect([a.save.data.gold, inCloud(cloud).gold]).toEqual([800, 800]);
  });

  it.each([
    ['the same build', island, 1],
    ['a build that rescales gold', rescaled, 10],
  ])('keeps the unsynced orders of earlier launches, once each, in %s', async (_, definition, scale) => {
    const [a, b] = await pair(cloud);
    await a.play({ gold: 9000, level: 7, unlocked: [1], bag: { sword: 1, bow: { plus: 0 } } });
    const order = (data) => {
      data.gold += 600;
      data.unlocked.push(2);
    };
    a.save.once('order:1', order);
    a.save.once('strengthens what the rollback takes away', (data) => data.bag.bow.plus++);
    const again = phone(cloud, a.next({ definition }));
    again.save.once('order:2', (data) => (data.gold += 50 * scale));
    cloud.restore(0);
    await b.play();
    b.save.once('order:1', order);
    const dropped = vi.fn();
    again.sync.on('dropped', dropped);
    expect(await again.play()).toBe('downloaded');
    expect(dropped.mock.calls).toEqual([['strengthens what the rollback takes away']]);
    const expected = { gold: 850 * scale, level: 1, unlocked: [2], bag: { sword: 1 } };
    expect([again.save.data, inCloud(cloud)]).toMatchObject([expected, expected]);
    expect(again.save.once('order:1', order).applied).toBe(false);
    if (definition === island) expect([await b.play(), b.save.data.gold]).toEqual(['merged', 850]);
  });

  const DROPPED = 'dropped';
  const stack = [{ id: 'red', count: 1 }];
  const addStack = (data) => data.x.push({ id: 'red', count: 1 });
  const add600 = (data) => (data.x += 600);

  it.each([
    ['a stack that both began', { 'x.*.count': 'sum' }, [], addStack, stack, [{ id: 'red', count: 2 }]],
    ['a stack with no sum', { x: 'union' }, [], addStack, stack, DROPPED],
    [
      'a named stack',
      { 'x.*.n': 'sum' },
      {},
      (data) => (data.x.red = { n: 1 }),
      { red: { n: 1 } },
      { red: { n: 2 } },
    ],
    ['an equal amount under sum', { x: 'sum' }, 100, add600, 700, 1300],
    ['an equal amount with no rule', {}, 100, add600, 700, DROPPED],
    ['an equal amount under either', { x: 'either' }, 100, add600, 700, DROPPED],
    ['a time with no rule', {}, 1000, (data) => (data.x = 5000), 2000, DROPPED],
    ['a time that the rollback leaves alone', {}, 1000, (data) => (data.x = 5000), 1000, 5000],
    ['a level under max', { x: 'max' }, 1, (data) => (data.x = 5), 3, 5],
    ['a level above the one rolled back to', { x: 'max' }, 7, (data) => data.x++, 1, DROPPED],
    ['text that it extends', {}, 'ab', (data) => (data.x += 'c'), 'a', DROPPED],
    ['a flag that is set already', {}, false, (data) => (data.x = true), true, true],
    ['an item that it sells', { x: 'union' }, stack, (data) => data.x.pop(), [], DROPPED],
    [
      "another leader's training",
      { x: { xp: 'sum' } },
      { id: 1, xp: 0 },
      (data) => data.x.xp++,
      { id: 2, xp: 0 },
      DROPPED,
    ],
    ['a repeated item under count', { x: 'count' }, [], (data) => data.x.push(1), [1], [1, 1]],
    ['a repeated item with no rule', {}, [], (data) => data.x.push(1), [1], DROPPED],
  ])(
    "carries an earlier launch's order only where that is sure: %s",
    async (_, rules, found, change, older, expected) => {
      const a = phone(cloud, { merge: { ...RULES, ...rules } });
      await a.play({ x: structuredClone(older) });
      await a.play({ x: structuredClone(found), level: 2 });
      a.save.once('order:1', (data) => {
        data.gold += 5;
        change(data);
      });
      cloud.restore(0);
      const again = phone(cloud, a.next());
      const dropped = [];
      again.sync.on('dropped', (id) => dropped.push(id));
      await again.play();
      const { x, gold } = inCloud(cloud);
      expect([x, gold, dropped]).toEqual(
        expected === DROPPED ? [older, 100, ['order:1']] : [expected, 105, []],
      );
    },
  );

  it("runs this launch's order again, beside an earlier launch's effect", async () => {
    const [a] = await pair(cloud);
    await a.play({ gold: 9000, vipUntil: 1000 });
    a.save.once('order:1', (data) => (data.gold += 600));
    const again = phone(cloud, a.next());
    again.save.once('order:2', (data) => (data.vipUntil = 5000));
    cloud.restore(0);
    await again.play();
    expect(inCloud(cloud)).toMatchObject({ gold: 800, vipUntil: 5000 });
  });

  it.each([
    ['undone', 1, 9600],
    ['repeated', 0, 800],
  ])(
    'keeps the order that it carried over when it is %s, once, through either phone',
    async (_, index, gold) => {
      const [a, b] = await pair(cloud);
      await a.play({ gold: 9000 });
      a.save.once('order:1', (data) => (data.gold += 600));
      cloud.restore(0);
      await a.play();
      await b.play();
      cloud.restore(index);
      b.network.failNext('push', 'lost_request');
      await b.play();
      await a.play();
      await b.play();
      expect([...goldOf(a, b), inCloud(cloud).gold]).toEqual([gold, gold, gold]);
    },
  );

  it('takes back a grant from a phone that applied it and could not upload', async () => {
    const [a, b] = await pair(cloud);
    cloud.grant({ id: 'wrong', add: { gold: 9000 } });
    b.network.failNext('push', 'lost_request');
    await b.play();
    await a.play();
    cloud.restore(0);
    await b.play();
    expect([b.save.data.gold, inCloud(cloud).gold]).toEqual([200, 200]);
  });

  it("is the way back after a trial build's upload", async () => {
    const [release, tester] = await pair(cloud);
    const definition = defineSave({ ...island, version: 2, migrations: { 2: (old) => old } });
    await phone(cloud, tester.next({ definition })).play({ gold: 1 });
    expect(await release.play()).toBe('future_version');
    cloud.restore(0);
    expect([await release.play(), await release.play({ gold: 201 })]).toEqual(['downloaded', 'uploaded']);
  });
});

it.each([
  ["another phone's reset", (a) => a.save.reset() && a.play({ unlocked: noise(1500).reverse() })],
  ['a rollback', () => cloud.restore(1)],
])(
  'a phone follows %s only together with a restore point, however little room it has',
  async (_, replace) => {
    const outcomes = new Set();
    for (const leave of [0, 5000, 10_000, 20_000, 40_000]) {
      cloud = memoryBackend();
      const a = phone(cloud);
      await a.play({ gold: 200 });
      await a.play({ unlocked: noise(1500).reverse() });
      await a.play({ gold: 777, unlocked: noise(400) });
      const b = phone(cloud);
      await b.play();
      await replace(a);
      b.launch.mock.fill({ leave });
      const outcome = await b.play();
      outcomes.add(outcome);
      expect(outcome === 'full' ? b.save.data.gold : keptGold(b)).toBe(777);
      b.launch.mock.heal();
      await b.play();
      expect([b.save.data.unlocked.length, keptGold(b)]).toEqual([1500, 777]);
    }
    expect([...outcomes]).toEqual(['full', 'downloaded']);
  },
);

describe('health', () => {
  it('is reported at launch, and again only when there is news', async () => {
    const a = phone(cloud, { gameVersion: '1.4.0' });
    await a.play({ name: 'secret' });
    await a.play({ gold: 1 });
    const stop = a.launch.mock.failWrites();
    await a.play({ gold: 2 });
    stop();
    await a.play();
    expect(cloud.reports()).toMatchObject([
      { host: 'wechat', version: '1.4.0', counts: { 'open.new': 1 } },
      { counts: { 'flush_failed.write_failed': 1, 'sync_failed.write_failed': 1 } },
    ]);
    expect(JSON.stringify(cloud.reports())).not.toContain('secret');
  });

  it('counts a question once', async () => {
    const [a, b] = await pair(cloud);
    await a.play({ name: 'theirs' });
    for (let count = 0; count < 3; count++) await b.play({ name: 'ours' });
    expect(cloud.reports().at(-1).counts['conflict.no_rule']).toBe(1);
  });
});

it("keeps the player's short id for a launch with no network, and from another account", async () => {
  const a = phone(cloud);
  expect(a.sync.playerId).toBeUndefined();
  await a.play({ gold: 1 });
  const again = phone(cloud, a.next());
  expect(again.sync.playerId).toBe('000-000-0000');
  expect(phone(cloud, again.next({ account: 'bob' })).sync.playerId).toBeUndefined();
});

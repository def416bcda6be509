import { memoryBackend } from '@savekit/cloud';
import { defineSave } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { game, inStep } from '../cases/cloud-game';
import { inCloud, phone } from './devices';

const options = { definition: game({ gold: 100, level: 1 }), merge: { gold: 'sum', level: 'max' } };

function setTotal(save, amount) {
  const total = save.data.gold + amount;
  save.once('gift', (data) => {
    data.gold = total;
  });
}

const addThroughOnce = (save, amountFor) =>
  save.once('gift', (data) => {
    data.gold += amountFor(data);
  });

describe("a reinstall's start-up call", () => {
  async function reinstall(gold, startUp) {
    const cloud = memoryBackend();
    await phone(cloud, options).play({ gold, level: 9 });
    const again = phone(cloud, { ...options, everyMs: 30_000 });
    startUp(again.save);
    const outcome = await again.play();
    again.sync.close();
    return [outcome, inCloud(cloud).gold];
  }

  it.each([
    ['sets a total that is far below', 90_000, (save) => setTotal(save, 50)],
    ['sets a total that is above', 20, (save) => setTotal(save, 50)],
    ['spends more than there is', 10, (save) => addThroughOnce(save, () => -100)],
  ])("never changes the cloud's gold when it %s", async (_, gold, startUp) => {
    expect(await reinstall(gold, startUp)).toEqual(['conflict', gold]);
  });

  it("pays by the cloud's level", async () => {
    expect((await reinstall(500, (save) => addThroughOnce(save, ({ level }) => level * 10)))[1]).toBe(590);
  });
});

describe('over a rollback from 5,000 gold to 100', () => {
  async function rollBack(order, merge = options.merge) {
    const cloud = memoryBackend();
    const device = phone(cloud, { ...options, merge });
    const dropped = [];
    device.sync.on('dropped', (id) => dropped.push(id));
    await device.play({ level: 2 });
    await device.play({ gold: 5000, level: 7 });
    order(device.save);
    cloud.restore(0);
    await device.play();
    return [device.save.data.gold, dropped];
  }

  it('an order that sets a total pays its amount', async () => {
    expect(await rollBack((save) => setTotal(save, 600))).toEqual([700, []]);
  });

  it('an order whose variable has since changed pays what it first paid', async () => {
    let amount = 6;
    const order = (save) => {
      addThroughOnce(save, () => amount);
      amount = 600;
    };
    expect(await rollBack(order)).toEqual([106, []]);
  });

  it('an order that adds a price with cents runs again', async () => {
    const order = (save) =>
      save.once('gift', (data) => {
        data.gold += 0.99;
        data.level++;
      });
    const [gold, dropped] = await rollBack(order, { gold: 'sum' });
    expect([gold, dropped]).toEqual([100.99, []]);
  });

  it('a purchase that the player can no longer afford is dropped', async () => {
    expect(await rollBack((save) => addThroughOnce(save, () => -3000))).toEqual([100, ['gift']]);
  });
});

it.each([
  ['sorted', (heroes) => heroes.reverse(), { lu: 0, mei: 500 }],
  ['without that hero', (heroes) => heroes.shift(), { lu: 0 }],
])('a grant to one hero never reaches another in a picked save that is %s', async (_, change, xp) => {
  const heroes = ['mei', 'lu'].map((id) => ({ id, xp: 0 }));
  const { a, b, cloud } = await inStep(
    { definition: game({ heroes, motto: '' }), merge: {}, onGrant() {} },
    { motto: 'hi' },
  );
  cloud.grant({ id: 'T1', add: { 'heroes.mei.xp': 500 }, payload: {} });
  await a.play({ motto: 'a' });
  change(b.save.data.heroes);
  expect(await b.play({ motto: 'b' })).toBe('conflict');
  await b.sync.choose('local');
  expect(Object.fromEntries(b.save.data.heroes.map((hero) => [hero.id, hero.xp]))).toEqual(xp);
});

describe('over a rollback to a save with no VIP', () => {
  const fresh = () => ({
    gold: 100,
    gems: 0,
    level: 1,
    vip: false,
    shop: { noAds: false, buys: 0 },
    skins: new Set(),
  });
  const shop = {
    definition: defineSave({ name: 'shop', version: 1, defaults: fresh }),
    merge: { gold: 'sum', gems: 'sum', 'shop.buys': 'sum' },
  };

  async function beforeRollback() {
    const cloud = memoryBackend();
    const device = phone(cloud, shop);
    await device.play({ level: 2 });
    await device.play({
      gold: 5000,
      level: 7,
      vip: true,
      shop: { noAds: true, buys: 1 },
      skins: new Set(['fox']),
    });
    return { cloud, device };
  }

  async function droppedBy({ sync }) {
    const dropped = [];
    const cancel = sync.on('dropped', (id) => dropped.push(id));
    expect((await sync.now()).ok).toBe(true);
    cancel();
    return dropped;
  }

  it.each([
    ['throws', (data) => data.skins.values().next().value.length && data.level++],
    ['overdraws', (data) => (data.gold -= 3000)],
  ])('a call that %s when it runs again takes no other call with it', async (_, failing) => {
    const { cloud, device } = await beforeRollback();
    device.save.once('before', (data) => data.level++);
    device.save.once('failing', failing);
    device.save.once('after', (data) => {
      data.vip = true;
      data.gems += 60;
    });
    cloud.restore(0);
    expect(await droppedBy(device)).toEqual(['failing']);
    expect(inCloud(cloud)).toMatchObject({ gold: 100, level: 3, vip: true, gems: 60 });
  });

  it('a call that cannot run again still spends what an earlier call paid', async () => {
    const { cloud, device } = await beforeRollback();
    device.save.once('pays', (data) => (data.gold += 600));
    const total = device.save.data.gold - 500;
    device.save.once('spends', (data) => (data.gold = total));
    cloud.restore(0);
    expect([await droppedBy(device), inCloud(cloud).gold]).toEqual([[], 200]);
  });

  const withGems = (change) => (data) => {
    data.gems += 60;
    change(data);
  };

  it("an earlier launch's order that changed nothing then can be delivered again", async () => {
    const { cloud, device } = await beforeRollback();
    const order = (data) => (data.vip = true);
    device.save.once('order', order);
    cloud.restore(0);
    const again = phone(cloud, device.next());
    expect(await droppedBy(again)).toEqual(['order']);
    expect([again.save.once('order', order).applied, again.save.data.vip]).toEqual([true, true]);
  });

  it("this launch's order that changed nothing then runs again", async () => {
    const { cloud, device } = await beforeRollback();
    device.save.once('order', (data) => (data.vip = true));
    cloud.restore(0);
    expect([await droppedBy(device), device.save.data.vip]).toEqual([[], true]);
  });

  it('an order that changed nothing in an object that the game holds can be delivered again', async () => {
    const { cloud, device } = await beforeRollback();
    const held = device.save.data.shop;
    device.save.once('order', () => (held.noAds = true));
    cloud.restore(0);
    expect(await droppedBy(device)).toEqual(['order']);
  });

  it("an earlier launch's orders are carried over whatever else the rollback takes back", async () => {
    const { cloud, device } = await beforeRollback();
    device.save.once(
      'adds no gold',
      withGems((data) => (data.gold += 0)),
    );
    device.save.once('counts beside a flag', (data) => data.shop.buys++);
    cloud.restore(0);
    expect(await droppedBy(phone(cloud, device.next()))).toEqual([]);
    expect(inCloud(cloud)).toMatchObject({
      gold: 100,
      gems: 60,
      vip: false,
      shop: { noAds: false, buys: 1 },
    });
  });

  describe('that is undone while the phone that carried an order is away', () => {
    const order = (data) => (data.gems += 60);

    async function undone(times = 1) {
      const { cloud, device } = await beforeRollback();
      const tablet = phone(cloud, shop);
      await tablet.play();
      device.save.once('order', order);
      cloud.restore(0);
      await device.play();
      for (let count = 0; count < times; count++) cloud.restore(1);
      return { cloud, device, tablet };
    }

    it.each([1, 2])('a reinstall is told of the order, after %i undos', async (times) => {
      expect(await droppedBy(phone((await undone(times)).cloud, shop))).toEqual(['order']);
    });

    it('another device is told once, and the order counts once when the phone returns', async () => {
      const { cloud, device, tablet } = await undone();
      expect([await droppedBy(tablet), await droppedBy(tablet)]).toEqual([['order'], []]);
      tablet.save.once('order', order);
      await tablet.play();
      expect([await droppedBy(device), device.save.data.gems, inCloud(cloud).gems]).toEqual([[], 60, 60]);
    });

    it('nobody is told once the phone has carried the order again', async () => {
      const { device, tablet } = await undone();
      expect([await droppedBy(device), await droppedBy(tablet), tablet.save.data.gems]).toEqual([[], [], 60]);
    });
  });
});

describe('a grant to a record in a list that the player has sorted', () => {
  it.each([
    [['mei', 'lu'], 'heroes.mei.xp', [0, 10], { state: 'applied' }],
    [[1, 0], 'heroes.1.xp', [0, 10], { state: 'applied' }],
    [
      ['mei', 'lu'],
      'heroes.0.xp',
      [0, 0],
      { state: 'refused', message: expect.stringContaining('heroes.lu.xp') },
    ],
    [['mei', 'lu'], 'heroes.an.xp', [0, 0], { state: 'refused' }],
  ])('with the ids %j, as %s, reaches no other record', async (ids, path, xp, result) => {
    const { a, cloud } = await inStep(
      { definition: game({ heroes: [] }), merge: {} },
      { heroes: ids.map((id) => ({ id, xp: 0 })) },
    );
    cloud.grant({ id: 'T1', add: { [path]: 10 } });
    a.save.data.heroes.reverse();
    await a.play();
    expect(a.save.data.heroes.map((hero) => hero.xp)).toEqual(xp);
    expect(cloud.grantResults()).toMatchObject([result]);
  });
});

describe('the orders of a save that is replaced', () => {
  const deliver = ({ save }, id) => save.once(id, (data) => (data.gold += 600));

  /** Both phones hold the order "old". */
  async function phones() {
    const { a, b, cloud } = await inStep(
      { definition: game({ gold: 100, motto: '' }), merge: { gold: 'sum' } },
      { gold: 5 },
    );
    deliver(a, 'old');
    await a.play();
    await b.play();
    const dropped = { a: [], b: [] };
    a.sync.on('dropped', (id) => dropped.a.push(id));
    b.sync.on('dropped', (id) => dropped.b.push(id));
    return { a, b, cloud, dropped };
  }

  async function conflict({ a, b }) {
    deliver(a, 'on a');
    await a.play({ motto: 'a' });
    deliver(b, 'on b');
    expect(await b.play({ motto: 'b' })).toBe('conflict');
  }

  it.each([
    ['cloud', { a: [], b: ['on b'] }],
    ['local', { a: ['on a'], b: ['on a'] }],
  ])(
    'are reported after a pick of %s, and count once when they are delivered again',
    async (side, expected) => {
      const { a, b, cloud, dropped } = await phones();
      await conflict({ a, b });
      await b.sync.choose(side);
      await a.play();
      expect([dropped, a.save.data.gold]).toEqual([expected, 1205]);
      for (const id of dropped.a) deliver(a, id);
      for (const id of dropped.b) deliver(b, id);
      for (const each of [a, b, a]) await each.play();
      expect([inCloud(cloud).gold, dropped]).toEqual([1805, expected]);
    },
  );

  it('are forgotten by a reset, on the phone that follows it too, and a later pick is reported again', async () => {
    const { a, b, dropped } = await phones();
    a.save.reset();
    await a.play();
    await a.play({ motto: 'long'.repeat(1000) });
    expect([await b.play(), dropped]).toEqual(['downloaded', { a: [], b: [] }]);
    await conflict({ a, b });
    await b.sync.choose('local');
    await a.play();
    expect(dropped.a).toEqual(['on a']);
  });

  it.each([
    ['a', 'cloud', { a: [], b: ['new'] }],
    ['b', 'local', { a: [], b: ['new'] }],
  ])(
    'are reported only where a reset on %s had not seen them, when the player picks that reset',
    async (name, side, expected) => {
      const { a, b, dropped } = await phones();
      const [reset, other] = name === 'a' ? [a, b] : [b, a];
      reset.save.reset();
      deliver(other, 'new');
      await a.play();
      expect(await b.play()).toBe('conflict');
      await b.sync.choose(side);
      await a.play();
      expect(dropped).toEqual(expected);
    },
  );

  it("are not reported to another account's player", async () => {
    const { a } = await phones();
    const other = memoryBackend();
    await phone(other, { definition: a.save.addon.definition, merge: {}, account: 'bob' }).play({ gold: 7 });
    const moved = phone(other, a.next({ account: 'bob' }));
    const dropped = [];
    moved.sync.on('dropped', (id) => dropped.push(id));
    expect(await moved.play()).toBe('other_account');
    await moved.sync.choose('cloud');
    expect([moved.save.data.gold, dropped]).toEqual([7, []]);
  });
});

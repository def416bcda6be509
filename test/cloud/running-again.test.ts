import { memoryBackend } from '@savekit/cloud';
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
])('a grant to the first hero never reaches another in a picked save that is %s', async (_, change, xp) => {
  const heroes = ['mei', 'lu'].map((id) => ({ id, xp: 0 }));
  const { a, b, cloud } = await inStep(
    { definition: game({ heroes, motto: '' }), merge: {}, onGrant() {} },
    { motto: 'hi' },
  );
  cloud.grant({ id: 'T1', add: { 'heroes.0.xp': 500 }, payload: {} });
  await a.play({ motto: 'a' });
  change(b.save.data.heroes);
  expect(await b.play({ motto: 'b' })).toBe('conflict');
  await b.sync.choose('local');
  expect(Object.fromEntries(b.save.data.heroes.map((hero) => [hero.id, hero.xp]))).toEqual(xp);
});
